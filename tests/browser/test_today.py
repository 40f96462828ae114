"""The first screen, and what learners say there of themselves."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.looks import check_screen
from tests.browser.mishaps import every_mishap, has_one_effect
from tests.browser.pages import add_app, dialog, log_in, open_chat, press, public_server, sees
from tests.support.chat import BEFORE_DEMO_EXAM
from tests.support.cockpit import Cockpit, demo_learner
from tests.support.curricula import goal, landscape, write


@pytest.fixture(scope="module")
def bare(new_storage, tmp_path_factory):
    """A curriculum without exercises."""
    course = landscape("l", goal("top", "a", "b"), goal("a"), goal("b"))
    folder = write(tmp_path_factory.mktemp("curricula"), course)
    with public_server(
        **new_storage(),
        curricula=folder,
        claude_coach_v1_enabled=True,
        claude_coach_v1_oauth_client_secret="c" * 32,
    ) as server:
        yield server


def button(page, name):
    return dialog(page).get_by_role("button", name=name, exact=True)


@every_mishap
def test_one_tap_marks_a_goal_as_known_and_another_takes_that_back(page, public, mishap):
    cockpit, _ = demo_learner(public)
    log_in(page, cockpit, "/?l=demo&goal=math-zeros")

    def assumed():
        return cockpit.get()["progress"].get("assumed", 0)

    has_one_effect(mishap, button(page, "I know this"), assumed)
    expect(dialog(page).locator(".status")).to_have_text("Marked as known")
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
    dialog(page).get_by_role("searchbox").fill("probability")
    expect(dialog(page).get_by_label("Integration")).to_have_count(0)
    dialog(page).get_by_label("Probability and statistics").check()
    check_screen(page)
    has_one_effect(mishap, button(page, "Save the deadline"), lambda: len(deadlines()))
    sees(page, re.compile(r"\d+ days left, 1 goal today"))
    press(page.get_by_role("list", name="Deadlines"), "Probability and statistics")
    expect(page.locator(".plan h3").first).to_have_text("Today")
    press(page, "Change the deadline")
    dialog(page).get_by_label("Date").fill(today["day"])
    has_one_effect(mishap, button(page, "Save the deadline"), lambda: cockpit.get()["revision"])
    expect(page.get_by_role("dialog")).to_have_count(1)
    [deadline] = deadlines()
    assert deadline["dueOn"] == today["day"]
    sees(page, deadline["sentence"])
    check_screen(page)
    press(page, "Change the deadline")
    has_one_effect(mishap, button(page, "Remove the deadline"), lambda: -len(deadlines()))
    expect(page.get_by_role("dialog")).to_have_count(0)


@every_mishap
def test_a_placement_goes_on_in_the_chat_is_ended_early_and_undone(page, public, mishap):
    cockpit, chat = demo_learner(public)
    log_in(page, cockpit)

    def revision():
        return cockpit.get()["revision"]

    has_one_effect(mishap, page.get_by_role("button", name="Find my level"), revision)
    sees(page, "Step 1 of at most 15")
    press(page, "Finish")
    sees(page.locator(".hero"), "Finding your level")
    for _ in range(2):
        chat.call("mastery", goalId=chat.context()["activeGoal"]["goalId"])
    has_one_effect(mishap, page.get_by_role("button", name="End the placement"), revision)
    page.goto(f"{public.address}/?l=demo&goal=math")
    sees(dialog(page), re.compile(r"\d+ of them marked as known"))
    press(dialog(page), "Undo the placement")
    has_one_effect(mishap, button(page, "Open them again"), revision)
    expect(page.get_by_text("of them marked as known")).to_have_count(0)
    assert cockpit.get()["progress"]["mastered"] == 0


@pytest.mark.parametrize(
    ("goal_id", "label", "purpose"), [("b", "Take a check", "check"), ("a", "Review", "review")]
)
def test_a_check_or_review_without_exercises_is_started_in_the_chat(
    page, bare, goal_id, label, purpose
):
    chat = bare.chat()
    cockpit = Cockpit(bare, chat.learner).choose("l", "top")
    chat.master("a")
    log_in(page, cockpit, f"/?goal={goal_id}")
    button(page, label).click()
    add_app(page)
    open_chat(page)
    active = chat.context()["activeGoal"]
    assert (active["goalId"], active["purpose"]) == (goal_id, purpose)


@every_mishap
def test_a_topic_says_how_many_goals_it_marks_as_known(page, bare, mishap):
    cockpit = Cockpit(bare).choose("l", "top")
    log_in(page, cockpit, "/?goal=top")
    press(page, "I know this topic")
    sees(page, "This skips 2 goals")
    assert cockpit.get()["progress"]["mastered"] == 0
    has_one_effect(mishap, button(page, "Mark as known"), lambda: cockpit.get()["revision"])
    sees(dialog(page), "2 of them marked as known")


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


@every_mishap
def test_narrowing_the_focus_says_first_that_it_may_end_the_current_goal(page, bare, mishap):
    cockpit = Cockpit(bare).choose("l", "a", "b")
    cockpit.call("PUT", "active-goal", {"curriculumId": "l", "goalId": "a"})
    log_in(page, cockpit, "/#course")
    press(page, "Remove Title of a")
    sees(page, "If your current goal, “Title of a”, is part of it")
    has_one_effect(mishap, button(page, "Remove it"), lambda: -len(cockpit.get()["scope"]))
