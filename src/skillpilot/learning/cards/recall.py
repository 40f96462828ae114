"""Verified recall: which cards of a memory goal can be tested, and what a result does (rule 21)."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, tzinfo

from skillpilot.curriculum.model import Card, Goal
from skillpilot.learning.cards.schedules import reviewed
from skillpilot.learning.state import CardState, Rating
from skillpilot.learning.zones import DAY, day_of, start_of


@dataclass(frozen=True, slots=True)
class Recall:
    goal: Goal
    verified: int
    eligible: tuple[Card, ...]
    """In deck order."""
    blocked: int
    next_eligible_at: datetime | None
    changes_at: datetime | None = field(compare=False)
    """When a card next falls due, or its block ends."""

    @property
    def pending(self) -> int:
        return len(self.eligible) + self.blocked

    @property
    def is_complete(self) -> bool:
        return self.verified > 0 and not self.pending

    @property
    def is_waiting(self) -> bool:
        return self.blocked > 0 and not self.eligible


def recall_of(goal: Goal, states: Mapping[str, CardState], now: datetime) -> Recall:
    verified, eligible, blocked = 0, [], []
    for card in goal.cards:
        state = states.get(card.id)
        if state and state.verified_at:
            verified += 1
        elif state and state.blocked_until and is_blocked(state, now):
            blocked.append(state.blocked_until)
        else:
            eligible.append(card)
    times = [*blocked, *(each.schedule.due_at for each in states.values())]
    changes_at = min((time for time in times if now < time), default=None)
    reopens_at = min(blocked, default=None)
    return Recall(goal, verified, tuple(eligible), len(blocked), reopens_at, changes_at)


def is_blocked(state: CardState, now: datetime) -> bool:
    return state.blocked_until is not None and now < state.blocked_until


def rating_of(passed: bool) -> Rating:
    return Rating.GOOD if passed else Rating.AGAIN


def tested(
    state: CardState | None, passed: bool, now: datetime, zone: tzinfo, *, verifies: bool = True
) -> CardState:
    """For a verified card it is only a review, which takes nothing back."""
    card = reviewed(state, rating_of(passed), now, zone)
    if not passed:
        return replace(card, blocked_until=start_of(day_of(now, zone) + DAY, zone))
    verified_at = card.verified_at or (now if verifies else None)
    return replace(card, verified_at=verified_at, blocked_until=None)
