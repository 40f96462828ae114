"""Prepares an author's Markdown for a chat."""

import re
from functools import lru_cache

from skillpilot.typesetting.document import parse, replacing
from skillpilot.typesetting.formulas import Formula

_IMAGE = re.compile(r"!\[[^][\n]*\]\((?:[^()\n]|\([^()\n]*\))*\)|\A\s*IMAGE_PATH:[^\n]*\n?")


@lru_cache(maxsize=256)
def with_chat_math(text: str) -> str:
    """Chats render TeX between `\\(…\\)` and `\\[…\\]`, and show dollar signs as they are."""
    return replacing(text, parse(text).formulas, lambda _, formula: _bracketed(formula))


def _bracketed(formula: Formula) -> str:
    return rf"\[{formula.tex}\]" if formula.is_display else rf"\({formula.tex.strip()}\)"


def without_images(text: str) -> tuple[str, bool]:
    """The text, and whether it had an image. A chat cannot load them, the cockpit can."""
    plain, count = _IMAGE.subn("", text)
    return plain.strip(), count > 0


def one_line(text: str, limit: int) -> str:
    line = " ".join(text.split())
    return line if len(line) <= limit else f"{line[: limit - 3].rstrip()}..."
