"""Topics with a date."""

from datetime import timedelta

import pytest

from skillpilot.coach.classroom import assignments
from tests.support.classroom import Teacher, at_once
from tests.support.cockpit import Cockpit
from tests.support.curricula import goal, landscape, write

STEPS = [f"step{number}" for number in range(4)]
PACES = {
    "assumed": "doneAssumed",
    "done": "done",
    "on_track": "onTrack",
    "behind": "behind",
    "overdue": "overdue",
}


@pytest.fixture
def school_class(start, tmp_path, clock):
    """`steps` builds on `basics`. Only the advanced course has `extra`."""
    files = landscape(
        "l",
        goal("top", "basics", "steps"),
        goal("basics", "adding", "halving"),
        goal("steps", *STEPS, "extra", requires=["basics"]),
        *map(goal, ["adding", "halving", *STEPS]),
        goal("extra", tags=["advanced"], requires=["step0"]),
        goal("unused", tags=["basic"]),
        filters=["basic", "advanced"],
    )
    return Teacher(start(curricula=write(tmp_path, files))).open_class(curriculum_id="l")


def know(pupil, *goal_ids):
    for goal_id in goal_ids:
        pupil.call("POST", "assumptions", {"curriculumId": "l", "goalId": goal_id})


def test_each_change_reaches_a_running_chat_on_another_instance(start):
    here, there = start(), start()
    maths = Teacher(here).open_class()
    chat = there.chat(maths.join("Otter").learner)

    def dates():
        return [each["dueDate"] for each in chat.context().get("deadlines", ())]

    assert dates() == []
    path = f"assignments/{maths.assign('math-geometry')['assignmentId']}"
    assert dates() == [maths.in_days(7)]
    assert chat.context()["frontier"][0]["goalId"] == "math-vectors"
    maths.call("PUT", path, {"goalIds": ["math"], "dueDate": maths.in_days(9)})
    assert dates() == [maths.in_days(9)]
    for _ in range(2):
        assert maths.call("DELETE", path)["assignments"] == dates() == []
    maths.assign("math")
    assert dates()
    maths.call("DELETE", f"pupils/{maths.pupil_id('Otter')}")
    assert dates() == []


def test_a_double_tap_assigns_once_while_pupils_join_and_leave(server, maths):
    body = {"goalIds": ["math-geometry", "math-zeros"], "dueDate": maths.in_days(3)}
    leaving = [maths.join(nickname) for nickname in "AB"]
    jobs = [lambda: maths.call("POST", "assignments", body)] * 4
    jobs += [
        lambda each=each: each.call("POST", "classes/leave", {"classId": maths.id})
        for each in leaving
    ]
    jobs += [lambda nickname=nickname: maths.join(nickname) for nickname in "CDE"]
    joined = [
        each for each in at_once(len(jobs), lambda: jobs.pop()()) if isinstance(each, Cockpit)
    ]
    assert [len(each.get()["today"]["deadlines"]) for each in joined + leaving] == [1, 1, 1, 0, 0]
    moved = maths.assign("math-zeros", "math-geometry", days=5)
    assert maths.get("assignments")["assignments"] == [moved]


def test_what_cannot_be_assigned_is_refused_with_its_reason(maths, monkeypatch):
    monkeypatch.setattr(assignments, "MAX_ASSIGNMENTS", 2)
    maths.assign("math", days=0)
    second = f"assignments/{maths.assign('math-geometry')['assignmentId']}"
    before = maths.get("assignments")
    for method, path, goal_id, days, error in [
        ("POST", "assignments", "math", -1, "invalid_input"),
        ("POST", "assignments", "math", 2000, "invalid_input"),
        ("POST", "assignments", "physics", 1, "not_found"),
        ("POST", "assignments", "math-zeros", 1, "quota_reached"),
        ("PUT", second, "math", 1, "conflict"),
        ("PUT", "assignments/%00", "math-zeros", 1, "not_found"),
    ]:
        body = {"goalIds": [goal_id], "dueDate": maths.in_days(days)}
        assert maths.send(method, path, body).json()["error"] == error
    assert maths.get("assignments") == before


def test_the_teacher_is_told_the_pace_that_each_pupil_is_told(school_class, clock):
    school_class.assign("steps", days=4)
    pupils = {nickname: school_class.join(nickname) for nickname in ("Basic", "Idle", "Steady")}
    chat = school_class.server.chat(pupils["Basic"].learner)
    basic = next(each for each in chat.options("personalization") if "basic" in each["label"])
    chat.call("personalization", optionId=basic["id"])
    know(pupils["Basic"], *STEPS)
    know(pupils["Steady"], "basics", *STEPS[:3])
    clock.shift(timedelta(days=2))
    pupils["Late"] = school_class.join("Late")

    def paces():
        [seen] = school_class.get("assignments")["assignments"]
        return {pace: seen[field] for pace, field in PACES.items() if seen[field]}

    def backlogs():
        rows = school_class.get("progress")["pupils"]
        return {r["nickname"]: (b["open"], b["isOverdue"]) for r in rows for b in r["behindOn"]}

    told = [each.get()["today"]["deadlines"][0]["status"] for each in pupils.values()]
    assert told == ["done", "behind", "on_track", "on_track"]
    assert paces() == {"assumed": 1, "behind": 1, "on_track": 2}
    assert backlogs() == {"Idle": (5, False)}
    clock.shift(timedelta(days=3))
    assert backlogs() == {"Idle": (5, True), "Late": (5, True), "Steady": (2, True)}
    clock.shift(timedelta(days=14))
    assert (backlogs(), paces()) == ({}, {"assumed": 1, "overdue": 3})


def test_a_later_date_keeps_the_first_day_unless_the_assignment_was_long_over(school_class, clock):
    school_class.assign("steps", days=4)
    clock.shift(timedelta(days=2))
    assert school_class.assign("steps", days=4)["setOn"] == "2026-03-09"
    clock.shift(timedelta(days=30))
    assert school_class.assign("steps", days=4)["setOn"] == school_class.in_days(0)


def test_foundations_are_missing_while_half_the_class_lacks_them(school_class):
    def lacking(*goal_ids):
        found = school_class.call("POST", "foundations", {"goalIds": goal_ids})["foundations"]
        return [(each["goal"]["goalId"], each["lacking"]) for each in found]

    assert lacking("steps") == [("adding", 0), ("halving", 0)]
    first, second, _, fourth = map(school_class.join, "ABCD")
    know(first, "basics")
    know(second, "adding")
    assert lacking("steps") == [("halving", 3), ("adding", 2)]
    know(fourth, "adding")
    assert lacking("extra") == [("step0", 4), ("halving", 3)]
    assert lacking("steps", "basics") == []
    [warned] = school_class.assign("steps")["missingFoundations"]["foundations"]
    assert warned["goal"]["goalId"] == "halving"
