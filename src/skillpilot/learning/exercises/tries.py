"""What is remembered of a learner's work on exercises (rules 38 to 41)."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum, auto

from skillpilot.learning.state import Purpose
from skillpilot.marking import Reason, Verdict


class Channel(StrEnum):
    ENTERED = auto()
    """By the learner, in the cockpit or the panel."""
    RELAYED = auto()
    """By a model."""


class Stage(StrEnum):
    """How far an exercise has come on its day. Only one without a stage can count."""

    HINTED = auto()
    WRONG = auto()
    CLOSED = auto()
    """It was solved, or its solution was shown."""


class Reached(StrEnum):
    CHECKED = "checked"
    SHOWN = "shown"
    ASSUMED = "assumed"


@dataclass(frozen=True, slots=True)
class Run:
    length: int
    missing: int
    """How many more right answers it takes, if the exercises come in the server's order."""


@dataclass(frozen=True, slots=True)
class Ending:
    """How one goal's check, review or placement check has ended."""

    purpose: Purpose
    passed: bool
    goes_on: bool
    """Whether a placement or a rehearsal has another goal."""
    credited: int


@dataclass(frozen=True, slots=True)
class Effect:
    """What an answer, a hint, giving up or a flag has brought about."""

    run: Run
    counts: bool = False
    reached: Reached | None = None
    unlocked: tuple[str, ...] = ()
    ending: Ending | None = None


@dataclass(frozen=True, slots=True)
class Reply:
    """All that a retry needs to get the same reply. It holds nothing that was typed."""

    answer_id: str
    verdict: Verdict
    reason: Reason | None
    effect: Effect


@dataclass(frozen=True, slots=True)
class Try:
    """One learner's work on one exercise."""

    exercise_id: str
    day: date | None = None
    """When it was last begun. The next four are about that day."""
    begun_at: datetime | None = None
    stage: Stage | None = None
    hints: int = 0
    was_right: bool = False
    """Whether the first answer was right, without help."""
    run: Channel | None = None
    """Set while it is part of the goal's run."""
    is_solved: bool = False
    """Whether it was answered right, even with help, since the goal was last reached."""
    asked: int = 0
    misses: int = 0
    """Both count days, and leave out placements, which also ask what was never taught."""
    missed_at: datetime | None = None
    typed: str | None = None
    """These two go when the goal is mastered."""
    is_flagged: bool = False
    replies: tuple[Reply, ...] = ()


Tries = Mapping[str, Try]
"""Those of one goal, by exercise id."""
