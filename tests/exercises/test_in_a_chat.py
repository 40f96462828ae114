"""The active goal brings its exercises, and one write sends the answers and gets the marks."""

import pytest

from tests.support.exercises import CHAIN, KEYS, WRONG


@pytest.fixture
def chat(school, solver):
    return school.chat(solver.learner)


def answers_to(context, *texts):
    """The keys, except where a text is given."""
    goal = context["activeGoal"]
    ids = [each["exerciseId"] for each in goal["exercises"]]
    given = dict(zip(ids, texts, strict=False))
    answers = [{"exerciseId": i, "answer": given.get(i) or KEYS[goal["goalId"], i]} for i in ids]
    return {"goalId": goal["goalId"], "answers": answers}


def verdicts(saved):
    return [each["verdict"] for each in saved["marks"]]


def test_one_write_marks_shows_the_goal_and_starts_the_next(chat, solver):
    context = chat.call("activate", goalId="g0")
    assert context["activeGoal"]["exerciseCredit"] == "From a book, CC BY"
    sent = answers_to(context) | {"thenStart": "g1"}
    saved = chat.call("mastery", **sent)
    assert (verdicts(saved), saved["status"]) == (["right"] * 3, "updated")
    assert saved["context"]["activeGoal"]["goalId"] == "g1"
    revision, again = solver.get()["revision"], chat.call("mastery", **sent)
    assert (again["marks"], solver.get()["revision"]) == (saved["marks"], revision)
    assert "already saved" in again["instruction"]
    assert solver.evidence("g0") == "shown"
    assert [solver.solve("g0").get("reached") for _ in range(3)] == [None, None, "checked"]


def test_relayed_answers_are_no_part_of_a_run_that_checks(chat, solver):
    sent = answers_to(chat.call("activate", goalId="g0"))
    chat.call("mastery", goalId="g0", answers=sent["answers"][:2])
    assert solver.solve("g0")["run"] == {"length": 1, "missing": 2}


def test_after_a_miss_the_goal_goes_on_and_the_coach_has_the_solution(chat):
    sent = answers_to(chat.call("activate", goalId="g0"), "3000+4000", WRONG)
    saved = chat.call("mastery", **sent, thenStart="next")
    assert (verdicts(saved), saved["status"]) == (["unfinished", "wrong", "right"], "marked")
    assert saved["marks"][0]["advice"]
    context = saved["context"]
    assert [each["exerciseId"] for each in context["activeGoal"]["exercises"]] == ["e0", "e3"]
    [missed] = context["missedExercises"]
    assert missed["typed"] == WRONG and "Secret working 1" in missed["solution"]
    assert "missedExercises" not in chat.call("mastery", goalId="g0")["context"]


@pytest.mark.parametrize("beside", [{"outcome": "mastered"}, {"outcome": "not_yet"}, {"points": 1}])
def test_only_the_marks_decide(chat, beside):
    sent = answers_to(chat.call("activate", goalId="g0"))
    assert "marks decide" in chat.refused("INVALID_INPUT", "mastery", **sent, **beside)


def test_a_refused_batch_saves_nothing(chat, solver):
    sent, before = answers_to(chat.call("activate", goalId="g0")), solver.export()
    chat.refused("STATE_CONFLICT", "mastery", **sent | {"goalId": "g1"})
    sent["answers"][-1]["exerciseId"] = "invented"
    chat.refused("INVALID_INPUT", "mastery", **sent)
    assert solver.export() == before


def test_a_placement_and_a_review_take_one_exercise_each(chat, solver):
    context = chat.call("activate", goalId="chain", purpose="placement")
    while goal := context.get("activeGoal"):
        sent = answers_to(context, None if goal["goalId"] in CHAIN[:7] else WRONG)
        assert len(sent["answers"]) == 1
        saved = chat.call("mastery", **sent)
        context = saved["context"]
    assert (saved["status"], context["progress"]["assumedAtomic"]) == ("placement_ended", 7)
    solver.check("words")
    saved = chat.call(
        "mastery", **answers_to(chat.call("activate", goalId="words", purpose="review"))
    )
    assert (verdicts(saved), saved["status"]) == (["right"], "updated")


def test_too_few_exercises_leave_the_goal_assumed_and_the_coach_is_told(chat, solver):
    saved = chat.call("mastery", **answers_to(chat.call("activate", goalId="few")))
    assert "assumed" in saved["instruction"] and solver.evidence("few") == "assumed"


def test_a_chat_started_to_explain_knows_the_exercise_and_the_answer(school, solver, sleep):
    solver.answer("g5", "e2", WRONG), solver.answer("g6", "e0", "1")
    solver.begin("chain", "placement")
    intent = {"type": "EXERCISE", "goalId": "g5", "exerciseId": "e2"}
    context = school.chat(solver.learner, launchIntent=intent).context()
    missed = context["missedExercises"][0]
    assert (missed["prompt"], missed["typed"]) == ("What is 3022 + 4000?", WRONG)
    assert "7022" in missed["solution"] and context["activeGoal"]["purpose"] == "placement"
    sleep()
    tomorrow = school.chat(solver.learner).call(
        "activate", goalId="g5", purpose="check", redirect=True
    )
    assert tomorrow["missedExercises"] == [
        {"goalId": "g5", "prompt": missed["prompt"], "typed": WRONG}
    ]


def test_a_missed_exercise_that_is_asked_again_is_not_explained_first(school, solver, sleep):
    solver.answer("three", "e0", WRONG)
    sleep()
    context = school.chat(solver.learner).call("activate", goalId="three", redirect=True)
    assert "e0" in [each["exerciseId"] for each in context["activeGoal"]["exercises"]]
    assert "missedExercises" not in context


def test_an_answer_after_the_one_that_ends_the_goal_brings_back_no_typed_answer(chat, solver):
    chat.call("activate", goalId="g0")
    texts = [("e0", WRONG), *((e, KEYS["g0", e]) for e in ("e1", "e2", "e3", "e0"))]
    chat.call("mastery", goalId="g0", answers=[{"exerciseId": e, "answer": a} for e, a in texts])
    assert (solver.evidence("g0"), solver.kept()) == ("shown", [])


@pytest.mark.parametrize("guess", ["3000+4000", "3000+4001"])
def test_a_goal_that_is_not_active_tells_no_right_guess_from_a_wrong_one(chat, guess):
    answers = [{"exerciseId": "e0", "answer": guess}]
    chat.refused("STATE_CONFLICT", "mastery", goalId="g0", answers=answers)


def test_a_change_of_zone_lets_no_solution_count_that_was_just_seen(solver):
    solver.call("PUT", "time-zone", {"timeZone": "Pacific/Pago_Pago"})
    solver.do("solution", "g0", "e0")
    solver.call("PUT", "time-zone", {"timeZone": "Pacific/Kiritimati"})
    assert not solver.answer("g0", "e0")["progress"]["counts"]
