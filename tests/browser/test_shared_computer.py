"""A shared computer keeps nothing of the last pupil."""

from io import BytesIO

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.mishaps import double_tap, fail_once, settle
from tests.browser.pages import (
    PHONE,
    add_app,
    ask_for_chat,
    dialog,
    go_to,
    is_in_course,
    join_as_new,
    log_in,
    press,
    save_login,
    sees,
    session_in,
    type_id,
)
from tests.support.classroom import Teacher
from tests.support.cockpit import Cockpit, demo_learner


def start_chat(page):
    ask_for_chat(page)
    add_app(page, "Codex")
    press(page, "Create start message")
    session = session_in(page.get_by_label("Start message", exact=True).input_value())
    press(page, "Close")
    return session


def running(cockpit):
    return len(cockpit.get("account")["sessions"])


@pytest.mark.parametrize("is_kept", [False, True])
def test_a_logout_ends_the_chats_of_this_browser_unless_they_are_kept(page, live, is_kept):
    cockpit, elsewhere = demo_learner(live)
    log_in(page, cockpit)
    start_chat(page)
    press(page, "Log out")
    page.get_by_label("Let my chats go on").set_checked(is_kept)
    double_tap(page.get_by_role("button", name="Log out now"))
    sees(page, "New here?")
    type_id(page, Cockpit(live).learner)
    settle(page)
    assert running(cockpit) == 1 + is_kept
    assert elsewhere.context()["frontier"]


def test_a_logout_without_a_connection_ends_the_chats_later(page, live):
    cockpit, _ = demo_learner(live)
    log_in(page, cockpit)
    start_chat(page)
    fail_once(page, "**/chats/end?*")
    press(page, "Log out", "Log out now")
    sees(page, "your chats could not be ended yet")
    assert running(cockpit) == 2
    page.reload()
    sees(page, "New here?")
    settle(page)
    assert running(cockpit) == 1


def test_a_login_ends_the_one_behind_the_back_button_and_its_chats(page, live, other_site):
    first, second = demo_learner(live)[0], Cockpit(live)
    log_in(page, first)
    start_chat(page)
    page.goto(other_site.url)
    other = page.context.new_page()
    log_in(other, second)
    sees(other, f"Logged in with key …{second.learner[-4:]}")
    settle(other)
    other.close()
    page.go_back()
    sees(page, "New here?")
    assert running(first) == 1


def test_a_title_names_no_goal(page, live):
    cockpit, chat = demo_learner(live)
    chat.call("activate", goalId="math-zeros")
    log_in(page, cockpit)
    expect(page).to_have_title("Today · SkillPilot Coach")
    page.goto(f"{live.address}/#practice?goal=math-cards")
    expect(page).to_have_title("Cards · SkillPilot Coach")


def test_a_saved_login_is_named_and_goes_only_if_its_name_is_typed(page, live):
    log_in(page, demo_learner(live)[0])
    save_login(page, "School", "green meadow")
    sees(page, "Your login is saved")
    sees(page, "Logged in as School")
    press(page, "Log out", "Remove the login School")
    for typed, left in {"school bus": 1, "School": 0}.items():
        page.get_by_label("Type the login's name").fill(typed)
        press(dialog(page), "Remove")
        settle(page)
        expect(page.locator("main .logins li")).to_have_count(left)


def test_the_printed_card_logs_a_phone_in(new_page, live):
    page, phone, (cockpit, _) = new_page(), new_page(**PHONE), demo_learner(live)
    log_in(page, cockpit, "/#key")
    press(page, "Get the key card")
    sees(page, "Scan the code")
    page.emulate_media(media="print")
    expect(page.get_by_role("button")).to_have_count(0)
    [code] = zxingcpp.read_barcodes(Image.open(BytesIO(page.screenshot())))
    addresses = []
    phone.on("request", lambda request: addresses.append(request.url))
    phone.goto(code.text)
    is_in_course(phone)
    assert cockpit.learner not in "".join([phone.url, *addresses])


def test_a_card_asks_before_it_ends_another_login(page, live):
    first, second = Cockpit(live), demo_learner(live)[0]
    log_in(page, first)
    page.goto(f"{live.address}/#enter={second.learner}")
    sees(dialog(page), "Another login is open")
    press(page, "Log in with the card")
    is_in_course(page)


def test_an_ended_chat_keeps_its_row(page, live):
    cockpit, _ = demo_learner(live)
    live.chat(cockpit.learner)
    log_in(page, cockpit)
    go_to(page, "Account")
    ends = page.get_by_role("button", name="End", exact=True)
    page.get_by_role("button", name="End all").hover()
    before = ends.last.bounding_box()
    ends.first.click()
    sees(page, "Ended")
    assert ends.bounding_box() == before


def test_a_logout_that_would_lose_the_key_leads_to_keeping_it(page, live):
    join_as_new(page, Teacher(live).open_class().get()["joinLink"], "Otter")
    press(page, "Log out", "Keep my key first")
    sees(page, "Keep your key safe")
    expect(page.get_by_role("dialog")).to_have_count(0)
