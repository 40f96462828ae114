r"""TeX that JSON has misread, since `\times` with one backslash is a tab and "imes".

Authors also write real tabs and line breaks. One counts as a swallowed backslash only if it spells
a command together with the letters behind it, in a place where that command makes sense.
"""

import re
from bisect import bisect
from collections.abc import Iterator
from typing import NamedTuple

from skillpilot.typesetting.formulas import Formula, candidates
from skillpilot.typesetting.mathml import is_command

_LETTERS = {"\b": "b", "\f": "f", "\n": "n", "\r": "r", "\t": "t"}
_CONTROL = re.compile(r"[\b\f\n\r\t][A-Za-z]{1,30}")
_ENVIRONMENT = re.compile(r"\\begin\{(\w*matrix|cases|align\w*|array)\*?\}(.*?)\\end\{", re.DOTALL)
_LONE_BACKSLASH = re.compile(r"\s\\\s")
_TWICE_DOUBLED = re.compile(r"(?<!\\)\\\\([A-Za-z]{3,30})")
_OPERAND_BEFORE = re.compile(r"[\w)\]}|'!]\s*\Z")
_OPERAND_AFTER = re.compile(r"\s*(?:[^\W_]|[\\({|+-])")
_LINE_START = re.compile(r"(?:\\\\|\\begin\{[\w*]+\}|[\n\r\t])\s*\Z")
_NEAR = 40


class Slip(NamedTuple):
    command: str
    explanation: str


def mend(text: str) -> tuple[str, list[Slip]]:
    """Restores the backslashes that JSON has swallowed, and lists each slip once."""
    suspects = [each for each in _CONTROL.finditer(text) if _may_be_tex(each)]
    swallowed = list(_swallowed(text, suspects)) if suspects else []
    mended = _restored(text, swallowed)
    slips = [*map(_explain, swallowed), *_miscounted(mended)]
    return mended, list(dict.fromkeys(slips))


def _name(match: re.Match[str]) -> str:
    return _LETTERS[match[0][0]] + match[0][1:]


def _may_be_tex(match: re.Match[str]) -> bool:
    return match[0][0] in "\b\f" or is_command(_name(match))


def _restored(text: str, matches: list[re.Match[str]]) -> str:
    starts = {each.start() for each in matches}
    if not starts:
        return text
    return _CONTROL.sub(lambda m: f"\\{_name(m)}" if m.start() in starts else m[0], text)


def _swallowed(text: str, suspects: list[re.Match[str]]) -> Iterator[re.Match[str]]:
    # A control character can keep a formula from being taken for one.
    restored = _restored(text, suspects)
    formulas = list(candidates(restored))
    starts = [each.start for each in formulas]
    for longer_by, match in enumerate(suspects):
        start = match.start() + longer_by
        formula = formulas[number - 1] if (number := bisect(starts, start)) else None
        if formula and start < formula.end:
            if _fits_in_formula(match, restored, start, formula):
                yield match
        elif _fits_in_prose(match):
            yield match


def _fits_in_prose(match: re.Match[str]) -> bool:
    control, rest = match[0][0], match[0][1:]
    if control in "\b\f":  # A form feed also comes with text that is copied from a PDF.
        return control == "\b" or is_command(_name(match))
    return control != "\n" and (len(rest) > 3 or match.string.startswith("{", match.end()))


def _fits_in_formula(match: re.Match[str], text: str, start: int, formula: Formula) -> bool:
    r"""Only two-letter commands such as `\ne` are in doubt, since a line may start with an e."""
    name = _name(match)
    if len(name) > 2:
        return True
    width = 1 if text[formula.start] == "$" and not formula.is_display else 2
    first, last = formula.start + width, formula.end - width
    before, after = text[first:start], text[start + len(name) + 1 : last]
    if _LINE_START.search(before[-_NEAR:]):
        return False
    if name in ("ne", "ni"):
        is_alone = not (before + after).strip()
        return is_alone or bool(
            _OPERAND_AFTER.match(after)
            and (_OPERAND_BEFORE.search(before[-_NEAR:]) or not (before or formula.is_display))
        )
    if name == "nu" and formula.is_display:
        is_first_of_lines = not before.strip() and "\n" in after
        return not (is_first_of_lines or ("=" in before and after.lstrip().startswith("=")))
    return True


def _explain(match: re.Match[str]) -> Slip:
    command = f"\\{_name(match)}"
    effect = f'JSON reads {command} as a control character and "{match[0][1:]}".'
    return Slip(command, f"{effect} Write \\{command}.")


def _miscounted(text: str) -> Iterator[Slip]:
    if "\\\\" not in text and "\\begin" not in text:
        return
    for formula in candidates(text):
        for name, rows in _ENVIRONMENT.findall(formula.tex):
            if "\\\\" not in rows and _LONE_BACKSLASH.search(rows):
                yield Slip("\\\\", rf"The rows of {name} run together. End each with \\\\.")
        if not re.search(r"(?<!\\)\\[A-Za-z]", formula.tex):
            for name in filter(is_command, _TWICE_DOUBLED.findall(formula.tex)):
                effect = rf'TeX reads \\\\{name} as a new line and "{name}".'
                yield Slip(f"\\{name}", rf"{effect} Write \\{name}.")
