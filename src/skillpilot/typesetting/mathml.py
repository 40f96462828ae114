"""Converts TeX to MathML, and refuses what would be shown wrongly or take too long."""

import re
from functools import lru_cache

from math_core import LatexError, LatexToMathML

from skillpilot.typesetting.brackets import left_open

MAX_OPEN_BRACKETS = 10
_CONVERTER = LatexToMathML(fancy_error=False)
_ESCAPE = re.compile(r"\\.", re.DOTALL)
_ENVIRONMENT = re.compile(r"\\begin\{([\w*]+)\}.*?\\end\{\1\}", re.DOTALL)
_DEFINITION = re.compile(r"\\(?:[egx]?def|let|(?:re)?newcommand|providecommand)(?![A-Za-z])")
_TAG = re.compile(r"<[^>]*>")


class RefusedTex(Exception):
    """Its text is the reason, for the author."""


@lru_cache(maxsize=1024)
def is_command(name: str) -> bool:
    """Whether the renderer knows these letters after a backslash."""
    try:
        as_mathml(f"\\{name}", is_display=False)
    except RefusedTex as reason:
        return not str(reason).startswith("Unknown command")
    return True


@lru_cache(maxsize=1024)
def _symbol_of(command: str) -> str:
    try:
        return _TAG.sub("", _CONVERTER.convert_with_local_state(command, displaystyle=False))
    except LatexError:
        return ""


def as_mathml(tex: str, *, is_display: bool) -> str:
    if "%" in _ESCAPE.sub("", tex):
        raise RefusedTex(r'"%" hides the rest of its line. Write "\%".')
    # A formula that defines a command may leave no bracket open, since the command could repeat it
    # any number of times.
    if left_open(tex, _symbol_of) > (0 if _DEFINITION.search(tex) else MAX_OPEN_BRACKETS):
        raise RefusedTex(r"Too many brackets stay open. Write an interval as \left[0, 1\right[.")
    # Outside an environment, TeX ignores a line break, and two equations would run together.
    if r"\\" in _ENVIRONMENT.sub("", tex):
        tex = rf"\begin{{gathered}}{tex}\end{{gathered}}"
    try:
        return _CONVERTER.convert_with_local_state(tex, displaystyle=is_display)
    except LatexError as error:
        raise RefusedTex(re.sub(r"^\d+: ", "", str(error))) from error
