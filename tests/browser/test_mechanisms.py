"""What every screen has without asking: one effect a tap, no late surprises, and a way back."""

from playwright.sync_api import expect

from tests.browser.mishaps import (
    double_tap,
    every_mishap,
    has_one_effect,
    hold_reply,
    intercept,
    settle,
)
from tests.browser.pages import dialog, go_to, log_in, press, sees
from tests.support.cockpit import demo_learner


@every_mishap
def test_ending_a_chat_ends_one(page, live, mishap):
    cockpit, _ = demo_learner(live)
    live.chat(cockpit.learner), live.chat(cockpit.learner)
    log_in(page, cockpit, "/#account")
    end = page.get_by_role("button", name="End", exact=True).first
    has_one_effect(mishap, end, lambda: -len(cockpit.get("account")["sessions"]), lambda: None)


def test_a_second_tap_does_not_reach_the_dialog_that_the_first_one_opened(page, live):
    log_in(page, demo_learner(live)[0], "/#account")
    page.evaluate("window.taps = []; addEventListener('click', (e) => taps.push(e.target))")
    double_tap(page.get_by_role("button", name="Delete my data"))
    assert page.evaluate("taps.map((each) => each.className)") == ["button danger", "shield"]


def test_a_reply_does_not_follow_the_learner_to_another_screen(page, live):
    cockpit, chat = demo_learner(live)
    chat.call("activate", goalId="math-zeros")
    log_in(page, cockpit)
    reply = hold_reply(page, "**/me/goal?*")
    press(page, "Zeros of polynomials")
    sees(page, "Waiting for SkillPilot")
    go_to(page, "Account")
    reply.deliver()
    settle(page)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_back_closes_a_dialog_and_a_closed_dialog_costs_no_extra_back(page, live):
    log_in(page, demo_learner(live)[0])
    go_to(page, "Account")
    press(page, "Delete my data")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    press(page, "Delete my data")
    press(dialog(page), "Cancel")
    page.go_back()
    sees(page, "Let's go")


def test_back_turns_to_a_dialogs_previous_page(page, live):
    log_in(page, demo_learner(live)[0])
    press(page, "Start learning", "Codex", "I have added the app")
    sees(page, "Create start message")
    for title in ("Add SkillPilot to your app", "Learn with a coach in a chat?"):
        page.go_back()
        expect(dialog(page).get_by_role("heading")).to_have_text(title)
        page.wait_for_function("() => history.state.over")


def test_a_request_that_hangs_is_given_up(page, live):
    shorten = "const limit = AbortSignal.timeout; AbortSignal.timeout = (ms) => limit(ms / 1e4)"
    log_in(page, demo_learner(live)[0], "/#account")
    settle(page)
    page.evaluate(f"() => {{ {shorten} }}")
    intercept(page, "**/me/export/v3?*", lambda route: None)
    press(page, "Export")
    sees(page, "SkillPilot cannot be reached")
