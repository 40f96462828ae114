"""A pupil's way into a class, and out of it."""

import pytest
from playwright.sync_api import expect

from tests.browser.looks import check_screen
from tests.browser.mishaps import double_tap, has_one_effect, hold_reply, late_reply, settle
from tests.browser.pages import (
    PHONE,
    dialog,
    go_to,
    join_as_new,
    log_in,
    own_key,
    press,
    sees,
    type_id,
)
from tests.support.cockpit import Cockpit, demo_learner
from tests.support.joining import demo_class, nicknames


@pytest.fixture
def maths(public):
    return demo_class(public)


def pupils_in(school_class):
    return len(school_class.get()["pupils"])


def link_to(school_class):
    return f"{school_class.server.address}/#join={school_class.code}"


def test_a_newcomer_types_the_code_on_a_phone_and_finds_the_assignment(new_page, public, maths):
    page = new_page(**PHONE, locale="de-DE")
    maths.assign("math-derivative")
    maths.join("Eule")
    page.goto(public.address)
    press(page, "Ich habe einen Klassencode")
    for code in ("0000", maths.code.lower()):
        page.get_by_label("Klassencode").fill(code)
        page.keyboard.press("Enter")
        sees(
            page, "Keine Klasse hat diesen Code" if code == "0000" else "Deine Lehrkraft sieht nie"
        )
    page.get_by_label("Dein Spitzname").fill("eule")
    page.keyboard.press("Enter")
    sees(page, "Diesen Spitznamen hat in der Klasse schon jemand")
    check_screen(page)
    page.get_by_label("Dein Spitzname").fill("<b>Otter</b>")
    page.keyboard.press("Enter")
    sees(page, "Du bist in Maths 11b, als <b>Otter</b>.")
    page.get_by_role("list", name="Termine").get_by_role("button").click()
    sees(page, "Aufgabe aus Maths 11b")
    expect(page.get_by_role("button", name="Termin ändern")).to_have_count(0)


def test_a_pupil_starts_a_locked_assignment_with_what_unlocks_it(page, maths):
    maths.assign("math-extrema")
    log_in(page, maths.join("Otter"))
    press(page, "Maxima and minima")
    expect(page.locator(".plan .rows").first).to_contain_text("from secant to tangent")
    sees(page, "The plan includes the goals that unlock them")


def lost_reply_and_reload(control, retry):
    reply = hold_reply(control.page, "**/classes/join*")
    control.click()
    reply.lose()
    settle(control.page)
    control.page.reload()
    control.page.get_by_label("Your nickname").fill("Otter")
    control.click()


@pytest.mark.parametrize("mishap", [double_tap, late_reply, lost_reply_and_reload])
def test_a_newcomer_joins_once_and_gets_the_key_that_has_joined(page, public, maths, mishap):
    page.goto(link_to(maths))
    page.get_by_label("Your nickname").fill("Otter")
    assert maths.code not in page.url
    join = page.get_by_role("button", name="Join the class")
    has_one_effect(mishap, join, lambda: pupils_in(maths))
    sees(page, "Your key is not saved yet")
    assert nicknames(Cockpit(public, own_key(page))) == ["Otter"]


def test_a_link_does_not_enrol_whoever_is_still_logged_in(page, public, maths):
    earlier, _ = demo_learner(public)
    log_in(page, earlier)
    tab = page.context.new_page()
    tab.goto(link_to(maths))
    sees(tab, "Is this you?")
    expect(tab.get_by_label("Your nickname")).to_have_count(0)
    press(tab, "No, I am someone else")
    sees(tab, "Join the class")
    mine = Cockpit(public, join_as_new(tab, link_to(maths), "Otter"))
    assert (nicknames(earlier), nicknames(mine)) == ([], ["Otter"])


def test_a_learner_keeps_their_course_switches_later_renames_and_leaves(page, public):
    cockpit, _ = demo_learner(public)
    bavarian = demo_class(public, wishes=("DE-BY", "demo-math", "GK"))
    page.goto(link_to(bavarian))
    type_id(page, cockpit.learner)
    sees(page, "Bavaria instead of Hesse")
    page.get_by_label("Keep my course").check()
    page.get_by_label("Your nickname").fill("Otter")
    page.keyboard.press("Enter")
    press(page, "Switch to its course")
    assert cockpit.chosen()[0] == ["Hesse"]
    press(dialog(page), "Switch now")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert cockpit.chosen()[0] == ["Bavaria"]

    go_to(page, "Account")
    press(page, "Change nickname")
    dialog(page).get_by_label("Your nickname").fill("Owl")
    page.keyboard.press("Enter")
    sees(page, "Your nickname: Owl")
    check_screen(page)
    press(page, "Leave")
    press(dialog(page), "Leave the class")
    sees(page, "You have left Maths 11b")
    assert pupils_in(bavarian) == 0
