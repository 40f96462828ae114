"""Tells a teacher which headings a sheet needs before it can be read as a table."""

from collections.abc import Sequence
from dataclasses import dataclass

from skillpilot.importing.draft import Origin
from skillpilot.importing.notices import Notices
from skillpilot.importing.readers.sheets.columns import (
    TABLE_KINDS,
    Column,
    TableKind,
    heading,
    language_of,
    near_miss,
)
from skillpilot.importing.readers.sheets.grid import Sheet
from skillpilot.importing.readers.sheets.headers import Header, find_header, header_of

_FIRST_ROWS = 5
_FIRST_COLUMNS = 26


@dataclass(frozen=True, slots=True)
class _Guess:
    """The table that a row was probably meant to head."""

    kind: TableKind
    header: Header
    language: str
    renamings: dict[Column, str]
    """For a column that is lacking, the heading that seems to mean it."""

    @property
    def rank(self) -> tuple[int, int, int]:
        """Counts the required columns that are found, then all known ones, then what is missing."""
        missing = len(self.header.lacks(self.kind)) - len(self.renamings)
        known = set(self.kind.columns) & set(self.header.columns.values())
        return len(self.kind.required) - missing, len(known), -missing


def report_missing_headings(
    sheets: Sequence[Sheet], file: str, notices: Notices, *, has_tables: bool
) -> None:
    """If the file has no table at all, the sheets that come closest to one are faults."""
    guesses = [_best_guess(sheet) for sheet in sheets]
    has_guesses = any(guesses)
    for sheet, guess in zip(sheets, guesses, strict=True):
        is_fault = not has_tables and (guess is not None or not has_guesses)
        report = notices.fault if is_fault else notices.remark
        if not is_fault:
            notices.remark("sheets.ignored", Origin(file, sheet.name))
        if guess is None:
            report("sheets.no_header", Origin(file, sheet.name))
            continue
        origin = Origin(file, sheet.name, guess.header.row)
        for column in guess.header.lacks(guess.kind):
            meant = heading(column, guess.language)
            if found := guess.renamings.get(column):
                report("sheets.no_header_near", origin, found=found, meant=meant)
            else:
                report("sheets.missing_column", origin, column=meant)


def _best_guess(sheet: Sheet) -> _Guess | None:
    rows = sorted(sheet.rows.items())
    header = find_header(rows)
    if not header.meanings:
        header = header_of(*max(rows[:_FIRST_ROWS], key=lambda row: len(row[1])))
    cells = sheet.rows[header.row]
    language = language_of(cell.text for cell in cells.values())
    unknown = [cell.text for place, cell in cells.items() if place not in header.columns]
    guesses = (
        _Guess(kind, header, language, _renamings(unknown[:_FIRST_COLUMNS], header.lacks(kind)))
        for kind in TABLE_KINDS
    )
    best = max(guesses, key=lambda guess: guess.rank)
    return best if best.rank[0] or len(header.columns) > 1 else None


def _renamings(texts: list[str], lacking: list[Column]) -> dict[Column, str]:
    renamings: dict[Column, str] = {}
    for cutoff in (100, 75):
        for text in texts:
            if column := near_miss(text, lacking, cutoff=cutoff):
                renamings.setdefault(column, text)
    return renamings
