"""The exercises of a goal that can be asked, and how easily each is guessed."""

from collections.abc import Collection, Iterable, Mapping
from fractions import Fraction
from hashlib import sha256
from weakref import WeakKeyDictionary

from skillpilot import marking
from skillpilot.curriculum.exercises import Exercise, Exercises
from skillpilot.curriculum.model import Goal
from skillpilot.learning.exercises import guessing
from skillpilot.learning.state import Assignment

Pool = Mapping[str, Fraction]
"""By exercise id, in the order of the files."""

_POOLS: WeakKeyDictionary[Exercises, Pool] = WeakKeyDictionary()


def pool_of(goal: Goal) -> Pool:
    """The same in every language, so that no change of language makes a run easier."""
    if (pool := _POOLS.get(goal.exercises)) is None:
        pool = _POOLS[goal.exercises] = _pool(goal.exercises)
    return pool


def allows_run(goal: Goal, flagged: Collection[str] = ()) -> bool:
    return guessing.is_run([chance for id_, chance in pool_of(goal).items() if id_ not in flagged])


def unchecked(
    assignment: Assignment,
    mastered: Iterable[Goal],
    checked: Collection[str],
    flagged: Mapping[str, Collection[str]],
) -> set[str]:
    """Those of its mastered goals that an assignment still wants to have checked (rule 40)."""
    if not assignment.needs_checks:
        return set()
    if not assignment.sees_exercises:
        checked, flagged = (), {}
    with_any = (goal for goal in mastered if goal.exercises and goal.id not in checked)
    return {goal.id for goal in with_any if allows_run(goal, flagged.get(goal.id, ()))}


def shuffled(exercise: Exercise, language: str, seed: str) -> list[str]:
    """The order depends on the seed and on the choices' words, and not on their places."""

    def place(choice: str) -> bytes:
        return sha256(ascii((seed, exercise.id, choice)).encode()).digest()

    return sorted(set(exercise.choices(language)), key=place)


def _pool(exercises: Exercises) -> Pool:
    texts = (text for each in exercises for text in (each.prompt, each.answer, each.choices))
    languages = {"", *(language for text in texts for language in text.translations)}
    # A copy would be answered from its twin's solution.
    distinct: dict[object, Exercise] = {}
    for each in exercises:
        if not any(map(marking.check, set(map(each.key, languages)))):
            distinct.setdefault((each.prompt.base, each.answer.base), each)
    usable = distinct.values()
    by_language = (guessing.chances([each.key(tag) for each in usable]) for tag in languages)
    return {each.id: max(chances) for each, *chances in zip(usable, *by_language, strict=True)}
