"""Reads a file of pairs. A line is `key ¦ option=value ...`, and its answers follow, indented."""

from pathlib import Path
from typing import NamedTuple

from skillpilot.marking import Form, Key, Kind

OPTIONS = {
    "form": Form,
    "kind": Kind,
    "tolerance": float,
    "prompt": str,
    "accept": lambda text: tuple(text.split(" ¶ ")),
    "choices": lambda text: tuple(text.split(" ¶ ")),
}


class Pair(NamedTuple):
    key: Key
    answer: str
    expected: str


def pairs(path):
    found, key = [], None
    for line in Path(path).read_text(encoding="utf-8").splitlines():
        if line.startswith("  "):
            expected, _, answers = line.strip().partition(" ")
            found += [Pair(key, answer, expected) for answer in answers.split(" ¦ ")]
        elif line and not line.startswith("#"):
            answer, *options = line.split(" ¦ ")
            named = (option.split("=", 1) for option in options)
            key = Key(answer, **{name: OPTIONS[name](text) for name, text in named})
    return found
