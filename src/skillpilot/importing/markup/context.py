"""What a conversion needs from the reader that asks for it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from skillpilot.typesetting.macros import Macro

STEP = 20
"""A tag, a gap or a field costs about as much as this many characters of plain text."""


class TooIntricate(Exception):
    """The HTML has too many tags, or nests them too deeply."""


class Rule(NamedTuple):
    is_important: bool
    specificity: tuple[int, ...]
    selector: str
    name: str
    """A class or an id without which the selector cannot match, if one is known."""
    values: dict[str, str]


@dataclass(slots=True)
class Context:
    spend: Callable[[int], None]
    """Takes the cost of a step, in characters, and raises when there has been too much."""
    picture: Callable[[str], str | None]
    """Gives the address for an image's `src`, or reports that it is left out."""
    left_out: Callable[[str, str], None]
    """Takes the kind of a loss, and the name or the words of what is lost."""
    media: Callable[[str], bytes | None] = lambda name: None
    rules: dict[str, list[Rule]] = field(default_factory=dict)
    """The style sheets that have been parsed, by their text."""
    tokens_left: int = 100_000
    """What macros may still produce. Each formula adds to it in proportion to its length."""


@dataclass(frozen=True, slots=True)
class Page:
    """What stands around the HTML where it is shown."""

    css: str = ""
    body_class: str = ""
    macros: Mapping[str, Macro] = field(default_factory=dict)
    has_dollars: bool = False
    """Whether `$…$` is a formula."""
    is_question: bool = False
    hides: bool = True
    shows_faint_text: bool = False
    """Whether a question shows text in the colour of the background around it."""
