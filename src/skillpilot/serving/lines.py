"""The line of a description that tells a goal from its namesakes."""

from functools import lru_cache

from skillpilot.coach.texts.markup import one_line
from skillpilot.typesetting.document import PLACEHOLDER, parse
from skillpilot.typesetting.plain import as_plain_text

MAX_LINE = 200
_WRITTEN = {"text", "code_inline"}
_BREAKS = {"softbreak", "hardbreak"}


@lru_cache(maxsize=4096)
def line_of(description: str) -> str:
    """Plain text without pictures, with its formulas written out."""
    document = parse(description)
    text = " ".join(
        "".join(
            " " if token.type in _BREAKS else token.content
            for token in block.children or ()
            if token.type in _WRITTEN | _BREAKS
        )
        for block in document.tokens
    )
    text = PLACEHOLDER.sub(lambda match: as_plain_text(document.formulas[int(match[1])]), text)
    return one_line(text, MAX_LINE)
