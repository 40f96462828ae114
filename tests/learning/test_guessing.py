"""Rule 40: the chance of guessing, and what makes a run."""

import random
from fractions import Fraction

import pytest

from skillpilot.learning.exercises.guessing import chance, chances, is_run
from skillpilot.marking import Key, Kind


def choice(count, **more):
    return Key("0", Kind.CHOICE, choices=tuple(map(str, range(count))), **more)


def run_length(key):
    return next(length for length in range(1, 99) if is_run([chance(key)] * length))


@pytest.mark.parametrize(
    ("key", "length"),
    [
        (Key("3/4"), 3),
        (Key("7"), 3),
        (Key("photosynthesis", Kind.TEXT), 3),
        (Key("0"), 5),
        (Key("x = 1"), 5),
        (Key("verb", Kind.TEXT, prompt="Is “run” a noun or a verb?"), 10),
        (Key("3/4", prompt=r"Which is greater, $\frac{3}{4}$ or $\frac{2}{3}$?"), 10),
        (Key("Ja", Kind.TEXT), 10),
        (choice(4), 5),
        (choice(4, accept=("1",)), 10),
    ],
)
def test_an_easier_guess_needs_a_longer_run(key, length):
    assert run_length(key) == length


def test_a_key_that_keeps_recurring_allows_no_run():
    assert not is_run(chances([Key("42")] * 8))
    assert is_run(chances([Key("42"), Key("43"), Key("44")]))


def test_exactly_one_in_a_thousand_is_not_enough():
    assert not is_run([Fraction(1, 10)] * 3)


@pytest.mark.parametrize("key", [*map(choice, range(2, 14)), Key("0"), Key("7")])
def test_a_guesser_has_a_run_within_30_exercises_in_at_most_2_percent_of_goals(key):
    luck, streaks = chance(key), [1] + [0] * (run_length(key) - 1)
    for _ in range(30):
        streaks = [sum(streaks) * (1 - luck), *(each * luck for each in streaks[:-1])]
    assert 1 - sum(streaks) <= Fraction(2, 100)


def test_a_learner_who_slips_once_in_ten_needs_at_most_five_typed_answers():
    dice, answers = random.Random(1), 0
    for _ in range(500):
        run = []
        while not is_run(run):
            answers += 1
            run = [*run, chance(Key(str(dice.randrange(20))))] if dice.random() < 0.9 else []
    assert answers / 500 <= 5
