"""Reads CSV and tab-separated text. The separator is the one that gives the best header."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from skillpilot.importing.decoding import decode
from skillpilot.importing.draft import Origin, Upload
from skillpilot.importing.notices import Notices
from skillpilot.importing.sheets.columns import HEADER_ROWS, find_header
from skillpilot.importing.sheets.grid import Allowance, Cell, Doubt, Sheet, tidy_cell

_SEPARATORS = "\t;,|"
_NO_SEPARATOR = "\x1f"
_DECLARATION = re.compile(r'"?sep=([^\w\r\n"])"?[;,\t]*(?:\r\n?|\n)', re.IGNORECASE)
_ERROR = re.compile(r"#(NAME\?|N/A|NV|(REF|BEZUG|VALUE|WERT|NUM|ZAHL|DIV/0)!)|(Err|Fehler):5\d\d")
# A chat gives a table in a code fence, or in Markdown with a rule under the header.
_FENCED = re.compile(r"```\w*(\r?\n.*\n)```", re.DOTALL)
_RULE = re.compile(r"(:?-{3,}:? *)?")
_SAMPLE = 256 * 1024


def read_text(upload: Upload, notices: Notices, allowance: Allowance) -> list[Sheet]:
    if len(upload.content) > allowance.most_bytes:
        raise allowance.exceeded()
    try:
        text = decode(upload, notices) if upload.content else ""
    except UnicodeError as error:
        raise notices.refusal("sheets.no_spreadsheet", Origin(upload.name)) from error
    if fenced := _FENCED.fullmatch(text.strip()):
        text = fenced[1]
    if declared := _DECLARATION.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = _separator(text[:_SAMPLE])
    # Empty lines and cells cost time too, though far less than filled ones.
    allowance.spend(cells=sum(map(text.count, (separator, "\n", "\r"))) // 4)
    sheet = Sheet(separator=separator)
    number, widths = 0, {}
    try:
        for number, record in enumerate(_records(text, separator), 1):
            if separator == "|" and all(map(_RULE.fullmatch, record)):
                continue
            allowance.add_row(sheet, number, _cells(record))
            if len(sheet.rows) <= HEADER_ROWS and number in sheet.rows:
                widths[number] = len(record)
    except csv.Error as error:
        key = "sheets.long_cell" if "field limit" in str(error) else "sheets.quotes"
        raise notices.refusal(key, Origin(upload.name, row=number + 1)) from error
    sheet.header_width = widths.get(find_header(sheet.rows.items()).row, 0)
    return [sheet]


def _separator(sample: str) -> str:
    def rank(separator: str) -> tuple[tuple[bool, int], bool, int]:
        records: list[list[str]] = []
        with suppress(csv.Error):
            filled = (it for it in _reader(sample, separator, strict=False) if any(it))
            records.extend(islice(filled, HEADER_ROWS))
        header = find_header(enumerate(map(_cells, records)))
        width = len(records[header.row]) if records else 0
        # Under a single heading, each line is one cell, and commas belong to its text.
        return header.rank, width > 1, width if width > 1 else separator == _NO_SEPARATOR

    return max(_SEPARATORS + _NO_SEPARATOR, key=rank)


def _records(text: str, separator: str) -> Iterator[list[str]]:
    """Tabs and plain lists need no quotes, so most programs that write them leave quotes alone."""
    if separator in ("\t", _NO_SEPARATOR) and '"' in text:
        try:
            for _ in _reader(text, separator, strict=True):
                pass
        except csv.Error:
            lines = io.StringIO(text, newline="")
            return csv.reader(lines, delimiter=separator, quoting=csv.QUOTE_NONE)
    return _reader(text, separator, strict=True)


def _reader(text: str, separator: str, *, strict: bool) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline="")
    return csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ", strict=strict)


def _cells(record: list[str]) -> dict[int, Cell]:
    return {
        column: Cell(text, doubt=Doubt.ERROR_TEXT if _ERROR.fullmatch(text) else None)
        for column, typed in enumerate(record, 1)
        if typed and (text := tidy_cell(typed))
    }
