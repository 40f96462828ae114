"""Which cards of a memory goal are up for practice, and where a day's practice ends (rule 22)."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from functools import cached_property

from skillpilot.curriculum.model import Card, Goal, GoalKind
from skillpilot.learning.practice import DAY, counts_days, day_of, due_from, scheduled, start_of
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import CardState, Rating, Schedule

NEW_PER_DAY = 20


@dataclass(frozen=True)
class Portion:
    """One deck's practice on one day. A card that the coach has tested counts as practised."""

    day: date
    due: list[Card]
    """Those that return from earlier today first, and then the longest due."""
    new: list[Card]
    """As many as the day still has room for."""
    returning: int
    """Cards that come back in some minutes."""
    practised: int
    begun: int
    """How many of the practised cards were new."""
    total: int
    """A card counts once, however often it returns."""

    @property
    def cards(self) -> list[Card]:
        return [*self.due, *self.new]

    def next_card(self, held_id: str | None = None) -> Card | None:
        """A card that the learner is looking at stays on top, as long as it is up."""
        return min(self.cards, key=lambda card: card.id != held_id, default=None)


@dataclass(frozen=True)
class Deck:
    goal: Goal
    states: Mapping[str, CardState]
    """By card id, for the cards that have been seen and are still in the deck."""
    now: datetime
    zone: tzinfo

    @cached_property
    def due(self) -> list[Card]:
        """The longest due first."""
        times = {id_: time for id_, time in self._due_times.items() if time <= self.now}
        return sorted((c for c in self.goal.cards if c.id in times), key=lambda c: times[c.id])

    @cached_property
    def new(self) -> list[Card]:
        return [card for card in self.goal.cards if card.id not in self.states]

    @property
    def next_due_at(self) -> datetime | None:
        return min((time for time in self._due_times.values() if time > self.now), default=None)

    @cached_property
    def today(self) -> date:
        return day_of(self.now, self.zone)

    @property
    def day_ends_at(self) -> datetime:
        return start_of(self.today + DAY, self.zone)

    @property
    def changes_at(self) -> datetime:
        """When time alone next changes the portion."""
        return min(self.next_due_at or self.day_ends_at, self.day_ends_at)

    @property
    def due_tomorrow(self) -> int:
        start, end = self.day_ends_at, start_of(self.today + 2 * DAY, self.zone)
        return sum(start <= time < end for time in self._due_times.values())

    def portion(self, new_per_day: int = NEW_PER_DAY) -> Portion:
        practised = {i: s for i, s in self.states.items() if self.is_today(s.schedule.reviewed_at)}
        begun = sum(self.is_today(each.first_reviewed_at) for each in practised.values())
        due = sorted(self.due, key=lambda card: card.id not in practised)
        new = self.new[: max(new_per_day - begun, 0)]
        returning = sum(self._returns(each.schedule) for each in practised.values())
        total = len(practised.keys() | {card.id for card in due}) + len(new)
        return Portion(self.today, due, new, returning, len(practised), begun, total)

    def more_after(self, portion: Portion) -> int:
        """How many new cards the learner gets by asking for more."""
        return min(len(self.new) - len(portion.new), NEW_PER_DAY)

    def schedules_after(self, card: Card) -> dict[Rating, Schedule]:
        before = state.schedule if (state := self.states.get(card.id)) else None
        return {each: scheduled(before, each, self.now, self.zone) for each in Rating}

    def is_today(self, moment: datetime | None) -> bool:
        return moment is not None and day_of(moment, self.zone) == self.today

    def _returns(self, schedule: Schedule) -> bool:
        return not counts_days(schedule) and schedule.due_at > self.now

    @cached_property
    def _due_times(self) -> dict[str, datetime]:
        return {id_: due_from(each.schedule, self.zone) for id_, each in self.states.items()}


def deck_of(standing: Standing, goal: Goal, now: datetime, zone: tzinfo) -> Deck:
    """The time is an argument, because a standing is kept while cards fall due."""
    states = standing.state.cards.get(goal.id, {})
    return Deck(goal, {c.id: states[c.id] for c in goal.cards if c.id in states}, now, zone)


def memory_goals(standing: Standing) -> list[Goal]:
    visible = standing.course.atomic if standing.personalization.is_complete else frozenset()
    goals = standing.curriculum.goals.values()
    return [goal for goal in goals if goal.kind is GoalKind.MEMORY and goal.id in visible]
