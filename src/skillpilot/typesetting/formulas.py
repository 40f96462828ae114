"""Tells TeX from prose, in which a dollar sign is often money."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

_IN_PARAGRAPH = r"(?!\n[ \t]*\n)"
# What holds no formula is matched too, so that a dollar sign in it opens none.
_CANDIDATE = re.compile(
    rf"""
    ```.*?``` | ~~~.*?~~~ | (?<!`)(?P<ticks>`{{1,2}})(?!`)[^\n]*?(?P=ticks)
    | <https?:[^\s<>]*> | \\[\\$]
    | \\\( (?P<round>.{{1,5000}}?) \\\)
    | \\\[ (?P<square>.{{1,5000}}?) \\\]
    | \$\$ (?!\$) (?P<double>(?:{_IN_PARAGRAPH}.){{1,5000}}?) \$\$
    | \$ (?P<single>(?:\\.|{_IN_PARAGRAPH}[^$\\`]){{1,5000}}) \$ (?!\d)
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
    """Its place in the text, with the delimiters."""


def candidates(text: str) -> Iterator[Formula]:
    """Markdown may still show one to be part of something else, such as a link's address."""
    position = 0
    while match := _CANDIDATE.search(text, position):
        if match["single"] and not _is_tex(match):
            position = match.start() + 1
            continue
        position = match.end()
        display = match["square"] or match["double"]
        if (tex := display or match["round"] or match["single"] or "").strip():
            yield Formula(_unquoted(tex, match), bool(display), *match.span())


def _is_tex(match: re.Match[str]) -> bool:
    tex, text = match["single"], match.string
    before, after = text[max(0, match.start() - 2) : match.start()], text[match.end() :][:2]
    if tex[0] in ")," or (tex[-1].isspace() and re.match(r"[\w\\]", after)):
        return False
    if _ONLY_IN_TEX.search(tex):
        return True
    if tex == tex.strip():
        return not before[-1:].isdigit()
    is_by_an_amount = re.search(r"\d\s?\Z", before) or re.match(r"\s\d", after)
    is_prose = _WORD.search(tex) and "=" not in tex
    return any(map(str.isalnum, tex)) and not (is_by_an_amount or is_prose)


def _unquoted(tex: str, match: re.Match[str]) -> str:
    """In a quotation, the `>` that begins a line is Markdown's."""
    line = match.string[match.string.rfind("\n", 0, match.start()) + 1 : match.start()]
    return re.sub(r"\n[ >]*", "\n", tex) if line.lstrip().startswith(">") else tex
