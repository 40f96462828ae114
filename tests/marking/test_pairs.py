from pathlib import Path

import pytest

from skillpilot.marking import Kind, check, mark, read
from tests.marking.pairs import pairs

PAIRS = pairs(Path(__file__).with_name("tuning.txt"))


@pytest.mark.parametrize("pair", PAIRS, ids=lambda pair: f"{pair.answer} for {pair.key.answer}")
def test_the_mark(pair):
    given = mark(pair.answer, pair.key)
    assert pair.expected in (given.verdict, given.reason)


def test_a_question_is_settled_by_sending_one_of_its_readings():
    asked = [pair for pair in PAIRS if pair.expected == "ambiguous"]
    assert asked
    for key, answer, _ in asked:
        verdicts = {mark(each, key).verdict for each in mark(answer, key).readings}
        assert verdicts == {"right", "wrong"}, answer


def test_every_key_is_usable_and_right_as_its_preview_shows_it():
    for key in {pair.key for pair in PAIRS if pair.key.kind == Kind.MATH}:
        assert check(key) is None, key
        assert mark(read(key.answer).readings[0], key).verdict == "right", key
