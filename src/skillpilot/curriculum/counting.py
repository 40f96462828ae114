"""Counts a JSON file's values before they are built, since a tiny one takes much memory."""

import io
import json
from collections.abc import Iterator

_CHUNK = 256 * 1024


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


def _outside_of_texts(content: bytes) -> Iterator[str]:
    with io.TextIOWrapper(io.BytesIO(content), json.detect_encoding(content), "replace") as text:
        quotes, escape = 0, ""
        while chunk := text.read(_CHUNK):
            plain = (escape + chunk).replace("\\\\", "").replace('\\"', "")
            parts, escape = plain.split('"'), "\\" if plain.endswith("\\") else ""
            yield "".join(parts[quotes % 2 :: 2])
            quotes += len(parts) - 1
