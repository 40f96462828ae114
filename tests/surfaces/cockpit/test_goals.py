"""Setup, the map, a goal's details, undoing and history."""

import json
from datetime import UTC, datetime

import pytest
import time_machine

from tests.support.chat import BEFORE_DEMO_EXAM, frontier_of
from tests.support.cockpit import Cockpit, demo_learner, pass_all_cards
from tests.support.curricula import (
    REAL_CURRICULA,
    deck,
    flow,
    goal,
    group,
    landscape,
    memory_goal,
    needs_shared,
    write,
)


def ids(goals):
    return [each["goalId"] for each in goals]


def test_a_new_learner_has_nothing_to_show_yet(server):
    cockpit = Cockpit(server)
    assert cockpit.get()["phase"] == "choosing_curriculum"
    assert cockpit.goals() == cockpit.get("history")["days"] == []
    assert cockpit.send("GET", "goal", goalId="math").status_code == 409


def test_an_invalid_flow_names_its_cause(start, tmp_path):
    faulty = landscape("l", goal("a"), personalizationFlow=flow(group("g", 1, 1, "astrology")))
    overview = Cockpit(start(curricula=write(tmp_path, faulty))).choose("l").get()
    assert overview["phase"] == "flow_invalid"
    assert overview["flowFault"]


def test_the_map_agrees_with_the_coach(server):
    cockpit, chat = demo_learner(server)
    chat.master("math-derivative")
    cockpit.call("PUT", "scope", {"goalIds": ["math-differentiation"]})
    cockpit.call("PUT", "active-goal", {"goalId": "math-zeros"})
    statuses, context = cockpit.statuses(), chat.context()
    assert context["activeGoal"]["goalId"] == "math-zeros"
    assert {statuses[id_] for id_ in frontier_of(context)} == {"active", "available"}
    assert statuses["math-derivative"] == "mastered"
    assert statuses["math-extrema"] == "locked"
    assert statuses["math-vectors"] == statuses["math-geometry"] == "outside"
    assert "physics" not in statuses


def test_a_goal_in_two_topics_counts_once_above_them(start, tmp_path):
    goals = goal("top", "x", "y"), goal("x", "a", "b"), goal("y", "a"), goal("a"), goal("b")
    server = start(curricula=write(tmp_path, landscape("l", *goals)))
    cockpit = Cockpit(server).choose("l", "top")
    server.chat(cockpit.learner).master("a")
    topics = [each for each in cockpit.goals() if each["kind"] == "topic"]
    assert [(each["status"], *each["progress"].values()) for each in topics] == [
        ("available", 1, 2),
        ("available", 1, 2),
        ("mastered", 1, 1),
    ]


def test_a_locked_goal_names_what_it_still_waits_for(server):
    cockpit, chat = demo_learner(server)
    waits_for = cockpit.get("goal", goalId="math-monotonicity")["lock"]["required"]
    assert ids(waits_for) == ["math-power-rule", "math-zeros"]
    chat.master("math-zeros")
    assert ids(cockpit.get("goal", goalId="math-monotonicity")["lock"]["required"]) == [
        "math-power-rule"
    ]
    assert cockpit.send("PUT", "active-goal", {"goalId": "math-monotonicity"}).status_code == 409


@pytest.mark.parametrize("goal_id", ["physics-motion", "nowhere", "\0"])
def test_a_hidden_or_unknown_goal_is_not_found(server, goal_id):
    cockpit, _ = demo_learner(server)
    assert cockpit.send("GET", "goal", goalId=goal_id).json()["error"] == "not_found"


def test_a_goal_comes_with_its_picture_in_the_chosen_language(server):
    cockpit, _ = demo_learner(server)
    detail = cockpit.get("goal", goalId="math-derivative", lang="de")
    assert "Ableitung" in detail["goal"]["title"]
    assert "<mfrac>" in detail["descriptionHtml"]
    assert server.http.get(detail["picture"]["url"]).status_code == 200


def test_no_route_reveals_more_of_an_exam_than_its_task(server):
    cockpit, chat = demo_learner(server)
    chat.master(*BEFORE_DEMO_EXAM)
    activated = cockpit.call("PUT", "active-goal", {"goalId": "math-exam"})
    evaluation = chat.call("evaluation", goalId="math-exam")
    detail = cockpit.get("goal", goalId="math-exam")
    assert "A stream rises" in detail["exam"]["taskHtml"]
    assert detail["exam"].keys() == {"taskHtml", "maxPoints"}
    shown = json.dumps(
        [activated, detail, *map(cockpit.get, ["", "areas", "history", "export/v3"])]
    )
    assert "Factorising gives" in evaluation["solutionContent"] and "Factorising gives" not in shown
    for step in evaluation["scoring"]["steps"]:
        assert step["description"][:25] not in shown
    assert cockpit.send("GET", "round", goalId="math-exam").status_code == 404


def test_undoing_a_mastery_locks_what_depends_on_it(server):
    cockpit, chat = demo_learner(server)
    chat.master("math-derivative")
    cockpit.call("POST", "mastery/undo", {"goalId": "math-derivative"})
    assert cockpit.statuses()["math-power-rule"] == "locked"
    assert cockpit.export()["masteries"] == []
    assert cockpit.send("POST", "mastery/undo", {"goalId": "math-derivative"}).status_code == 409
    assert "math-power-rule" in frontier_of(chat.master("math-derivative"))


def test_undoing_finds_the_rows_of_a_goal_that_has_changed_files(start, tmp_path):
    cards = memory_goal("m", "deck.json")

    def serve(here, there):
        first = landscape("l", goal("top", "m", "other"), *here)
        second = landscape("k", goal("other", "b"), goal("b"), *there)
        return start(curricula=write(tmp_path, first, second, deck=deck("c", "d")))

    before = serve([cards], [])
    learner = Cockpit(before).choose("l", "top").learner
    pass_all_cards(before.chat(learner), "m")
    Cockpit(serve([], [cards]), learner).call("POST", "mastery/undo", {"goalId": "m"})
    detail = Cockpit(serve([], [cards]), learner).get("goal", goalId="m")
    assert (detail["goal"]["status"], detail["deck"]["verified"]) == ("available", 0)


def test_history_adds_up_by_local_day(start):
    server = start()
    cockpit, _ = demo_learner(server)
    for hour, goal_id in [(21, "math-zeros"), (22, "math-vectors"), (23, "math-lines")]:
        with time_machine.travel(datetime(2025, 1, 10, hour, 30, tzinfo=UTC)):
            server.chat(cockpit.learner, token=server.sign_in()["access_token"]).master(goal_id)
    assert cockpit.get("history")["days"] == [
        {"day": "2025-01-10", "mastered": 2},
        {"day": "2025-01-11", "mastered": 3},
    ]


@needs_shared
def test_the_map_of_the_hessian_curriculum_holds_every_goal(start):
    cockpit = Cockpit(start(curricula=REAL_CURRICULA))
    goals = cockpit.choose("bbbf39f3-4a5b-46cf-9edd-48f2c54ae0da").goals()
    assert goals[0]["progress"]["total"] == sum(g["kind"] != "topic" for g in goals) == 2227
