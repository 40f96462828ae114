"""Reads a JSON file as people save it into the document that a clean file would give."""

import json
import re
import unicodedata
from decimal import Decimal
from pathlib import Path
from typing import Any, NoReturn

from skillpilot.bounds.limits import (
    MAX_CURRICULUM_FILE_BYTES,
    MAX_CURRICULUM_FILE_CONTAINERS,
    MAX_CURRICULUM_FILE_FRACTIONS,
    MAX_CURRICULUM_FILE_VALUES,
    MAX_JSON_DEPTH,
    is_too_deep,
)
from skillpilot.curriculum.counting import running_counts

# These fields tell what kind a file is, so null counts as an empty list and not as absent.
_DEFINING_LISTS = {"goals", "cards", "exercises", "curricula"}
_MAX_EXPONENT = 300
_ESCAPE = re.compile(r"\\(?:[A-Za-z]{1,30}|\S)?")
_TOO_DEEP = f"The JSON is nested deeper than {MAX_JSON_DEPTH} levels."


class Unreadable(Exception):
    def __init__(self, cause: str, position: tuple[int, int] | None = None) -> None:
        super().__init__(
            f"Line {position[0]}, column {position[1]}: {cause}" if position else cause
        )
        self.position = position


def content_of(path: Path) -> bytes:
    """Raises `Unreadable`."""
    try:
        _check_size(path.stat().st_size)
        if not path.is_file():
            raise Unreadable("It is not a regular file.")
        return path.read_bytes()
    except OSError as error:
        raise Unreadable(f"{error.strerror}.") from error


def parse(source: Path | bytes) -> object:
    """Raises `Unreadable`. Fractions are `Decimal`s, so that the ids 1.1 and 1.10 stay apart."""
    try:
        return _parse(content_of(source) if isinstance(source, Path) else source)
    except json.JSONDecodeError as error:
        raise Unreadable(_explain(error), (error.lineno, error.colno)) from error
    except UnicodeDecodeError as error:
        lines = error.object[: error.start].decode(error.encoding, "replace").split("\n")
        raise Unreadable("the text is not UTF-8.", (len(lines), len(lines[-1]) + 1)) from error
    except UnicodeEncodeError as error:
        raise Unreadable("A \\u escape is half of a character.") from error
    except RecursionError as error:
        raise Unreadable(_TOO_DEEP) from error
    except (ValueError, ArithmeticError) as error:
        raise Unreadable("A number is too large or too small.") from error


def _check_size(size: int) -> None:
    if size > MAX_CURRICULUM_FILE_BYTES:
        raise Unreadable(f"The file is larger than {MAX_CURRICULUM_FILE_BYTES >> 20} MiB.")


def _parse(content: bytes) -> object:
    _check_size(len(content))
    if len(content) > 2 * MAX_CURRICULUM_FILE_FRACTIONS:  # A smaller file cannot reach a limit.
        _check_counts(content)
    document = json.loads(
        content, object_pairs_hook=_tidy, parse_float=_decimal, parse_constant=_no_number
    )
    if is_too_deep(document):
        raise Unreadable(_TOO_DEEP)
    return document


def _check_counts(content: bytes) -> None:
    for containers, values, fractions in running_counts(content):
        if containers > MAX_CURRICULUM_FILE_CONTAINERS or values > MAX_CURRICULUM_FILE_VALUES:
            raise Unreadable(
                f"The file has more than {MAX_CURRICULUM_FILE_CONTAINERS:,} objects and lists, or "
                f"{MAX_CURRICULUM_FILE_VALUES:,} values. Split it."
            )
        if fractions > MAX_CURRICULUM_FILE_FRACTIONS:
            raise Unreadable(
                f"The file has more than {MAX_CURRICULUM_FILE_FRACTIONS:,} decimal numbers. "
                "Split it."
            )


def _explain(error: json.JSONDecodeError) -> str:
    """Names the slips of hand-written JSON, for which the parser has only general words."""
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if not before and not rest:
        return "the file is empty."
    if "trailing comma" in error.msg or (before.endswith(",") and rest.startswith(("]", "}"))):
        return "JSON allows no comma after the last entry."
    if rest.startswith("```"):
        return "the Markdown fence (```) is no part of JSON."
    if rest.startswith(("//", "/*")):
        return "JSON allows no comments."
    if rest.startswith(tuple("'“”„‘’")):
        return 'JSON needs straight double quotes (").'
    if error.msg.startswith("Invalid \\"):
        return _single_backslash(error)
    if error.msg.startswith("Invalid control"):
        return "a text lacks its closing quote, or holds a line break or tab (write \\n or \\t)."
    return f"{error.msg.removesuffix(' at')}."


def _single_backslash(error: json.JSONDecodeError) -> str:
    found = _ESCAPE.search(error.doc, error.doc.rfind("\\", 0, error.pos + 1))
    typed = found[0] if found else "\\"
    return (
        f"in JSON a backslash must be doubled, so write \\{typed} for {typed}. "
        r"Do so in all TeX, since JSON takes \times or \frac for a control character."
    )


def _tidy(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """An object as a clean file would have it: null is absent, and accents are composed."""
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if value is not None or key in _DEFINING_LISTS:
            composed = [] if value is None else _composed(value)
            first = fields.setdefault(_composed(key), composed)
            if first is not composed and first != composed:
                owner = dict(pairs).get("id")
                where = f'the object with id "{owner}"' if owner else "one object"
                raise Unreadable(f'The field "{key}" has two different values in {where}.')
    return fields


def _composed(value: Any) -> Any:
    if isinstance(value, str) and not value.isascii():
        value.encode()  # JSON can spell a lone surrogate, which nothing could store or send.
        return unicodedata.normalize("NFC", value)
    if isinstance(value, list) and not {str, list}.isdisjoint(map(type, value)):
        return [_composed(item) for item in value]
    return value


def _decimal(literal: str) -> Decimal:
    number = Decimal(literal)
    if abs(number.adjusted()) > _MAX_EXPONENT:
        raise OverflowError
    return number


def _no_number(name: str) -> NoReturn:
    raise Unreadable(f"{name} is not a JSON number.")
