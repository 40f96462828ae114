"""Anki's notes, whichever kind of file they came in."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

DeckPath = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class CardType:
    name: str
    question: str
    answer: str


@dataclass(frozen=True, slots=True, eq=False)
class NoteType:
    name: str
    fields: Sequence[str]
    card_types: Sequence[CardType]
    is_cloze: bool = False
    """A cloze type has one card type, which makes a card for each number among the gaps."""
    css: str = ""
    preamble: str = ""
    """What Anki puts before the LaTeX of a note."""


@dataclass(frozen=True, slots=True)
class Note:
    guid: str
    type: NoteType | None
    fields: Sequence[str]
    """Their text is HTML."""
    tags: str
    cards: Sequence[tuple[int, DeckPath]]
    """For each card, its card type's position or its gap's number less one, and its deck."""
    row: int | None = None


@dataclass(frozen=True, slots=True)
class Collection:
    notes: Iterable[Note]
    media: Callable[[str], bytes | None] = lambda name: None
    descriptions: Mapping[DeckPath, str] = field(default_factory=dict)


def deck_path(name: str) -> DeckPath:
    """Current collections join the levels with a control character, all else with `::`."""
    levels = name.replace("\x1f", "::").split("::")
    return tuple(title for level in levels if (title := " ".join(level.split())))
