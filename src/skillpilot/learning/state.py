"""What is remembered about a learner, for the curriculum that they have chosen."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import IntEnum


@dataclass(frozen=True, slots=True)
class Answer:
    """What the learner chose for one group instance. Nothing unchosen is stored."""

    group_id: str
    landscape_id: str
    values: tuple[str, ...] = ()
    completed: bool = False
    """The learner ended the group below its maximum."""


class Rating(IntEnum):
    AGAIN = 1
    HARD = 2
    GOOD = 3
    EASY = 4


@dataclass(frozen=True, slots=True)
class Schedule:
    """A card's FSRS state."""

    phase: int
    step: int | None
    stability: float
    difficulty: float
    due_at: datetime
    reviewed_at: datetime


@dataclass(frozen=True, slots=True)
class CardState:
    schedule: Schedule
    verified_at: datetime | None = None
    blocked_until: datetime | None = None
    first_reviewed_at: datetime | None = None
    """Unknown for a card that was imported, or last written by release 1.0.0."""


@dataclass(frozen=True, slots=True)
class LastRating:
    """What it takes to know a rating's retry, and to undo it."""

    id: str
    goal_id: str
    card_id: str
    rating: Rating
    before: Schedule | None
    after: Schedule
    is_undone: bool = False


@dataclass(frozen=True, slots=True)
class LearnerState:
    """As stored, so any part may be stale. A `Standing` says what holds."""

    answers: tuple[Answer, ...] = ()
    scope: tuple[str, ...] = ()
    active_goal_id: str | None = None
    mastered: frozenset[str] = frozenset()
    cards: Mapping[str, Mapping[str, CardState]] = field(default_factory=dict)
    """By goal id, then card id."""
    last_rating: LastRating | None = None
