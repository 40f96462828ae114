"""The line of a description that tells a goal from its namesakes."""

from functools import lru_cache

from skillpilot.coach.texts.markup import one_line
from skillpilot.typesetting.plain import as_line

MAX_LINE = 200


@lru_cache(maxsize=4096)
def line_of(description: str) -> str:
    return one_line(as_line(description), MAX_LINE)
