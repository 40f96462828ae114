"""Detours, assumptions, deadlines and attempts, as the cockpit's API gives them."""

from datetime import UTC, date, datetime, timedelta

import pytest
import time_machine

from tests.support.chat import BEFORE_DEMO_EXAM
from tests.support.cockpit import Cockpit, demo_learner
from tests.support.curricula import goal, landscape, write

WRITES = {
    "detour": ("PUT", {"goalId": "math-zeros", "purpose": "check"}),
    "detour/end": ("POST", {"goalId": "math-zeros"}),
    "assumptions": ("POST", {"goalId": "math"}),
    "assumptions/undo": ("POST", {"goalId": "math"}),
    "placements/undo": ("POST", {"placementId": "p"}),
    "deadline": ("PUT", {"goalIds": ["math"], "dueOn": "2030-01-01"}),
    "deadline/remove": ("POST", {"goalIds": ["math"]}),
}


def twice(cockpit, path, curriculum="demo", **body):
    """Writes and retries. The retry must get the same reply, down to the revision."""
    request = WRITES[path][0], path, {"curriculumId": curriculum, **body}
    overview = cockpit.call(*request)
    assert cockpit.call(*request) == overview
    return overview


def in_days(cockpit, days):
    return str(date.fromisoformat(cockpit.get()["today"]["day"]) + timedelta(days))


def listed(cockpit, status):
    rows = cockpit.call("POST", "goals/list", {"status": status})["rows"]
    return [row["goal"]["goalId"] for row in rows]


@pytest.mark.parametrize("path", WRITES)
def test_a_write_for_a_curriculum_that_is_not_there_is_refused(server, path):
    cockpit, _ = demo_learner(server)
    before, (method, body) = cockpit.get(), WRITES[path]
    assert cockpit.send(method, path, body | {"curriculumId": "other"}).status_code == 409
    assert cockpit.get() == before


def test_a_known_topic_is_told_apart_everywhere_and_taking_it_back_spares_what_is_shown(server):
    cockpit, chat = demo_learner(server)
    chat.master("math-zeros")
    count = cockpit.get("goal", goalId="math")["assumable"]
    progress = twice(cockpit, "assumptions", goalId="math")["scopeProgress"]
    assert (progress["mastered"], progress["assumed"]) == (count + 1, count)
    assert (listed(cockpit, "mastered"), len(listed(cockpit, "assumed"))) == (["math-zeros"], count)
    assert {"status": "assumed", "count": count} in cockpit.get("areas")["statuses"]
    assert cockpit.get("history")["days"][-1]["assumed"] == count
    detail = cockpit.get("goal", goalId="math-vectors")
    assert (detail["goal"]["status"], detail["goal"]["assumed"]) == ("mastered", True)
    assert (detail["assumedBy"], detail["purposes"]) == ("learner", ["check", "review"])
    assert "assumed" not in cockpit.get("goal", goalId="math-zeros")["goal"]
    assert cockpit.statuses()["math-cards"] != "mastered" != cockpit.statuses()["math-exam"]
    progress = twice(cockpit, "assumptions/undo", goalId="math")["scopeProgress"]
    assert (progress["mastered"], progress.get("assumed")) == (1, None)


def test_a_check_reaches_the_chat_and_only_the_named_one_is_ended(server):
    cockpit, chat = demo_learner(server)
    chat.call("activate", goalId="math-vectors")
    twice(cockpit, "detour", goalId="math-extrema", purpose="check")
    assert chat.context()["activeGoal"]["goalId"] == "math-extrema"
    assert twice(cockpit, "detour/end", goalId="math")["today"]["detour"]["purpose"] == "check"
    assert "detour" not in twice(cockpit, "detour/end", goalId="math-extrema")["today"]
    assert chat.context()["activeGoal"]["goalId"] == "math-vectors"


def test_a_placement_is_undone_as_a_whole_and_the_learners_own_word_stays(server):
    cockpit, chat = demo_learner(server)
    twice(cockpit, "assumptions", goalId="math-zeros")
    twice(cockpit, "detour", goalId="math", purpose="placement")
    while "detour" in cockpit.get()["today"]:
        chat.call("mastery", goalId=chat.context()["activeGoal"]["goalId"])
    [placement] = cockpit.get("goal", goalId="math")["placements"]
    credited = set(listed(cockpit, "assumed")) - {"math-zeros"}
    assert placement["credited"] == len(credited) > 0
    detail = cockpit.get("goal", goalId=min(credited))
    assert (detail["assumedBy"], detail["placements"]) == ("placement", [placement])
    twice(cockpit, "placements/undo", placementId="learner")
    twice(cockpit, "placements/undo", placementId=placement["placementId"])
    assert listed(cockpit, "assumed") == ["math-zeros"]


def test_a_mastered_goal_comes_back_after_a_week(server):
    cockpit, chat = demo_learner(server)
    chat.master("math-zeros")
    assert cockpit.get()["today"]["reviews"] == []
    with time_machine.travel(datetime.now(UTC) + timedelta(days=8)):
        assert [each["goalId"] for each in cockpit.get()["today"]["reviews"]] == ["math-zeros"]


def test_a_deadline_is_added_changed_and_removed_and_reads_as_in_the_chat(server):
    cockpit, chat = demo_learner(server)
    for due_on in (in_days(cockpit, 30), in_days(cockpit, 3)):
        [deadline] = twice(cockpit, "deadline", goalIds=["math"], dueOn=due_on)["today"][
            "deadlines"
        ]
        assert (deadline["dueOn"], deadline["status"]) == (due_on, "on_track")
    assert deadline["today"]
    assert deadline["sentence"] in chat.context()["deadlines"][0].values()
    past = {"curriculumId": "demo", "goalIds": ["math"], "dueOn": in_days(cockpit, -1)}
    assert cockpit.send("PUT", "deadline", past).status_code == 400
    assert twice(cockpit, "deadline/remove", goalIds=["math"])["today"]["deadlines"] == []


def test_a_deadline_that_has_lost_a_goal_can_still_be_changed_and_removed(start, tmp_path):
    def serve(*ids):
        return start(curricula=write(tmp_path, landscape("c", goal("top", *ids), *map(goal, ids))))

    cockpit = Cockpit(serve("a", "b", "gone")).choose("c", "top")
    for id_ in "ab":
        twice(cockpit, "deadline", "c", goalIds=[id_, "gone"], dueOn=in_days(cockpit, 5))
    cockpit, later = Cockpit(serve("a", "b"), cockpit.learner), in_days(cockpit, 9)
    twice(cockpit, "deadline", "c", goalIds=["a"], dueOn=later)
    left = twice(cockpit, "deadline/remove", "c", goalIds=["b"])["today"]["deadlines"]
    assert [each["dueOn"] for each in left] == [later]


def test_an_exam_lists_its_attempts(server):
    cockpit, chat = demo_learner(server)
    chat.master(*BEFORE_DEMO_EXAM)
    chat.call("activate", goalId="math-exam")
    most = cockpit.get("goal", goalId="math-exam")["exam"]["maxPoints"]
    chat.call("mastery", goalId="math-exam", outcome="not_yet", points=0)
    chat.call("mastery", goalId="math-exam", points=most)
    attempts = cockpit.get("goal", goalId="math-exam")["attempts"]
    assert [(each["points"], each["passed"], each["isRetake"]) for each in attempts] == [
        (0, False, False),
        (most, True, True),
    ]
