"""Judges a JSON file of very many values before they are built.

A tiny value takes thirty times its size in memory. So the values are counted first, and a file with
many is read in ever longer beginnings. A faulty one then costs little more than its sound part.
"""

import io
import json
import re
from collections.abc import Iterator
from functools import cache
from itertools import islice

from skillpilot.bounds.limits import MAX_JSON_DEPTH
from skillpilot.bounds.validation import Rule
from skillpilot_generated.wire import document

_CHUNK = 256 * 1024
_GROWTH = 4
_NO_BRACKETS = re.compile(r"[^][{}]+")
_CLOSERS = str.maketrans("[{", "]}")
_MANY_CARDS = 1000
_MARKS = (b'"goals"', b'"cards"', b'"curricula"', b"\\u006", b"\\u007")
"""The field names that tell a file's kind, and the escapes with which JSON could spell them."""


def running_counts(content: bytes) -> Iterator[tuple[int, int, int]]:
    """After each chunk, yields the containers, values and decimal numbers so far.

    The last two counts are estimates.
    """
    containers = commas = points = exponents = 0
    for part in _outside_of_texts(content):
        containers += part.count("{") + part.count("[")
        commas += part.count(",")
        points += part.count(".")
        exponents += part.lower().count("e") - part.count("true") - part.count("false")
        yield containers, commas + 1, max(points, exponents)


def beginnings(content: bytes) -> Iterator[str]:
    """Ever longer beginnings of the file, each closed so that it is valid JSON if the file is.

    Together they are shorter than the file.
    """
    size = _CHUNK
    while 2 * size <= len(content):
        yield _closed(content[:size].decode(json.detect_encoding(content), "ignore"))
        size *= _GROWTH


def is_foreign(beginning: object, content: bytes) -> bool:
    """Whether the file is surely no landscape, deck or manifest."""
    if isinstance(beginning, list):
        return True
    encoding = json.detect_encoding(content).removesuffix("-sig")
    return encoding == "utf-8" and not any(mark in content for mark in _MARKS)


def fault_in(beginning: object) -> str | None:
    """A fault that nothing in the rest of the file could mend."""
    match beginning:
        case {"goals": goals}:
            return _violation("landscape", "goals", goals)
        case {"cards": cards}:
            return _violation("deck", "cards", cards) or _lack_of_cards(cards)
    return None


def _violation(kind: str, field: str, entries: list[object]) -> str | None:
    for each in islice(_rule(kind, field).violations(entries), 2):
        # The last entry is cut off, perhaps before a field that it needs.
        if each.schema_path[-1] != "required" or each.path != (len(entries) - 1,):
            return f"{'/'.join(map(str, ['', field, *each.path]))}: {each.error.message[-200:]}"
    return None


def _lack_of_cards(cards: list[dict[str, object]]) -> str | None:
    if len(cards) < _MANY_CARDS or any(map(_may_be_complete, cards)):
        return None
    return f"none of the first {len(cards):,} cards has an id, a front and a back"


def _may_be_complete(card: dict[str, object]) -> bool:
    return "id" in card and {"fron", "back"} <= {name[:4] for name in card}


@cache
def _rule(kind: str, field: str) -> Rule:
    return Rule(document(f"curriculum-{kind}-v1"), ("properties", field))


def _closed(text: str) -> str:
    """Cuts the text at its last comma between values, and closes the brackets left open there."""
    parts = text.replace("\\\\", "..").replace('\\"', "..").split('"')
    while parts and (len(parts) % 2 == 0 or "," not in parts[-1]):
        parts.pop()
    if not parts:
        return "null"
    parts[-1] = parts[-1].rpartition(",")[0]
    brackets = _NO_BRACKETS.sub("", "".join(parts[::2]))
    for _ in range(MAX_JSON_DEPTH):
        brackets = brackets.replace("{}", "").replace("[]", "")
    return text[: sum(map(len, parts)) + len(parts) - 1] + brackets[::-1].translate(_CLOSERS)


def _outside_of_texts(content: bytes) -> Iterator[str]:
    with io.TextIOWrapper(io.BytesIO(content), json.detect_encoding(content), "replace") as text:
        quotes, escape = 0, ""
        while chunk := text.read(_CHUNK):
            plain = (escape + chunk).replace("\\\\", "").replace('\\"', "")
            parts, escape = plain.split('"'), "\\" if plain.endswith("\\") else ""
            yield "".join(parts[quotes % 2 :: 2])
            quotes += len(parts) - 1
