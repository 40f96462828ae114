"""Converts TeX to MathML, and refuses what would be shown wrongly."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

from math_core import LatexError, LatexToMathML

from skillpilot.typesetting.idioms import rewritten
from skillpilot.typesetting.macros import DEFINERS, expanded, has_macros
from skillpilot.typesetting.synonyms import SYNONYMS
from skillpilot.typesetting.tex import COMMAND, Reader, RefusedTex

__all__ = ["RefusedTex", "as_mathml", "is_command"]

# With these taken from it, no formula can make the converter expand a macro of its own.
_CONVERTER = LatexToMathML(
    macros={name[1:]: "" for name in DEFINERS}, allow_unreliable_rendering=True, fancy_error=False
)
_ESCAPE = re.compile(r"\\.", re.DOTALL)
_FREE_BYTES = 500
_BYTES_PER_CHARACTER = 60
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
    try:
        plain = expanded(Reader(tex), SYNONYMS) if has_macros(tex, SYNONYMS) else tex
        mathml = _converted(_in_rows(rewritten(plain)), is_display)
    except LatexError as error:
        raise RefusedTex(re.sub(r"^\d+: ", "", str(error))) from error
    if len(mathml) > _FREE_BYTES + _BYTES_PER_CHARACTER * len(tex):
        raise RefusedTex("It unfolds to far more than was written.")
    return mathml


def _in_rows(tex: str) -> str:
    """Outside an environment, a tag is refused, and two lines would run together."""
    depth, loose = 0, set()
    for command in COMMAND.findall(tex):
        depth += (command == r"\begin") - (command == r"\end")
        if depth == 0:
            loose.add(command)
    name = "gather*" if r"\tag" in loose else "gathered" if loose & {r"\\", r"\newline"} else None
    return rf"\begin{{{name}}}{tex}\end{{{name}}}" if name else tex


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
