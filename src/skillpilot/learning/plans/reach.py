"""Where a deadline leads beyond the scope, and the way to its goals (rule 31)."""

from collections.abc import Callable, Iterable, Iterator, Set
from itertools import chain, filterfalse
from typing import NamedTuple

from skillpilot.learning.course.scope import Scope
from skillpilot.learning.course.visibility import Course


class Reach(NamedTuple):
    """A goal in the scope keeps the scope's locks. Any other waits as if both were the scope.

    The two cannot wait for each other, since no goal in the scope waits for one outside it.
    """

    own: Scope
    """The deadline's goals."""
    scope: Scope | None
    both: Scope

    def outside(self) -> frozenset[str]:
        return self.own.atomic - self.scope.atomic if self.scope else self.own.atomic

    def prerequisites_of(self, goal_ids: Set[str]) -> set[str]:
        if self.scope is None or self.scope is self.both:
            return self.both.conditions.prerequisites_of(*goal_ids)
        inside = self.scope.conditions.prerequisites_of(*(goal_ids & self.scope.atomic))
        return inside | self.both.conditions.prerequisites_of(*(goal_ids - self.scope.atomic))

    def locking(self, mastered: Set[str], but: Set[str] = frozenset()) -> set[str]:
        """The open goals that are not the deadline's own, and that its goals wait for.

        The goals in `but` count as open, as they were before they were mastered.
        """
        found: set[str] = set()
        reached: Set[str] = self.own.atomic
        while wanted := _open(reached, mastered, but) - found:
            found |= wanted
            reached = self.prerequisites_of(wanted)
        return found - self.own.atomic

    def way(self, mastered: Set[str], but: Set[str] = frozenset()) -> list[str]:
        """Its open goals and those that lock them, each after all that it waits for."""
        wanted = self.locking(mastered, but) | _open(self.own.atomic, mastered, but)
        order = self.both.conditions.in_learning_order(wanted)
        if self.scope is None or self.scope is self.both:
            return order
        # The wider scope may have a circle that the learner's has not, so the latter's order holds.
        inside = iter(self.scope.conditions.in_learning_order(wanted & self.scope.atomic))
        way: dict[str, None] = {}
        for id_ in order:
            while id_ in self.scope.atomic and id_ not in way:
                way[next(inside)] = None
            way[id_] = None
        return list(way)


def _open(goal_ids: Set[str], mastered: Set[str], but: Set[str]) -> Set[str]:
    return (goal_ids - mastered) | (goal_ids & but) if but else goal_ids - mastered


def reach_of(
    scope_of: Callable[[Course, tuple[str, ...]], Scope],
    course: Course,
    own: Scope,
    scope: Scope | None,
) -> Reach:
    if scope is None or own.atomic <= scope.atomic:
        return Reach(own, scope, scope or own)
    return Reach(own, scope, scope_of(course, (*scope.entries, *own.entries)))


def foundations(course: Course, goal_ids: Iterable[str], mastered: Set[str]) -> Iterator[str]:
    """All open goals that these build on, whether they lock them or not."""
    pending, seen = list(goal_ids), set[str]()
    while required := list(filterfalse(seen.__contains__, course.required_by(pending))):
        seen.update(required)
        goals = chain.from_iterable(map(course.stands_for, required))
        yield from (pending := list(filterfalse(mastered.__contains__, goals)))
