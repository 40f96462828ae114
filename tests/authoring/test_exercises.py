"""What the check says about exercises."""

import json

import pytest

from skillpilot.authoring.check import check_reading
from skillpilot.curriculum.loader import read_curricula
from tests.support.curricula import goal, landscape

ENOUGH = [{"answer": answer} for answer in ("12", "3/4", "2x")]


def codes(*exercises):
    rows = [{"id": n, "goalId": "g", "prompt": "?"} | each for n, each in enumerate(exercises)]
    files = {
        "l.json": landscape("L", goal("top", "g", "bare"), goal("g"), goal("bare")),
        "l.exercises.json": {"landscapeId": "L", "exercises": rows},
    }
    report = check_reading(read_curricula({n: json.dumps(f).encode() for n, f in files.items()}))
    assert report.passes(strict=False)
    return [each.fault.code for each in report.findings]


@pytest.mark.parametrize(
    ("exercise", "code"),
    [
        ({"answer": "(3"}, "faulty-key"),
        ({"answer": "1,000"}, "faulty-key"),
        ({"answer": "7", "accept": ["7+"]}, "faulty-key"),
        ({"answer": "c", "choices": ["a", "b"]}, "faulty-key"),
        ({"answer": "a", "choices": ["a"]}, "faulty-key"),
        ({"answer": "7", "prompt": r"$\frac{1$"}, "refused-formula"),
        ({"answer": "7", "hints": [r"$\nosuch$"]}, "refused-formula"),
        ({"answer": "a", "choices": ["a", r"$\nosuch$"]}, "refused-formula"),
        ({"answer": "7", "tolerence": 1}, "misspelled-field"),
    ],
)
def test_a_fault_of_one_exercise_is_a_warning(exercise, code):
    assert codes(*ENOUGH, exercise) == [code]


def test_only_usable_exercises_count_towards_a_run():
    assert codes(*ENOUGH) == []
    assert codes(*ENOUGH[:2], {"answer": "(3"}) == ["faulty-key", "too-few-exercises"]
    coins = [{"answer": each, "choices": ["a", "b"]} for each in "abab"]
    assert codes(*coins) == ["too-few-exercises"]


def test_only_a_key_in_words_needs_a_translation():
    both = [each | {"promptEn": "?"} for each in ENOUGH]
    assert codes(*both) == []
    word = {"kind": "text", "answer": "Zähler", "promptEn": "?"}
    assert codes(*both, word) == ["missing-translation"]
