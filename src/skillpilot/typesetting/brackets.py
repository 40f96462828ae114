"""Counts a formula's open brackets, since the renderer's time doubles with each of them."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

# An index, or a bracket that is given a size, is matched whole and so counts as neither kind.
_PIECE = re.compile(
    r"""
    (?: (?P<begins>\\left) | (?P<ends>\\right) | \\middle | \\[bB]igg?[lrm]? ) (?![A-Za-z])
        \s* (?:\\[A-Za-z]+|\\?.)
    | [_^] \s* [^\\{\s] | \\[A-Za-z]+ | \\. | [(){}\[\]&] | [^\x00-\x7f]
    """,
    re.DOTALL | re.VERBOSE,
)
_OTHER_OPENERS = {r"\lvert", r"\lVert", *"⌜⌞⎰"}
"""These open a bracket too, although Unicode does not class them so."""
_CLOSERS = {r"\rvert", r"\rVert", *")]}⟩⌉⌋⟧⟯⌝⌟⎱"}
"""These are listed, because the renderer does not know all of Unicode's closing brackets."""


@dataclass
class _Group:
    open: int = 0
    in_inner_groups: int = 0
    in_earlier_rows: int = 0

    @property
    def most(self) -> int:
        return max(self.open + self.in_inner_groups, self.in_earlier_rows)


def left_open(tex: str, symbol_of: Callable[[str], str]) -> int:
    """Counts the open brackets of the worst row. Any kind closes any other, as in `[0, 1)`."""
    groups = [_Group()]
    for match in _PIECE.finditer(tex):
        piece, group = match[0], groups[-1]
        if match["begins"] or piece in ("{", r"\begin"):
            groups.append(_Group())
        elif match["ends"] or piece in ("}", r"\end"):
            if len(groups) > 1:
                groups.pop()
                groups[-1].in_inner_groups += group.most
        elif piece in ("\\\\", "&"):
            groups[-1] = _Group(in_earlier_rows=group.most)
        else:
            group.open = max(0, group.open + _step(piece, symbol_of))
    return sum(each.most for each in groups)


def _step(piece: str, symbol_of: Callable[[str], str]) -> int:
    symbol = symbol_of(piece) if piece[0] == "\\" else piece
    if piece in _CLOSERS or symbol in _CLOSERS:
        return -1
    is_opener = len(symbol) == 1 and unicodedata.category(symbol) == "Ps"
    return int(is_opener or piece in _OTHER_OPENERS or symbol in _OTHER_OPENERS)
