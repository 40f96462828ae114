"""The inputs: the demo, a real curriculum, and two shapes at the usual size and at ten times it."""

from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

from skillpilot.curriculum.loader import DEMO_FOLDER
from tests.benchmarks.importing import phrase
from tests.benchmarks.population import REAL_IDS, generated
from tests.support.curricula import (
    REAL_CURRICULA,
    deck,
    exam_goal,
    goal,
    landscape,
    memory_goal,
    write,
)
from tests.support.exercises import sums

GOALS, CARDS_A_DECK, OTHER_GOALS = 2000, 50, 280


class World(NamedTuple):
    name: str
    write: Callable[[], Path]
    curriculum_id: str = "main"
    curricula: int = 2
    """How many of them a learner has begun."""
    pupils: int = 25
    assignments: int = 5
    uploaded: int = 200
    """The goals of an upload, which has five cards for each. With 0, nothing is uploaded."""


def worlds(folder):
    """Only the large tree also has more curricula and the largest class that is allowed."""
    tenfold = {"curricula": 20, "pupils": 60, "assignments": 50}
    yield World("demo", lambda: DEMO_FOLDER, "demo", 1, pupils=3, assignments=1, uploaded=20)
    if REAL_CURRICULA.is_dir():
        yield World("Hesse", lambda: REAL_CURRICULA, REAL_IDS["Hesse"], uploaded=0)
    yield World("tree", partial(_written, folder / "tree", _tree, 1))
    yield World("tree*10", partial(_written, folder / "trees", _tree, 10), uploaded=2000, **tenfold)
    yield World("chain", partial(_written, folder / "chain", _chain, 1), uploaded=0)
    yield World("chain*10", partial(_written, folder / "chains", _chain, 10), uploaded=0)


def _tree(leaves):
    """Topics of 3 to 30 parts at any depth. A goal requires up to three of the last hundred."""
    random, numbers, topics, level = Random(2), count(), [], [each["id"] for each in leaves]
    for n, leaf in enumerate(leaves):
        leaf["requires"] = random.sample(level[max(0, n - 100) : n], min(n, random.randint(0, 3)))
    while len(level) > 30:
        left, level = level, []
        while left:
            size, id_ = random.randint(3, 30), f"topic-{next(numbers)}"
            topics.append(goal(id_, *left[:size]))
            level, left = [*level, id_], left[size:]
    return [goal("top", *level), *topics]


def _chain(leaves):
    """A textbook: each chapter of 40 goals requires the one before, and so does each goal."""
    ids = [each["id"] for each in leaves]
    for n, leaf in enumerate(leaves):
        leaf["requires"] = [ids[n - 1]] if n % 40 else []
    chapters = [
        goal(f"chapter-{n}", *ids[n : n + 40], requires=[f"chapter-{n - 40}"] if n else [])
        for n in range(0, len(ids), 40)
    ]
    return [goal("top", *(each["id"] for each in chapters)), *chapters]


def _written(folder, shape, times):
    """Of a hundred goals, one is a deck, one an exam, and twenty have eight exercises each."""
    leaves, files, exercises = [], {}, []
    for n in range(times * GOALS):
        id_, texts = f"goal-{n:031}", {"title": phrase(n, 4), "description": phrase(f"d{n}", 20)}
        if n % 100 == 13:
            files[f"deck-{n}"] = deck(*(f"card-{n}-{each}" for each in range(CARDS_A_DECK)))
            leaves.append(memory_goal(id_, f"deck-{n}.json", **texts))
        else:
            leaves.append((exam_goal if n % 100 == 57 else goal)(id_, **texts))
            exercises += sums(id_, 8) if n % 5 == 0 else []
    files["main.exercises"] = {"landscapeId": "main", "exercises": exercises}
    others = (generated(f"other-{n}", OTHER_GOALS) for n in range(2 * times - 1))
    return write(folder, landscape("main", *shape(leaves), *leaves), *others, **files)
