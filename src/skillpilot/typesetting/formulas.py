"""Tells TeX from prose, in which a dollar sign is often money."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

_LONGEST = 5000
_CLOSERS = {r"\(": r"\)", r"\[": r"\]"}
_IN_PARAGRAPH = r"(?!\n[ \t]*\n)"
_TEXT_WITH_FORMULA = r"\\text\{(?:[^${}\n]{0,99}+\$[^$\n]{1,99}+\$){1,4}+[^${}\n]{0,99}+\}"
_RUN = rf"(?:(?!{_TEXT_WITH_FORMULA})\\.|{_IN_PARAGRAPH}[^$\\`]){{0,{_LONGEST}}}+"
# Code, links and escapes are matched too, so that a dollar sign in them opens no formula.
_CANDIDATE = re.compile(
    rf"""
    ```.*?``` | ~~~.*?~~~ | (?<!`)(?P<ticks>`{{1,2}})(?!`)[^\n]*?(?P=ticks)
    | <https?:[^\s<>]*> | \\[\\$]
    | (?P<opener>\\[(\[])
    | \$\$ (?!\$) (?P<double>(?:{_IN_PARAGRAPH}.){{1,{_LONGEST}}}?) \$\$
    | \$ (?!\$) (?P<single>{_RUN}(?:{_TEXT_WITH_FORMULA}{_RUN}){{0,4}}+) \$ (?!\d)
    """,
    re.DOTALL | re.VERBOSE,
)
_ONLY_IN_TEX = re.compile(r"\\[A-Za-z]|[\^{]|(?<!_)_(?!_)")
_WORD = re.compile(r"[^\W\d]{2}")


@dataclass(frozen=True, slots=True)
class Formula:
    tex: str
    is_display: bool
    start: int
    end: int
    """`start` and `end` are positions in the text, and include the delimiters."""


def candidates(text: str) -> Iterator[Formula]:
    """The likely formulas.

    Parsing may still show that one is part of a link's address or of code.
    """
    position, closed_at = 0, dict.fromkeys(_CLOSERS, 0)
    while match := _CANDIDATE.search(text, position):
        if match["single"] and not _is_tex(match):
            position = match.start() + 1
            continue
        position = match.end()
        tex, is_display = match["double"] or match["single"] or "", bool(match["double"])
        if opener := match["opener"]:
            # The closer's position is kept, or many openers would each search the same text.
            if 0 <= closed_at[opener] <= position:
                closed_at[opener] = text.find(_CLOSERS[opener], position + 1)
            if position < (end := closed_at[opener]) <= position + _LONGEST:
                tex, is_display, position = text[position:end], opener == r"\[", end + 2
        if tex.strip():
            yield Formula(_unquoted(tex, match), is_display, match.start(), position)


def _is_tex(match: re.Match[str]) -> bool:
    tex, text = match["single"], match.string
    start, end = match.span()
    before, after = text[max(0, start - 2) : start], text[end : end + 2]
    if len(tex) > _LONGEST or tex[0] in ")," or (tex[-1].isspace() and re.match(r"[\w\\]", after)):
        return False
    if _ONLY_IN_TEX.search(tex):
        return True
    if tex == tex.strip():
        return not before[-1:].isdigit()
    is_by_an_amount = re.search(r"\d\s?\Z", before) or re.match(r"\s\d", after)
    is_prose = _WORD.search(tex) and "=" not in tex
    return any(map(str.isalnum, tex)) and not (is_by_an_amount or is_prose)


def _unquoted(tex: str, match: re.Match[str]) -> str:
    """Removes the `>` that begins each line of a formula inside a Markdown quotation."""
    if "\n" not in tex:
        return tex
    line = match.string[match.string.rfind("\n", 0, match.start()) + 1 : match.start()]
    return re.sub(r"\n[ >]*", "\n", tex) if line.lstrip().startswith(">") else tex


def replacing(text: str, formulas: Sequence[Formula], new: Callable[[int, Formula], str]) -> str:
    pieces, position = [], 0
    for number, formula in enumerate(formulas):
        pieces += [text[position : formula.start], new(number, formula)]
        position = formula.end
    return "".join([*pieces, text[position:]])
