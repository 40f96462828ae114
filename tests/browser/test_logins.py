"""The ways in, and looking after one's ID, chats and data."""

import json
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.mishaps import intercept, settle
from tests.browser.pages import (
    choose_file,
    come_back,
    dialog,
    downloaded,
    go_to,
    is_in_course,
    log_in,
    press,
    save_login,
    sees,
    type_id,
    unlock,
)
from tests.support.cockpit import Cockpit, demo_learner


def test_a_saved_login_outlives_the_logout_and_opens_only_with_its_password(page, live):
    cockpit, _ = demo_learner(live)
    log_in(page, cockpit)
    save_login(page, "<b>School</b>", "grüne Wiese")
    sees(page, "Your login is saved")
    save_login(page, "<b>School</b>", "another password")
    sees(page, "already has a login of that name")
    press(page, "Close", "Log out")
    sees(page, "New here?")
    stored = page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    assert cockpit.learner not in stored and "Wiese" not in stored

    page.reload()
    press(page, "<b>School</b>")
    unlock(page, "grüne wiese")
    expect(page.get_by_role("alert")).to_have_text("The password is wrong.")
    unlock(page, "gru\u0308ne Wiese")
    is_in_course(page)


def test_a_typed_id_may_be_untidy_but_not_wrong(page, live):
    cockpit, _ = demo_learner(live)
    page.goto(live.address)
    for typed, complaint in {"1234": "32 characters", "0" * 32: "No learner has this"}.items():
        type_id(page, typed)
        expect(page.get_by_role("alert")).to_contain_text(complaint)
        page.keyboard.press("Escape")
    type_id(page, f" „{cockpit.learner.upper().replace('-', ' – ')}“\u200b\u00a0")
    is_in_course(page)


def test_a_new_learner_is_urged_to_keep_the_id_and_can_return_with_the_file(page, live):
    page.goto(live.address)
    press(page, "Get started", "Log out")
    sees(dialog(page), "You have not saved your key")
    press(page, "Cancel", "Account", "Save or show my key")
    recovery = downloaded(page, "Download file").read_bytes()
    press(page, "I have the file")
    sees(page, "Keep the file to yourself")
    press(page, "Log out", "Log in with my key")
    choose_file(page, "Open recovery file", b"a shopping list")
    sees(page, "No key was found")
    choose_file(page, "Open recovery file", b"\xef\xbb\xbf" + recovery)
    sees(page, "In which German state")


def test_a_new_tab_shares_the_login_and_the_logout(page, live):
    log_in(page, demo_learner(live)[0])
    other = page.context.new_page()
    other.goto(f"{live.address}/?l=demo&goal=math-zeros")
    expect(dialog(other)).to_contain_text("Zeros of polynomials")
    press(page, "Log out")
    sees(other, "New here?")
    expect(other.get_by_role("dialog")).to_have_count(0)


def test_a_logout_reaches_a_tab_that_was_on_another_site(page, live, other_site):
    cockpit, _ = demo_learner(live)
    log_in(page, cockpit)
    other = page.context.new_page()
    other.goto(live.address)
    is_in_course(other)
    page.goto(other_site.url)
    press(other, "Log out")
    sees(other, "New here?")
    page.go_back()
    sees(page, "New here?")
    assert cockpit.learner not in page.evaluate("JSON.stringify(sessionStorage)")
    type_id(page, cockpit.learner)
    is_in_course(other)


def come_back_after(page, minutes):
    """As in a reopened tab, the page is left and later finds its session storage again."""
    address = page.url
    page.goto("about:blank")
    page.clock.set_system_time(datetime.now().astimezone() + timedelta(minutes=minutes))
    page.goto(address)


@pytest.mark.parametrize(("minutes", "is_in"), [(1, True), (3, False)])
def test_a_closed_tabs_login_ends_after_two_minutes(page, live, minutes, is_in):
    cockpit, _ = demo_learner(live)
    log_in(page, cockpit)
    come_back_after(page, minutes)
    is_in_course(page) if is_in else sees(page, "New here?")
    assert (cockpit.learner in page.evaluate("JSON.stringify(sessionStorage)")) == is_in


def test_a_closed_tab_keeps_a_key_of_which_there_is_no_copy(page, live):
    page.goto(live.address)
    press(page, "Get started")
    sees(page, "Logged in with key")
    come_back_after(page, 600)
    sees(page, "Logged in with key")


def test_a_phone_shows_a_saved_login_without_scrolling(new_page, live):
    page = new_page(viewport={"width": 360, "height": 640})
    log_in(page, demo_learner(live)[0])
    save_login(page, "School", "green meadow")
    sees(page, "Your login is saved")
    press(page, "Log out")
    expect(page.get_by_role("button", name="School", exact=True)).to_be_in_viewport()


def test_ending_a_chat_locks_the_coach_out(page, live):
    cockpit, chat = demo_learner(live)
    log_in(page, cockpit)
    go_to(page, "Account")
    press(page, "End")
    sees(page, "No chat has access")
    assert chat.raw("context")["isError"]


def test_a_replaced_id_shows_as_a_permanent_key_and_logs_out_other_devices(new_page, live):
    old, chat = demo_learner(live)
    page, other_device = new_page(), new_page()
    log_in(page, old)
    log_in(other_device, old)
    go_to(page, "Account")
    press(page, "Replace my key", "Get a new key", "Show my key")
    sees(dialog(page), "Your permanent SkillPilot key")
    assert Cockpit(live, dialog(page).locator("code").inner_text()).get()["scope"]
    assert chat.raw("context")["isError"]
    come_back(other_device)
    sees(other_device, "so you were logged out")


def test_a_late_refusal_of_the_old_id_does_not_cost_the_new_one(page, live):
    log_in(page, demo_learner(live)[0], "/#account")
    held = []
    intercept(page, "**/api/ui/me?*", lambda route: held.append(route), times=1)
    come_back(page)
    press(page, "Replace my key", "Get a new key")
    sees(page, "Keep your key safe")
    held[0].continue_()
    settle(page)
    press(page, "Show my key")
    assert Cockpit(live, dialog(page).locator("code").inner_text()).get()["scope"]


def test_an_export_restores_a_deleted_learner(page, live):
    cockpit, chat = demo_learner(live)
    chat.master("math-zeros")
    log_in(page, cockpit)
    go_to(page, "Account")
    export = downloaded(page, "Export").read_bytes()
    press(page, "Delete my data")
    dialog(page).get_by_role("checkbox").check()
    press(page, "Delete for good")
    sees(page, "Your data has been deleted")
    assert cockpit.send("GET").status_code == 401

    press(page, "Get started", "Back", "I have an export")
    choose_file(page, "Import", export[:-20])
    expect(page.get_by_role("alert")).to_contain_text("Nothing was imported")
    resaved = json.dumps(json.loads(export), indent=2).replace("\n", "\r\n").encode("utf-8-sig")
    choose_file(page, "Import", resaved)
    go_to(page, "Goals")
    expect(page.get_by_role("img", name="1 goal mastered since")).to_be_visible()
