"""Numbers as Excel shows them. A workbook does not say which regional settings its author had."""

import re
from datetime import date, time, timedelta
from decimal import Decimal

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from xlfmt import format_value  # type: ignore[import-untyped]

from skillpilot.importing.sheets.grid import Cell, Doubt, tidy_cell

Number = bool | int | float | date | time | timedelta

# Each region shows these formats its own way. English ones differ, so they get an unambiguous form.
_REGIONAL = {
    BUILTIN_FORMATS[14]: ("yyyy-mm-dd", "dd.mm.yyyy"),
    BUILTIN_FORMATS[15]: ("d-mmm-yy", "dd. mmm yy"),
    BUILTIN_FORMATS[16]: ("d-mmm", "dd. mmm"),
    BUILTIN_FORMATS[17]: ("mmm-yy", "mmm yy"),
    BUILTIN_FORMATS[22]: ("yyyy-mm-dd h:mm", "dd.mm.yyyy hh:mm"),
}
_GERMAN_NAMES = {
    "January": "Januar",
    "February": "Februar",
    "March": "März",
    "May": "Mai",
    "June": "Juni",
    "July": "Juli",
    "October": "Oktober",
    "December": "Dezember",
    "Mar": "Mrz",
    "Oct": "Okt",
    "Dec": "Dez",
    "Monday": "Montag",
    "Tuesday": "Dienstag",
    "Wednesday": "Mittwoch",
    "Friday": "Freitag",
    "Thursday": "Donnerstag",
    "Saturday": "Samstag",
    "Sunday": "Sonntag",
    "Mon": "Mo",
    "Tue": "Di",
    "Wed": "Mi",
    "Thu": "Do",
    "Fri": "Fr",
    "Sat": "Sa",
    "Sun": "So",
}
_WORD = re.compile("[A-Za-z]+")
_MARK = re.compile(r"(?<=\d)[.,](?=\d)")
_LITERAL_MARK = re.compile(r'\\[.,]|"[.,]"')
_LITERAL_OR_SIGN = re.compile(r'"[^"]*"|\\.|\[[^\]]*\]|\.0|.')
_GERMAN_FORMAT = re.compile(r"\[\$-(0?[48C]07|de-\w\w)\]", re.IGNORECASE)
_MONTH_FIRST = re.compile("m/d", re.IGNORECASE)
_LONG_DATE = ("[$-F800]", "[$-x-sysdate]")
_LONGEST_FORMAT = 255
_SMALLEST_DECIMAL = 1e-9


def number_cell(value: Number, code: str, *, from_1904: bool) -> Cell:
    if isinstance(value, bool):
        return Cell("TRUE", "WAHR") if value else Cell("FALSE", "FALSCH")
    if len(code) > _LONGEST_FORMAT:
        code = "General"
    if not isinstance(value, int | float):
        return _date(value, code if is_date_format(code) else BUILTIN_FORMATS[14], from_1904)
    if code in ("General", "@"):
        # Excel rounds these to the column's width, but keeps the 15 digits that were typed.
        text = f"{value:.15g}".upper()
        text = f"{Decimal(text):f}" if _SMALLEST_DECIMAL <= abs(value) < 1 else text
    elif is_date_format(code):
        return _date(value, code, from_1904)
    else:
        text = _formatted(value, code, from_1904)
    if _LITERAL_MARK.search(code):
        return Cell(text)
    return Cell(text, _MARK.sub(lambda mark: "," if mark[0] == "." else ".", text))


def _date(value: Number, code: str, from_1904: bool) -> Cell:
    english, german = _REGIONAL.get(code, (code, code))
    if code.startswith(_LONG_DATE):
        german = "dddd, d. mmmm yyyy"
    english = _formatted(value, _with_separator(english, "/"), from_1904)
    separator = "/" if _MONTH_FIRST.search(german) else "."
    german = _formatted(value, _with_separator(german, separator), from_1904)
    german = _WORD.sub(lambda word: _GERMAN_NAMES.get(word[0], word[0]), german)
    return Cell(german if _GERMAN_FORMAT.match(code) else english, german, Doubt.DATE)


def _with_separator(code: str, separator: str) -> str:
    """A bare slash stands for the region's separator, and xlfmt would swallow a bare point."""
    literals = {"/": f"\\{separator}", ".": "\\.", ",": "\\,"}
    return _LITERAL_OR_SIGN.sub(lambda found: literals.get(found[0], found[0]), code)


def _formatted(value: Number, code: str, from_1904: bool) -> str:
    """A value that the format hides or cannot show is given in full."""
    try:
        text = tidy_cell(format_value(value, code, date1904=from_1904))
    except (ArithmeticError, LookupError, ValueError):
        text = ""
    return text if text.strip("#") else str(value)
