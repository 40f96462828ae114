"""A small sample of `nox -s bench -- guessing`."""

from skillpilot.curriculum.loader import DEMO_FOLDER, load_catalogue
from tests.benchmarks.exercises import easy_goals, simulate


def test_in_the_demo_guessing_checks_next_to_nothing_and_knowing_is_quick():
    shares, answers = simulate(load_catalogue(DEMO_FOLDER), 100)
    assert max(shares.values()) <= 0.02
    assert 3 < answers <= 5


def test_goals_that_are_easy_to_guess_are_not_checked_either(tmp_path):
    shares, _ = simulate(easy_goals(tmp_path), 100)
    assert max(shares.values()) <= 0.02
