"""The day as a list of steps, which comes to an end."""

from tests.support.cockpit import Cockpit, demo_learner
from tests.support.curricula import goal, landscape, write


def steps(cockpit):
    return [(s["kind"], s.get("goal", {}).get("goalId")) for s in cockpit.get("day")["steps"]]


def goals(cockpit):
    return [step for step in steps(cockpit) if step[0] != "cards"]


def test_a_day_without_a_deadline_has_one_goal_and_ends_when_it_is_shown(server):
    cockpit, chat = demo_learner(server)
    [(kind, goal_id)] = goals(cockpit)
    day = cockpit.get("day")
    assert (kind, day["steps"][-1]["subject"]) == ("learn", "Mathematics")
    assert day["curricula"][0]["topic"]["kind"] == "topic"
    chat.master(goal_id)
    assert goals(cockpit) == []


def test_a_goal_that_was_not_understood_rests_until_tomorrow(server):
    cockpit, chat = demo_learner(server)
    chat.call("activate", goalId="math-zeros")
    chat.call("mastery", goalId="math-zeros", outcome="not_yet")
    assert goals(cockpit) == []


def test_what_is_under_way_comes_first_and_once_and_a_deadline_replaces_the_next_goal(server):
    cockpit, _ = demo_learner(server)
    due = {"goalIds": ["math-zeros", "math-vectors"], "dueOn": cockpit.get("day")["day"]}
    cockpit.call("PUT", "deadline", {"curriculumId": "demo"} | due)
    check = {"curriculumId": "demo", "goalId": "math-vectors", "purpose": "check"}
    cockpit.call("PUT", "detour", check)
    assert goals(cockpit) == [("check", "math-vectors"), ("planned", "math-zeros")]


def test_the_one_goal_is_that_of_the_course_named_or_else_chosen_last(start, tmp_path):
    courses = (landscape(name, goal("top", name), goal(name)) for name in ("first", "second"))
    cockpit = Cockpit(start(curricula=write(tmp_path / "courses", *courses)))
    for name in ("first", "second", "first"):
        assert steps(cockpit.choose(name, "top")) == [("learn", name)]
    assert cockpit.get("day", curriculumId="second")["steps"][0]["curriculumId"] == "second"


def test_new_cards_are_a_step_once_their_deck_can_be_started(server):
    cockpit, chat = demo_learner(server)
    chat.master("math-derivative", "math-power-rule")
    [step] = cockpit.get("day")["steps"]
    assert (step["kind"], step["cards"]) == ("cards", cockpit.get()["round"]["today"]["new"])
