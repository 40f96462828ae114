"""The rows of every kind of table, and what they say about topics and prerequisites."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from skillpilot.importing.draft import Origin
from skillpilot.importing.readers.sheets.columns import Column, TableKind
from skillpilot.typesetting.formulas import candidates

Path = tuple[str, ...]

_NOTHING = frozenset({"", "-", "–", "—", "--", "/", "none", "n/a", "keine"})
_NEXT_NAME = re.compile(r"[;\n]")
# A `>` joins levels, unless it is part of an arrow or of `>=`, or follows a backslash.
_LEVEL = re.compile(r"(?<![-=\\])>(?!=)")


@dataclass(frozen=True, slots=True)
class Row:
    origin: Origin
    texts: Mapping[Column, str]
    merged: frozenset[Column] = frozenset()
    """The columns whose text comes from a merged cell that starts in an earlier row."""
    typed: Mapping[Column, str] = field(default_factory=dict)
    """The texts before they were written as Markdown."""

    def __getitem__(self, column: Column) -> str:
        return self.texts.get(column, "")

    def own(self, column: Column) -> str:
        return "" if column in self.merged else self[column]

    def line(self, column: Column) -> str:
        return " ".join(self[column].split())


@dataclass(frozen=True, slots=True)
class Table:
    origin: Origin
    kind: TableKind
    language: str
    title: str
    """The first text above the header that can be a title."""
    headings: Mapping[Column, str]
    rows: list[Row]
    is_list: bool
    """Its headings are not ours, and so do not tell the language of the course."""


def placed(rows: Iterable[Row], start: Path = ()) -> Iterator[tuple[Path, Row]]:
    """Yields each row with its topic. An empty cell means the topic above."""
    topic, subtopic = start, Path()
    for row in rows:
        if (named := _levels(row.line(Column.TOPIC))) and named != topic:
            topic, subtopic = named, ()
        subtopic = _levels(row.line(Column.SUBTOPIC)) or subtopic
        yield (*topic, *subtopic), row


def grouped(rows: Iterable[Row], column: Column) -> dict[tuple[Path, str], list[Row]]:
    """Groups rows by topic and by `column`. Within a topic, an empty cell means the one above."""
    groups: dict[tuple[Path, str], list[Row]] = {}
    above: tuple[Path, str] = ((), "")
    for path, row in placed(rows):
        above = path, row.line(column) or (above[1] if path == above[0] else "")
        groups.setdefault(above, []).append(row)
    # A row that names only a topic is a subheading.
    return {
        key: group
        for key, group in groups.items()
        if any(row.texts.keys() - {Column.TOPIC, Column.SUBTOPIC} for row in group)
    }


def prerequisites(rows: Iterable[Row]) -> tuple[str, ...]:
    cells = dict.fromkeys(row[Column.REQUIRES] for row in rows)
    lists = (cell for cell in cells if cell.casefold() not in _NOTHING)
    names = (name for text in lists for name in _NEXT_NAME.split(text))
    return tuple(filter(None, (" ".join(name.split()) for name in names)))


def joined(rows: Iterable[Row], column: Column) -> str:
    """The text of several rows that belong together."""
    first, *further = rows
    return "\n\n".join(filter(None, [first[column], *(row.own(column) for row in further)]))


def _levels(text: str) -> Path:
    if ">" not in text:
        return (text,) if text else ()
    in_formulas = {at for formula in candidates(text) for at in range(formula.start, formula.end)}
    cuts = [sign.start() for sign in _LEVEL.finditer(text) if sign.start() not in in_formulas]
    parts = (text[start + 1 : end] for start, end in pairwise([-1, *cuts, len(text)]))
    levels = tuple(filter(None, (part.strip().replace("\\>", ">") for part in parts)))
    return levels or (text,)
