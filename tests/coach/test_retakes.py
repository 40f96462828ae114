"""An exam that was opened before is a retake, and the same sitting is none (rule 30)."""

from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pytest
import time_machine

from tests.support.actions import legacy, visible
from tests.support.classroom import Teacher
from tests.support.cockpit import Cockpit
from tests.support.curricula import exam_goal, goal, landscape, write

EXAM = {"curriculumId": "l", "goalId": "e"}


class Candidate:
    def __init__(self, school_class, clock):
        self.school_class, self.server, self.clock = school_class, school_class.server, clock
        self.cockpit = school_class.join("Otter")
        self.new_chat()

    def new_chat(self):
        self.chat = self.server.chat(self.cockpit.learner)

    def launch(self, **more):
        intent = {"type": "EXAM", "goalId": "e"}
        self.server.launch(self.cockpit.learner, launchIntent=intent, **more).raise_for_status()

    def open(self):
        self.chat.call("activate", goalId="e", redirect=True)
        self.chat.call("evaluation", goalId="e")

    def wait(self, **span):
        self.clock.shift(timedelta(**span))
        self.server.forget_tokens()

    def passes_a_retake(self):
        self.chat.call("mastery", goalId="e")
        return self.was_a_retake()

    def was_a_retake(self):
        """Teacher, cockpit and chat must agree."""
        [attempt] = self.school_class.get("progress")["exams"]
        [own] = self.cockpit.get("goal", **EXAM)["attempts"]
        told = self.chat.call("context")["recap"]["lastExam"]
        assert attempt["isRetake"] == own["isRetake"] == told["retake"]
        return attempt["isRetake"]


@pytest.fixture
def otter(start, tmp_path):
    course = landscape("l", goal("top", "a", "e"), goal("a"), exam_goal("e"))
    folder = write(tmp_path, course, landscape("other", goal("b")))
    with time_machine.travel(datetime(2026, 3, 9, 9, tzinfo=UTC)) as clock:
        yield Candidate(Teacher(start(curricula=folder)).open_class(curriculum_id="l"), clock)


def take_a_detour(otter):
    otter.chat.call("activate", goalId="a", purpose="check")
    otter.chat.call("mastery", goalId="a")


def visit_another_curriculum(otter):
    for curriculum_id in ("other", "l"):
        otter.chat.call("curriculum", curriculumId=curriculum_id)


def narrow_the_scope(otter):
    for goal_id in ("a", "top"):
        otter.chat.call("scope", goalIds=[goal_id])


def move_to_another_key(otter):
    export = otter.cockpit.get("export/v3")
    otter.cockpit = Cockpit(otter.server)
    otter.cockpit.call("POST", "import", export)
    otter.school_class.join("Owl", otter.cockpit.learner)
    otter.new_chat()


WAYS_OF_LEAVING = {
    "goal": lambda otter: otter.chat.call("activate", goalId="a", redirect=True),
    "detour": take_a_detour,
    "curriculum": visit_another_curriculum,
    "scope": narrow_the_scope,
    "chat": Candidate.new_chat,
    "launch": Candidate.launch,
    "hours": lambda otter: otter.wait(hours=7),
    "key": move_to_another_key,
}


@pytest.mark.parametrize("way", WAYS_OF_LEAVING)
def test_returning_to_an_exam_that_was_left_is_a_retake(otter, way):
    otter.open()
    assert "retake" not in otter.chat.call("context")["instruction"]
    WAYS_OF_LEAVING[way](otter)
    assert (
        "counts as a retake"
        in otter.chat.call("activate", goalId="e", redirect=True)["instruction"]
    )
    assert otter.passes_a_retake()


def test_repeated_calls_and_a_long_exam_are_one_sitting(otter):
    for _ in range(2):
        otter.open()
        otter.chat.call("scope", goalIds=["top"])
        otter.chat.call("curriculum", curriculumId="l")
        otter.cockpit.call("PUT", "active-goal", EXAM)
        otter.wait(hours=2)
    assert not otter.passes_a_retake()


def test_the_chat_that_the_cockpit_starts_for_an_exam_is_its_first_sitting(otter):
    otter.cockpit.call("PUT", "active-goal", EXAM)
    otter.wait(hours=1)
    request = {"requestId": str(uuid4())}
    otter.launch(**request)
    otter.launch()
    otter.wait(minutes=10)
    otter.launch(**request)
    assert not otter.passes_a_retake()


def test_a_second_chat_for_a_launched_exam_is_a_retake(otter):
    otter.launch()
    otter.wait(minutes=3)
    otter.launch()
    assert otter.passes_a_retake()


@pytest.mark.parametrize("start_gpt", [visible, legacy])
@pytest.mark.parametrize("goals", [["e", "e"], ["e", "a", "e"]])
def test_a_gpt_counts_alike(otter, start_gpt, goals):
    gpt = start_gpt(otter.server, otter.cockpit.learner)
    for goal_id in goals:
        gpt.call("active-goal", goalId=goal_id, redirect=True)
    gpt.call("mastery", goalId="e")
    assert otter.was_a_retake() == ("a" in goals)


def test_loading_the_solution_stores_nothing(otter):
    otter.chat.call("activate", goalId="e")
    before = otter.cockpit.get("export/v3")
    otter.chat.call("evaluation", goalId="e")
    assert otter.cockpit.get("export/v3") | {"exportedAt": 0} == before | {"exportedAt": 0}


def test_the_mark_travels_with_the_attempt(otter):
    otter.open()
    otter.new_chat()
    otter.chat.call("mastery", goalId="e")
    otter.cockpit.call("POST", "classes/leave", {"classId": otter.school_class.id})
    move_to_another_key(otter)
    assert otter.was_a_retake()


def test_an_exam_that_was_passed_without_a_stored_attempt_is_a_retake(otter):
    otter.chat.master("e")
    export = otter.cockpit.get("export/v3") | {"attempts": [], "openedExams": []}
    otter.cockpit.call("POST", "classes/leave", {"classId": otter.school_class.id})
    otter.cockpit = Cockpit(otter.server)
    otter.cockpit.call("POST", "import", export)
    otter.school_class.join("Owl", otter.cockpit.learner)
    otter.cockpit.call("POST", "mastery/undo", EXAM)
    otter.new_chat()
    otter.open()
    assert otter.passes_a_retake()
