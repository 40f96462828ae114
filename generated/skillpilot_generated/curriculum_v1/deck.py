# Generated from contracts/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import Any, NotRequired, TypeAlias, TypedDict

Id: TypeAlias = str | int
"""Any text without control characters, or a whole number."""


class Card(TypedDict):
    """A card without id, front or back is skipped, with a warning."""

    id: NotRequired[Id]
    """A learner's results follow it, also into another language's deck."""
    front: NotRequired[str | float]
    """The question."""
    back: NotRequired[str | float]
    """The answer."""
    category: NotRequired[str]
    tags: NotRequired[list[str | int]]


Deck = TypedDict(
    "Deck",
    {
        "$schema": NotRequired[str],
        "cards": list[Card],
        "deckId": NotRequired[Any],
        "title": NotRequired[Any],
        "landscapeId": NotRequired[Any],
    },
)
