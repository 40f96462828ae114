"""Marks text answers and choices."""

import re
import unicodedata

from rapidfuzz.distance import OSA

from skillpilot.marking.verdicts import (
    RIGHT,
    WRONG,
    Key,
    Mark,
    Reason,
    Unreadable,
    Verdict,
    unfinished,
)

_TYPOGRAPHY = str.maketrans("’‘´`„“”«»–—−", '\'\'\'\'"""""---', "\u200b\u00ad\ufeff")
_SYMBOL = re.compile(r"(?i:([a-z])\1)+|[a-zμ][A-Z][a-z]?")
"""A genotype such as AaBb, or a unit such as mW."""
_ELEMENTS = re.compile(r"(?:[A-Z][a-z]?[\d₀-₉]*){1,2}")


def folded(text: str) -> str:
    """Not `casefold`, which would take Masse for Maße."""
    text = " ".join(unicodedata.normalize("NFKC", text.translate(_TYPOGRAPHY)).lower().split())
    return re.sub(r"(?<!\d) | (?!\d)", "", text.rstrip(' .!?,;:。"').lstrip('"') or text)


def _unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _case_counts(answer: str, right: str, prompt: str) -> bool:
    """CO is not Co, but no is No. A prompt may also use both spellings, as with x and X."""
    both = {each.strip(" .") for each in (answer, right)}
    is_symbol = any(map(_SYMBOL.fullmatch, both)) or all(map(_ELEMENTS.fullmatch, both))
    is_used = len(right) < 3 and both <= set(re.findall(r"\w+", prompt))
    return len(both) == 2 and all(map(str.isalnum, both)) and (is_symbol or is_used)


def mark_text(answer: str, key: Key) -> Mark:
    given, wanted = folded(answer), [folded(each) for each in (key.answer, *key.accept)]
    is_factorial = re.fullmatch(r"(\d+|[a-z])!", key.answer.strip())
    if given in wanted and not (is_factorial and given == wanted[0] and "!" not in answer):
        alike = (each for each in (key.answer, *key.accept) if folded(each) == given)
        is_other = all(_case_counts(answer, each, key.prompt) for each in alike)
        return unfinished(Reason.LETTER_CASE) if is_other else RIGHT
    for each in wanted:
        slips = OSA.distance(_unaccented(given), _unaccented(each))
        if slips <= min(len(each) // 4, 2) and re.findall(r"\d", given) == re.findall(r"\d", each):
            return Mark(Verdict.WRONG, Reason.SPELLING)
    return WRONG


def mark_choice(answer: str, key: Key) -> Mark:
    """The answer is the text of a choice. Case counts only where it tells two choices apart."""
    right = {each.strip() for each in (key.answer, *key.accept)}
    offered = right | {each.strip() for each in key.choices}
    meant = {answer.strip()} & offered or {c for c in offered if folded(c) == folded(answer)}
    if len(meant) != 1:
        raise Unreadable(Reason.NOT_A_CHOICE)
    return RIGHT if meant <= right else WRONG
