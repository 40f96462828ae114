"""Tells a wrong key, by working the task where it is a bare formula, and else by the hints."""

import re
from collections.abc import Sequence

from skillpilot.importing.readers.oatutor.collection import Fields
from skillpilot.importing.readers.oatutor.keys import FORMULA, bare, mended, number_in
from skillpilot.marking import Form, Key, Verdict, check, mark

_RESHAPING = re.compile(
    r"(?i)\b(simplif|factor\b|multiply|expand|add\b|subtract|divide|square each|find the product)"
)
_OTHER_TASKS = re.compile(
    r"(?i)\d|what|which|remainder|common (factor|denominator)\W*$|find the (gr|le|lc|gc)|translat"
    r"|(sum|product) of the [\w' ]*(solutions|roots)|lost|round|approx|complet\w+ the|deriv"
    r"|different|integra|limit|invers|conjugate of|reciprocal"
)
_FINAL = re.compile(r"(?i)final answer|what is the (answer|solution|value of the variable)")
_LETTER = re.compile(r"\\[A-Za-z]+|([A-Za-z])")


def works_out(answer: str, tolerance: float | None, lead: str, step: str) -> bool | None:
    """None if it cannot be told. `lead` is the problem's text, and `step` the step's own."""
    formulas, words = FORMULA.findall(step), FORMULA.sub("", f"{lead} {step}")
    if len(formulas) != 1 or FORMULA.search(lead) or _OTHER_TASKS.search(words):
        return None
    task, answer = mended(formulas[0]), bare(answer)
    if re.search(r"[-+*/^()=<>|]", FORMULA.sub("", step)) or re.search(r"[<>,;]|\\[lg]eq", task):
        return None
    if task.count("=") == 1 and re.search(r"(?i)\bsolv", words) and not tolerance:
        return _solves(answer, task)
    is_term = "=" not in task + answer and not re.search(r"(?<![\\a-z])[a-z]{4}| or ", answer)
    return _same(task, answer, tolerance) if is_term and _RESHAPING.search(words) else None


def contradicts(hints: Sequence[Fields], answer: str, tolerance: float | None) -> bool:
    """Whether the hints end on another number as the result, and never come to the key."""
    wanted, last = number_in(answer), hints[-1] if hints else {}
    found = number_in(str((last.get("hintAnswer") or [""])[0]))
    if stated := re.search(r"(?i)the answer is (\$\$[^$]+\$\$)\.?\s*$", str(last.get("text"))):
        found = number_in(stated[1])
    elif not _FINAL.search(str(last.get("text"))):
        return False
    if wanted is None or found is None:
        return False
    return abs(found - wanted) > max(tolerance or 0, abs(wanted) / 50)


def _solves(answer: str, equation: str) -> bool | None:
    value = re.sub(r"^[A-Za-z] ?=", "", answer)
    letters = set(_LETTER.findall(equation)) - {""}
    if len(letters) != 1 or any(_LETTER.findall(value)) or re.search(r"[,;=]|\\pm", value):
        return None
    filled = _LETTER.sub(lambda it: rf"\left({value}\right)" if it[1] else it[0], equation)
    left, right = re.sub(r"(?<=\d) ?(?=\\left\()", r"\\cdot", filled).split("=")
    return _same(left, right, None)


def _same(one: str, other: str, tolerance: float | None) -> bool | None:
    key = Key(other, form=Form.ANY, tolerance=tolerance)
    if check(key) or check(Key(one)):
        return None
    found = mark(one, key)
    if found.verdict is Verdict.WRONG and not found.reason:
        return False
    return found.verdict is Verdict.RIGHT or None
