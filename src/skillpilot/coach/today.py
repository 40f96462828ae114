"""The use cases by which learners steer their own day: what they know, and their dates."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, datetime
from typing import NamedTuple

from skillpilot.coach.finding import personalized_standing_of
from skillpilot.coach.self_study import Earned, earned
from skillpilot.coach.visit import Visit
from skillpilot.learning import assumptions, deadlines, detours, placement
from skillpilot.learning.state import Purpose


class Placement(NamedTuple):
    source: str
    at: datetime
    credited: int
    """How many goals are still assumed because of it."""


def begin_detour(visit: Visit, goal_id: str, purpose: Purpose) -> None:
    visit._learner.make(lambda s: detours.begin(s, goal_id, purpose, redirect=True))


def end_detour(visit: Visit, goal_id: str) -> None:
    """Ends only the named detour, since a chat may have begun another in the meantime."""
    detour = personalized_standing_of(visit).detour
    if detour and goal_id == (detour.topic_id or detour.goal_id):
        visit._learner.make(detours.leave)


def assume(visit: Visit, goal_id: str) -> None:
    visit._learner.make(lambda standing: assumptions.assume(standing, goal_id))


def take_back(visit: Visit, goal_id: str) -> None:
    visit._learner.make(lambda standing: assumptions.take_back(standing, goal_id))


def undo_placement(visit: Visit, source: str) -> None:
    if placement.topic_of(source):
        credited = [id_ for id_, each in earned(visit).items() if each.assumed_by == source]
        visit._learner.make(lambda standing: assumptions.drop(standing, credited))


def placements_of(goal_id: str, masteries: Mapping[str, Earned]) -> list[Placement]:
    """The placements that were taken on this topic, or the one that has credited this goal."""
    own = masteries[goal_id].assumed_by if goal_id in masteries else None
    credits = Counter(each.assumed_by for each in masteries.values())
    times = {each.assumed_by: each.at for each in masteries.values() if each.assumed_by}
    return [
        Placement(source, at, credits[source])
        for source, at in sorted(times.items())
        if (topic_id := placement.topic_of(source)) and (topic_id == goal_id or source == own)
    ]


def set_deadline(visit: Visit, goal_ids: Sequence[str], due_on: date) -> None:
    visit._learner.make(lambda standing: deadlines.set_as_seen(standing, goal_ids, due_on))


def remove_deadline(visit: Visit, goal_ids: Sequence[str]) -> None:
    visit._learner.make(lambda standing: deadlines.remove_as_seen(standing, goal_ids))
