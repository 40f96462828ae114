"""What a personalization flow can ask."""

from dataclasses import dataclass
from enum import StrEnum

from skillpilot.curriculum.model import Choice
from skillpilot.curriculum.text import Text


class Effect(StrEnum):
    """What choosing a value does."""

    FILTER = "filter"
    LANDSCAPE = "landscape"
    SCOPE_VALUE = "scopeValue"


@dataclass(frozen=True, slots=True)
class Question:
    """One question of a group. A group may ask once for each selected landscape."""

    group_id: str
    stage_label: Text
    label: Text
    minimum: int
    maximum: int
    effect: Effect = Effect.FILTER
    choices: tuple[Choice, ...] = ()
    landscape_id: str = ""
    """The landscape whose filter or scope value is chosen."""
    subject: Text | None = None
    """The name of that landscape, if it is needed to tell questions apart."""
    scope_key: str = ""
    follows: str | None = None
    """The group in which the landscape must be selected for this question to arise."""
