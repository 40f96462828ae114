"""Finds the row that heads a table. A word deep in a list is no heading."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import islice

from skillpilot.importing.readers.sheets.columns import (
    CARDS,
    EXERCISES,
    TABLE_KINDS,
    Column,
    Language,
    TableKind,
    column_named,
    exercise_column_named,
    meaning_of,
)
from skillpilot.importing.readers.sheets.grid import Cell
from skillpilot.importing.readers.sheets.titles import is_label

HEADER_ROWS = 50
"""The header is looked for in this many filled rows."""
_SIDES = (Column.FRONT, Column.BACK, Column.TASK, Column.SOLUTION)
_NOT_BESIDE_EXERCISES = frozenset({Column.DESCRIPTION, Column.REQUIRES, Column.POINTS})
_MOST_TITLES = 3


@dataclass(frozen=True, slots=True)
class Header:
    row: int
    columns: Mapping[int, Column]
    """The places that have one of our headings."""
    meanings: Mapping[int, str] = field(default_factory=dict)
    """The places that have any word which people use as a heading."""
    is_implied: bool = False
    """The list has no header, and `row` is its first."""

    @property
    def body(self) -> int:
        """The first row that can hold an entry."""
        return self.row if self.is_implied else self.row + 1

    @property
    def kinds(self) -> list[TableKind]:
        """The kinds of table whose required columns are all there."""
        if not self.lacks(EXERCISES):
            return [EXERCISES]
        return [kind for kind in TABLE_KINDS if not self.lacks(kind)]

    @property
    def strength(self) -> int:
        """A word beside its translation, as in `goal, Ziel`, counts once."""
        return len(set(self.meanings.values()))

    @property
    def heads_a_list(self) -> bool:
        """Whether it names the sides of cards in other words, as in `Term, Definition`."""
        meanings = set(self.meanings.values())
        if Column.TASK in meanings and meanings & {Column.POINTS, Column.CRITERION}:
            return False  # Questions that earn points are an exam.
        if self.strength == 1:
            return list(self.meanings.items()) == [(2, Column.BACK)]
        return any(it in _SIDES or isinstance(it, Language) for it in meanings)

    @property
    def rank(self) -> tuple[bool, bool, bool, int, int]:
        """A title above the header may read "Goals" too."""
        is_whole, known = bool(self.kinds), len(set(self.columns.values()))
        return is_whole and self.strength > 1, self.heads_a_list, is_whole, known, self.strength

    def lacks(self, kind: TableKind) -> list[Column]:
        return [column for column in kind.required if column not in self.columns.values()]


def header_of(row: int, cells: Mapping[int, Cell]) -> Header:
    columns = {at: column for at, cell in cells.items() if (column := column_named(cell.text))}
    meanings = {at: meaning for at, cell in cells.items() if (meaning := meaning_of(cell.text))}
    if Column.GOAL in columns.values() and _NOT_BESIDE_EXERCISES.isdisjoint(columns.values()):
        own = {at: it for at, cell in cells.items() if (it := exercise_column_named(cell.text))}
        if Column.ANSWER not in own.values():
            own |= {at: Column.ANSWER for at, it in columns.items() if it is Column.SOLUTION}
        if {Column.QUESTION, Column.ANSWER} <= {*own.values()}:
            return Header(row, columns | own, meanings | own)
    return Header(row, columns, meanings)


def find_header(rows: Iterable[tuple[int, Mapping[int, Cell]]]) -> Header:
    best, widths, last = Header(0, {}), list[int](), 0
    for number, cells in islice(rows, HEADER_ROWS):
        header, depth = header_of(number, cells), sum(width >= len(cells) for width in widths)
        if header.rank > best.rank and depth <= _deepest(header, cells, number > last + 1):
            best = header
        if cells and not is_label(cells[min(cells)].text):
            widths.append(len(cells))
        last = number
    return best


def _deepest(header: Header, cells: Mapping[int, Cell], is_set_off: bool) -> int:
    """How many rows of its width may stand above the header. The plainer it is, the more."""
    if header.strength > 2:
        return HEADER_ROWS
    if any(cells[place].text.islower() for place in header.meanings):
        return -1 if header.strength < len(cells) == 2 else 0
    if header.strength == 2 and header.kinds not in ([], [CARDS]):
        return HEADER_ROWS
    return _MOST_TITLES if is_set_off or len(cells) == 1 else header.strength - 1
