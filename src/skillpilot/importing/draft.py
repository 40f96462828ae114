"""What a reader finds in one file, in terms that no file format owns.

A reader passes on what the file says. Ids, prerequisites, duplicates, empty titles and the limits
on counts and lengths are the builder's business.
"""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Upload:
    name: str
    """The file's name, which only ever appears in texts."""
    content: bytes = field(repr=False)


@dataclass(frozen=True, slots=True)
class Origin:
    """Where a teacher finds something again."""

    file: str
    sheet: str = ""
    row: int | None = None
    """Counted from 1, as the teacher's program shows it."""
    item: str = ""
    """Where there are no rows: a few words or a code to search for."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    """What topics, goals, decks and exams have in common. Titles are plain, the rest Markdown."""

    title: str
    origin: Origin
    path: tuple[str, ...] = ()
    """The titles of the topics above it, outermost first. Naming a topic creates it."""
    parent_id: str = ""
    """Instead of a path: the own id of an earlier topic."""
    description: str = ""
    notes: str = ""
    """For the coach alone."""
    requires: tuple[str, ...] = ()
    """Titles, `Topic > Title` paths, ids or codes, as typed."""
    id: str = ""
    """The file's own id, which is kept."""
    code: str = ""
    """The label of an official standard, such as `7.NS.A.1`."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Topic(Entry):
    """Needed only to say more about a topic than its title."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Goal(Entry):
    pass


@dataclass(frozen=True, slots=True)
class Card:
    front: str
    back: str
    origin: Origin
    key: str = ""
    """What the source knows the card by for good, in each of its formats. It decides the id."""
    category: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Deck(Entry):
    """Of any size. If a topic has the same path and title, the deck goes into it."""

    cards: list[Card] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Step:
    description: str
    points: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Exam(Entry):
    """Without `requires`, it requires the other goals of its topic."""

    task: str
    solution: str
    steps: tuple[Step, ...]
    """Their points add up to the most that can be reached."""
    passing_points: float | None = None
    """Half of the points if None."""


@dataclass(slots=True)
class Draft:
    file: str
    title: str = ""
    """Only if the content states one. The name of a file or a sheet is no title."""
    description: str = ""
    id: str = ""
    language: str = ""
    """A language tag, if the content tells it."""
    credit: dict[str, str] = field(default_factory=dict)
    """By `creator`, `publisher`, `source`, `license` and `license_text`."""
    entries: list[Entry] = field(default_factory=list)
    """In teaching order."""
    pictures: dict[str, bytes] = field(default_factory=dict)
    """By the address that the Markdown uses. Filled by `pictures.add_picture`."""
    is_editable: bool = True
    """False for a published standard. What the server can work around is then no fault."""
