"""What stands before a goal: why it is locked, and the foundations that do not lock it."""

from collections.abc import Iterator, Sequence
from itertools import chain, filterfalse, islice
from typing import NamedTuple

from skillpilot.curriculum.model import Goal
from skillpilot.learning.standing import Standing

MAX_FOUNDATIONS = 3


class Lock(NamedTuple):
    required: list[Goal]
    """The unfinished topics and goals as the files name them, the goal's own first."""
    start_with: Goal | None
    """None only while every way there waits for missed cards."""


class Foundations(NamedTuple):
    goals: list[Goal]
    has_more: bool


def lock_of(standing: Standing, goal_id: str) -> Lock | None:
    """None unless the goal is locked. A topic is locked if all its open goals in scope are."""
    course, left = standing.course, _left_in_reach(standing, goal_id)
    if any(map(standing.can_start, left)):
        return None
    missing = set(standing.missing_for(left)).difference(left)
    named = [
        id_ for id_ in course.required_by(left) if missing.intersection(course.stands_for(id_))
    ]
    required = [standing.curriculum.goals[id_] for id_ in named]
    return Lock(required, start_for(standing, goal_id)) if required else None


def waits_for(standing: Standing, goal_id: str) -> list[Goal]:
    """A locked goal's missing prerequisites, those that can be started now first."""
    missing = [] if goal_id in standing.mastered else standing.missing_for([goal_id])
    in_order = sorted(
        missing, key=lambda id_: id_ not in standing.waiting and not standing.can_start(id_)
    )
    return [standing.curriculum.goals[id_] for id_ in in_order]


def locked(standing: Standing) -> Iterator[Goal]:
    """The scope's open goals that wait for a prerequisite, in depth-first order."""
    for id_ in standing.scope.conditions.of_goal if standing.scope else ():
        if standing.is_locked(id_) and id_ not in standing.mastered:
            yield standing.curriculum.goals[id_]


def start_for(
    standing: Standing, goal_id: str, known: dict[str, Goal | None] | None = None
) -> Goal | None:
    """A goal on the way to a locked goal or topic that can be started now.

    `known` remembers the answer for each goal passed on the way. Locked goals often share
    prerequisites, so several calls for one standing save work by passing the same dictionary.
    """
    known = {} if known is None else known
    way = {goal_id: _missing(standing, goal_id)}
    while way:
        id_ = next(way[next(reversed(way))], None)
        if id_ is None:  # Only missed cards lie this way.
            way.popitem()
        elif start := standing.curriculum.goals[id_] if standing.can_start(id_) else known.get(id_):
            known.update(dict.fromkeys(way, start))
            return start
        elif id_ not in known:
            known[id_], way[id_] = None, _missing(standing, id_)
    return None


def _missing(standing: Standing, goal_id: str) -> Iterator[str]:
    """The unmastered prerequisites: one that can be started, if any, and then all in order."""
    missing = standing.missing_for(_left_in_reach(standing, goal_id))
    yield from islice(filter(standing.can_start, missing), 1)
    yield from missing


def open_foundations(standing: Standing, goal_ids: Sequence[str]) -> Foundations:
    """The first unmastered atomic goals that these build on, outside them and the scope (rule 32).

    A goal that is mastered or hidden has none, and a topic has those of its goals.
    """
    ids = list(islice(_open_foundations(standing, goal_ids), MAX_FOUNDATIONS + 1))
    goals = [standing.curriculum.goals[id_] for id_ in ids[:MAX_FOUNDATIONS]]
    return Foundations(goals, has_more=len(ids) > MAX_FOUNDATIONS)


def _open_foundations(standing: Standing, goal_ids: Sequence[str]) -> Iterator[str]:
    course, is_mastered = standing.course, standing.mastered.__contains__
    in_scope = standing.scope.entry_of if standing.scope else {}
    if course.curriculum.top_id in in_scope:
        return
    own = chain.from_iterable(map(course.goals_in, filter(course.shows, goal_ids)))
    left = list(filterfalse(is_mastered, own))
    seen = set(left)
    for required in filterfalse(in_scope.__contains__, course.required_by(left)):
        for id_ in filterfalse(is_mastered, course.stands_for(required)):
            if not standing.is_in_reach(id_) and id_ not in seen:
                seen.add(id_)
                yield id_


def _left_in_reach(standing: Standing, goal_id: str) -> list[str]:
    ids = standing.course.goals_in(goal_id)
    return [id_ for id_ in ids if id_ not in standing.mastered and standing.is_in_reach(id_)]
