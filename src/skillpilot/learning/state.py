"""What is remembered about a learner, for the curriculum that they have chosen."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from enum import IntEnum, StrEnum

FIRST_INTERVAL = timedelta(days=7)
"""A goal's first review is due this long after its mastery."""
RECENT_MASTERIES = 3
WEEK = timedelta(days=7)
REMEMBERED = timedelta(days=60)
"""For this long, a learner's state says when each goal was shown."""
SHOWN_OVERDUE = timedelta(days=14)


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
    """What is needed to recognize a retry of the last rating, and to undo that rating."""

    id: str
    goal_id: str
    card_id: str
    rating: Rating
    before: Schedule | None
    after: Schedule
    is_undone: bool = False


@dataclass(frozen=True, slots=True)
class GoalSchedule:
    """A shown goal's FSRS state, in local days."""

    stability: float
    difficulty: float
    reviewed_on: date
    due_on: date


class Purpose(StrEnum):
    LEARN = "learn"
    CHECK = "check"
    REVIEW = "review"
    PLACEMENT = "placement"


@dataclass(frozen=True, slots=True)
class Detour:
    """What interrupts the goal being learned."""

    purpose: Purpose
    goal_id: str
    """In a placement or a rehearsal, the next one."""
    topic_id: str | None = None
    """With a check or a review, it makes this one step of a rehearsal."""
    answers: tuple[tuple[str, bool], ...] = ()
    """The topic's goals that were asked so far, and whether each was passed."""

    @property
    def is_rehearsal(self) -> bool:
        return self.topic_id is not None and self.purpose is not Purpose.PLACEMENT

    @property
    def begun_as(self) -> tuple[Purpose, str]:
        return Purpose.REVIEW if self.is_rehearsal else self.purpose, self.topic_id or self.goal_id


@dataclass(frozen=True, slots=True)
class DaysReviews:
    day: date
    goal_ids: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Attempt:
    """How an exam, a check or a review went, or a lesson that fell short.

    A placement leaves one for each of its checks and, when it ends, one for its topic.
    """

    goal_id: str
    day: date
    purpose: Purpose
    passed: bool
    points: float | None = None
    max_points: float | None = None
    opened_before: bool = False
    """Whether the exam's first sitting was over. Rule 30 then makes this a retake."""
    attempt_id: str | None = None
    """Only an attempt that was handed in has one."""
    receipt_at: datetime | None = None
    is_sealed: bool = False

    @property
    def is_exam(self) -> bool:
        return self.max_points is not None

    @property
    def is_miss(self) -> bool:
        """A placement also asks what was never taught, so its wrong answers are no misses."""
        return not self.passed and self.purpose is not Purpose.PLACEMENT


@dataclass(frozen=True, slots=True)
class FirstSitting:
    ends_at: datetime | None = None
    """None once the learner has left the exam."""
    awaits_chat_until: datetime | None = None
    """A chat that is started before then belongs to this sitting."""
    opened_at: datetime | None = None


OVER = FirstSitting()


@dataclass(frozen=True, slots=True)
class HandIn:
    """An exam that was handed in, without the answer."""

    attempt_id: str
    goal_id: str
    handed_in_at: datetime
    max_points: float
    is_on_paper: bool
    opened_before: bool
    is_sealed: bool = False
    """Whether a class had locked the solution ever since the exam was first opened."""
    imported: bool = False

    @property
    def has_receipt(self) -> bool:
        """A server vouches only for what it has received itself."""
        return not (self.is_on_paper or self.imported)


@dataclass(frozen=True, slots=True)
class ExamTerms:
    """What a class asks for one exam."""

    goal_id: str
    held_until: datetime | None
    receipt_since: datetime | None
    """Since when it has demanded a receipt of this learner, without a break."""


@dataclass(frozen=True, slots=True)
class DatedGoals:
    goal_ids: tuple[str, ...]
    due_on: date
    set_on: date

    def days_left(self, today: date) -> int:
        """A plan ends on the eve of its date. From then on, all that is open is for one day."""
        return max(1, (self.due_on - today).days)

    def is_past(self, today: date) -> bool:
        return today > self.due_on + SHOWN_OVERDUE


@dataclass(frozen=True, slots=True)
class Deadline(DatedGoals):
    """A deadline that the learner has set."""

    open_at_first: int
    """How many goals its first plan had."""


@dataclass(frozen=True, slots=True)
class Assignment(DatedGoals):
    """A deadline that a class has set. No move of the learner's changes it."""

    class_id: str
    needs_checks: bool = False
    sees_exercises: bool = True
    """False for a pupil who is yet to be told of that. Their checks and flags then wait."""

    def for_pupil(self, joined_on: date, *, is_told: bool) -> "Assignment":
        """Whoever joins later is not behind on their first day."""
        return replace(self, set_on=max(self.set_on, joined_on), sees_exercises=is_told)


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
    assumed: frozenset[str] = frozenset()
    """Those of the mastered goals that have not been shown."""
    detour: Detour | None = None
    deadlines: tuple[Deadline, ...] = ()
    assignments: tuple[Assignment, ...] = ()
    attempts: tuple[Attempt, ...] = ()
    """Oldest first. Of the passed checks and reviews, it has the last week's, the last of all, and
    those of goals that were ever missed."""
    sittings: Mapping[str, FirstSitting] = field(default_factory=dict)
    """By goal id, for every exam that the learner has opened."""
    hand_ins: Mapping[str, HandIn] = field(default_factory=dict)
    """Those that wait for their marking, by goal id."""
    exam_terms: tuple[ExamTerms, ...] = ()
    """Of all the learner's classes, also those that have the exam in another curriculum."""
    due: Mapping[str, date | None] = field(default_factory=dict)
    """The shown goals that are due by today. One that came without a schedule has no date."""
    recent: tuple[tuple[datetime, str], ...] = ()
    """The goals that were shown last, the latest first."""
    shown_today: frozenset[str] = frozenset()
    shown_at: Mapping[str, datetime] = field(default_factory=dict)
    """The goals shown on this server lately, or since an assignment was set."""
    reviews: DaysReviews | None = None
    """The list as it stood before the first write of that day."""
    notes: Mapping[str, str] = field(default_factory=dict)
    """By goal id."""
    checked: frozenset[str] = frozenset()
    """Those of the shown goals that a run of exercises has checked on this server."""
    checked_today: frozenset[str] = frozenset()
    missed_at: Mapping[str, datetime] = field(default_factory=dict)
    """The goals that keep a missed exercise, each with the time of the latest."""
    flagged: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """The exercises that the learner has found faulty, by goal id."""
