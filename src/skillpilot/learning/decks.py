"""Which cards of a memory goal are up for practice (rule 22)."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from skillpilot.curriculum.model import Card, Goal, GoalKind
from skillpilot.learning.practice import scheduled
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import Rating, Schedule

BATCH_SIZE = 50


@dataclass(frozen=True)
class Deck:
    goal: Goal
    schedules: Mapping[str, Schedule]
    """Of the cards that have been seen and are still in the deck."""
    now: datetime

    @property
    def due(self) -> list[Card]:
        """The longest due first."""
        times = {
            id_: each.due_at for id_, each in self.schedules.items() if each.due_at <= self.now
        }
        return sorted((c for c in self.goal.cards if c.id in times), key=lambda c: times[c.id])

    @property
    def new(self) -> list[Card]:
        return [card for card in self.goal.cards if card.id not in self.schedules]

    @property
    def batch(self) -> list[Card]:
        return [*self.due, *self.new][:BATCH_SIZE]

    @property
    def next_due_at(self) -> datetime | None:
        times = (each.due_at for each in self.schedules.values())
        return min((time for time in times if time > self.now), default=None)

    def intervals(self, card: Card) -> dict[Rating, timedelta]:
        before = self.schedules.get(card.id)
        return {each: scheduled(before, each, self.now).due_at - self.now for each in Rating}


def deck_of(standing: Standing, goal: Goal, now: datetime) -> Deck:
    """The time is an argument, because a standing is kept while cards fall due."""
    states = standing.state.cards.get(goal.id, {})
    return Deck(goal, {c.id: states[c.id].schedule for c in goal.cards if c.id in states}, now)


def memory_goals(standing: Standing) -> list[Goal]:
    visible = standing.course.atomic if standing.personalization.is_complete else frozenset()
    goals = standing.curriculum.goals.values()
    return [goal for goal in goals if goal.kind is GoalKind.MEMORY and goal.id in visible]
