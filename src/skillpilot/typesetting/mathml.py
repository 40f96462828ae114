"""TeX as MathML, or a refusal."""

import re
from functools import lru_cache

from math_core import LatexError, LatexToMathML

_CONVERTER = LatexToMathML(fancy_error=False)
_ESCAPE = re.compile(r"\\.", re.DOTALL)
_ENVIRONMENT = re.compile(r"\\begin\{([\w*]+)\}.*?\\end\{\1\}", re.DOTALL)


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


def as_mathml(tex: str, *, is_display: bool) -> str:
    if "%" in _ESCAPE.sub("", tex):
        raise RefusedTex(r'"%" hides the rest of its line. Write "\%".')
    # Outside an environment, TeX ignores a line break, and two equations would run together.
    if r"\\" in _ENVIRONMENT.sub("", tex):
        tex = rf"\begin{{gathered}}{tex}\end{{gathered}}"
    try:
        return _CONVERTER.convert_with_local_state(tex, displaystyle=is_display)
    except LatexError as error:
        raise RefusedTex(re.sub(r"^\d+: ", "", str(error))) from error
