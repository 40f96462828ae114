r"""The part of mhchem's `\ce{…}` that schools use. The rest is refused rather than guessed."""

import re

from skillpilot.typesetting.tex import RefusedTex

_ARROWS = {
    "->": "rightarrow",
    "<-": "leftarrow",
    "<->": "leftrightarrow",
    "<=>": "rightleftharpoons",
}
_SIGNS = {"+": "+", "-": "-", "=": "=", "v": r"\downarrow ", "^": r"\uparrow "}
_ARROW = re.compile(r"(<=>|<->|->|<-)(?:\[([^][]*)\])?(?:\[([^][]*)\])?")
_WORD = re.compile(rf"{_ARROW.pattern}|(?:\{{[^{{}}]*\}}|\$[^$]*\$|(?!{_ARROW.pattern})\S)+")
_AMOUNT = re.compile(r"(\d+)/(\d+)|\d+(?:[.,]\d+)?|[nx](?=[A-Z]|$)")
_PART = re.compile(
    r"""
      (?P<letters>[A-Za-z]+) | (?P<count>\d+) | (?P<bracket>[][(),])
    | \^ (?: \{(?P<above>[^{}]*)\} | (?P<raised>\d+[+-]?|[+-]|[IVX]+) )
    | _ (?: \{(?P<below>[^{}]*)\} | (?P<lowered>\d+|[a-z]) )
    | (?P<charge>[+-](?=$|[]),]|\((?:aq|[slg])\))) | (?P<bond>[-+=\#]) | [*.·](?P<hydrate>\d*)
    | \$(?P<tex>[^$]*)\$ | \{(?P<text>[^{}]*)\} | (?P<command>\\[A-Za-z]+(?![A-Za-z{]))
    | (?P<other>.)
    """,
    re.VERBOSE,
)
_TEX_OF = {
    "letters": r"\mathrm{%s}",
    "count": "{}_{%s}",
    "bracket": "%s",
    **dict.fromkeys(("above", "raised", "charge"), r"{}^{\mathrm{%s}}"),
    **dict.fromkeys(("below", "lowered"), r"{}_{\mathrm{%s}}"),
    "bond": "{%s}",
    "hydrate": r"\cdot %s\,",
    "tex": "{%s}",
    "text": r"\text{%s}",
    "command": "%s ",
}


def chemistry_as_tex(written: str) -> str:
    pieces, follows_substance = [], False
    for word in (match[0] for match in _WORD.finditer(written)):
        between = _SIGNS.get(word) or _arrow(word)
        pieces.append(between or (r"\," if follows_substance else "") + _substance(word))
        follows_substance = not between
    return "{" + "".join(pieces) + "}"


def _arrow(word: str) -> str | None:
    if not (arrow := _ARROW.fullmatch(word)):
        return None
    above, below = (chemistry_as_tex(each or "") for each in arrow.groups()[1:])
    return rf"\x{_ARROWS[arrow[1]]}[{below}]{above}"


def _substance(word: str) -> str:
    amount = _AMOUNT.match(word)
    rest = word[amount.end() :] if amount else word
    tex = "".join(map(_part, _PART.finditer(rest)))
    # A nuclide's mass and atomic number stand above each other.
    tex = re.sub(r"\A(\{\}\^\{\\mathrm\{\d+\}\})\{\}_", r"\1_", tex)
    if not amount:
        return tex
    number = rf"\tfrac{{{amount[1]}}}{{{amount[2]}}}" if amount[1] else amount[0]
    return rf"{number}\,{tex}" if rest[:1].isalpha() else number + tex


def _part(part: re.Match[str]) -> str:
    kind = part.lastgroup or "other"
    if kind == "other":
        raise RefusedTex(rf'"{part[0]}" is not supported here in \ce.')
    return _TEX_OF[kind] % (r"\equiv" if part[0] == "#" else part[kind])
