"""All that a teacher may know of one pupil: what they did in the class's course (rule 34)."""

from collections.abc import Collection, Iterable, Mapping, Set
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import Enum, auto
from typing import NamedTuple

from skillpilot.curriculum.model import Goal
from skillpilot.learning.state import Answer


class CardMark(Enum):
    BEGUN = auto()
    """Practised or missed, and not passed in a test."""
    KNOWN = auto()
    IMPORTED = auto()


class ExamResult(NamedTuple):
    goal_id: str
    day: date
    passed: bool
    points: float | None
    max_points: float
    opened_before: bool
    attempt_id: str | None
    receipt_at: datetime | None
    is_sealed: bool
    imported: bool


class UnmarkedExam(NamedTuple):
    pupil_id: str
    goal_id: str
    attempt_id: str
    handed_in_at: datetime
    is_sealed: bool


class Tally(NamedTuple):
    """No goal is counted twice."""

    shown: int
    assumed: int
    imported: int
    not_yet: int


class Cards(NamedTuple):
    """How far the cards of some open memory goals are."""

    total: int
    begun: int
    known: int
    imported: int
    """Known only according to an import, and so not among the `known`."""


class Placed(NamedTuple):
    """What placements found in some goals. Only the latest answer on each counts."""

    last_on: date
    right: int
    wrong: int


@dataclass
class PupilRecord:
    pupil_id: str
    nickname: str
    joined_on: date
    answers: tuple[Answer, ...] = ()
    """Their setup answers decide how much of an assignment they see. No teacher is shown them."""
    scope: tuple[str, ...] = ()
    """It decides which prerequisites lock an assignment. No teacher is shown it either."""
    today: date | None = None
    """In their own time zone."""
    shown_on: dict[str, date] = field(default_factory=dict)
    """When each goal was shown on this server, for those since the oldest assignment."""
    has_holds: bool = False
    has_unmarked: bool = False
    """Like `has_tries`, these two only spare a query."""
    openings: dict[str, date] = field(default_factory=dict)
    """When the exams open that any of their classes holds back. No teacher is shown them."""
    last_active_on: date | None = None
    recovered_on: date | None = None
    has_tries: bool = False
    """In any course. It only spares the queries about exercises, and no teacher is shown it."""
    is_told: bool = True
    """Of what a teacher sees of exercises. Until then, the next two stay empty."""
    checked: set[str] = field(default_factory=set)
    flagged: dict[str, set[str]] = field(default_factory=dict)
    """They decide which goals an assignment wants checked. No teacher is shown whose they are."""
    mastered: set[str] = field(default_factory=set)
    exams: list[ExamResult] = field(default_factory=list)
    """Oldest first."""
    assumed: set[str] = field(default_factory=set)
    """Those of the mastered goals that were assumed on this server."""
    imported: set[str] = field(default_factory=set)
    cards: dict[str, dict[str, CardMark]] = field(default_factory=dict)
    """By goal id, then card id."""
    checks: dict[str, tuple[date, bool]] = field(default_factory=dict)
    """By goal id, the latest answer in a placement."""
    placements: list[tuple[date, str, frozenset[str]]] = field(default_factory=list)
    """The day on which each ended, its topic, and the topic's goals."""
    _misses: dict[str, set[date]] = field(default_factory=dict)
    _passed_a_card: set[str] = field(default_factory=set)

    def note_masteries(self, earned: Set[str], assumed: Set[str], imported: Set[str]) -> None:
        """`earned` are those from this server, of which some are only `assumed`."""
        self.mastered.update(earned, imported)
        self.assumed |= assumed
        self.imported |= imported

    def note_cards(self, goal: Goal, stored: Mapping[str, CardMark]) -> None:
        """A memory goal reads as mastered while all its cards are verified (rule 21)."""
        cards = self.cards.setdefault(goal.id, {})
        cards |= {card.id: stored[card.id] for card in goal.cards if card.id in stored}
        kinds = set(cards.values())
        if CardMark.KNOWN in kinds:
            self._passed_a_card.add(goal.id)
        is_complete = 0 < len(cards) == len(goal.cards) and CardMark.BEGUN not in kinds
        if is_complete and goal.id not in self.mastered:
            self.mastered.add(goal.id)
            self.imported.update([goal.id] if CardMark.IMPORTED in kinds else [])

    def note_miss(self, goal_id: str, day: date) -> None:
        self._misses.setdefault(goal_id, set()).add(day)

    def note_card_miss(self, goal_id: str, card_id: str, day: date) -> None:
        """It counts only while the card is in the deck and has not been passed."""
        if self.cards.get(goal_id, {}).get(card_id) is CardMark.BEGUN:
            self.note_miss(goal_id, day)

    def note_check(self, goal_id: str, day: date, *, passed: bool) -> None:
        """An answer in a placement. The later ones are noted last."""
        self.checks[goal_id] = (day, passed)

    def note_placement(self, topic_id: str, goal_ids: Iterable[str], day: date) -> None:
        self.placements.append((day, topic_id, frozenset(goal_ids)))

    def note_activity(self, day: date) -> None:
        self.last_active_on = max(day, self.last_active_on or day)

    def has_begun(self, deck_id: str) -> bool:
        return deck_id in self.cards

    def has_finished(self, goal_ids: frozenset[str]) -> bool:
        """Whether all are mastered, and none of them is only assumed."""
        return goal_ids <= self.mastered and goal_ids.isdisjoint(self.assumed)

    def open_misses(self) -> dict[str, set[date]]:
        """The goals that fell short, with the days on which they did.

        Marking a goal as known does not settle a miss, or a pupil could click their trouble away.
        """
        misses = self._misses.items()
        return {id_: days for id_, days in misses if not self.has_finished(frozenset([id_]))}

    def tally(self, goal_ids: frozenset[str]) -> Tally:
        mastered = self.mastered & goal_ids
        imported = mastered & self.imported
        assumed = (mastered & self.assumed) - imported
        tried = (self._misses, self.checks, self._passed_a_card)
        not_yet = {id_ for each in tried for id_ in _in_both(each, goal_ids)} - mastered
        shown = len(mastered) - len(assumed) - len(imported)
        return Tally(shown, len(assumed), len(imported), len(not_yet))

    def cards_in(self, decks: Iterable[Goal]) -> Cards | None:
        """None if the pupil has begun no deck that is still open."""
        still_open = [goal for goal in decks if goal.id not in self.mastered]
        kinds = [kind for goal in still_open for kind in self.cards.get(goal.id, {}).values()]
        total = sum(len(goal.cards) for goal in still_open)
        counts = (len(kinds), kinds.count(CardMark.KNOWN), kinds.count(CardMark.IMPORTED))
        return Cards(total, *counts) if kinds else None

    def placed_in(self, goal_ids: frozenset[str]) -> Placed | None:
        """None if no placement has asked about these goals or covered a topic within them."""
        checks = [check for id_, check in self.checks.items() if id_ in goal_ids]
        ended = [day for day, _, topic in self.placements if topic <= goal_ids]
        days = [*ended, *(day for day, _ in checks)]
        right = sum(passed for _, passed in checks)
        return Placed(max(days), right, len(checks) - right) if days else None


def _in_both(*two: Collection[str]) -> Iterable[str]:
    fewer, more = sorted(two, key=len)
    return filter(more.__contains__, fewer)
