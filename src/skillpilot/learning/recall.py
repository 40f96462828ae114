"""Verified recall: which cards of a memory goal can be tested, and what a result does (rule 21)."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime, tzinfo

from skillpilot.curriculum.model import Card, Goal
from skillpilot.learning.practice import DAY, day_of, reviewed, start_of
from skillpilot.learning.state import CardState, Rating


@dataclass(frozen=True, slots=True)
class Recall:
    goal: Goal
    verified: int
    eligible: tuple[Card, ...]
    """In deck order."""
    blocked: int
    next_eligible_at: datetime | None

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
        elif state and state.blocked_until and now < state.blocked_until:
            blocked.append(state.blocked_until)
        else:
            eligible.append(card)
    return Recall(goal, verified, tuple(eligible), len(blocked), min(blocked, default=None))


def rating_of(passed: bool) -> Rating:
    return Rating.GOOD if passed else Rating.AGAIN


def tested(state: CardState | None, passed: bool, now: datetime, zone: tzinfo) -> CardState:
    card = reviewed(state, rating_of(passed), now, zone)
    if passed:
        return replace(card, verified_at=now, blocked_until=None)
    return replace(card, verified_at=None, blocked_until=start_of(day_of(now, zone) + DAY, zone))
