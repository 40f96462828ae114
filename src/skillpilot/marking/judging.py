"""Marks a mathematical answer by its best reading, and asks back where that is in doubt."""

import re
from contextlib import suppress
from functools import lru_cache

from skillpilot.marking import task, units, words
from skillpilot.marking.comparing import Comparison, labelled
from skillpilot.marking.grammar import COMPOUND, Node
from skillpilot.marking.notation import plain
from skillpilot.marking.quantities import compare
from skillpilot.marking.readings import Reading, as_thousands, readings, slips
from skillpilot.marking.tex import tex
from skillpilot.marking.values import mp, value
from skillpilot.marking.verdicts import (
    RIGHT,
    Form,
    Key,
    Mark,
    Reason,
    Unreadable,
    Verdict,
    rank,
    unfinished,
)

_ROUNDED_TOO = re.compile(r"[^≈;]+≈ *(?P<number>-?\d+(?:[.,](?P<places>\d+))?) *")


def readings_in(text: str, prompt: str, nouns: str = "") -> list[Reading]:
    """5m is five times m, unless there is a prompt and it has no such variable."""
    number, unit = units.split(text, nouns)
    if unit and (_are_variables(unit, prompt) if prompt else units.could_be_variables(text)):
        return readings(text)
    return readings(number, unit)


def _are_variables(unit: str, prompt: str) -> bool:
    return all(
        task.has_variable(prompt, letter)
        for letter in unit
        if not letter.isdigit() and letter not in "^{}/* -"
    )


@lru_cache(1024)
def read_key(text: str, prompt: str) -> Reading:
    text = plain(text)
    return readings_in(text, prompt, nouns=text)[0]


def judge(answer: str, right: str, key: Key) -> Mark:
    prompt = key.prompt[: task.MAX_PROMPT]
    try:
        wanted = read_key(right, prompt)
    except Unreadable:
        is_same = words.folded(answer) == words.folded(right)
        return RIGHT if is_same else Mark(Verdict.UNREADABLE, Reason.FAULTY_KEY)
    if answer.strip() == right.strip():
        return RIGHT
    # The tolerance is a float, and an answer on its edge is within it.
    how = Comparison(key.form, mp().mpf(key.tolerance or 0) * (1 + 1e-9), prompt)
    try:
        mark = _judged(answer, wanted, right, how)
        if mark == RIGHT and units.differ_in_case(plain(answer), plain(right)):
            return unfinished(Reason.LETTER_CASE)
        if mark == RIGHT and (rounded := _ROUNDED_TOO.fullmatch(answer)):
            return _judged_as_rounded(rounded, wanted, right, how)
        return mark
    except Unreadable as fault:
        return Mark(Verdict.UNREADABLE, fault.reason)


def _judged_as_rounded(rounded: re.Match[str], key: Reading, right: str, how: Comparison) -> Mark:
    """In `√2 ≈ 1.41` only the exact part was judged. The rest may be rough, but not false."""
    term = labelled(key.tree)[1]
    if key.unit or term.names or term.has(*COMPOUND, "pm"):
        return RIGHT
    size, places = abs(value(term) or 0), len(rounded["places"] or "")
    slack = max(how.tolerance, 0.99 * 10.0**-places, size / 20)
    mark = _judged(rounded["number"], key, right, Comparison(Form.ANY, slack, how.prompt))
    return mark if mark.verdict == Verdict.WRONG else RIGHT


def _judged(answer: str, key: Reading, right: str, how: Comparison) -> Mark:
    text = plain(answer)
    number, unit, key = _with_units_agreed(text, key, right, how.prompt)
    found = readings(number, unit)
    key = _as_answered(key, right, found[0])
    marks = ((_compared(each, key, how), each) for each in found)
    mark, best = min(marks, key=lambda pair: rank(pair[0]))
    is_list = mark == RIGHT and best.tree.op in ("list", "tuple", "set") and best != found[0]
    if not is_list and best.tree.op not in ("tuple", "set") and (other := as_thousands(text)):
        return _question(tex(found[0]), tex(other))
    is_bare = unit and not key.unit and "\\text" not in answer
    is_the_number = mark == RIGHT or mark.reason is Reason.DROP_UNIT
    if is_bare and is_the_number and not readings_in(text, how.prompt, text)[0].unit:
        return _question(rf"{tex(Reading(best.tree))}\cdot {unit}", tex(best))
    if mark.verdict == Verdict.WRONG:
        if read_key(right, how.prompt).unit and units.are_mixed(text):
            raise Unreadable(Reason.WRONG_UNIT)
        _refuse_words(text, best.tree.names - key.tree.names)
        for other in () if "{.}" in answer else slips(number, unit):
            if _compared(other, key, how).verdict != Verdict.WRONG:
                return _question(tex(found[0]), tex(other))
    return mark


def _with_units_agreed(
    text: str, key: Reading, right: str, prompt: str
) -> tuple[str, str, Reading]:
    """The answer's number and unit, and the key. Letters are a unit on both sides or on neither."""
    number, unit = units.split(text, f"{prompt} {right}")
    if not unit or key.unit or not labelled(key.tree)[1].names:
        return number, unit, key
    if (glued := units.split(plain(right)))[1] and not units.could_be_variables(text):
        return number, unit, readings(*glued)[0]  # 500 cm for the key 5m
    return text, "", key


def _as_answered(key: Reading, right: str, answer: Reading) -> Reading:
    """The key's other reading, if the answer shows that this one was meant."""
    if answer.tree.op in ("list", "and") and re.fullmatch(r"-?[1-9]\d*,\d+", plain(right)):
        return readings(plain(right))[-1]  # The key 8,13 was meant as two numbers.
    if key.unit and not answer.unit and labelled(answer.tree)[1].names and len(key.unit) < 3:
        with suppress(Unreadable):
            return readings(plain(right))[0]  # t·4 for the key 4 t
    return key


def _compared(answer: Reading, key: Reading, how: Comparison) -> Mark:
    tree = _in_the_keys_case(answer.tree, key.tree, how.prompt)
    return compare(Reading(tree, answer.unit), key, how)


def _question(*readings_in_tex: str) -> Mark:
    return Mark(Verdict.UNREADABLE, Reason.AMBIGUOUS, readings_in_tex)


def _refuse_words(text: str, strange_names: set[str]) -> None:
    """A short word reads as a product of variables that the key does not have."""
    letters = "".join(name for name in strange_names if not name[1:])
    if letters and re.search(f"(?:^| )[{letters}ei]{{2,}}(?:$| )", text):
        raise Unreadable(Reason.WORDS)


def _in_the_keys_case(answer: Node, key: Node, prompt: str) -> Node:
    """A phone makes X of x. That is forgiven unless both letters are in use."""
    own, wanted = answer.names, key.names | {"e", "i"}
    swapped = {
        name: Node("const" if name in "EI" else "var", (), name.swapcase())
        for name in own - wanted
        if name.swapcase() in wanted - own and not task.uses_letter(prompt, name)
    }
    return answer.replacing(swapped) if swapped else answer
