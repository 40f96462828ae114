"""What a conversion needs from the reader that asks for it."""

from collections.abc import Callable
from dataclasses import dataclass

STEP = 20
"""A tag, a gap or a field costs about as much as this many characters of plain text."""


class TooIntricate(Exception):
    """The HTML has too many tags, or nests them too deeply."""


@dataclass(frozen=True, slots=True)
class Context:
    spend: Callable[[int], None]
    """Takes the cost of a step, in characters, and raises when there has been too much."""
    picture: Callable[[str], str | None]
    """Gives the address for an image's `src`, or reports that it is left out."""
    left_out: Callable[[str, str], None]
    """Takes the kind of a loss, and the name or the words of what is lost."""
