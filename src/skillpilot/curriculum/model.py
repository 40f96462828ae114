"""What a landscape file describes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from skillpilot.curriculum.exercises import NO_EXERCISES, Exercises
from skillpilot.curriculum.text import Text


class GoalKind(StrEnum):
    TUTOR = "tutor"
    MEMORY = "memory"
    EXAM = "exam"


class CardPlace(NamedTuple):
    goal_id: str
    card_id: str


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    front: Text
    back: Text
    category: Text
    formerly: tuple[CardPlace, ...] = ()


@dataclass(frozen=True, slots=True)
class ScoringStep:
    id: str
    points: float
    description: Text


@dataclass(frozen=True, slots=True)
class Exam:
    task: Text
    solution: Text
    max_points: float
    passing_points: float
    steps: tuple[ScoringStep, ...]


@dataclass(frozen=True, slots=True)
class Resource:
    type: str
    title: Text
    url: str
    """An http(s) address, or a path below `/assets/`."""
    resource_type: str | None
    provider: str | None
    alt_text: Text


@dataclass(frozen=True, slots=True, eq=False)
class Goal:
    landscape_id: str
    id: str
    pointer: str
    """The JSON pointer of the goal in its file."""
    title: Text
    description: Text
    kind: GoalKind = GoalKind.TUTOR
    teaching_notes: Text | None = None
    """These are given to the coach, and not shown to the learner."""
    contains: tuple[str, ...] = ()
    requires: tuple[str, ...] = ()
    """This and `contains` hold the references as written. A `Curriculum` holds them resolved."""
    tags: frozenset[str] = frozenset()
    """Tags are case-folded, and so are the values of `applicability`."""
    applicability: Mapping[str, frozenset[str]] | None = None
    core: bool = True
    cards: tuple[Card, ...] = ()
    may_lack_cards: bool = False
    """True if the deck has faults, since repairing it may add cards."""
    exam: Exam | None = None
    """It is None unless the exam is ready."""
    exercises: Exercises = NO_EXERCISES
    """Only a tutor goal has any."""
    resources: tuple[Resource, ...] = ()
    picture: Resource | None = None
    deck_names: tuple[str, ...] = ()
    """The file names of a memory goal's decks. The first decides which cards there are."""

    @property
    def has_its_content(self) -> bool:
        return self.kind is GoalKind.TUTOR or bool(self.exam or self.cards)


@dataclass(frozen=True, slots=True)
class Choice:
    """A filter, landscape or scope value that a learner can choose."""

    value: str
    label: Text
    pointer: str = field(default="", compare=False)
    """Where a filter or scope value is declared in its file."""


@dataclass(frozen=True, slots=True, eq=False)
class Landscape:
    id: str
    file: str
    title: Text
    description: Text
    subject: Text
    filters: tuple[Choice, ...]
    goals: Mapping[str, Goal]
    repeats_a_filter: bool = False

    @property
    def label(self) -> Text:
        return self.subject or self.title
