"""A learner stays logged in only by their own choice, and loses nothing unwarned."""

import pytest
from playwright.sync_api import expect

from tests.browser.mishaps import hold_reply, settle
from tests.browser.pages import (
    come_back,
    dialog,
    go_to,
    is_in_course,
    log_in,
    own_key,
    press,
    save_login,
    sees,
    unlock,
)
from tests.support.cockpit import demo_learner

STAY = "Stay logged in"


def reopened(page, live):
    """The same browser, after its only tab was closed."""
    later = page.context.new_page()
    page.close()
    later.goto(live.address)
    return later


def stay(page, cockpit):
    log_in(page, cockpit, "/#account")
    page.get_by_label(STAY).check()
    settle(page)


def is_only_logged_out(page, key):
    expect(page.locator("main .primary")).to_have_text("Log in with my key")
    assert key not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")


def asks_before_closing(page):
    asked = []
    page.once("dialog", lambda question: (asked.append(question.type), question.accept()))
    page.reload()
    return asked == ["beforeunload"]


def test_by_default_a_login_ends_with_its_tab(page, live):
    log_in(page, cockpit := demo_learner(live)[0])
    is_only_logged_out(reopened(page, live), cockpit.learner)


@pytest.mark.parametrize("ending", ["Log out", STAY, "elsewhere"])
def test_a_login_that_stays_outlasts_its_tab_until_it_is_ended(page, live, ending):
    stay(page, cockpit := demo_learner(live)[0])
    is_in_course(page := reopened(page, live))
    go_to(page, "Account")
    if ending == "elsewhere":
        cockpit.call("POST", "id/replace")
        come_back(page)
        sees(page, "so you were logged out")
    else:
        page.get_by_text(ending).first.click()
    settle(page)
    is_only_logged_out(reopened(page, live), cockpit.learner)


def test_a_saved_login_is_the_main_button_and_can_stay(page, live):
    log_in(page, demo_learner(live)[0])
    save_login(page, "Home", "green meadow")
    sees(page, "Your login is saved")
    press(page, "Log out")
    expect(page.locator("main .primary")).to_have_text("Home")
    press(page, "Home")
    page.get_by_label(STAY).check()
    unlock(page, "green meadow")
    is_in_course(page)
    is_in_course(reopened(page, live))


def test_the_next_login_does_not_inherit_the_staying(page, live):
    stay(page, first := demo_learner(live)[0])
    second = demo_learner(live)[0]
    page.goto(f"{live.address}/#enter={second.learner}")
    press(page, "Log in with the card")
    sees(page, f"…{second.learner[-4:]}")
    page = reopened(page, live)
    for each in (first, second):
        is_only_logged_out(page, each.learner)


def test_a_new_key_stays_although_its_reply_was_lost_and_the_old_card_says_so(page, live):
    stay(page, old := demo_learner(live)[0])
    reply = hold_reply(page)
    press(page, "Replace my key", "Get a new key")
    reply.lose()
    page = reopened(page, live)
    press(page, "Get the key card", "I have the card")
    sees(page, "Keep the card to yourself")
    page.goto(f"{live.address}/#enter={old.learner}")
    sees(dialog(page), "This key has been replaced")
    is_in_course(reopened(page, live))


def test_the_key_is_asked_for_once_there_is_something_to_lose(page, live):
    reminder = page.get_by_text("Your key is not saved yet")
    page.goto(live.address)
    press(page, "Get started", "Hesse", "Mathematics", "Basic course", "Mathematics 2")
    is_in_course(page)
    expect(reminder).to_have_count(0)
    live.chat(own_key(page)).master("math-zeros")
    assert asks_before_closing(page)
    page.goto(f"{live.address}/#home")
    expect(reminder).to_be_visible()
    press(page, "Save it now", "Get the key card", "I have the card")
    sees(page, "Keep the card to yourself")
    expect(reminder).to_have_count(0)
    assert not asks_before_closing(page)


def test_the_browser_reads_what_the_home_screen_needs(page, live):
    page.goto(live.address)
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == f"{live.address}/"
    [icon] = found["manifest"]["icons"]
    assert page.request.get(icon["url"]).headers["content-type"] == "image/png"
