"""Marks text answers and choices."""

import re
import unicodedata

from rapidfuzz.distance import OSA

from skillpilot.marking.verdicts import RIGHT, WRONG, Key, Mark, Reason, Unreadable, Verdict

_TYPOGRAPHY = str.maketrans("’‘´`„“”«»–—−", '\'\'\'\'"""""---', "\u200b\u00ad\ufeff")


def folded(text: str) -> str:
    """Not `casefold`, which would take Masse for Maße."""
    text = " ".join(unicodedata.normalize("NFKC", text.translate(_TYPOGRAPHY)).lower().split())
    return re.sub(r"(?<!\d) | (?!\d)", "", text.rstrip(' .!?,;:。"').lstrip('"') or text)


def _unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def mark_text(answer: str, key: Key) -> Mark:
    given, wanted = folded(answer), [folded(each) for each in (key.answer, *key.accept)]
    is_factorial = re.fullmatch(r"(\d+|[a-z])!", key.answer.strip())
    if given in wanted and not (is_factorial and given == wanted[0] and "!" not in answer):
        return RIGHT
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
