"""The ways in which an entry can be read, the likeliest first."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from skillpilot.marking import units, values
from skillpilot.marking.grammar import Node, parse
from skillpilot.marking.notation import symbolic
from skillpilot.marking.verdicts import Unreadable

_DIGITS = re.compile(r"\d+(?:[.,](?:\d*‾)?\d+)+")
_GROUPED = {mark: re.compile(rf"[1-9]\d{{0,2}}(?:\{mark}\d{{3}})+(?!\d)") for mark in ".,"}
_EITHER = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:,\d{3}|\.000)(?![.,]?\d)")
_SCIENTIFIC = re.compile(r"(?<![\w.^])(\d*\.?\d+)[eE]([-+]?\d+)(?![.\w^])")
_FACTORS = r"(?:[\d.]+|[a-zπ]|\([^()]*\))(?:\^\d+)?(?:(?:[a-zπ]|\([^()]*\))(?:\^\d+)?)+"
LONG_DIVISOR = re.compile(rf"(/)(?![a-z]{{2,}}\()({_FACTORS})")
# What a learner may have meant, where the rules of notation say otherwise.
_SLIPS = [
    (LONG_DIVISOR, r"\1(\2)"),
    (re.compile(r"(\^|√)(-?[\d.]+[a-z]+|[a-z]{2}\b|\d+/\d+)"), r"\1(\2)"),
    (re.compile(r"(?<![\d.,])([1-9]\d{0,2})\.(\d{3})(?![.,]?\d)"), r"\1\2"),
    (re.compile(r"(?<=\d)e(?=[-+]\d)"), "*e"),
    (re.compile(r"(?<![a-z])([a-z])([2-9])(?![\d.])"), r"\1^\2"),
    (re.compile(r"(?<![a-z])([a-z])([2-9])(?![\d.])"), r"\2\1"),
    (re.compile(r"^(\d+) ?∧ ?(\d+)/(\d+)$"), r"⊞{\1}{\2}{\3}"),
    (re.compile(r"(?<=\d)x(?=\d)"), "*"),
    (re.compile(r"^(\d+):([0-5]\d)$"), r"⊞{\1}{\2}{60}"),
    (re.compile(r"\+-"), "±"),
    (re.compile(r"^(-?\d+), (\d+)$"), r"\1.\2"),
    (re.compile(r"log(?! ?_|\d)"), "ln"),
    (re.compile(r"^[A-Z]?\((-?[\d.,]+) ?/ ?(-?[\d.,]+)\)$"), r"⟨\1;\2⟩"),
]


class Reading(NamedTuple):
    tree: Node
    unit: str = ""


def _ungrouped(digits: str) -> str:
    """Takes out the marks that can only stand for thousands: 1.000,5 and 1,000,000."""
    for mark, other in (".,", ",."):
        whole = digits.partition(other)[0]
        if _GROUPED[mark].fullmatch(whole) and len(re.findall("[.,]", digits)) > 1:
            return digits.replace(mark, "")
    return digits


def _decimal(match: re.Match[str]) -> str:
    digits = _ungrouped(match[0])
    return digits.replace(",", ".") if len(re.findall("[.,]", digits)) == 1 else digits


def _spellings(text: str) -> list[str]:
    """A comma between digits is a decimal mark, or it separates."""
    both = [_DIGITS.sub(_decimal, text), text]
    if re.search(r"[([{⟨][^;]*\d,\d", text) and not re.search(r";|\d,\d[^][(){}]*, ", text):
        both.reverse()
        if re.fullmatch(r"[([][-\d,]+[])]", text):
            both.pop()
    elif re.search(r"(?:^|; ?)[([]-?\d+,\d+[])] ?(?:;|$)", text):
        both.reverse()  # (1,2); (3,4)
    elif re.fullmatch(r"\[[-\d,]+(?:; ?[-\d,]+)+\]", text):
        both.append(symbolic(text.replace(",", ", ")))  # The rows of a matrix.
    return list(dict.fromkeys(both))


def _tree(text: str) -> Node:
    tree = parse(_SCIENTIFIC.sub(r"{\1*10^{\2}}", text))
    values.refuse_if_too_big(tree)
    return tree


def readings(text: str, unit: str = "") -> list[Reading]:
    """The readings of a plain text that differ only in what its commas do. At least one."""
    found, faults = [], []
    for spelling in _spellings(symbolic(text)):
        try:
            found.append(Reading(_tree(spelling), unit))
        except Unreadable as fault:
            faults.append(fault)
    if not found:
        raise faults[0]
    return found


def as_thousands(text: str) -> Reading | None:
    """The other reading of 1,000, if the text has such a number."""
    if _EITHER.search(text):
        number, unit = units.split(_EITHER.sub(lambda match: re.sub("[.,]", "", match[0]), text))
        with suppress(Unreadable):
            return readings(number, unit)[0]
    return None


def slips(text: str, unit: str) -> Iterator[Reading]:
    text = _DIGITS.sub(_decimal, symbolic(text))
    for pattern, meant in _SLIPS:
        if pattern.search(text):
            with suppress(Unreadable):
                yield Reading(_tree(pattern.sub(meant, text)), unit)
