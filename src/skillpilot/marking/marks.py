"""The four functions of the package."""

import re
from contextlib import suppress
from threading import Lock

from skillpilot.marking import task, units, words
from skillpilot.marking.comparing import labelled
from skillpilot.marking.grammar import COMPOUND, Node
from skillpilot.marking.judging import judge, read_key, readings_in
from skillpilot.marking.notation import MAX_LENGTH, plain
from skillpilot.marking.readings import LONG_DIVISOR, as_thousands
from skillpilot.marking.tex import tex
from skillpilot.marking.values import Number, exact, value
from skillpilot.marking.verdicts import (
    Key,
    Kind,
    Mark,
    Preview,
    Reason,
    Unreadable,
    Verdict,
    rank,
)

_COMPUTING = Lock()


def mark(answer: str, key: Key) -> Mark:
    try:
        if not answer.strip():
            raise Unreadable(Reason.EMPTY)
        if len(answer) > max(map(len, (key.answer, *key.accept, *key.choices, " " * MAX_LENGTH))):
            raise Unreadable(Reason.TOO_BIG)
        if key.kind != Kind.MATH:
            return (words.mark_text if key.kind == Kind.TEXT else words.mark_choice)(answer, key)
        with _COMPUTING:
            return min((judge(answer, each, key) for each in (key.answer, *key.accept)), key=rank)
    except Unreadable as fault:
        return Mark(Verdict.UNREADABLE, fault.reason)


def read(answer: str) -> Preview:
    try:
        with _COMPUTING:
            text = plain(answer)
            first = readings_in(text, "", nouns=text)[0]
            if (other := as_thousands(text)) and first.tree.op not in ("tuple", "set"):
                return Preview((tex(first), tex(other)), Reason.AMBIGUOUS)
            return Preview((tex(first),))
    except Unreadable as fault:
        return Preview((), fault.reason)


def check(key: Key) -> Reason | None:
    """Covers `accept` too. AMBIGUOUS is a key such as 1,000 or 1/2x, which needs rewriting."""
    for each in (key.answer, *key.accept):
        if not each.strip():
            return Reason.EMPTY
        if key.kind == Kind.MATH and (reason := _fault_of(each, key.prompt[: task.MAX_PROMPT])):
            return reason
    if key.kind == Kind.CHOICE and key.answer.strip() not in map(str.strip, key.choices):
        return Reason.NOT_A_CHOICE
    return None


def rounding(key: Key) -> float | None:
    """Half a unit of the last digit, if the prompt asks to round or the digits suggest it."""
    prompt = key.prompt[: task.MAX_PROMPT]
    with suppress(Unreadable), _COMPUTING:
        tree = labelled(read_key(key.answer, prompt).tree)[1]
        half = _half_of_the_last_digit(tree, prompt) if key.kind == Kind.MATH else 0
        return float(half) if 1e-300 < half < 1e300 else None
    return None


def _half_of_the_last_digit(tree: Node, prompt: str) -> Number:
    """It is 0 unless the tree is a decimal that looks rounded, perhaps times a power of ten."""
    while tree.op in ("neg", "%", "°"):
        tree = tree.args[0]
    number, *power = tree.args if tree.op == "mul" else (tree,)
    number = number.args[0] if number.op == "neg" else number
    is_ten_to = all(each.op == "pow" and each.args[0].text == "10" for each in power)
    if number.op != "num" or "‾" in number.text or not is_ten_to or tree.names:
        return 0
    if not (size := value(tree)) or not (digits := exact(number.text)):
        return 0
    places = len(number.text.partition(".")[2])
    half = abs(size) * digits.denominator / digits.numerator / 10**places / 2
    significant = len(number.text.replace(".", "").lstrip("0"))
    is_long = places and significant >= (2 if power else 3) and (power or 16 % digits.denominator)
    is_solved_exactly = any(each.op == "rel" for each in task.terms(prompt)) and not power
    is_rounded = task.ROUNDING.search(prompt) or (is_long and not is_solved_exactly)
    return half if is_rounded and not _asks_for_the_digits(prompt, size, half) else 0


def _asks_for_the_digits(prompt: str, size: Number, half: Number) -> bool:
    """In "Round 18.379" or "Add 1.25 and 2.13", the exact digits are the point."""
    given = [value(each) for each in task.terms(prompt) if not each.names]
    is_given = any(x is not None and abs(abs(x) - abs(size)) <= half for x in given)
    return is_given or bool(re.match(r"(?i)\W*runde? \W*\d|\W*round \W*\d", prompt))


def _fault_of(text: str, prompt: str) -> Reason | None:
    try:
        with _COMPUTING:
            tree, text = read_key(text, prompt).tree, plain(text)
            is_grouped = as_thousands(text) and not tree.has("tuple", "set")
            if is_grouped or LONG_DIVISOR.search(units.split(text)[0]):
                return Reason.AMBIGUOUS
            is_term = not tree.has(*COMPOUND, "pm")
            return Reason.SYNTAX if is_term and value(tree) is None else None
    except Unreadable as fault:
        return fault.reason
