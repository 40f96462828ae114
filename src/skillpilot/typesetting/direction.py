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
    around = ["ltr"]
    for index, token in enumerate(tokens):
        if token.nesting < 0:
            around.pop()
        elif token.nesting > 0:
            around.append(_way_of_block(tokens, index) or around[-1])
            if around[-1] != around[-2]:
                token.attrSet("dir", around[-1])


def _way_of_block(tokens: Sequence[Token], start: int) -> str | None:
    """In a tie, the first word decides."""
    end = next(i for i in range(start + 1, len(tokens)) if _closes(tokens[i], tokens[start]))
    inline = (each for token in tokens[start:end] for each in token.children or ())
    words = (word for each in inline if each.type == "text" for word in each.content.split())
    ways = Counter(filter(None, map(_way_of_word, words)))
    return ways.most_common(1)[0][0] if ways else None


def _closes(token: Token, opening: Token) -> bool:
    return token.nesting < 0 and token.level == opening.level


def _way_of_word(word: str) -> str | None:
    return next((_WAYS[kind] for kind in map(bidirectional, word) if kind in _WAYS), None)
