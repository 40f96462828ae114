"""What a reader finds in one file, in terms that no file format owns.

A reader passes on what the file says. Ids, prerequisites, duplicates, empty titles and the limits
on counts and lengths are dealt with later, for all formats alike.
"""

import math
from collections.abc import Set
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import PureWindowsPath
from typing import ClassVar, Protocol

from skillpilot import marking
from skillpilot.importing.names import digest, tidy_line


class Kind(StrEnum):
    TOPIC = "topic"
    GOAL = "goal"
    DECK = "deck"
    EXAM = "exam"
    CARD = "card"
    CURRICULUM = "curriculum"


class Folder(Protocol):
    """Files that are read one at a time, by their relative POSIX paths."""

    @property
    def names(self) -> Set[str]: ...

    def read(self, name: str) -> bytes: ...


@dataclass(frozen=True, slots=True)
class Upload:
    name: str
    """The file's name, which only ever appears in texts."""
    content: bytes = field(repr=False)
    encoding: str = ""
    """The encoding that the author names for a text file that is not Unicode."""
    course: str = ""
    """The course that the author picks from a collection."""
    folder: Folder | None = None
    """A collection that is a folder has no content of its own."""


@dataclass(frozen=True, slots=True)
class Origin:
    """The place in a file by which a teacher can find something."""

    file: str
    sheet: str = ""
    row: int | None = None
    """Rows are counted from 1, as the teacher's program shows them."""
    item: str = ""
    """A few words or a code to search for, in a file that has no rows."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    """What topics, goals, decks and exams have in common. Titles are plain, the rest Markdown."""

    kind: ClassVar[Kind]
    title: str
    origin: Origin
    path: tuple[str, ...] = ()
    """The titles of the topics above it, outermost first. Naming a topic creates it."""
    parent_id: str = ""
    """The `id` of an earlier topic. It can stand in for the path."""
    description: str = ""
    notes: str = ""
    """Teaching notes, which only the coach sees."""
    requires: tuple[str, ...] = ()
    """Titles, `Topic > Title` paths, ids or codes, as typed."""
    id: str = ""
    """The id that the file gives it. The import keeps that id."""
    code: str = ""
    """The label of an official standard, such as `7.NS.A.1`."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Topic(Entry):
    """A topic needs an entry only if it has more than a title."""

    kind = Kind.TOPIC


@dataclass(frozen=True, slots=True)
class Exercise:
    prompt: str
    answer: str
    origin: Origin
    id: str = ""
    """Without one, the prompt and the choices decide the id."""
    kind: marking.Kind | None = None
    """Without one, the choices and the answer decide."""
    choices: tuple[str, ...] = ()
    """In any order, with or without the answer. They are mixed."""
    accept: tuple[str, ...] = ()
    form: marking.Form = marking.Form.FINISHED
    tolerance: float | None = None
    hints: tuple[str, ...] = ()
    solution: str = ""
    credit: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Goal(Entry):
    kind = Kind.GOAL
    exercises: tuple[Exercise, ...] = ()


@dataclass(frozen=True, slots=True)
class LooseExercise:
    """An exercise that names its goal, which another sheet or file may hold."""

    goal: str
    """A title, a `Topic > Title` path or an id, as typed."""
    path: tuple[str, ...]
    exercise: Exercise


@dataclass(frozen=True, slots=True)
class Card:
    front: str
    back: str
    origin: Origin
    key: str = ""
    """The card's lasting name in its source, the same in every export. It decides the id."""
    category: str = ""

    @property
    def content(self) -> str:
        return digest(self.front, self.back)


@dataclass(frozen=True, slots=True, kw_only=True)
class Deck(Entry):
    """A deck may have any size. If a topic has the same path and title, the deck goes into it."""

    kind = Kind.DECK
    cards: list[Card] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Step:
    description: str
    points: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Exam(Entry):
    """Without `requires`, it requires the other goals of its topic."""

    kind = Kind.EXAM
    task: str
    solution: str
    steps: tuple[Step, ...]
    """Their points add up to the most that can be reached."""
    passing_points: float | None = None
    """If this is None, half of the points pass."""

    @property
    def total_points(self) -> float:
        points = [step.points for step in self.steps]
        # The sum is rounded, so that 0.1 and 0.2 reach a pass mark of 0.3.
        return round(sum(points), 6) if all(map(math.isfinite, points)) else 0


@dataclass(slots=True)
class Draft:
    file: str
    title: str = ""
    """The title that the content states. The name of a file or a sheet is no title."""
    description: str = ""
    id: str = ""
    language: str = ""
    """A language tag, if the content tells it."""
    credit: dict[str, str] = field(default_factory=dict)
    """The keys are `creator`, `publisher`, `source`, `license` and `license_text`."""
    entries: list[Entry] = field(default_factory=list)
    """They are in teaching order."""
    exercises: list[LooseExercise] = field(default_factory=list)
    pictures: dict[str, bytes] = field(default_factory=dict)
    """The keys are the addresses that the Markdown uses. `pictures.add_picture` fills it."""
    is_editable: bool = True
    """A published standard cannot be mended, so a flaw that the server works around is no fault."""

    @property
    def file_title(self) -> str:
        """The file's name, for where a title is needed and nothing states one."""
        return tidy_line(PureWindowsPath(self.file).stem.replace("_", " ")) or "?"
