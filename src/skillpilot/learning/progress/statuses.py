"""The whole course at a glance: each goal's status, and each topic's progress."""

from enum import StrEnum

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
    in_reach = list(filter(standing.is_in_reach, left))
    if any(map(standing.can_start, in_reach)):
        return Status.AVAILABLE
    if not left.isdisjoint(standing.waiting):
        return Status.WAITING
    return Status.LOCKED if in_reach else Status.OUTSIDE


def progress_of(standing: Standing, topic_id: str) -> Count:
    return standing.count(frozenset(standing.course.goals_in(topic_id)))


def atomic_statuses(standing: Standing) -> dict[str, Status]:
    atomic = standing.course.atomic
    # Each line overrides those above it.
    return {
        **dict.fromkeys(atomic, Status.OUTSIDE),
        **dict.fromkeys(standing.scope.atomic if standing.scope else (), Status.LOCKED),
        **dict.fromkeys(standing.beyond, Status.LOCKED),
        **dict.fromkeys(standing.frontier, Status.AVAILABLE),
        **dict.fromkeys(atomic.intersection(standing.waiting), Status.WAITING),
        **dict.fromkeys(standing.mastered & atomic, Status.MASTERED),
        **({standing.active_goal.id: Status.ACTIVE} if standing.active_goal else {}),
    }
