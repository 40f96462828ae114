"""From a blank browser to a running coach, and back."""

import pytest
from playwright.sync_api import expect

from tests.browser.looks import check_screen
from tests.browser.pages import (
    add_app,
    ask_for_chat,
    chat_button,
    come_back,
    confirm_age,
    dialog,
    go_to,
    is_in_course,
    log_in,
    message_in,
    open_chat,
    open_goal,
    own_key,
    press,
    public_server,
    sees,
    session_in,
)
from tests.support.chat import BEFORE_DEMO_EXAM
from tests.support.cockpit import Cockpit, demo_learner


def test_a_new_learner_sets_up_starts_the_coach_and_sees_the_mastery(new_page, public):
    page = new_page(viewport={"width": 360, "height": 740})
    page.goto(public.address)
    expect(page.get_by_role("link", name="Privacy")).to_have_attribute(
        "href", public.settings.privacy_url
    )
    press(page, "Get started", "Hesse", "Choose several", "Mathematics")
    sees(page, "Choose up to 2")
    check_screen(page)
    press(page, "Continue", "Basic course", "Mathematics 2")
    is_in_course(page)
    learner = own_key(page)
    page.goto(f"{public.address}/#home")
    ask_for_chat(page, "ChatGPT")
    sees(page, "Open the SkillPilot app in ChatGPT")
    check_screen(page)
    press(page, "I have added the app")
    confirm_age(page)
    sees(page, "Do not share the start message")
    tab = open_chat(page)

    assert tab.url.startswith("https://chatgpt.com/?prompt=")
    assert tab.evaluate("opener") is None
    assert learner not in tab.url + page.url + page.content()
    public.resume(session_in(message_in(tab.url))).master("math-zeros")
    press(page, "Close")
    come_back(page)
    expect(page.locator(".week .goals")).to_contain_text("1 today")
    sees(page, "Your key is not saved yet")
    open_goal(page, "Zeros of polynomials")
    sees(dialog(page), "Mastered on")


def test_each_step_of_the_setup_begins_at_its_question(new_page, live):
    page = new_page(viewport={"width": 360, "height": 300})
    log_in(page, Cockpit(live))
    press(page, "Upper secondary", "Bavaria")
    expect(page.get_by_role("heading", name="Which subjects")).to_be_focused()
    assert page.evaluate("scrollY") == 0


def test_the_start_button_gets_the_focus_back(page, live):
    log_in(page, demo_learner(live)[0])
    pressed = chat_button(page).element_handle()
    ask_for_chat(page)
    add_app(page, "Codex")
    press(page, "Create start message")
    pressed.wait_for_element_state("hidden")  # The page behind the dialog has been drawn anew.
    page.keyboard.press("Escape")
    expect(chat_button(page)).to_be_focused()


def test_every_start_asks_for_the_age_rule_and_only_the_first_explains_the_app(page, public):
    cockpit, _ = demo_learner(public)
    log_in(page, cockpit)
    ask_for_chat(page)
    add_app(page)
    open_chat(page)
    press(page, "Close")
    ask_for_chat(page)
    expect(page.get_by_role("checkbox", name="parent or guardian")).not_to_be_checked()
    press(page, "Open ChatGPT")
    expect(page.get_by_role("checkbox")).to_be_focused()
    assert len(cockpit.get("account")["sessions"]) == 2


def test_a_blocked_tab_leaves_the_message_to_copy(new_page, public):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.add_init_script("window.open = () => null")
    log_in(page, demo_learner(public)[0])
    ask_for_chat(page)
    add_app(page)
    press(page, "Open ChatGPT", "Copy message")
    sees(page, "Copied")
    message = page.evaluate("navigator.clipboard.readText()")
    assert message == message_in(
        page.get_by_role("link", name="Open ChatGPT").get_attribute("href")
    )
    assert public.resume(session_in(message)).context()["frontier"]
    check_screen(page)


def test_claude_asks_for_18_and_gets_a_session_of_its_own(page, public):
    log_in(page, demo_learner(public)[0])
    ask_for_chat(page, "Claude")
    press(page, "I have added the app")
    sees(page, "I am 18 or older")
    confirm_age(page)
    session = session_in(message_in(open_chat(page, "Claude").url, "q"))
    assert public.resume(session, "claude").context()["frontier"]


@pytest.mark.parametrize(
    ("title", "button", "goal_id", "request_"),
    [
        ("Vectors in space", "Learn this goal", "math-vectors", "continue"),
        ("Flashcards: derivatives", "Have the coach test me", "math-cards", "test me"),
        ("Exam: flood", "Sit the exam", "math-exam", "my exam"),
    ],
)
def test_the_coach_starts_on_the_chosen_goal(page, public, title, button, goal_id, request_):
    cockpit, chat = demo_learner(public)
    chat.master(*BEFORE_DEMO_EXAM)
    log_in(page, cockpit)
    open_goal(page, title)
    press(page, button)
    sees(page, "Learn with a coach in a chat?")
    add_app(page)
    message = message_in(open_chat(page).url)
    assert request_ in message
    assert public.resume(session_in(message)).context()["activeGoal"]["goalId"] == goal_id


@pytest.mark.parametrize(("variant", "secret"), [("visible-session", "sps_"), ("legacy", "SP-")])
def test_a_gpt_variant_opens_its_gpt(page, storage, variant, secret):
    urls = {f"gpt_url_{code}": f"https://chatgpt.com/g/coach-{code}" for code in ("de", "en")}
    with public_server(**storage, **urls, coach_variant=variant, action_api_key="a" * 32) as server:
        log_in(page, demo_learner(server)[0])
        ask_for_chat(page, "ChatGPT")
        confirm_age(page)
        url = open_chat(page).url
    assert url.startswith("https://chatgpt.com/g/coach-en?prompt=")
    assert secret in message_in(url)


def test_the_language_is_the_browsers_until_another_is_chosen(new_page, live):
    page = new_page(locale="de-AT")
    page.goto(live.address)
    sees(page, "Jetzt loslegen")
    press(page, "English")
    sees(page, "Get started")
    log_in(page, Cockpit(live))
    go_to(page, "Account")
    press(page, "Deutsch")
    sees(page, "Laufende Chats")
    expect(page.locator("html")).to_have_attribute("lang", "de")
