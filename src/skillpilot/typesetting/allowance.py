"""Stops the Markdown parser once it has done more than the length of its text allows.

Markdown can describe far more than it spells out: a table fills up its short rows, and a reference
repeats its address. So the parser pays for each step and each token as it goes.
"""

from dataclasses import dataclass
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.parser_inline import ParserInline
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

_FREE_STEPS = 2000
_STEPS_PER_CHARACTER = 20
_STEPS_PER_TOKEN = 5
_DEEPEST = 40


class TooComplex(Exception):
    """Its text is the reason, for the author."""


@dataclass
class _Allowance:
    steps: int
    tokens_paid: int = 0

    def pay(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise TooComplex(
                "Its Markdown unfolds to far more than was written. "
                "Do the rows of a table lack most of their cells?"
            )


def metered_markdown(options: dict[str, Any]) -> MarkdownIt:
    """It pays only in `parse_within_allowance`. Its other methods are not for serving pages."""
    markdown = MarkdownIt("js-default", options)
    markdown.inline = _MeteredInline()
    markdown.inline.ruler.before("text", "pay", _pay_inline)
    # These chains are asked at each line whether it ends a block, also by rules that look ahead.
    chains = ["paragraph", "reference", "blockquote", "list"]
    markdown.block.ruler.before("table", "pay", _pay_block, {"alt": chains})
    return markdown


def parse_within_allowance(markdown: MarkdownIt, text: str) -> list[Token]:
    allowance = _Allowance(_FREE_STEPS + _STEPS_PER_CHARACTER * len(text))
    blocks = markdown.parse(text, {"allowance": allowance})
    for token in (each for block in blocks for each in block.children or ()):
        _check_depth(token.level)
        allowance.pay(sum(len(str(value)) for value in token.attrs.values()))
    return blocks


class _MeteredInline(ParserInline):
    def skipToken(self, state: StateInline) -> None:  # noqa: N802
        _pay_inline(state, True)
        super().skipToken(state)


def _pay_inline(state: StateInline, _silent: bool) -> bool:
    if allowance := state.env.get("allowance"):
        allowance.pay(1)
    return False


def _pay_block(state: StateBlock, _start: int, _end: int, _silent: bool) -> bool:
    if allowance := state.env.get("allowance"):
        _check_depth(state.level)
        allowance.pay(_STEPS_PER_TOKEN * (1 + len(state.tokens) - allowance.tokens_paid))
        allowance.tokens_paid = len(state.tokens)
    return False


def _check_depth(level: int) -> None:
    """Whatever reads the tokens may then spend a step on each level above each of them."""
    if level > _DEEPEST:
        raise TooComplex("Its lists, quotations or emphasis are nested too deeply.")
