"""CSV that a spreadsheet in the reader's language opens as meant, and in which text stays text."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable
from datetime import date

from skillpilot.coach.texts.wording import WORDINGS, Wording

Cell = str | bool | int | float | date | None

_SPECIAL_STARTS = tuple("=+-@#'\u2212")


def _in_any_language(key: str) -> set[str]:
    return {word for each in WORDINGS.values() for word in each("csv", key).split()}


_TRUTH_VALUES = _in_any_language("truth_values")
_WORDS_IN_VALUES = _in_any_language("words_in_values")


def csv_file(rows: Iterable[Iterable[Cell]], wording: Wording) -> bytes:
    """The file has a byte order mark, without which Excel assumes a legacy encoding.

    Every text is quoted, so that another language's separator cannot cut a formula out of it.
    """
    text = io.StringIO()
    writer = csv.writer(text, delimiter=wording("csv", "separator"), quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_written(cell, wording) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _written(cell: Cell, wording: Wording) -> str | int:
    match cell:
        case None:
            return ""
        case bool():
            return wording("csv", "yes" if cell else "no")
        case int():
            return cell
        case float():
            return str(cell).removesuffix(".0").replace(".", wording("csv", "decimal_mark"))
        case date():
            return cell.isoformat()
    line = " ".join(cell.split())
    return f"'{line}" if _would_be_interpreted(line) else line


def _would_be_interpreted(text: str) -> bool:
    """Whether a spreadsheet would take it for a formula, error, truth value, number or date."""
    plain = unicodedata.normalize("NFKC", text).casefold()
    if plain.startswith(_SPECIAL_STARTS) or plain in _TRUTH_VALUES:
        return True
    words = re.findall(r"[^\W\d]+", plain)
    return any(map(str.isdigit, plain)) and _WORDS_IN_VALUES.issuperset(words)
