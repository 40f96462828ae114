"""Placements, checks, reviews and rehearsals with exercises alone (rule 40)."""

import pytest

from tests.support.exercises import CHAIN, WRONG


def reviews_of(solver):
    return [each["goalId"] for each in solver.get()["today"]["reviews"]]


def test_a_placement_asks_one_exercise_a_goal_and_assumes_what_is_likely(solver):
    solver.begin("chain", "placement")
    for number in range(1, 16):
        given = solver.next("chain")
        assert (given["purpose"], given["number"], given.get("run")) == ("placement", number, None)
        knows = given["goal"]["goalId"] in CHAIN[:7]
        ended = solver.solve("chain", None if knows else WRONG)["ended"]
        assert ended["passed"] == knows
        if not ended["goesOn"]:
            break
    assert ended["credited"] == 7
    assert list(map(solver.evidence, CHAIN)) == ["assumed"] * 7 + [None] * 5


def test_one_lucky_choice_passes_no_review(solver, sleep):
    solver.check("picks")
    sleep(7)
    assert "ended" not in solver.solve("picks")
    assert solver.solve("picks")["ended"]["passed"]


def test_a_due_goal_is_reviewed_without_beginning_anything(solver, sleep):
    solver.check("g0")
    sleep(7)
    assert (reviews_of(solver), solver.next("g0")["purpose"]) == (["g0"], "review")
    assert "ended" not in solver.solve("g0", WRONG)
    assert solver.solve("g0")["ended"]["passed"]
    assert (reviews_of(solver), solver.kept()) == ([], [])


def test_two_misses_fail_a_review_which_comes_back_tomorrow(solver, sleep):
    solver.check("g0")
    sleep(7)
    solver.begin("g0", "review")
    solver.solve("g0", WRONG)
    assert not solver.solve("g0", WRONG)["ended"]["passed"]
    assert (solver.evidence("g0"), reviews_of(solver)) == ("checked", [])
    sleep()
    assert reviews_of(solver) == ["g0"]


@pytest.mark.parametrize("purpose", ["check", "review"])
def test_an_assumed_goal_takes_a_whole_run_and_two_misses_take_it_back(solver, purpose):
    solver.call("POST", "assumptions", solver.about("chain"))
    solver.begin("g3", purpose)
    assert [solver.solve("g3").get("reached") for _ in range(3)] == [None, None, "checked"]
    solver.begin("g4", purpose)
    solver.solve("g4", WRONG), solver.solve("g4", WRONG)
    assert (solver.evidence("g3"), solver.evidence("g4")) == ("checked", None)
    assert "detour" not in solver.get()["today"]


def test_a_check_that_runs_out_of_exercises_shows_nothing(solver):
    solver.begin("three", "check")
    solver.solve("three", WRONG), solver.solve("three")
    assert solver.solve("three")["ended"]["passed"]
    assert solver.evidence("three") is None


def test_a_rehearsal_goes_through_goals_of_every_sort(solver):
    solver.check("three")
    solver.begin("others", "review")
    while "detour" in solver.get()["today"]:
        given = solver.next("others")
        if "exercise" in given:
            solver.solve("others")
        else:
            solver.do("judge", given["goal"]["goalId"], knows=True)
    evidence = {id_: solver.evidence(id_) for id_ in ("three", "picks", "few", "bare")}
    assert evidence == {"three": "checked", "picks": "checked", "few": "assumed", "bare": "assumed"}


def test_ones_own_word_does_not_replace_exercises_and_is_safe_to_repeat(solver):
    solver.begin("chain", "placement")
    goal_id = solver.next("chain")["goal"]["goalId"]
    refused = solver.send("POST", "exercises/judge", solver.about(goal_id, knows=True))
    assert refused.status_code == 409
    solver.do("judge", goal_id, knows=False), solver.do("judge", goal_id, knows=False)
    assert solver.next("chain")["number"] == 2
