"""Which cards are up for practice, and where a day's practice ends (rule 22)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from functools import cached_property
from typing import NamedTuple

from skillpilot.curriculum.model import Card, Goal, GoalKind
from skillpilot.learning.cards.schedules import EARLINESS, counts_days, due_from, scheduled
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import CardState, Rating, Schedule
from skillpilot.learning.zones import DAY, day_of, start_of

NEW_PER_DAY = 20


class DeckCard(NamedTuple):
    goal: Goal
    card: Card
    state: CardState | None
    """None until the card has been seen."""


@dataclass(frozen=True)
class Portion:
    """The practice of one day. A card that the coach has tested counts as practised."""

    day: date
    due: list[DeckCard]
    """Those that return from earlier today first, and then the longest due."""
    new: list[DeckCard]
    """As many as the day still has room for."""
    returning: int
    """Cards that come back in some minutes."""
    practised: int
    begun: int
    """How many of the practised cards were new."""
    total: int
    """A card counts once, however often it returns."""

    @property
    def cards(self) -> list[DeckCard]:
        return [*self.due, *self.new]

    def next_card(self, held_id: str | None = None) -> DeckCard | None:
        """A card that the learner is looking at stays on top, as long as it is up."""
        return min(self.cards, key=lambda each: each.card.id != held_id, default=None)


@dataclass(frozen=True)
class Deck:
    """Cards that are practised together: those of one deck, or of a whole curriculum."""

    goal: Goal
    """The memory goal or topic that names it."""
    cards: Sequence[DeckCard]
    """New ones are dealt in this order."""
    now: datetime
    """An argument, because a standing is kept while time passes."""
    zone: tzinfo
    new_per_day: int = NEW_PER_DAY

    @cached_property
    def due(self) -> list[DeckCard]:
        """The longest due first."""
        timed = sorted(self._due_times, key=lambda pair: pair[0])
        return [each for time, each in timed if time <= self.now]

    @cached_property
    def new(self) -> list[DeckCard]:
        return [each for each in self.cards if each.state is None]

    @cached_property
    def begun(self) -> int:
        return sum(self.is_today(each.first_reviewed_at) for each in self._practised)

    @property
    def next_due_at(self) -> datetime | None:
        return min((time for time, _ in self._due_times if time > self.now), default=None)

    @cached_property
    def today(self) -> date:
        return day_of(self.now, self.zone)

    @cached_property
    def _day_began_at(self) -> datetime:
        return start_of(self.today, self.zone)

    @cached_property
    def day_ends_at(self) -> datetime:
        return start_of(self.today + DAY, self.zone)

    @property
    def changes_at(self) -> datetime:
        """When time alone next changes the portion."""
        return min(self.next_due_at or self.day_ends_at, self.day_ends_at)

    @property
    def due_tomorrow(self) -> int:
        start, end = self.day_ends_at, start_of(self.today + 2 * DAY, self.zone)
        return sum(start <= time < end for time, _ in self._due_times)

    def portion(self, new_per_day: int | None = None) -> Portion:
        wanted = self.new_per_day if new_per_day is None else new_per_day
        new, practised = self.new[: max(wanted - self.begun, 0)], len(self._practised)
        again = [each for each in self.due if self._is_practised(each.state)]
        waiting = [each for each in self.due if not self._is_practised(each.state)]
        returning = sum(self._returns(each.schedule) for each in self._practised)
        total = practised + len(waiting) + len(new)
        return Portion(self.today, again + waiting, new, returning, practised, self.begun, total)

    def more_after(self, portion: Portion) -> int:
        """How many new cards the learner gets by asking for more."""
        return min(len(self.new) - len(portion.new), NEW_PER_DAY)

    def schedules_after(self, card: DeckCard) -> dict[Rating, Schedule]:
        before = card.state.schedule if card.state else None
        return {each: scheduled(before, each, self.now, self.zone) for each in Rating}

    def is_today(self, moment: datetime | None) -> bool:
        return moment is not None and self._day_began_at <= moment < self.day_ends_at

    def _is_practised(self, state: CardState | None) -> bool:
        return state is not None and self.is_today(state.schedule.reviewed_at)

    def _returns(self, schedule: Schedule) -> bool:
        return not counts_days(schedule) and schedule.due_at > self.now

    @cached_property
    def _practised(self) -> list[CardState]:
        return [each.state for each in self.cards if each.state and self._is_practised(each.state)]

    @cached_property
    def _due_times(self) -> list[tuple[datetime, DeckCard]]:
        """Leaves out the cards that come after tomorrow, and after the next to fall due."""
        seen = [(each.state.schedule, each) for each in self.cards if each.state]
        soon = self.now + EARLINESS
        first = min((each.due_at for each, _ in seen if each.due_at > soon), default=soon)
        near = (pair for pair in seen if pair[0].due_at - first <= EARLINESS)
        return [(due_from(schedule, self.zone), each) for schedule, each in near]


def cards_of(standing: Standing, goals: Iterable[Goal]) -> list[DeckCard]:
    states = standing.state.cards
    return [DeckCard(g, c, states.get(g.id, {}).get(c.id)) for g in goals for c in g.cards]


def memory_goals(standing: Standing) -> list[Goal]:
    """In course order."""
    visible = standing.course.atomic if standing.personalization.is_complete else frozenset()
    goals = standing.curriculum.goals.values()
    return [goal for goal in goals if goal.kind is GoalKind.MEMORY and goal.id in visible]
