"""How likely right answers are by guessing, and when they make a run (rule 40).

A typed answer counts as less than one in ten unless it is among the first things that a guesser
tries. Three typed answers then make a run, which a learner who slips once in ten has after 3.7
answers on average. A run of four would take 5.2.
"""

import math
import re
from collections import Counter
from collections.abc import Collection, Sequence
from fractions import Fraction

from skillpilot.marking import Key, Kind

SHORTEST_RUN = 3
_BY_LUCK = Fraction(1, 1000)
_ONE_OF_TWO = Fraction(1, 2)
_FIRST_TRY = Fraction(1, 5)
_SMALL_NUMBER = Fraction(1, 12)
_ANYTHING_ELSE = Fraction(1, 50)

_PAIRS = re.compile(
    r"yes|no|true|false|right|wrong|even|odd|positive?|negative?|[<>=≤≥+-]|an?"
    r"|ja|nein|wahr|falsch|richtig|(un)?gerade|der|die|das"
)
_FIRST_TRIES = re.compile(r"[01a-z]|dne|none|undefined|no solution|keine( lösung)?|∅|∞|inf(ty)?")
_SMALL_NUMBERS = re.compile(r"-?(\d|10)")
_OR = re.compile(r"\b(or|oder)\b")


def chance(key: Key) -> Fraction:
    """The chance of guessing one exercise, taken alone."""
    right = {key.answer, *key.accept}
    if key.kind is Kind.CHOICE:
        return Fraction(len(right & {*key.choices}) or 1, len({*key.choices}) or 1)
    prompt = _plain(key.prompt)
    return max(_typed(_value(each), key.kind, prompt) for each in right)


def chances(keys: Sequence[Key]) -> list[Fraction]:
    """The chances of all exercises of one goal, where a key that keeps recurring is easier."""
    values = [_value(key.answer) for key in keys]
    counts, others = Counter(values), max(len(keys) - 1, 1)
    return [
        max(chance(key), Fraction(counts[value] - 1, others))
        for key, value in zip(keys, values, strict=True)
    ]


def is_run(chances: Collection[Fraction]) -> bool:
    """Whether right answers to exercises with these chances check a goal.

    Given all of a goal's usable exercises, it tells whether they allow a run at all.
    """
    return len(chances) >= SHORTEST_RUN and math.prod(chances) < _BY_LUCK


def _typed(value: str, kind: Kind, prompt: str) -> Fraction:
    is_offered = (kind is Kind.TEXT or _OR.search(prompt)) and _is_named(value, prompt)
    if _PAIRS.fullmatch(value) or (is_offered and _OR.search(prompt)):
        return _ONE_OF_TWO
    if is_offered or _FIRST_TRIES.fullmatch(value):
        return _FIRST_TRY
    return _SMALL_NUMBER if _SMALL_NUMBERS.fullmatch(value) else _ANYTHING_ELSE


def _is_named(value: str, prompt: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(value)}(?!\w)", prompt))


def _value(answer: str) -> str:
    """`x = 0` is guessed by typing 0."""
    return re.sub(r"^[a-z] ?= ?", "", _plain(answer)).rstrip(".!")


def _plain(text: str) -> str:
    text = re.sub(r"\\d?frac\{(\w+)\}\{(\w+)\}", r"\1/\2", text.lower().replace("−", "-"))
    return " ".join(re.sub(r"\\[()\[\]]|[$\\{}]", "", text).split())
