from dataclasses import replace
from datetime import UTC, datetime
from random import Random

import pytest

from skillpilot.learning.cards import recall
from skillpilot.learning.course.shared import Courses
from skillpilot.learning.progress.locks import lock_of, open_foundations
from skillpilot.learning.progress.statuses import Status, atomic_statuses, status_of
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import LearnerState
from tests.learning.random_curricula import curriculum_of, random_landscapes, random_personalization
from tests.support.curricula import deck, goal, landscape, load, memory_goal

NOW = datetime(2026, 1, 1, tzinfo=UTC)
GOALS = [
    goal("top", "a", "b", "c"),
    goal("a", "extra", "a1", "a2", "a3", "a4"),
    goal("extra", core=False),
    goal("a1", requires=["a2"]),
    *(goal(id_) for id_ in ("a2", "a3", "a4")),
    goal("b", "b1", "b2", requires=["a"]),
    goal("b1"),
    goal("b2", requires=["b1"]),
    goal("c", requires=["b2"]),
]


@pytest.fixture
def standing(tmp_path):
    curriculum = load(tmp_path, landscape("c", *GOALS)).curricula["c"]
    return lambda scope, *mastered: Standing(
        Courses(), curriculum, LearnerState(scope=(scope,), mastered=frozenset(mastered)), NOW
    )


def ids(goals):
    return [each.id for each in goals]


@pytest.mark.parametrize(
    ("locked", "mastered", "required", "start"),
    [
        ("b1", [], ["a"], "a2"),
        ("b2", ["a2"], ["b1", "a"], "a1"),
        ("b2", ["a1", "a2", "a3", "a4"], ["b1"], "b1"),
        ("b", [], ["a"], "a2"),
        ("c", [], ["b2"], "a2"),
    ],
)
def test_a_lock_names_what_the_files_require(standing, locked, mastered, required, start):
    lock = lock_of(standing("top", *mastered), locked)
    assert (ids(lock.required), lock.start_with.id) == (required, start)


def test_the_way_to_a_lock_avoids_a_goal_that_waits_for_missed_cards(tmp_path):
    goals = [
        goal("top", "cards", "first", "second", "last"),
        memory_goal("cards", "deck.json"),
        goal("first"),
        goal("second", requires=["first"]),
        goal("last", requires=["cards", "second"]),
    ]
    curriculum = load(tmp_path, landscape("c", *goals), deck=deck("x")).curricula["c"]
    missed = {"cards": {"x": recall.tested(None, False, NOW, UTC)}}
    state = LearnerState(scope=("top",), cards=missed)
    assert lock_of(Standing(Courses(), curriculum, state, NOW), "last").start_with.id == "first"
    state = replace(state, mastered=frozenset({"first", "second"}))
    lock = lock_of(Standing(Courses(), curriculum, state, NOW), "last")
    assert (ids(lock.required), lock.start_with) == (["cards"], None)


def test_open_foundations_are_the_first_unmastered_core_goals_outside_the_scope(standing):
    def foundations(*state, of):
        found = open_foundations(standing(*state), of)
        return ids(found.goals), found.has_more

    assert foundations("b", of=["b2"]) == (["a1", "a2", "a3"], True)
    assert foundations("b", "a2", of=["b"]) == (["a1", "a3", "a4"], False)
    assert foundations("c", of=["c", "b2", "a"]) == (["b1"], False)
    assert foundations("b", "b1", of=["b1", "missing"]) == ([], False)
    assert foundations("top", of=["b2"]) == ([], False)


def test_single_statuses_are_the_maps_and_every_lock_leads_to_the_frontier():
    locks = 0
    for seed in range(200):
        random = Random(seed)
        curriculum = curriculum_of(random_landscapes(random))
        answers, _ = random_personalization(random)
        goals = list(curriculum.goals)
        scope = random.choice([("root0",), tuple(random.sample(goals, 2))])
        mastered = frozenset(id_ for id_ in goals if random.random() < 0.3)
        state = LearnerState(answers, scope, random.choice(goals), mastered)
        standing = Standing(Courses(), curriculum, state, NOW)
        statuses = atomic_statuses(standing)
        for id_, parts in standing.course.tree.children.items():
            statuses[id_] = min(map(statuses.get, parts), key=list(Status).index)
        for id_, status in statuses.items():
            assert status_of(standing, id_) is status, seed
            lock = lock_of(standing, id_)
            assert bool(lock) == (status is Status.LOCKED), seed
            assert not lock or lock.start_with.id in standing.frontier, seed
            locks += bool(lock)
    assert locks > 100
