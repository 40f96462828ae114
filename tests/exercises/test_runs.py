"""Rules 38 to 41 in the cockpit, for a goal that is being learned."""

import json
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

from skillpilot.coach.texts.wording import WORDINGS
from skillpilot.marking import Reason
from tests.support.exercises import KEYS, WRONG, Solver
from tests.support.learner_exports import marked


def test_three_right_answers_check_a_goal_and_unlock_the_next(solver):
    solver.call("PUT", "active-goal", {"goalId": "g0"})
    first = solver.next("g0")
    assert first["run"] == {"length": 0, "missing": 3}
    assert "CC BY" in first["exercise"]["creditHtml"]
    assert [solver.solve("g0")["run"]["missing"] for _ in range(2)] == [2, 1]
    assert solver.evidence("g0") is None
    last = solver.solve("g0")
    assert (last["reached"], [each["goalId"] for each in last["unlocked"]]) == ("checked", ["g1"])
    overview, areas = solver.get(), solver.get("areas")
    assert "activeGoal" not in overview
    assert overview["progress"] == {"mastered": 1, "total": 18, "checked": 1}
    assert areas["areas"][0]["tiles"][0] == {"status": "mastered", "count": 1, "checked": 1}
    assert "run" not in solver.next("g0")


@pytest.mark.parametrize("miss", ["answer", "hint", "solution"])
def test_any_miss_ends_the_run_and_the_right_answer_after_it_does_not_count(solver, miss):
    solver.solve("g0"), solver.solve("g0")
    fields = {"answer": {"answer": WRONG, "answerId": str(uuid4())}, "hint": {"number": 1}}
    assert solver.do(miss, "g0", "e2", **fields.get(miss, {}))["progress"]["run"]["length"] == 0
    again = solver.answer("g0", "e2")
    assert (again["verdict"], again["progress"]["counts"]) == ("right", False)
    assert [solver.solve("g0").get("reached") for _ in range(3)] == [None, None, "checked"]


def test_one_exercise_counts_once_in_a_run_even_on_several_days(solver, sleep):
    for _ in range(3):
        assert solver.answer("g0", "e0")["progress"]["run"]["length"] == 1
        assert solver.answer("g0", "e0")["progress"]["run"]["length"] == 1
        sleep()


def test_unfinished_and_unreadable_count_neither_way(solver):
    before = solver.get()["revision"]
    unfinished, ambiguous = solver.answer("forms", "e0", "6/8"), solver.answer("g0", "e0", "7,000")
    assert (unfinished["verdict"], unfinished["reason"]) == ("unfinished", "reduce")
    assert "solution" not in unfinished
    assert (ambiguous["verdict"], solver.get()["revision"]) == ("unreadable", before)
    reply = solver.answer("g0", "e0", ambiguous["readings"][1]["answer"])
    assert (reply["verdict"], reply["progress"]["counts"]) == ("right", True)


def test_every_reason_has_its_sentence():
    for wording in WORDINGS.values():
        assert all(wording("mark", reason) for reason in Reason)


def test_seen_exercises_count_again_tomorrow_and_the_run_carries_over(solver, sleep):
    solver.solve("three", WRONG)
    assert "count again tomorrow" in solver.next("three")["message"]
    solver.solve("three"), solver.solve("three")
    today = solver.next("three")
    assert "exercise" not in today
    sleep()
    assert solver.get()["today"]["day"] == today["returnOn"]
    assert solver.solve("three")["reached"] == "checked"


def test_choices_need_a_longer_run_and_their_order_betrays_nothing(school, solver):
    assert solver.next("picks")["run"]["missing"] == 5
    assert solver.next("picks") == solver.next("picks")
    places = set()
    for _ in range(40):
        choices = Solver(school).next("picks")["exercise"]["choices"]
        places.add([each["answer"] for each in choices].index(KEYS["picks", "e0"]))
    assert places == {0, 1, 2, 3}


def test_too_few_exercises_make_a_goal_assumed(solver):
    solver.solve("few", WRONG)
    assert solver.next("few")["exercise"]["exerciseId"] == "e1"
    assert solver.check("few")["reached"] == solver.evidence("few") == "assumed"
    assert solver.get("goal", goalId="few")["assumedBy"] == "exercises"


def test_an_exercise_with_a_faulty_key_is_never_asked(solver):
    assert solver.solve("forms")["reached"] == "assumed"
    body = solver.about("forms", exerciseId="broken")
    assert solver.send("POST", "exercises/solution", body).status_code == 404


def test_a_goal_without_exercises_offers_the_chat(solver):
    given = solver.next("bare")
    assert "exercise" not in given and "chat" in given["message"]


def test_a_flagged_exercise_is_not_asked_again_and_costs_no_run(solver, sleep):
    solver.solve("g0")
    assert solver.do("flag", "g0", "e1", isFlagged=True)["run"]["length"] == 1
    sleep()
    assert solver.next("g0")["exercise"]["exerciseId"] == "e2"
    assert [(each["exerciseId"], each["isFlagged"]) for each in solver.kept()] == [("e1", True)]
    solver.do("flag", "g0", "e1", isFlagged=False)
    assert solver.next("g0")["exercise"]["exerciseId"] == "e1"


def test_flags_open_no_way_to_a_checked_goal(solver):
    solver.do("flag", "three", "e2", isFlagged=True)
    solver.answer("three", "e0", WRONG), solver.answer("three", "e0")
    solver.do("flag", "three", "e2", isFlagged=False)
    solver.answer("three", "e1"), solver.answer("three", "e2")
    assert solver.evidence("three") is None


def test_flagging_the_last_open_exercise_settles_the_goal(solver):
    solver.solve("three"), solver.solve("three")
    assert solver.do("flag", "three", "e2", isFlagged=True)["reached"] == "assumed"


def test_a_retry_gets_the_same_reply_whatever_came_since(solver):
    sent = [(f"e{n}", WRONG if n == 1 else None, str(uuid4())) for n in range(5)]
    replies = [solver.answer("g0", *each) for each in sent]
    assert replies[-1]["progress"]["reached"] == "checked"
    before = solver.get()["revision"]
    assert [solver.answer("g0", *each) for each in sent] == replies
    assert solver.answer("g0", "e1", None, sent[1][2]) == replies[1]
    assert solver.get()["revision"] == before


def test_a_double_tap_counts_once(solver):
    answer_id = str(uuid4())
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda _: solver.answer("g0", "e0", None, answer_id), range(4)))
    assert all(each == replies[0] and each["progress"]["counts"] for each in replies)


def test_undoing_a_checked_goal_takes_a_whole_new_run(solver):
    solver.check("g0")
    solver.call("POST", "mastery/undo", {"goalId": "g0"})
    assert solver.evidence("g0") is None
    assert [solver.solve("g0").get("reached") for _ in range(3)] == [None, None, "checked"]


def test_a_wrong_answer_is_kept_until_the_goal_is_mastered_or_it_is_deleted(solver):
    for goal_id in ("g0", "g1", "g2", "g3"):
        solver.answer(goal_id, "e0", WRONG)
    solver.answer("words", "e0", "green\x00 <b>stuff")
    assert [each["typed"] for each in solver.kept()] == [WRONG] * 4 + ["green <b>stuff"]
    solver.check("g0")
    solver.call("POST", "assumptions", solver.about("g1"))
    solver.call("POST", "exercises/kept/delete", {"goalId": "g2"})
    assert [each["goalId"] for each in solver.kept()] == ["g3", "words"]
    assert solver.call("POST", "exercises/kept/delete", {}) == {"exercises": []}
    assert "typed" not in json.dumps(solver.export())
    assert not solver.answer("g3", "e0")["progress"]["counts"]


def test_all_of_it_travels_and_an_import_checks_nothing(school, solver):
    solver.check("g0"), solver.check("few"), solver.solve("g1"), solver.solve("g1")
    solver.answer("g2", "e0", WRONG), solver.do("flag", "g2", "e1", isFlagged=True)
    other = Solver(school)
    other.call("POST", "import", solver.export())
    assert other.export() == marked(solver.export())
    assert other.kept() == solver.kept()
    assert other.evidence("g0") == "shown"
    assert "reached" not in other.solve("g1")
    assert other.check("g0")["reached"] == other.evidence("g0") == "checked"
    assert "checkedAt" not in json.dumps(solver.export("export/v2"))


def test_no_import_makes_a_seen_solution_unseen(solver):
    before = solver.export()
    solver.do("solution", "g0", "e0")
    assert solver.send("POST", "import", before).status_code == 409


def test_the_preview_typesets_what_is_typed(solver):
    def preview(answer):
        return solver.call("POST", "exercises/preview", {"answer": answer}, lang="de")

    assert "<mfrac>" in preview("x²/2")["readings"][0]["html"]
    assert len(preview("1,000")["readings"]) == 2
    assert preview("(3") == {"readings": [], "message": WORDINGS["de"]("mark", "brackets")}
    assert "<img" not in json.dumps(preview(r"\text{<img src=x>}"))


def test_answers_behind_flags_make_no_run_since_their_misses_would_end_none(solver):
    for id_ in ("e0", "e1", "e2"):
        solver.do("flag", "g0", id_, isFlagged=True)
        solver.answer("g0", id_)
    for id_ in ("e0", "e1", "e2"):
        solver.do("flag", "g0", id_, isFlagged=False)
    assert solver.evidence("g0") is None
