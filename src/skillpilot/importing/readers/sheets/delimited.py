"""Reads CSV, tab-separated text and lines such as `a - b`."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from skillpilot.importing.draft import Origin
from skillpilot.importing.notices import Notices
from skillpilot.importing.readers.outlines import MARKER
from skillpilot.importing.readers.sheets.grid import Allowance, Cell, Doubt, Sheet, tidy_cell
from skillpilot.importing.readers.sheets.headers import HEADER_ROWS, find_header
from skillpilot.importing.readers.sheets.quoting import NO_SEPARATOR, quoted_records

_SEPARATORS = "\t|=-;,: "
"""In a list without a header, the first of those that divide equally many lines is taken."""
# People type these, and quote nothing.
_TYPED = {
    "=": re.compile(r"(?<![<>!=])=>?(?!=)"),
    "-": re.compile(r"\s(?:[-–—→]|--?>|--)(?:\s|\Z)"),
    ":": re.compile(r":\s"),
    " ": re.compile(r"(?<![.!? ]) {2,}"),
    "|": re.compile(r"(?<!\\)\|"),
}
_DECLARATION = re.compile(r'"?sep=([^\w\r\n"])"?[;,\t]*(?:\r\n?|\n)', re.IGNORECASE)
_ERROR = re.compile(r"#(NAME\?|N/A|NV|(REF|BEZUG|VALUE|WERT|NUM|ZAHL|DIV/0)!)|(Err|Fehler):5\d\d")
_RULE = re.compile(r"(:?-{2,}:? *|:-:? *)?")
_TABLE_ROW = re.compile(r"^ *\|.*\| *\r?$|--- ?\|", re.MULTILINE)
_SAMPLE = 256 * 1024


def sheet_of(text: str, file: str, notices: Notices, allowance: Allowance) -> Sheet:
    if declared := _DECLARATION.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = _separator(text[:_SAMPLE])
    # Empty lines and cells cost time too, though far less than filled ones.
    allowance.spend(cells=sum(map(text.count, (separator, "\n", "\r"))) // 4)
    sheet, number, lone_quotes = Sheet(separator=separator), 0, list[int]()

    def on_lone_quote(lines: int) -> None:
        allowance.spend(cells=lines)
        lone_quotes.append(number + 1)

    if declared or not _is_typed(text, separator):
        records = quoted_records(text, separator, on_lone_quote)
    else:
        records = _typed_records(text, separator)
    try:
        for number, record in enumerate(records, 1):
            if separator == "|" and all(_RULE.fullmatch(it.lstrip()) for it in record):
                sheet.ruled_row = sheet.ruled_row or (number - 1 if any(record) else 0)
                continue
            allowance.add_row(sheet, number, _cells(record))
            sheet.widths[number] = len(record)
    except csv.Error as error:
        key = "sheets.long_cell" if "field limit" in str(error) else "sheets.quotes"
        raise notices.refusal(key, Origin(file, row=number + 1)) from error
    if lone_quotes:
        notices.remark("sheets.lone_quote", Origin(file, row=lone_quotes[0]))
    return sheet


def has_header(text: str) -> bool:
    """Whether some separator shows a header of several cells, in a row that is no list item."""
    sample = text[:_SAMPLE]
    records = _first_records(sample, _separator(sample))
    header = find_header((number, _cells(record)) for number, record in records.items())
    is_header = header.strength > 1 or (header.kinds and len(records[header.row]) > 1)
    return bool(is_header) and not re.match(r"\s*(#+|[-*+•]|\d+\.) ", records[header.row][0])


def _separator(sample: str) -> str:
    """Takes the one that gives the best header, or else the one that divides the most lines."""

    def rank(separator: str) -> tuple[object, ...]:
        records = _first_records(sample, separator)
        header = find_header((number, _cells(record)) for number, record in records.items())
        if header.kinds or header.strength > 1:
            width = len(records[header.row])
            # Under a single heading, each line is one cell, and commas belong to its text.
            is_plain = separator == NO_SEPARATOR
            return True, header.rank, width > 1 and separator not in _TYPED, is_plain, width
        pairs = [it for it in records.values() if _is_pair(it, separator)]
        # In `Q: …` and `A: …`, the colon follows a label.
        count = len({it[0] for it in pairs}) - 1 if separator == ":" else len(pairs)
        share = count / max(1, len(records))
        # A tab is hardly ever part of a text, nor is a comma without a space after it.
        is_tight = separator in ",;" and 2 * sample.count(f"{separator} ") < sample.count(separator)
        is_tab = separator == "\t" and share > 1 / 4
        return (False, is_tab, share, is_tight) if is_tab or share > 1 / 3 else (False, False, 0)

    return max(NO_SEPARATOR + _SEPARATORS, key=rank)


def _is_pair(record: list[str], separator: str) -> bool:
    """A sentence that goes on after a comma is no card."""
    if len(_cells(record)) < 2:
        return False
    goes_on = separator == "," and record[0].count(" ") > 1 and record[1][:1].islower()
    ends = [cell.rstrip().endswith((".", "!", "?", ":")) for cell in (record[0], record[-1])]
    return not (goes_on and ends == [False, True])


def _first_records(sample: str, separator: str) -> dict[int, list[str]]:
    records: dict[int, list[str]] = {}
    if _is_typed(sample, separator):
        found = _typed_records(sample, separator)
    else:
        found = quoted_records(sample, separator, lambda _: None, is_strict=False)
    with suppress(csv.Error):
        records.update(islice((it for it in enumerate(found, 1) if any(it[1])), HEADER_ROWS))
    return records


def _is_typed(text: str, separator: str) -> bool:
    """Bars divide a Markdown table, or else CSV."""
    return bool(_TABLE_ROW.search(text[:_SAMPLE])) if separator == "|" else separator in _TYPED


def _typed_records(text: str, separator: str) -> Iterator[list[str]]:
    lines = [line.strip() for line in io.StringIO(text, newline=None)]
    # Only if most lines have one is a marker no part of the card, as it is in `3. Mai - May 3`.
    markers = [bool(MARKER.match(line)) for line in lines if line and line[0] != "#"]
    is_listed = 2 * sum(markers) > len(markers)
    for line in lines:
        marker = is_listed and MARKER.match(line)
        if line.startswith("##") or (line.startswith("# ") and not line[2].islower()):
            yield [line]
        else:
            cells = _TYPED[separator].split(line[marker.end() :] if marker else line)
            yield [cell.replace("\\|", "|") for cell in cells] if separator == "|" else cells


def _cells(record: list[str]) -> dict[int, Cell]:
    return {
        column: Cell(text, doubt=Doubt.ERROR_TEXT if _ERROR.fullmatch(text) else None)
        for column, typed in enumerate(record, 1)
        if typed and (text := tidy_cell(typed))
    }
