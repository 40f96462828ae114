"""The four functions of the package."""

import re
from contextlib import suppress
from functools import lru_cache
from threading import Lock

from skillpilot.marking import task, units, words
from skillpilot.marking.comparing import Comparison, labelled
from skillpilot.marking.grammar import COMPOUND, Node
from skillpilot.marking.notation import MAX_LENGTH, plain
from skillpilot.marking.quantities import compare
from skillpilot.marking.readings import LONG_DIVISOR, Reading, as_thousands, readings, slips
from skillpilot.marking.tex import tex
from skillpilot.marking.values import exact, mp, value
from skillpilot.marking.verdicts import (
    RIGHT,
    Form,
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
_ROUNDED_TOO = re.compile(r"[^≈;]+≈ *(?P<number>-?\d+(?:[.,](?P<places>\d+))?) *")


def mark(answer: str, key: Key) -> Mark:
    try:
        if not answer.strip():
            raise Unreadable(Reason.EMPTY)
        if len(answer) > max(map(len, (key.answer, *key.accept, *key.choices, " " * MAX_LENGTH))):
            raise Unreadable(Reason.TOO_BIG)
        if key.kind != Kind.MATH:
            return (words.mark_text if key.kind == Kind.TEXT else words.mark_choice)(answer, key)
        with _COMPUTING:
            return min((_mark(answer, each, key) for each in (key.answer, *key.accept)), key=rank)
    except Unreadable as fault:
        return Mark(Verdict.UNREADABLE, fault.reason)


def read(answer: str) -> Preview:
    try:
        with _COMPUTING:
            text = plain(answer)
            first = _readings(text, "", nouns=text)[0]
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
        tree = labelled(_key(key.answer, prompt).tree)[1]
        while tree.op in ("neg", "%", "°"):
            tree = tree.args[0]
        number, *power = tree.args if tree.op == "mul" else (tree,)
        number = number.args[0] if number.op == "neg" else number
        is_ten_to = all(each.op == "pow" and each.args[0].text == "10" for each in power)
        if key.kind != Kind.MATH or number.op != "num" or "‾" in number.text or not is_ten_to:
            return None
        if tree.names or not (size := value(tree)) or not (digits := exact(number.text)):
            return None
        places = len(number.text.partition(".")[2])
        half = abs(size) * digits.denominator / digits.numerator / 10**places / 2
        significant = len(number.text.replace(".", "").lstrip("0"))
        is_long = (
            places and significant >= (2 if power else 3) and (power or 16 % digits.denominator)
        )
        given = [value(each) for each in task.terms(prompt) if not each.names]
        # In "Round 18.379" or "Add 1.25 and 2.13", the exact digits are the point.
        is_task = any(x is not None and abs(abs(x) - abs(size)) <= half for x in given)
        is_task = is_task or bool(re.match(r"(?i)\W*runde? \W*\d|\W*round \W*\d", prompt))
        is_solved_exactly = any(each.op == "rel" for each in task.terms(prompt)) and not power
        if not is_task and (task.ROUNDING.search(prompt) or (is_long and not is_solved_exactly)):
            return float(half) if 1e-300 < half < 1e300 else None
    return None


def _fault_of(text: str, prompt: str) -> Reason | None:
    try:
        with _COMPUTING:
            tree, text = _key(text, prompt).tree, plain(text)
            is_grouped = as_thousands(text) and not tree.has("tuple", "set")
            if is_grouped or LONG_DIVISOR.search(units.split(text)[0]):
                return Reason.AMBIGUOUS
            is_term = not tree.has(*COMPOUND, "pm")
            return Reason.SYNTAX if is_term and value(tree) is None else None
    except Unreadable as fault:
        return fault.reason


def _readings(text: str, prompt: str, nouns: str = "") -> list[Reading]:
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
def _key(text: str, prompt: str) -> Reading:
    text = plain(text)
    return _readings(text, prompt, nouns=text)[0]


def _in_the_keys_case(answer: Node, key: Node, prompt: str) -> Node:
    """A phone makes X of x. That is forgiven unless both letters are in use."""
    own, wanted = answer.names, key.names | {n.text for n in key.walk() if n.op == "const"}
    swapped = {
        name: Node("const" if name in "EI" else "var", (), name.swapcase())
        for name in own - wanted
        if name.swapcase() in wanted - own and not task.has_variable(prompt, name)
    }
    return answer.replacing(swapped) if swapped else answer


def _mark(answer: str, right: str, key: Key) -> Mark:
    prompt = key.prompt[: task.MAX_PROMPT]
    try:
        wanted = _key(right, prompt)
    except Unreadable:
        is_same = words.folded(answer) == words.folded(right)
        return RIGHT if is_same else Mark(Verdict.UNREADABLE, Reason.FAULTY_KEY)
    if answer.strip() == right.strip():
        return RIGHT
    # The tolerance is a float, and an answer on its edge is within it.
    how = Comparison(key.form, mp().mpf(key.tolerance or 0) * (1 + 1e-9), prompt)
    try:
        mark = _judged(answer, wanted, right, how)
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
    def judge(reading: Reading) -> Mark:
        tree = _in_the_keys_case(reading.tree, key.tree, how.prompt)
        return compare(Reading(tree, reading.unit), key, how)

    def ask(first: Reading, second: Reading) -> Mark:
        return Mark(Verdict.UNREADABLE, Reason.AMBIGUOUS, (tex(first), tex(second)))

    text = plain(answer)
    number, unit = units.split(text, f"{how.prompt} {right}")
    if unit and not key.unit and labelled(key.tree)[1].names:
        if (glued := units.split(plain(right)))[1] and not units.could_be_variables(text):
            key = readings(*glued)[0]  # 500 cm for the key 5m
        else:
            number, unit = text, ""
    found = readings(number, unit)
    if key.unit and not unit and labelled(found[0].tree)[1].names and len(key.unit) < 3:
        with suppress(Unreadable):
            key = readings(plain(right))[0]  # t·4 for the key 4 t
    if found[0].tree.op in ("list", "and") and re.fullmatch(r"-?[1-9]\d*,\d+", plain(right)):
        key = readings(plain(right))[-1]  # The key 8,13 was meant as two numbers.
    mark, best = min(((judge(each), each) for each in found), key=lambda pair: rank(pair[0]))
    is_list = mark == RIGHT and best.tree.op in ("list", "tuple", "set") and best != found[0]
    if not is_list and best.tree.op not in ("tuple", "set") and (other := as_thousands(text)):
        return ask(found[0], other)
    is_bare = unit and not key.unit and "\\text" not in answer
    if is_bare and mark == RIGHT and not _readings(text, how.prompt, text)[0].unit:
        product = rf"{tex(Reading(best.tree))}\cdot {unit}"
        return Mark(Verdict.UNREADABLE, Reason.AMBIGUOUS, (product, tex(best)))
    if mark.verdict == Verdict.WRONG:
        if _key(right, how.prompt).unit and units.are_mixed(text):
            raise Unreadable(Reason.WRONG_UNIT)
        strange = "".join(name for name in best.tree.names - key.tree.names if not name[1:])
        if strange and re.search(f"(?:^| )[{strange}ei]{{2,}}(?:$| )", text):
            raise Unreadable(Reason.WORDS)
        for other in () if "{.}" in answer else slips(number, unit):
            if judge(other).verdict != Verdict.WRONG:
                return ask(found[0], other)
    return mark
