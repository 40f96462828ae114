"""A sheet as its program shows it, whatever the format. Only filled cells take up room."""

import re
import unicodedata
from dataclasses import dataclass, field
from enum import Enum

from skillpilot.importing.draft import Origin
from skillpilot.importing.limits import MIB, Limits
from skillpilot.importing.notices import Notices, Refused

CELLS_PER_ROW = 8
"""This is an average. Times the limit on rows, it gives the limit on filled cells."""
BYTES_PER_ROW = 640
_LINE_END = re.compile(r"\r\n?|[\v\f\x85\u2028\u2029]")
_BLANK = (
    " \t\n\x00\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
    "\u200b\u202f\u205f\u2060\u3000\ufeff\x1a\x1c\x1d\x1e\x1f"
)


class Doubt(Enum):
    """Why a cell may not hold what its author meant. The value is the key of the notice."""

    DATE = "sheets.date"
    FORMAT = "sheets.format"
    ERROR = "sheets.error_cell"
    ERROR_TEXT = "sheets.error_text"
    UNCALCULATED = "sheets.uncalculated"


class Extra(Enum):
    """What a sheet can hold besides the text of its cells. The value is the key of the notice."""

    COMMENTS = "sheets.comments"
    DRAWINGS = "sheets.drawings"
    LINKS = "sheets.links"


@dataclass(frozen=True, slots=True)
class Cell:
    text: str
    german: str = ""
    """The text under German regional settings, if the file leaves the format to the program."""
    doubt: Doubt | None = None


@dataclass(frozen=True, slots=True)
class Merge:
    rows: range
    columns: range


@dataclass(slots=True)
class Sheet:
    name: str = ""
    rows: dict[int, dict[int, Cell]] = field(default_factory=dict)
    """The cells by row and column, which are both counted from 1."""
    merges: list[Merge] = field(default_factory=list)
    is_hidden: bool = False
    hidden_rows: set[int] = field(default_factory=set)
    extras: set[Extra] = field(default_factory=set)
    separator: str = ""
    """Only a text file has one."""
    ruled_row: int = 0
    """The row above the rule of a Markdown table."""
    widths: dict[int, int] = field(default_factory=dict)
    """The cells in each row of a text file, empty ones too."""


class Allowance:
    """Counts what a file holds. A few bytes can repeat a long text a million times."""

    def __init__(self, file: str, notices: Notices, limits: Limits) -> None:
        self._origin, self._notices, self._limits = Origin(file), notices, limits
        self.most_bytes = min(limits.unpacked_bytes, max(MIB, limits.rows * BYTES_PER_ROW))
        self._rows = self._cells = self._characters = 0

    def spend(self, *, rows: int = 0, cells: int = 0, characters: int = 0) -> None:
        self._rows += rows
        self._cells += cells
        self._characters += characters
        if self._rows > self._limits.rows:
            raise self._notices.refusal("files.too_many_rows", self._origin, most=self._limits.rows)
        if self._cells > self._limits.rows * CELLS_PER_ROW or self._characters > self.most_bytes:
            raise self.exceeded()

    def add_row(self, sheet: Sheet, number: int, cells: dict[int, Cell], times: int = 1) -> None:
        if not cells:
            return
        characters = sum(len(cell.text) for cell in cells.values())
        self.spend(rows=times, cells=len(cells) * times, characters=characters * times)
        for row in range(number, number + times):
            sheet.rows.setdefault(row, {}).update(cells)

    def exceeded(self) -> Refused:
        cells, size = self._limits.rows * CELLS_PER_ROW, self.most_bytes // MIB
        return self._notices.refusal("sheets.too_large", self._origin, cells=cells, size=size)


def tidy_cell(text: str) -> str:
    """Removes the differences that nobody sees in a cell."""
    return unicodedata.normalize("NFC", _LINE_END.sub("\n", text).strip(_BLANK))
