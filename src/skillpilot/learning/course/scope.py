"""A scope: the goals in it, their order, and what each waits for (rules 14 to 17)."""

from bisect import insort
from collections import deque
from collections.abc import Sequence, Set
from contextlib import suppress
from itertools import compress, filterfalse, islice, zip_longest
from typing import NamedTuple

from skillpilot.learning.course.conditions import conditions_of
from skillpilot.learning.course.prerequisites import prerequisite_graph
from skillpilot.learning.course.visibility import Course

MAX_SCOPE_OPTIONS = 50
MAX_OUTLINE = 100
MAX_LISTED_GOALS = 20


class Unlocked(NamedTuple):
    goals: list[str]
    """The unmastered goals whose prerequisites are mastered, in depth-first order."""
    unmet: bytes
    """For each condition by its number, whether it is unmet."""
    unmastered: int
    """How many goals in scope are left, locked or not."""


class Scope:
    """Depends on no learner's progress, so all who chose the same share one."""

    def __init__(self, course: Course, entries: tuple[str, ...]) -> None:
        self.entries = entries
        self.entry_of = _first_entries(course, entries)
        """For each goal in scope, cluster or not, the first entry that holds it."""
        self.atomic = course.atomic.intersection(self.entry_of)
        self.landscape_ids = {course.curriculum.goals[id_].landscape_id for id_ in self.entry_of}
        self.conditions = conditions_of(prerequisite_graph(course, self.atomic))
        self._position = {id_: position for position, id_ in enumerate(self.conditions.of_goal)}
        self._behind: dict[int, list[str]] = {}
        for id_, condition in self.conditions.of_goal.items():
            self._behind.setdefault(condition, []).append(id_)

    def unlocked(self, mastered: Set[str]) -> Unlocked:
        condition_of = self.conditions.of_goal
        is_unmastered = [id_ not in mastered for id_ in condition_of]
        unmet = self.conditions.unmet(is_unmastered)
        left = compress(condition_of.items(), is_unmastered)
        goals = [id_ for id_, condition in left if not unmet[condition]]
        return Unlocked(goals, unmet, is_unmastered.count(True))

    def unlocked_after(self, before: Unlocked, goal_id: str, mastered: Set[str]) -> Unlocked:
        """Updates `before` for one newly mastered goal, without going through all goals."""
        met, unmet = self.conditions.met_by(goal_id, mastered, before.unmet)
        goals = before.goals.copy()
        with suppress(ValueError):
            goals.remove(goal_id)
        for condition in met:
            for id_ in filterfalse(mastered.__contains__, self._behind.get(condition, ())):
                insort(goals, id_, key=self._position.__getitem__)
        return Unlocked(goals, unmet, before.unmastered - (goal_id in self.atomic))

    def in_order(self, goal_ids: Set[str]) -> list[str]:
        return sorted(goal_ids, key=self._position.__getitem__)

    def listed(self, frontier: Sequence[str]) -> list[str]:
        """As many goals as a result lists, taken in turn from each entry."""
        if len(self.entries) == 1:
            return list(frontier[:MAX_LISTED_GOALS])
        queues: list[list[str]] = [[] for _ in self.entries]
        for id_ in frontier:
            queues[self.entry_of[id_]].append(id_)
        in_turn = (id_ for turn in zip_longest(*queues) for id_ in turn if id_ is not None)
        return list(islice(in_turn, MAX_LISTED_GOALS))


def _first_entries(course: Course, entries: tuple[str, ...]) -> dict[str, int]:
    entry_of: dict[str, int] = {}
    for number, entry in enumerate(entries):
        pending = [entry]
        while pending:
            if (id_ := pending.pop()) not in entry_of:
                entry_of[id_] = number
                pending += course.tree.children.get(id_, ())
    return entry_of


def scope_options(course: Course, done: Set[str], *, only_unfinished: bool = False) -> list[str]:
    """The areas with a goal that is not done, then the others, and last the top goal."""
    finished = {id_: goals <= done for id_, goals in course.areas.items()}
    if not finished:
        return []
    *parts, top_id = finished
    options = [*sorted(parts, key=finished.__getitem__)[: MAX_SCOPE_OPTIONS - 1], top_id]
    return [id_ for id_ in options if not (only_unfinished and finished[id_])]


def outline(course: Course, scope: Scope | None) -> list[tuple[str, str | None]]:
    """Topics, each with its parent: breadth first, those in the scope before the rest."""
    topics = _breadth_first(course)
    inside = [id_ for id_ in topics if scope and id_ in scope.entry_of]
    # However large the scope, the outline keeps the ways out of it.
    exits = [id_ for id_ in scope_options(course, set()) if id_ in topics and id_ not in inside]
    ordered = dict.fromkeys([*inside[: MAX_OUTLINE - len(exits)], *exits, *topics])
    chosen = set(islice(ordered, MAX_OUTLINE))
    return [(id_, topics[id_]) for id_ in dict.fromkeys([*inside, *topics]) if id_ in chosen]


def _breadth_first(course: Course) -> dict[str, str | None]:
    parent_of: dict[str, str | None] = dict.fromkeys(list(course.areas)[-1:])
    pending = deque(parent_of)
    while pending:
        for child in course.tree.children.get(parent := pending.popleft(), ()):
            if course.is_topic(child) and child not in parent_of:
                parent_of[child] = parent
                pending.append(child)
    return parent_of
