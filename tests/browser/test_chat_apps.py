"""Choosing a chat app, and adding SkillPilot to it."""

import pytest
from playwright.sync_api import expect

from tests.browser.looks import check_screen
from tests.browser.pages import (
    CLIPBOARD,
    PHONE,
    ask_for_chat,
    confirm_age,
    copied,
    dialog,
    go_to,
    log_in,
    message_in,
    open_chat,
    press,
    public_server,
    sees,
    session_in,
    type_id,
)
from tests.support.cockpit import demo_learner

OPEN_URL = "https://coach.example.org/api/open/mcp"


@pytest.fixture(scope="module")
def by_url(new_storage):
    with public_server(**new_storage(), open_coach_v1_enabled=True) as server:
        yield server


def test_ages_plans_and_the_way_without_a_chat_come_before_the_steps(new_page, by_url):
    page, (cockpit, _) = new_page(**PHONE, **CLIPBOARD), demo_learner(by_url)
    log_in(page, cockpit)
    ask_for_chat(page)
    for text in ("Without a chat", "From age 13", "Business, Enterprise and Edu", "From age 18"):
        expect(dialog(page).get_by_text(text).first).to_be_in_viewport()
    check_screen(page)
    press(page, "ChatGPT")
    sees(page, "Add custom MCP server")
    assert copied(page, "Copy") == OPEN_URL
    check_screen(page)
    press(page, "I have added the app", "Open ChatGPT")
    expect(page.get_by_role("checkbox", name="old enough for ChatGPT (13+)")).to_be_focused()
    confirm_age(page)
    url = open_chat(page).url
    assert url.startswith("https://chatgpt.com/?prompt=Use%20SkillPilot%20and")
    assert by_url.resume(session_in(message_in(url)), "open").context()["frontier"]
    press(page, "Close")
    go_to(page, "Account")
    sees(page, "ChatGPT ·")
    expect(page.get_by_text("that you connected yourself")).to_have_count(0)


def test_claudes_caution_is_announced_before_the_chat_opens(page, by_url):
    log_in(page, demo_learner(by_url)[0])
    ask_for_chat(page, "Claude")
    press(page, "I have added the app")
    sees(page, "I am 18 or older")
    confirm_age(page)
    sees(page, "Use caution before running this prompt")
    url = open_chat(page, "Claude").url
    assert url.startswith("https://claude.ai/new?q=") and session_in(message_in(url, "q"))


def test_the_choice_belongs_to_the_login_and_can_be_changed(page, by_url):
    first, second = demo_learner(by_url)[0], demo_learner(by_url)[0]
    log_in(page, first)
    ask_for_chat(page, "Claude")
    press(page, "I have added the app")
    confirm_age(page)
    sees(page, "Open Claude")
    press(page, "Close", "Log out")
    assert first.learner not in page.evaluate("JSON.stringify(localStorage)")
    type_id(page, second.learner)
    ask_for_chat(page)
    sees(page, "Learn with a coach in a chat?")
    press(page, "Close", "Log out")
    type_id(page, first.learner)
    ask_for_chat(page)
    sees(page, "Open Claude")
    expect(page.get_by_role("checkbox", name="18 or older")).not_to_be_checked()
    press(page, "Use a different app", "ChatGPT", "I have added the app")
    expect(page.get_by_role("checkbox", name="ChatGPT (13+)")).not_to_be_checked()


def test_the_choice_follows_a_replaced_id_and_goes_with_a_deleted_one(page, by_url):
    log_in(page, demo_learner(by_url)[0])
    ask_for_chat(page, "Claude", "I have added the app")
    sees(page, "I am 18 or older")
    press(page, "Close")
    go_to(page, "Account")
    press(page, "Replace my key", "Get a new key", "Later")
    ask_for_chat(page)
    sees(page, "I am 18 or older")
    press(page, "Close")
    go_to(page, "Account")
    press(page, "Delete my data")
    dialog(page).get_by_role("checkbox").check()
    press(page, "Delete for good")
    sees(page, "New here?")
    assert "skillpilot.chat" not in page.evaluate("JSON.stringify(localStorage)")


def test_on_loopback_only_apps_on_this_computer_are_offered(new_page, live):
    page, (cockpit, _) = new_page(**CLIPBOARD), demo_learner(live)
    log_in(page, cockpit)
    ask_for_chat(page)
    expect(dialog(page).locator(".choice strong")).to_have_text(
        ["Without a chat", "Codex", "Claude Code", "Another app on this computer"]
    )
    press(page, "Another app")
    assert copied(page, "Copy") == f"{live.url}/api/open/mcp"
    press(page, "I have added the app")
    confirm_age(page)
    press(page, "Create start message")
    assert live.resume(session_in(copied(page, "Copy message")), "open").context()["frontier"]
    assert page.context.pages == [page]


def test_an_upgraded_deployment_starts_chatgpt_as_before(page, storage):
    with public_server(**storage) as server:
        log_in(page, demo_learner(server)[0])
        ask_for_chat(page, "ChatGPT")
        sees(page, "ask whoever gave you this page")
        press(page, "I have added the app")
        confirm_age(page)
        session = session_in(message_in(open_chat(page).url))
        assert server.resume(session).context()["frontier"]
