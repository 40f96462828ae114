from datetime import UTC, datetime
from random import Random

import pytest

from skillpilot.learning import moves
from skillpilot.learning.course.shared import Courses
from skillpilot.learning.events import Activated, Evidence, Mastered, MasteryUndone
from skillpilot.learning.refusal import Refusal
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import LearnerState
from tests.learning.naive import Model
from tests.learning.random_curricula import curriculum_of, random_landscapes, random_personalization

NOW = datetime(2026, 1, 1, tzinfo=UTC)
COURSES = Courses()


@pytest.mark.parametrize(
    "seeds", [range(start, start + 100) for start in range(0, 400, 100)], ids=str
)
def test_the_frontier_is_the_naive_models_and_exactly_it_can_be_activated(seeds):
    locked = 0
    for seed in seeds:
        random = Random(seed)
        landscapes = random_landscapes(random)
        model = Model(landscapes)
        curriculum = curriculum_of(landscapes)
        for _ in range(4):
            answers, choices = random_personalization(random)
            visible = model.visible(*choices)
            scope = random.choice([["root0"], random.sample(model.order, 2)])
            mastered = {id_ for id_ in model.order if random.random() < 0.3} - model.clusters
            standing = Standing(
                COURSES,
                curriculum,
                LearnerState(answers, tuple(scope), None, frozenset(mastered)),
                NOW,
            )

            expected = model.frontier(visible, scope, mastered)
            assert set(standing.course.goal_ids()) == visible, seed
            assert standing.frontier == expected, seed
            for id_, blockers in model.waits_for(visible, scope).items():
                assert standing.scope.conditions.prerequisites_of(id_) == blockers, seed
                locked += bool(blockers - mastered)
            assert [id_ for id_ in model.order if can_activate(standing, id_)] == expected, seed
    assert locked > 100, "the graphs must exercise prerequisites"


def can_activate(standing, goal_id):
    try:
        return moves.activate(standing, goal_id, redirect=False) == [Activated(goal_id)]
    except Refusal:
        return False


def test_a_standing_that_follows_from_the_last_is_the_one_worked_out_afresh():
    for seed in range(200):
        random = Random(seed)
        curriculum = curriculum_of(random_landscapes(random))
        state = LearnerState(random_personalization(random)[0], ("root0",))
        standing = Standing(COURSES, curriculum, state, NOW)
        for _ in range(25):
            afresh = Standing(COURSES, curriculum, standing.state, NOW)
            assert (standing.frontier, standing.progress) == (afresh.frontier, afresh.progress), (
                seed
            )
            pool = standing.frontier if random.random() < 0.7 else None
            id_ = random.choice(pool or list(curriculum.goals))
            is_mastered = id_ in standing.mastered
            event = MasteryUndone(id_) if is_mastered else Mastered(id_, Evidence.LESSON, NOW)
            standing = standing.after([event], NOW)
