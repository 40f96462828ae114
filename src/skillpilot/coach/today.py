"""The use cases by which learners steer their own day: what they know, and their dates."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, datetime
from typing import NamedTuple

from skillpilot.coach.finding import personalized_standing_of
from skillpilot.coach.self_study import Earned, earned
from skillpilot.coach.visit import Visit
from skillpilot.learning import assumptions, deadlines, detours, placement
from skillpilot.learning.events import Event
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import Purpose


class Placement(NamedTuple):
    source: str
    at: datetime
    credited: int
    """The goals that are still assumed because of it."""


def begin_detour(visit: Visit, goal_id: str, purpose: Purpose) -> None:
    visit._learner.make(lambda s: detours.begin(s, goal_id, purpose, redirect=True))


def end_detour(visit: Visit, goal_id: str) -> None:
    """Only the one that is named, since a chat may have begun another in the meantime."""
    detour = personalized_standing_of(visit).detour
    if detour and goal_id == (detour.topic_id or detour.goal_id):
        visit._learner.make(detours.left)


def assume(visit: Visit, goal_id: str) -> None:
    visit._learner.make(lambda standing: assumptions.assume(standing, goal_id))


def take_back(visit: Visit, goal_id: str) -> None:
    visit._learner.make(lambda standing: assumptions.take_back(standing, goal_id))


def undo_placement(visit: Visit, source: str) -> None:
    if placement.topic_of(source):
        credited = [id_ for id_, each in earned(visit).items() if each.assumed_by == source]
        visit._learner.make(lambda standing: assumptions.drop(standing, credited))


def placements_of(goal_id: str, masteries: Mapping[str, Earned]) -> list[Placement]:
    """Those that were taken on this topic, or the one that has credited this goal."""
    own = masteries[goal_id].assumed_by if goal_id in masteries else None
    credits = Counter(each.assumed_by for each in masteries.values())
    times = {each.assumed_by: each.at for each in masteries.values() if each.assumed_by}
    return [
        Placement(source, at, credits[source])
        for source, at in sorted(times.items())
        if (topic_id := placement.topic_of(source)) and (topic_id == goal_id or source == own)
    ]


def set_deadline(visit: Visit, goal_ids: Sequence[str], due_on: date) -> None:
    def redated(standing: Standing) -> list[Event]:
        # The rule replaces a deadline of the very same goals by itself, and knows a retry.
        wider = [ids for ids in _stored_as(standing, goal_ids) if set(ids) != set(goal_ids)]
        removal = deadlines.remove_deadline(standing, wider[0]) if wider else []
        rest = standing.after(removal, standing.now) if removal else standing
        return [*removal, *deadlines.set_deadline(rest, goal_ids, due_on)]

    visit._learner.make(redated)


def remove_deadline(visit: Visit, goal_ids: Sequence[str]) -> None:
    def first_removed(standing: Standing) -> list[Event]:
        return deadlines.remove_deadline(standing, _stored_as(standing, goal_ids)[0])

    for _ in _stored_as(personalized_standing_of(visit), goal_ids):
        visit._learner.make(first_removed)


def _stored_as(standing: Standing, goal_ids: Sequence[str]) -> list[tuple[str, ...]]:
    """A learner names a deadline by its visible goals, and it may hold hidden ones too."""
    named = set(goal_ids)
    return [each.goal_ids for each, scope in standing.deadlines if set(scope.entries) == named]
