"""Tells a mended typo from another goal.

Lost progress can be earned again, but inherited progress skips a lesson unseen. So a doubt counts
against the typo.
"""

import re
import unicodedata
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from itertools import groupby
from typing import TypeVar

from rapidfuzz.distance import OSA

_WORD = re.compile(
    r"""\d+(?:[.,]\d+)* | [^\W\d_]+ | [^\w\s.,;:!?"'*-]
    | (?<!\*)\*(?!\*) | [-:](?=\s*(?:\d|\w\b))  # Signs of arithmetic are no punctuation.
    """,
    re.VERBOSE,
)
_ROMAN = re.compile(r"[ivx]+")
_ACCENT = re.compile(r"(?<=[aou])(?:\u0308|e)|[\u0300-\u036f]")
_SHORTEST_WITH_ANY_SLIP = 5
_MAX_SLIPS = 2
_NEIGHBOURS = 6

Old = TypeVar("Old")
New = TypeVar("New")


def is_typo(one: str, other: str) -> bool:
    """Whether two folded texts differ only in punctuation, accents and up to two slips."""
    ours, theirs = _words(one), _words(other)
    if len(ours) != len(theirs):
        return "".join(ours) == "".join(theirs) and _numbers(ours) == _numbers(theirs)
    slips = [(a, b) for a, b in zip(ours, theirs, strict=True) if a != b]
    return bool(ours) and len(slips) <= _MAX_SLIPS and all(_is_slip(*pair) for pair in slips)


def is_typo_on_a_card(one: str, other: str) -> bool:
    """A laxer `is_typo`, for one side of a card whose other side has not changed."""
    is_close = OSA.distance(one, other, score_cutoff=1) <= 1 and max(len(one), len(other)) > 2
    return is_typo(one, other) or (is_close and _numbers(_words(one)) == _numbers(_words(other)))


def pairs_alike(
    olds: Mapping[Old, str], news: Mapping[New, str], fits: Callable[[Old, New], bool]
) -> list[tuple[Old, New]]:
    """Finds the pairs that fit each other and nothing else. The texts only narrow the search."""
    found = [pair for pair in dict.fromkeys(_neighbours(olds, news)) if fits(*pair)]
    old_uses, new_uses = Counter(old for old, _ in found), Counter(new for _, new in found)
    return [(old, new) for old, new in found if old_uses[old] == new_uses[new] == 1]


def _neighbours(olds: Mapping[Old, str], news: Mapping[New, str]) -> Iterator[tuple[Old, New]]:
    """Comparing all with all takes quadratic time. A slip spares a text's start or its end, so
    its partner is near it when the texts are sorted forwards or backwards."""
    for step in (1, -1):

        def order(text: str, step: int = step) -> tuple[list[str], str]:
            words = _words(text)
            return _numbers(words), "".join(words)[::step]

        keys = {old: order(text) for old, text in olds.items()}
        ranked = sorted(keys, key=keys.__getitem__)
        for new, text in news.items():
            at = bisect(ranked, order(text), key=keys.__getitem__)
            yield from ((old, new) for old in ranked[max(at - _NEIGHBOURS, 0) : at + _NEIGHBOURS])


def _words(text: str) -> list[str]:
    return _WORD.findall(_ACCENT.sub("", unicodedata.normalize("NFD", text)))


def _numbers(words: list[str]) -> list[str]:
    return [word for word in words if not word.isalpha() or _ROMAN.fullmatch(word)]


def _is_slip(one: str, other: str) -> bool:
    short, long = sorted([one, other], key=len)
    if _numbers([one, other]) or OSA.distance(one, other, score_cutoff=1) > 1:
        return False
    if any(unicodedata.east_asian_width(letter) == "W" for letter in long):
        return False  # Each sign is a word or a syllable.
    if len(long) >= _SHORTEST_WITH_ANY_SLIP:
        return long != f"a{short}"  # As in "symmetric" and "asymmetric".
    # In a short word, another letter makes another word: "sin" and "sinh", "DNA" and "RNA".
    is_doubled = [letter for letter, _ in groupby(one)] == [letter for letter, _ in groupby(other)]
    lacks_inner_letter = len(long) == 4 and short in (long[0] + long[2:], long[:2] + long[3:])
    return len(long) > 2 and (is_doubled or lacks_inner_letter or sorted(one) == sorted(other))
