"""All that a teacher may know of one pupil: what they did in the class's course (rule 34)."""

from collections.abc import Iterable, Set
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from skillpilot.curriculum.model import Goal
from skillpilot.learning.state import Answer


class ExamResult(NamedTuple):
    goal_id: str
    day: date
    passed: bool
    points: float | None
    max_points: float
    imported: bool


class Tally(NamedTuple):
    """No goal is counted twice."""

    shown: int
    assumed: int
    imported: int
    not_yet: int


@dataclass
class PupilRecord:
    pupil_id: str
    nickname: str
    joined_on: date
    answers: tuple[Answer, ...] = ()
    """Their setup answers decide how much of an assignment they see. No teacher is shown them."""
    last_active_on: date | None = None
    mastered: set[str] = field(default_factory=set)
    exams: list[ExamResult] = field(default_factory=list)
    """Oldest first."""
    _assumed: set[str] = field(default_factory=set)
    _imported: set[str] = field(default_factory=set)
    _misses: dict[str, set[date]] = field(default_factory=dict)
    _verified: dict[str, dict[str, bool]] = field(default_factory=dict)

    def note_masteries(self, earned: Set[str], assumed: Set[str], imported: Set[str]) -> None:
        """`earned` are those from this server, of which some are only `assumed`."""
        self.mastered.update(earned, imported)
        self._assumed |= assumed
        self._imported |= imported

    def note_cards(self, goal: Goal, verified: Iterable[str], imported: Iterable[str]) -> None:
        """A memory goal reads as mastered while all its cards are verified (rule 21)."""
        is_imported = self._verified.setdefault(goal.id, {})
        is_imported |= dict.fromkeys(verified, False) | dict.fromkeys(imported, True)
        marks = [is_imported.get(card.id) for card in goal.cards]
        if marks and None not in marks and goal.id not in self.mastered:
            self.mastered.add(goal.id)
            self._imported.update([goal.id] if any(marks) else [])

    def note_miss(self, goal_id: str, day: date) -> None:
        self._misses.setdefault(goal_id, set()).add(day)

    def note_activity(self, day: date) -> None:
        self.last_active_on = max(day, self.last_active_on or day)

    def open_misses(self) -> dict[str, set[date]]:
        """The goals that fell short and are still open, with the days on which they did."""
        return {id_: days for id_, days in self._misses.items() if id_ not in self.mastered}

    def tally(self, goal_ids: frozenset[str]) -> Tally:
        mastered = self.mastered & goal_ids
        imported = mastered & self._imported
        assumed = (mastered & self._assumed) - imported
        not_yet = goal_ids.intersection(self._misses) - mastered
        shown = len(mastered) - len(assumed) - len(imported)
        return Tally(shown, len(assumed), len(imported), len(not_yet))
