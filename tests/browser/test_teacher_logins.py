"""A teacher's key: getting it, keeping it, and leaving nothing on a shared computer."""

import pytest
from playwright.sync_api import expect

from tests.browser.mishaps import double_tap, hold_reply, late_reply, lost_reply, settle
from tests.browser.pages import (
    come_back,
    dialog,
    downloaded,
    log_in,
    press,
    save_login,
    sees,
    type_id,
    unlock,
)
from tests.browser.teachers import control, log_in_teacher, open_class, turn_to
from tests.support.classroom import Teacher, invite
from tests.support.cockpit import demo_learner


def saved_key(page):
    return downloaded(page, "Download file").read_text(encoding="utf-8").splitlines()[2]


def lost_reply_and_reload(button):
    lost_reply(button, retry=button.page.reload)
    button.click()


@pytest.mark.parametrize("mishap", [double_tap, late_reply, lost_reply_and_reload])
def test_an_invitation_gives_one_working_key(page, live, mishap):
    link = f"{live.address}/teacher#{invite(live)}"
    page.goto(link)
    mishap(page.get_by_role("button", name="Create my key"))
    sees(page, "Keep your key safe")
    settle(page)
    assert page.url.endswith("/teacher#key")
    assert Teacher(live, saved_key(page)).get("classes") == {"classes": []}

    # The next person finds the link in the history of a browser whose tab was just closed.
    later = page.context.new_page()
    page.close()
    later.goto(link)
    press(later, "Create my key")
    sees(later, "This invitation is unknown, used or expired")


def test_a_replaced_key_outlasts_a_lost_reply_and_a_saved_login_follows_it(page, live):
    teacher = Teacher(live)
    teacher.open_class("Maths 9c")
    log_in_teacher(page, teacher)
    save_login(page, "Staff room", "a long password")
    sees(page, "Maths 9c")
    turn_to(page, "Account")
    press(page, "Replace my key")
    page.get_by_label("Password of the login").fill("a long password")
    lost_reply(control(page, "Get a new key"))
    sees(page, "Keep your key safe")
    assert teacher.send("GET", "me").status_code == 401
    press(page, "Log out", "Staff room")
    unlock(page, "a long password")
    sees(page, "Maths 9c")


def test_a_logout_leaves_nothing_of_a_class_and_a_learners_login_alone(page, live):
    maths = Teacher(live).open_class("Maths 9c")
    maths.join("Otter")
    learner = demo_learner(live)[0]
    cockpit = page.context.new_page()
    log_in(cockpit, learner)
    open_class(page, maths, "pupils")
    sees(page, "Otter")
    assert page.title() == "Classes · SkillPilot Coach"
    reply = hold_reply(page, "**/progress?*")
    page.get_by_role("link", name="Progress").click()
    reply.wait()
    press(page, "Log out")
    sees(page, "Already have a key?")
    reply.deliver()
    page.go_back()
    settle(page)
    stored = page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    for trace in ("Otter", "Maths 9c", maths.code, maths.teacher.key):
        assert trace not in page.content() + stored + page.url
    type_id(page, learner.learner)
    sees(page, "No teacher has this key")
    cockpit.reload()
    sees(cockpit, "Let's go")


def test_a_key_that_has_ended_elsewhere_clears_the_page(page, live):
    maths = Teacher(live).open_class()
    maths.join("Otter")
    open_class(page, maths, "progress")
    press(page, "Otter")
    maths.teacher.call("POST", "me/key/replace")
    come_back(page)
    sees(page, "so you were logged out")
    expect(page.get_by_text("Otter")).to_have_count(0)


def test_deleting_everything_outlasts_a_lost_reply(page, live):
    teacher = Teacher(live)
    log_in_teacher(page, teacher)
    turn_to(page, "Account")
    press(page, "Delete my data")
    dialog(page).get_by_role("checkbox").check()
    lost_reply(control(page, "Delete for good"))
    sees(page, "Your data has been deleted.")
    assert teacher.send("GET", "me").status_code == 401
