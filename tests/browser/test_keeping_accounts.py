"""No account is lost or left to the next person, whether it is a learner's or a teacher's."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.looks import check_screen
from tests.browser.mishaps import fail_once, hold_reply, intercept, settle
from tests.browser.pages import (
    CLIPBOARD,
    PHONE,
    add_app,
    ask_for_chat,
    copied,
    dialog,
    go_to,
    press,
    save_login,
    sees,
    type_id,
    unlock,
)
from tests.support.classroom import Teacher
from tests.support.cockpit import demo_learner


def learner(live):
    api, _ = demo_learner(live)
    return SimpleNamespace(
        key=api.learner, address=live.address, replace=lambda: api.call("POST", "id/replace")
    )


def teacher(live):
    api = Teacher(live)
    return SimpleNamespace(
        key=api.key,
        address=f"{live.address}/teacher",
        replace=lambda: api.call("POST", "me/key/replace"),
    )


every_role = pytest.mark.parametrize("role", [learner, teacher])


def enter(page, account):
    page.goto(account.address)
    type_id(page, account.key)
    is_logged_in(page)
    return account


def is_logged_in(page):
    expect(page.get_by_role("navigation")).to_be_visible()


def enter_and_save(page, account):
    enter(page, account)
    save_login(page, "School", "green meadow")
    sees(page, "Logged in as School")
    settle(page)
    go_to(page, "Account")
    return account


def ask_for_new_key(page, password):
    page.get_by_label("Password of the login").fill(password)
    press(page, "Get a new key")


@every_role
def test_a_saved_login_opens_after_a_new_key_later_and_a_logout(new_page, live, role):
    page = new_page(**PHONE)
    old = enter_and_save(page, role(live))
    press(page, "Replace my key")
    for password in ("", "blue meadow"):
        ask_for_new_key(page, password)
        settle(page)
        sees(dialog(page), "is missing or wrong")
    check_screen(page)
    ask_for_new_key(page, "green meadow")
    press(page, "Later", "Log out")
    type_id(page, old.key)
    sees(page, "has been replaced" if role is learner else "No teacher has this key")
    press(page, "Close", "School")
    unlock(page, "green meadow")
    is_logged_in(page)


@pytest.mark.parametrize("has_arrived", [False, True])
def test_a_saved_login_opens_after_a_replacement_without_a_reply(page, live, has_arrived):
    enter_and_save(page, learner(live))
    reply = hold_reply(page) if has_arrived else fail_once(page, "**/id/replace?*")
    press(page, "Replace my key")
    ask_for_new_key(page, "green meadow")
    if reply:
        reply.lose()
    sees(page, "may already be replaced")
    page.evaluate("sessionStorage.clear()")
    page.reload()
    for _ in range(2):
        press(page, "School")
        unlock(page, "green meadow")
        is_logged_in(page)
        press(page, "Log out")


@every_role
def test_each_key_has_a_recovery_file_of_its_own_name(page, live, role):
    account = enter(page, role(live))
    go_to(page, "Account")
    with page.expect_download() as started:
        press(page, "Save or show my key", "Download file")
    name = started.value.suggested_filename
    assert name.endswith(f"-key-{account.key[-4:]}.txt")
    sees(dialog(page), name)


def test_an_export_is_named_after_its_key_too(page, live):
    account = enter(page, learner(live))
    go_to(page, "Account")
    with page.expect_download() as started:
        press(page, "Export")
    assert started.value.suggested_filename.endswith(f"-{account.key[-4:]}.json")


def clipboard(page):
    settle(page)
    return page.evaluate("navigator.clipboard.readText()")


def by_button(page, account):
    go_to(page, "Account")
    press(page, "Save or show my key", "Show my key")
    assert copied(page, "Copy") == account.key
    press(page, "Close")


def by_keyboard(page, account):
    go_to(page, "Account")
    press(page, "Save or show my key", "Show my key")
    dialog(page).locator("code").select_text()
    page.keyboard.press("ControlOrMeta+c")
    assert account.key in clipboard(page)
    press(page, "Close")


def by_pasting(page, account):
    press(page, "Log out", "Log in with my key")
    page.evaluate("(key) => navigator.clipboard.writeText(key)", account.key)
    page.keyboard.press("ControlOrMeta+v")
    page.keyboard.press("Enter")
    is_logged_in(page)
    assert clipboard(page) == account.key


@pytest.mark.parametrize(
    ("role", "way"),
    [(learner, by_button), (teacher, by_button), (learner, by_keyboard), (learner, by_pasting)],
)
def test_a_logout_takes_the_key_from_the_clipboard(new_page, live, role, way):
    page = new_page(**CLIPBOARD)
    way(page, enter(page, role(live)))
    page.reload()
    is_logged_in(page)
    press(page, "Log out")
    sees(page, "New here?")
    assert clipboard(page) == ""


def test_the_next_login_takes_a_start_message_from_the_clipboard_and_nothing_else(new_page, live):
    page = new_page(**CLIPBOARD)
    enter(page, learner(live))
    ask_for_chat(page)
    add_app(page, "Codex")
    press(page, "Create start message")
    assert "sps_" in copied(page, "Copy message")
    closed, page = page, page.context.new_page()
    closed.close()
    enter(page, learner(live))
    assert clipboard(page) == ""
    page.evaluate("navigator.clipboard.writeText('my essay')")
    press(page, "Log out")
    sees(page, "New here?")
    assert clipboard(page) == "my essay"


def ask_to_delete(page):
    press(page, "Delete my data")
    dialog(page).get_by_role("checkbox").check()
    press(page, "Delete for good")


def is_only_logged_out(page):
    sees(page, "so you were logged out")
    expect(page.get_by_role("button", name="School", exact=True)).to_be_visible()


@every_role
@pytest.mark.parametrize("then", ["Cancel", "Delete for good"])
def test_a_deletion_that_never_arrived_is_not_reported_later(page, live, role, then):
    account = enter_and_save(page, role(live))
    intercept(
        page,
        "**/api/*/me?*",
        lambda route: route.abort() if route.request.method == "DELETE" else route.fallback(),
    )
    ask_to_delete(page)
    sees(page, "cannot be reached")
    account.replace()
    press(page, then)
    page.goto(f"{account.address}#home")
    is_only_logged_out(page)


def test_deleting_with_a_key_that_was_replaced_elsewhere_is_not_reported_as_done(page, live):
    enter_and_save(page, learner(live)).replace()
    ask_to_delete(page)
    is_only_logged_out(page)
