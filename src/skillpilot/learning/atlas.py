"""The whole visible curriculum at a glance: each goal's status, and each topic's progress."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property, lru_cache, reduce
from operator import or_

from skillpilot.learning.standing import Count, Standing
from skillpilot.learning.visibility import View


class Status(StrEnum):
    """A topic has the first of these that one of its goals has."""

    ACTIVE = auto()
    AVAILABLE = auto()
    WAITING = auto()
    LOCKED = auto()
    OUTSIDE = auto()
    MASTERED = auto()


@dataclass(frozen=True)
class _Shape:
    """What all learners with one view share."""

    below: Mapping[str, int]
    """Each goal's atomic goals, as bits. Topics overlap, so their counts cannot be added up."""
    parts: Mapping[str, tuple[str, ...]]
    """Each topic's nearest visible descendants."""


@dataclass(frozen=True, eq=False)
class Atlas:
    standing: Standing

    def goal_ids(self) -> list[str]:
        standing = self.standing
        is_ready = standing.plan.is_complete
        return list(filter(standing.view.shows, standing.curriculum.goals)) if is_ready else []

    def status(self, goal_id: str) -> Status:
        below = self._shape.below[goal_id]
        return next(status for status in Status if below & self._having[status])

    def count(self, goal_id: str) -> Count:
        below = self._shape.below[goal_id]
        return Count((below & self._having[Status.MASTERED]).bit_count(), below.bit_count())

    def parts(self, goal_id: str) -> tuple[str, ...]:
        return self._shape.parts[goal_id]

    @cached_property
    def _shape(self) -> _Shape:
        return _shape_of(self.standing.view)

    @cached_property
    def _having(self) -> dict[Status, int]:
        standing = self.standing
        # Each line overrides those above it.
        statuses = {
            **dict.fromkeys(standing.scope.atomic if standing.scope else (), Status.LOCKED),
            **dict.fromkeys(standing.frontier, Status.AVAILABLE),
            **dict.fromkeys(standing.waiting, Status.WAITING),
            **dict.fromkeys(standing.mastered, Status.MASTERED),
            **({standing.active_goal.id: Status.ACTIVE} if standing.active_goal else {}),
        }
        having = dict.fromkeys(Status, 0)
        for id_ in standing.view.atomic:
            having[statuses.get(id_, Status.OUTSIDE)] |= self._shape.below[id_]
        return having


@lru_cache(maxsize=32)
def _shape_of(view: View) -> _Shape:
    below = {id_: 1 << number for number, id_ in enumerate(view.atomic)}
    parts: dict[str, tuple[str, ...]] = {}
    for id_, children in view.curriculum.children.items():
        below[id_] = reduce(or_, (below.get(child, 0) for child in children), 0)
        nearest = ((c,) if view.shows(c) else parts.get(c, ()) for c in children)
        parts[id_] = tuple(dict.fromkeys(part for each in nearest for part in each))
    return _Shape(below, parts)
