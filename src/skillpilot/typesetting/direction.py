"""Which way each block of a text runs.

A browser's own guess goes by the first letter, which is wrong for a Hebrew question that begins
with "DNA". This goes by most of the words.
"""

from collections import Counter
from collections.abc import Sequence
from unicodedata import bidirectional

from markdown_it.token import Token

_WAYS = {"L": "ltr", "R": "rtl", "AL": "rtl"}


def mark_directions(tokens: Sequence[Token]) -> None:
    around, ways = ["ltr"], _ways_of_blocks(tokens)
    for index, token in enumerate(tokens):
        if token.nesting < 0:
            around.pop()
        elif token.nesting > 0:
            around.append(ways.get(index, around[-1]))
            if around[-1] != around[-2]:
                token.attrSet("dir", around[-1])


def _ways_of_blocks(tokens: Sequence[Token]) -> dict[int, str]:
    """By the index of a block's opening token. In a tie, the first word decides."""
    ways, unclosed = {}, [(-1, Counter[str]())]
    for index, token in enumerate(tokens):
        if token.nesting > 0:
            unclosed.append((index, Counter()))
        elif token.nesting == 0:
            texts = (each.content for each in token.children or () if each.type == "text")
            unclosed[-1][1].update(filter(None, map(_way_of_word, " ".join(texts).split())))
        elif (block := unclosed.pop())[1]:
            start, words = block
            ways[start] = max(words, key=words.__getitem__)
            unclosed[-1][1].update(words)
    return ways


def _way_of_word(word: str) -> str | None:
    return next((_WAYS[kind] for kind in map(bidirectional, word) if kind in _WAYS), None)
