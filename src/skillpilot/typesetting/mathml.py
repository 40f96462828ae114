"""Converts TeX to MathML, and refuses what would be shown wrongly."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

from math_core import LatexError, LatexToMathML

from skillpilot.typesetting.macros import RefusedTex, expanded

__all__ = ["RefusedTex", "as_mathml", "is_command"]

_CONVERTER = LatexToMathML(fancy_error=False)
_ESCAPE = re.compile(r"\\.", re.DOTALL)
_ROW_OR_ENVIRONMENT = re.compile(r"\\(?:begin\b|end\b|.)", re.DOTALL)
_FITS_ANY_STACK = 100
_STACK_BYTES = 64 << 20
_STACK_LOCK = threading.Lock()


@lru_cache(maxsize=1024)
def is_command(name: str) -> bool:
    """Whether the renderer knows these letters after a backslash."""
    try:
        as_mathml(f"\\{name}", is_display=False)
    except RefusedTex as reason:
        return not str(reason).startswith("Unknown command")
    return True


def as_mathml(tex: str, *, is_display: bool) -> str:
    if "%" in _ESCAPE.sub("", tex):
        raise RefusedTex(r'"%" hides the rest of its line. Write "\%".')
    tex = expanded(tex, {})
    # Outside an environment, TeX ignores a line break, and two equations would run together.
    if _has_loose_rows(tex):
        tex = rf"\begin{{gathered}}{tex}\end{{gathered}}"
    try:
        return _converted(tex, is_display)
    except LatexError as error:
        raise RefusedTex(re.sub(r"^\d+: ", "", str(error))) from error


def _has_loose_rows(tex: str) -> bool:
    depth = 0
    for piece in _ROW_OR_ENVIRONMENT.findall(tex):
        depth += (piece == r"\begin") - (piece == r"\end")
        if piece == r"\\" and depth == 0:
            return True
    return False


def _converted(tex: str, is_display: bool) -> str:
    """The converter may recurse at every token, and a full stack would end the process.

    So a long formula gets a thread whose stack holds the longest, whatever the platform's default.
    """
    convert = _CONVERTER.convert_with_local_state
    if len(tex) <= _FITS_ANY_STACK:
        return convert(tex, displaystyle=is_display)
    with _STACK_LOCK, ThreadPoolExecutor(1) as thread:
        usual = threading.stack_size(_STACK_BYTES)
        try:
            return thread.submit(convert, tex, displaystyle=is_display).result()
        finally:
            threading.stack_size(usual)
