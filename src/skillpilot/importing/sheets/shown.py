"""Numbers as Excel shows them. A workbook does not say which regional settings its author had."""

import re
from datetime import date, time, timedelta

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from xlfmt import format_value

from skillpilot.importing.sheets.grid import Cell, Doubt, tidy

Number = bool | int | float | date | time | timedelta

# Each region shows these its own way. English has several, so it gets the one that all can read.
_REGIONAL = {
    BUILTIN_FORMATS[14]: ("yyyy-mm-dd", "dd.mm.yyyy"),
    BUILTIN_FORMATS[15]: ("d-mmm-yy", "dd. mmm yy"),
    BUILTIN_FORMATS[16]: ("d-mmm", "dd. mmm"),
    BUILTIN_FORMATS[17]: ("mmm-yy", "mmm yy"),
    BUILTIN_FORMATS[22]: ("yyyy-mm-dd h:mm", "dd.mm.yyyy hh:mm"),
}
_GERMAN_NAMES = dict(
    pair.split(":")
    for pair in re.split(
        " ",
        "January:Januar February:Februar March:März Mar:Mrz May:Mai June:Juni July:Juli "
        "October:Oktober Oct:Okt December:Dezember Dec:Dez Monday:Montag Tuesday:Dienstag "
        "Wednesday:Mittwoch Thursday:Donnerstag Friday:Freitag Saturday:Samstag Sunday:Sonntag "
        "Mon:Mo Tue:Di Wed:Mi Thu:Do Fri:Fr Sat:Sa Sun:So",
    )
)
_WORD = re.compile("[A-Za-z]+")
_MARK = re.compile(r"(?<=\d)[.,](?=\d)")
_LITERAL_MARK = re.compile(r'\\[.,]|"[.,]"')


def shown(value: Number, number_format: str, *, from_1904: bool) -> Cell:
    if isinstance(value, bool):
        return Cell("TRUE", "WAHR") if value else Cell("FALSE", "FALSCH")
    if is_date_format(number_format) or not isinstance(value, int | float):
        english, german = (
            _formatted(value, code, from_1904)
            for code in _REGIONAL.get(number_format, (number_format, number_format))
        )
        german = _WORD.sub(lambda word: _GERMAN_NAMES.get(word[0], word[0]), german)
        return Cell(english, german, Doubt.DATE)
    text = _formatted(value, number_format, from_1904)
    if _LITERAL_MARK.search(number_format):
        return Cell(text)
    return Cell(text, _MARK.sub(lambda mark: "," if mark[0] == "." else ".", text))


def _formatted(value: Number, code: str, from_1904: bool) -> str:
    """What a format hides or cannot show is given in full."""
    if code in ("General", "@") and isinstance(value, int | float):
        # Excel rounds these to the column's width, but keeps the 15 digits that were typed.
        return f"{value:.15g}".upper()
    try:
        text = tidy(format_value(value, code, date1904=from_1904))
    except (ArithmeticError, ValueError):
        text = ""
    return text if text.strip("#") else str(value)
