"""Spell out strings that are likely to match a regular expression. Callers check them."""

import re
import string
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any

# The standard library's parser has no public name and no type stubs. Hypothesis would do this
# job too, but its examples differ between versions, and a report must be reproducible.
_PARSER = import_module("re._parser")

ALPHABET = string.ascii_letters + string.digits + "-_ ä" + string.punctuation
_CATEGORIES = {"DIGIT": r"\d", "WORD": r"\w", "SPACE": r"\s"}


def spellings(pattern: str, lengths: list[int]) -> Iterator[str]:
    """Strings for the pattern, as near to each length as it allows, the plainest first."""
    tree = _parse(pattern)
    for variant in range(len(ALPHABET)):
        shortest = len(_Speller(variant, 0).spell(tree))
        for length in lengths:
            text = _Speller(variant, length - shortest).spell(tree)
            # Padding helps where the pattern is not anchored at that end.
            padding = ALPHABET[variant]
            yield from (text, text.ljust(length, padding), text.rjust(length, padding))


@cache
def _parse(pattern: str) -> Any:
    try:
        return _PARSER.parse(pattern)
    except re.error:
        return []


@dataclass
class _Speller:
    variant: int  # which branch, and which character of a class, to take
    spare: int  # characters still to spend on optional repeats

    def spell(self, tree: Any) -> str:
        return "".join(self._token(str(operator), argument) for operator, argument in tree)

    def _token(self, operator: str, argument: Any) -> str:
        match operator:
            case "LITERAL":
                return chr(argument)
            case "ANY":
                return self._pick(ALPHABET)
            case "NOT_LITERAL":
                return self._pick(ALPHABET.replace(chr(argument), ""))
            case "IN":
                return self._pick(_members(tuple(argument)))
            case "BRANCH":
                return self.spell(argument[1][self.variant % len(argument[1])])
            case "SUBPATTERN":
                return self.spell(argument[-1])
            case "MAX_REPEAT" | "MIN_REPEAT":
                return self._repeat(*argument)
            case _:
                return ""

    def _pick(self, characters: str) -> str:
        return characters[self.variant % len(characters)] if characters else ""

    def _repeat(self, least: int, most: int, tree: Any) -> str:
        unit = _Speller(self.variant, 0).spell(tree)
        optional = min(most - least, max(self.spare, 0) // max(len(unit), 1))
        self.spare -= optional * len(unit)
        times = least + optional
        return unit * (times - 1) + self.spell(tree) if times else ""


@cache
def _members(entries: tuple[tuple[Any, Any], ...]) -> str:
    negated = str(entries[0][0]) == "NEGATE"
    named = "".join(_named(str(kind), value) for kind, value in entries)
    if negated:
        return "".join(character for character in ALPHABET if character not in named)
    return "".join(dict.fromkeys([*filter(named.__contains__, ALPHABET), *named]))


def _named(kind: str, value: Any) -> str:
    if kind == "LITERAL":
        return chr(value)
    if kind == "RANGE":
        inside = [character for character in ALPHABET if value[0] <= ord(character) <= value[1]]
        return "".join([*inside, chr(value[0]), chr(value[1])])
    if kind == "CATEGORY":
        escape = _CATEGORIES[str(value).rpartition("_")[2]]
        return "".join(re.findall(escape.upper() if "NOT" in str(value) else escape, ALPHABET))
    return ""
