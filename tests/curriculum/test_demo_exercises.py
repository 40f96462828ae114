"""The demo's exercises are enough, and their keys are right."""

import re
from dataclasses import replace

import pytest

from skillpilot.curriculum.loader import DEMO_FOLDER, load_catalogue
from skillpilot.curriculum.model import GoalKind
from skillpilot.learning.exercises.guessing import chances, is_run
from skillpilot.marking import Form, Key, Verdict, mark
from tests.curriculum.demo_workings import WORKINGS

GOALS = [
    goal
    for landscape in load_catalogue(DEMO_FOLDER).landscapes.values()
    for goal in landscape.goals.values()
    if goal.kind is GoalKind.TUTOR and not goal.contains
]


def agrees(key, worked):
    if callable(worked):
        at_a_point = re.sub(r"[xk]", "(7/10)", key.answer)
        return agrees(Key(at_a_point), worked(0.7))
    if not isinstance(worked, str):
        worked, key = f"{float(worked):.12f}", replace(key, tolerance=key.tolerance or 1e-7)
    return mark(worked, replace(key, form=Form.ANY)).verdict is Verdict.RIGHT


@pytest.mark.parametrize("goal", GOALS, ids=lambda goal: goal.id)
def test_each_key_is_reached_a_second_way(goal):
    for exercise in goal.exercises:
        working, *figures = WORKINGS[exercise.id[:-1]]
        own = figures["abc".index(exercise.id[-1])]
        worked = working(*own) if isinstance(own, tuple) else working(own)
        assert agrees(exercise.key("en"), worked), (exercise.id, worked)


@pytest.mark.parametrize("language", ["de", "en"])
def test_any_four_of_a_goals_six_exercises_make_a_run(language):
    for goal in GOALS:
        keys = [each.key(language) for each in goal.exercises]
        assert len(keys) == 6
        assert is_run(sorted(chances(keys))[-4:]), goal.id
        assert all(each.hints(language) and each.solution(language) for each in goal.exercises)
        # A key's very text is always right, so it is spelled a little differently.
        assert all(mark(rf"{key.answer}\,", key).verdict is Verdict.RIGHT for key in keys), goal.id
