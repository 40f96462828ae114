"""Rule 38: exercise files, and the exercises of a goal."""

import pytest

from skillpilot.marking import Form, Key, Kind
from tests.curriculum.findings import found
from tests.support.curricula import deck, goal, landscape, load, memory_goal


def exercise(id_="e", **fields):
    return {"id": id_, "goalId": "g", "prompt": "6 · 7", "answer": "42"} | fields


def loaded(folder, *exercises, **files):
    course = landscape("L", goal("top", "g", "m"), goal("g"), memory_goal("m", "d.json"))
    files["x.exercises"] = {"landscapeId": "L", "exercises": exercises}
    catalogue = load(folder, course, d=deck("1"), **files)
    return catalogue.curricula["L"].goals["g"].exercises, found(catalogue)


def test_a_goal_has_the_exercises_of_all_files(tmp_path):
    more = {"landscapeId": "L", "exercises": [exercise(2, answer=0, tolerance=0.5, form="any")]}
    exercises, findings = loaded(tmp_path, exercise(hints=["Add."], credit="CC BY"), y=more)
    first, second = exercises
    assert (len(exercises), findings, exercises.get("2")) == (2, [], second)
    assert (first.hints("en"), first.credit("en")) == (("Add.",), "CC BY")
    assert second.key("de") == Key("0", form=Form.ANY, tolerance=0.5, prompt="6 · 7")
    assert "42" not in repr(first)


def test_a_key_follows_its_choice_into_another_language(tmp_path):
    words = exercise(answer="ja", choices=["nein", "ja"], choicesEn=["no", "yes"])
    [choice], _ = loaded(tmp_path, words)
    assert (choice.kind, choice.key("en").answer, choice.key("de").answer) == (
        Kind.CHOICE,
        "yes",
        "ja",
    )


@pytest.mark.parametrize(
    ("faulty", "code", "field"),
    [
        (exercise("f", answer=" "), "incomplete-exercise", ""),
        ({}, "incomplete-exercise", ""),
        (exercise("f", goalId="nowhere"), "stray-exercise", "/goalId"),
        (exercise("f", goalId="top"), "stray-exercise", "/goalId"),
        (exercise("f", goalId="m"), "stray-exercise", "/goalId"),
        (exercise(answer="41"), "duplicate-id", ""),
    ],
)
def test_a_faulty_exercise_is_skipped_alone(tmp_path, faulty, code, field):
    [kept], findings = loaded(tmp_path, exercise(), faulty)
    assert (kept.answer.base, findings) == ("42", [(code, f"x.exercises.json/exercises/1{field}")])
