"""Days on a phone with no chat: a placement, goals, reviews, and the one button that runs them."""

import re
from contextlib import ExitStack
from datetime import UTC, date, datetime, timedelta

import pytest
import time_machine
from playwright.sync_api import expect
from typer.testing import CliRunner

from skillpilot.cli import app
from skillpilot.curriculum.loader import DEMO_FOLDER, load_catalogue
from tests.browser.looks import check_screen
from tests.browser.mishaps import every_mishap, has_one_effect, settle
from tests.browser.pages import PHONE, dialog, log_in, press, sees
from tests.support.cockpit import Cockpit, demo_learner
from tests.support.curricula import SHARED, deck, goal, landscape, memory_goal, write
from tests.support.exercises import Solver, sums
from tests.support.server import in_a_thread

TEXTBOOKS = SHARED / "imports" / "oatutor" / "content.zip"


@pytest.fixture
def clock():
    """Far from midnight."""
    with time_machine.travel(datetime.now(UTC).replace(hour=10)) as traveller:
        yield traveller


@pytest.fixture
def serve(storage, clock):
    with ExitStack() as stack:

        def serve(folder):
            server = stack.enter_context(in_a_thread(**storage, curricula=folder))
            server.address = server.deployment.base_url
            return server

        yield serve


class Pupil:
    """Knows the keys from the files, and sees which exercise the page was given."""

    def __init__(self, page, folder):
        landscapes = load_catalogue(folder).landscapes.values()
        self.goals = {id_: one for each in landscapes for id_, one in each.goals.items()}
        self.page = page
        page.on("response", self._watch)

    def _watch(self, response):
        if "exercises/next" in response.url:
            self._dealt = response

    def work(self, knows=lambda goal_id: True):
        """Does one lesson, up to its outcome. Returns the goal of its last exercise."""
        page = self.page
        expect(page.locator(".lesson-title .eyebrow")).to_be_visible()
        while not page.locator(".outcome").count():
            given = self._dealt.json()
            goal_id, exercise = given["goal"]["goalId"], given.get("exercise")
            if not knows(goal_id):
                press(page, "I don't know")
            elif exercise:
                self._answer(goal_id, exercise)
            else:
                press(page, "I know this")
            if exercise:
                press(page, "Continue")
            expect(page.locator("[aria-busy]")).to_have_count(0)
        return goal_id

    def _answer(self, goal_id, exercise):
        key = self.goals[goal_id].exercises.get(exercise["exerciseId"]).key("en").answer
        if choices := [each["answer"] for each in exercise.get("choices", [])]:
            self.page.get_by_role("radio").nth(choices.index(key)).check()
        else:
            self.page.get_by_role("textbox").fill(key)
        press(self.page, "Check")
        sees(self.page, "Right!")


def is_placed_checks_three_goals_and_reviews_them(pupil, cockpit, clock):
    page = pupil.page
    log_in(page, cockpit)
    press(page, "Find my level")
    lessons = [each["goalId"] for each in cockpit.goals() if each["kind"] == "tutor"]
    pupil.work(knows=lessons[: len(lessons) // 4].__contains__)
    sees(page, "Found your level")
    check_screen(page)
    assert cockpit.get()["progress"]["assumed"] > 0
    checked = []
    for _ in range(10):  # A book has goals whose exercises are too few to check them.
        press(page, "Next goal")
        expect(page.locator(".outcome")).to_have_count(0)
        goal_id = pupil.work()
        checked += [goal_id] * page.get_by_text("is mastered and checked").count()
        if len(checked) == 3:
            break
    press(page, "Back to Today")
    sees(page, "3 today")
    assert cockpit.get()["progress"]["checked"] == 3

    clock.shift(timedelta(days=7))
    reviewed = does_the_reviews(pupil, cockpit)
    if not reviewed >= set(checked):  # A goal that the placement has credited took one's place.
        clock.shift(timedelta(days=1))
        reviewed |= does_the_reviews(pupil, cockpit)
    assert reviewed >= set(checked)


def does_the_reviews(pupil, cockpit):
    page, count = pupil.page, len(cockpit.get()["today"]["reviews"])
    page.goto(cockpit.server.address)
    page.locator("[data-key^=step-review]").click()
    reviewed = set()
    for _ in range(count):
        reviewed.add(pupil.work())
        sees(page, re.compile("You still know it!|You've got it!"))
        press(page, "Continue")
        expect(page.locator(".outcome")).to_have_count(0)
    assert cockpit.get("day")["doneToday"]["reviews"] == count
    return reviewed


def test_the_demo(new_page, serve, clock):
    cockpit, _ = demo_learner(serve(DEMO_FOLDER))
    pupil = Pupil(new_page(**PHONE), DEMO_FOLDER)
    is_placed_checks_three_goals_and_reviews_them(pupil, cockpit, clock)


@pytest.mark.skipif(not TEXTBOOKS.exists(), reason="needs the folder ../shared")
def test_elementary_algebra(new_page, serve, clock, tmp_path):
    book = tmp_path / "book"
    options = ["--course", "OpenStax: Elementary Algebra", "--out", str(book)]
    CliRunner().invoke(app, ["curriculum", "import", str(TEXTBOOKS), *options])
    [curriculum_id] = load_catalogue(book).landscapes
    cockpit = Cockpit(serve(book)).choose(curriculum_id)
    cockpit.choose(curriculum_id, cockpit.get("areas")["top"]["goalId"])
    is_placed_checks_three_goals_and_reviews_them(Pupil(new_page(**PHONE), book), cockpit, clock)


@pytest.fixture
def two_subjects(serve, tmp_path, clock):
    """A card is waiting in one curriculum, and a review and a goal in the other."""
    words = landscape("words", goal("all", "m"), memory_goal("m", "deck.json"))
    numbers = landscape("numbers", goal("top", "a", "b", "c"), *map(goal, "abc"))
    exercises = [each for id_ in "abc" for each in sums(id_, 6)]
    sheet = {"a.exercises": {"landscapeId": "numbers", "exercises": exercises}}
    folder = write(tmp_path / "courses", words, numbers, deck=deck("c0"), **sheet)
    keys = {(each["goalId"], each["id"]): each["answer"] for each in exercises}
    solver = Solver(serve(folder), None, "numbers", keys).choose("words", "all")
    solver.rate("m", "c0", "good")
    solver.choose("numbers", "top").check("a")
    clock.shift(timedelta(days=30))
    return solver, folder


def test_one_button_runs_cards_reviews_and_a_goal_across_subjects_and_ends(new_page, two_subjects):
    cockpit, folder = two_subjects
    pupil = Pupil(page := new_page(**PHONE), folder)
    log_in(page, cockpit)
    sees(page, "About 20 minutes")
    expect(page.get_by_role("button", name="Let's go")).to_be_in_viewport(ratio=1)
    check_screen(page)
    press(page, "Let's go", "Show answer", "Easy", "Continue")
    assert pupil.work() == "a"
    press(page, "Continue")
    sees(page, "Get 3 right in a row")
    page.reload()
    settle(page)
    assert pupil.work() == "b"
    press(page, "Continue")
    sees(page, "Done for today!")
    expect(page.locator(".week .fresh")).to_have_text(["1 today"] * 3)
    check_screen(page)
    page.reload()
    sees(page, "Done for today!")


@every_mishap
def test_the_day_turns_to_another_subject_once(new_page, two_subjects, mishap):
    cockpit, _ = two_subjects
    log_in(page := new_page(**PHONE), cockpit)
    settle(page)
    go = page.get_by_role("button", name="Let's go")
    has_one_effect(mishap, go, lambda: cockpit.get()["revision"])
    sees(page, "c0?")


def test_a_deadline_that_is_done_offers_a_rehearsal(new_page, two_subjects):
    cockpit, folder = two_subjects
    due = date.fromisoformat(cockpit.get("day")["day"]) + timedelta(days=9)
    deadline = {"curriculumId": "numbers", "goalIds": ["top"], "dueOn": str(due)}
    cockpit.call("PUT", "deadline", deadline)
    for goal_id in "bc":
        cockpit.check(goal_id)
    pupil = Pupil(page := new_page(**PHONE), folder)
    log_in(page, cockpit)
    page.get_by_text("9 days left, all done").click()
    press(page, "Rehearse")
    pupil.work(knows=lambda goal_id: goal_id != "b")
    sees(page, "Rehearsal done")
    press(page, "Back to Today", "Worth another look")
    expect(dialog(page).locator(".row")).to_have_text([re.compile("Title of b.*Review missed")])


def test_a_goal_that_needs_the_chat_can_be_passed_over(new_page, serve, tmp_path):
    folder = write(tmp_path / "course", landscape("l", goal("top", "a", "b"), *map(goal, "ab")))
    log_in(page := new_page(**PHONE), Cockpit(serve(folder)).choose("l", "top"))
    press(page, "Let's go")
    sees(page, "This goal has no exercises")
    check_screen(page)
    press(page, "Not today")
    sees(page, "Done for today!")


def test_a_goal_just_marked_as_known_is_not_reviewed_in_the_same_run(new_page, serve, tmp_path):
    folder = write(tmp_path / "course", landscape("l", goal("top", "a"), goal("a")))
    cockpit = Cockpit(serve(folder)).choose("l", "top")
    due = date.fromisoformat(cockpit.get("day")["day"]) + timedelta(days=2)
    cockpit.call("PUT", "deadline", {"curriculumId": "l", "goalIds": ["top"], "dueOn": str(due)})
    log_in(page := new_page(**PHONE), cockpit)
    press(page, "Let's go", "I know this", "Continue")
    expect(page).to_have_url(re.compile("#home$"))
    assert [step["kind"] for step in cockpit.get("day")["steps"]] == ["review"]
