# Generated from contracts/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import Any, NotRequired, TypeAlias, TypedDict

Id: TypeAlias = str | float
"""Any text without control characters. A number counts as the text that it is written with."""


class CardPlace(TypedDict):
    goalId: Id
    cardId: NotRequired[Id]
    """The id that the card had there, if it was another."""


class Card(TypedDict):
    """A card without id, front or back is skipped, with a warning."""

    id: NotRequired[Id]
    """A learner's results follow it, also into another language's deck."""
    front: NotRequired[str | float]
    """The question."""
    frontEn: NotRequired[str]
    """The English front, unless there is an English deck."""
    back: NotRequired[str | float]
    """The answer."""
    backEn: NotRequired[str]
    """The English back, unless there is an English deck."""
    category: NotRequired[str | float]
    categoryEn: NotRequired[str]
    """The English category."""
    formerly: NotRequired[list[CardPlace]]
    """The goals of this landscape that the card has left. Learners keep their results from there."""
    tags: NotRequired[list[str | float]]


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
