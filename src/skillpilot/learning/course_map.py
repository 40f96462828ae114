"""The whole course at a glance: each goal's status, and each topic's progress."""

from enum import StrEnum
from functools import reduce
from operator import or_

from skillpilot.learning.standing import Count, Standing


class Status(StrEnum):
    """A topic has the first of these that one of its goals has."""

    ACTIVE = "active"
    AVAILABLE = "available"
    WAITING = "waiting"
    LOCKED = "locked"
    OUTSIDE = "outside"
    MASTERED = "mastered"


def status_of(standing: Standing, goal_id: str) -> Status:
    """The status of one visible goal or topic. It looks at no goal outside that."""
    left = set(standing.course.goals_in(goal_id)) - standing.mastered
    if not left:
        return Status.MASTERED
    if (active := standing.active_goal) and active.id in left:
        return Status.ACTIVE
    in_scope = left & standing.scope.atomic if standing.scope else set()
    if any(map(standing.can_start, in_scope)):
        return Status.AVAILABLE
    if not left.isdisjoint(standing.waiting):
        return Status.WAITING
    return Status.LOCKED if in_scope else Status.OUTSIDE


def progress_of(standing: Standing, topic_id: str) -> Count:
    return standing.count(frozenset(standing.course.goals_in(topic_id)))


def atomic_statuses(standing: Standing) -> dict[str, Status]:
    atomic = standing.course.atomic
    # Each line overrides those above it.
    return {
        **dict.fromkeys(atomic, Status.OUTSIDE),
        **dict.fromkeys(standing.scope.atomic if standing.scope else (), Status.LOCKED),
        **dict.fromkeys(standing.frontier, Status.AVAILABLE),
        **dict.fromkeys(atomic.intersection(standing.waiting), Status.WAITING),
        **dict.fromkeys(standing.mastered & atomic, Status.MASTERED),
        **({standing.active_goal.id: Status.ACTIVE} if standing.active_goal else {}),
    }


class CourseMap:
    """The statuses and counts of all goals, in one pass however deeply the topics nest."""

    def __init__(self, standing: Standing) -> None:
        self.statuses = atomic_statuses(standing)
        for id_, parts in standing.course.tree.children.items():
            found = {self.statuses[part] for part in parts}
            self.statuses[id_] = next(status for status in Status if status in found)
        self.counts = _counts(standing)
        """By topic id."""


def _counts(standing: Standing) -> dict[str, Count]:
    """Topics can share goals, so their counts cannot be added up.

    Each topic gets a bit set of its goals instead, in which the mastered goals are the low bits.
    """
    course, counts = standing.course, {}
    mastered = standing.mastered & course.atomic
    bit_of = {id_: bit for bit, id_ in enumerate([*mastered, *(course.atomic - mastered)])}
    below: dict[str, int] = {}
    for id_, parts in course.tree.children.items():
        below[id_] = bits = reduce(or_, (below.get(p) or 1 << bit_of[p] for p in parts))
        total = bits.bit_count()
        counts[id_] = Count(total - (bits >> len(mastered)).bit_count(), total)
    return counts
