"""The first screen, and what learners say there of themselves."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.looks import check_screen
from tests.browser.mishaps import every_mishap, has_one_effect
from tests.browser.pages import add_app, dialog, log_in, open_chat, press, sees
from tests.support.chat import BEFORE_DEMO_EXAM
from tests.support.cockpit import demo_learner


def button(page, name):
    return dialog(page).get_by_role("button", name=name, exact=True)


@every_mishap
def test_one_tap_marks_a_goal_as_known_and_another_takes_that_back(page, public, mishap):
    cockpit, _ = demo_learner(public)
    log_in(page, cockpit, "/?l=demo&goal=math-zeros")

    def assumed():
        return cockpit.get()["progress"].get("assumed", 0)

    has_one_effect(mishap, button(page, "I know this"), assumed)
    expect(dialog(page).locator(".status")).to_have_text("Assumed")
    has_one_effect(mishap, button(page, "I don't know this after all"), lambda: -assumed())
    expect(button(page, "I know this")).to_be_visible()
    assert assumed() == 0


@every_mishap
def test_a_deadline_is_added_changed_and_removed(page, public, mishap):
    cockpit, _ = demo_learner(public)
    today = cockpit.get()["today"]
    log_in(page, cockpit)

    def deadlines():
        return cockpit.get()["today"]["deadlines"]

    press(page, "Add a deadline")
    dialog(page).get_by_label("Date").fill(today["lastDueOn"])
    check_screen(page)
    has_one_effect(mishap, button(page, "Save the deadline"), lambda: len(deadlines()))
    press(page, "Change the deadline")
    dialog(page).get_by_label("Date").fill(today["day"])
    has_one_effect(mishap, button(page, "Save the deadline"), lambda: cockpit.get()["revision"])
    expect(page.get_by_role("dialog")).to_have_count(0)
    [deadline] = deadlines()
    assert deadline["dueOn"] == today["day"]
    sees(page, deadline["sentence"])
    check_screen(page)
    press(page, "Change the deadline")
    has_one_effect(mishap, button(page, "Remove the deadline"), lambda: -len(deadlines()))


@every_mishap
def test_a_placement_is_started_in_the_chat_ended_early_and_undone(page, public, mishap):
    cockpit, chat = demo_learner(public)
    log_in(page, cockpit)
    press(page, "Find my level")
    add_app(page)
    open_chat(page)
    page.keyboard.press("Escape")
    sees(page, "A placement in this topic is under way")
    for _ in range(2):
        chat.call("mastery", goalId=chat.context()["activeGoal"]["goalId"])

    def revision():
        return cockpit.get()["revision"]

    has_one_effect(mishap, page.get_by_role("button", name="End the placement"), revision)
    sees(page, re.compile(r"\d+ of them assumed"))
    page.goto(f"{public.address}/?l=demo&goal=math")
    press(dialog(page), "Undo the placement")
    has_one_effect(mishap, button(page, "Open them again"), revision)
    expect(page.get_by_text("of them assumed")).to_have_count(0)
    assert cockpit.get()["progress"]["mastered"] == 0


@pytest.mark.parametrize(
    ("goal_id", "label", "purpose"),
    [("math-extrema", "Take a check", "check"), ("math-zeros", "Review", "review")],
)
def test_a_check_or_review_is_started_in_the_chat(page, public, goal_id, label, purpose):
    cockpit, chat = demo_learner(public)
    chat.master("math-zeros")
    log_in(page, cockpit, f"/?l=demo&goal={goal_id}")
    button(page, label).click()
    add_app(page)
    open_chat(page)
    active = chat.context()["activeGoal"]
    assert (active["goalId"], active["purpose"]) == (goal_id, purpose)


def test_an_exams_dialog_lists_its_attempts(page, public):
    cockpit, chat = demo_learner(public)
    chat.master(*BEFORE_DEMO_EXAM)
    chat.call("activate", goalId="math-exam")
    for points in (0, 1.5):
        chat.call("mastery", goalId="math-exam", outcome="not_yet", points=points)
    log_in(page, cockpit, "/?l=demo&goal=math-exam")
    expected = [r"^Not passed · 0 of \d+ points\d", r"^Not passed · 1.5 of \d+ points · Retake"]
    expect(page.locator(".attempts li")).to_have_text(list(map(re.compile, expected)))
    check_screen(page)
