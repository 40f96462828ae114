"""Prepares an author's texts for a chat: their formulas, their images and their length."""

import re
from collections.abc import Sequence
from functools import lru_cache

from skillpilot.typesetting.document import parse
from skillpilot.typesetting.formulas import Formula, replacing

_NAME_LENGTH = 200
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


def cut(text: str, limit: int) -> str:
    """An overlong text ends in a mark, so that nobody takes a part for the whole."""
    return text if len(text) <= limit else f"{text[:limit]} […]"


def first_few(names: Sequence[str], count: int) -> str:
    """The first `count` names, for use in a sentence."""
    few = [one_line(name, _NAME_LENGTH) for name in names[:count]]
    return "; ".join([*few, "…"] if len(names) > count else few)
