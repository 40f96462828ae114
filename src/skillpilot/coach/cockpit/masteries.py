"""Masteries as only the learner handles them: assuming, undoing and looking back."""

from collections import Counter
from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

from skillpilot.coach.runtime.visit import Visit
from skillpilot.learning import moves
from skillpilot.learning.lessons import assumptions, placement
from skillpilot.learning.progress.history import Day, history_of
from skillpilot.store.progress.masteries import Earned as Earned


class Placement(NamedTuple):
    source: str
    at: datetime
    credited: int
    """How many goals are still assumed because of it."""


def assume(visit: Visit, goal_id: str) -> None:
    visit.make(lambda standing: assumptions.assume(standing, goal_id))


def take_back(visit: Visit, goal_id: str) -> None:
    visit.make(lambda standing: assumptions.take_back(standing, goal_id))


def undo_placement(visit: Visit, source: str) -> None:
    masteries = earned(visit)
    if placement.topic_of(source):
        credited = [id_ for id_, each in masteries.items() if each.assumed_by == source]
        visit.make(lambda standing: assumptions.drop(standing, credited))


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


def undo_mastery(visit: Visit, goal_id: str) -> None:
    visit.make(lambda standing: moves.undo_mastery(standing, goal_id))


def earned(visit: Visit, goal_id: str | None = None) -> dict[str, Earned]:
    with visit.reading() as connection:
        return visit.store(connection).masteries.earned(goal_id)


def history(visit: Visit) -> list[Day]:
    if not visit.standing_if_any:
        return []
    times = {id_: each.at for id_, each in earned(visit).items()}
    return history_of(visit.standing, times, visit.now, visit.zone)
