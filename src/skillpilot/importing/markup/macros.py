"""Gathers a deck's macros and applies them, since each of our formulas must stand alone."""

import re
from collections.abc import Mapping
from contextlib import suppress

from skillpilot.importing.markup.context import STEP, Context
from skillpilot.typesetting.macros import DEFINERS, Macro, define, expanded, has_macros
from skillpilot.typesetting.tex import Reader, RefusedTex

DEFINITION = re.compile(f"(?:{'|'.join(map(re.escape, DEFINERS))})(?![A-Za-z])")
_COMMENT = re.compile(r"(\\.)|%[^\n]*\n?")
# MathJax's configuration has `macros: {R: "\\mathbb{R}", bold: ["{\\bf #1}", 1]}`.
_CONFIGURED = re.compile(
    r"""[{,]\s*+["']?\\*+([A-Za-z]++)["']?\s*+:\s*+\[?\s*+(["'])((?:\\.|(?!\2)[^\\\n])*+)\2(?:\s*+,\s*+(\d))?"""
)
_GROWTH = 50
_MOST_TOKENS = 20_000
"""This limits one formula, so that a macro without end leaves enough for the others."""


def without_comments(tex: str) -> str:
    return _COMMENT.sub(r"\1", tex)


def defined_in(text: str, context: Context) -> dict[str, Macro]:
    macros: dict[str, Macro] = {}
    if DEFINITION.search(text):
        context.spend(STEP * len(text))
        reader = Reader(text)
        for definer in filter(DEFINERS.__contains__, reader):
            with suppress(RefusedTex):
                define(definer, reader, macros)
    return macros


def configured_in(script: str) -> dict[str, Macro]:
    return {
        f"\\{name}": Macro(re.sub(r"\\(.)", r"\1", body), int(arguments or 0))
        for name, _, body, arguments in _CONFIGURED.findall(
            script.replace("Macros", "macros").partition("macros")[2]
        )
    }


def without_macros(tex: str, macros: Mapping[str, Macro], context: Context) -> str:
    """The TeX without definitions and macros, or unchanged if that cannot be had."""
    if not has_macros(tex, macros):
        return tex
    context.tokens_left += _GROWTH * len(tex)
    reader = Reader(tex, budget := min(context.tokens_left, _MOST_TOKENS))
    with suppress(RefusedTex):
        tex = expanded(reader, macros, keeps_spaces=True)  # In prose, they divide words.
    cost = budget - max(reader.budget, 0)
    context.tokens_left -= cost
    context.spend(STEP * (len(tex) + cost))
    return tex
