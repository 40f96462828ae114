"""Which way each block of a text runs.

A browser's own guess goes by the first letter, which is wrong for a Hebrew question that begins
with "DNA". This goes by most of the words.
"""

from unicodedata import bidirectional

from markdown_it.tree import SyntaxTreeNode

_WAYS = {"L": "ltr", "R": "rtl", "AL": "rtl"}


def mark_directions(parent: SyntaxTreeNode, inherited: str = "ltr") -> None:
    for block in parent.children:
        if block.nester_tokens:
            way = _way_of(block) or inherited
            if way != inherited:
                block.nester_tokens.opening.attrSet("dir", way)
            mark_directions(block, way)


def _way_of(block: SyntaxTreeNode) -> str | None:
    """In a tie, the first word decides."""
    words = (word for each in block.walk() if each.type == "text" for word in each.content.split())
    ways = [way for word in words if (way := _way_of_word(word))]
    return max(dict.fromkeys(ways), key=ways.count, default=None)


def _way_of_word(word: str) -> str | None:
    return next((_WAYS[kind] for kind in map(bidirectional, word) if kind in _WAYS), None)
