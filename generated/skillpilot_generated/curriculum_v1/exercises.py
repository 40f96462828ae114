# Generated from contracts/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import Literal, NotRequired, TypeAlias, TypedDict

Id: TypeAlias = str | float
"""Any text without control characters. A number counts as the text that it is written with."""


class Exercise(TypedDict):
    """An exercise without id, goalId, prompt or answer is skipped, with a warning."""

    id: NotRequired[Id]
    """Unique within the goal. A learner's answers follow it."""
    goalId: NotRequired[Id]
    """A tutor goal of the landscape."""
    kind: NotRequired[Literal["math", "choice", "text"]]
    """Without it, an exercise with choices is a choice, and any other is math."""
    prompt: NotRequired[str]
    """The task, in Markdown with TeX."""
    promptEn: NotRequired[str]
    """The English task."""
    answer: NotRequired[str | float]
    """The key: mathematics as typed or as TeX, the text of the right choice, or words."""
    answerEn: NotRequired[str | float]
    """The English key, where it is words."""
    accept: NotRequired[list[str | float]]
    """Other right answers."""
    acceptEn: NotRequired[list[str | float]]
    """Other right answers in English."""
    choices: NotRequired[list[str | float]]
    """All choices, the right one among them. The server shuffles them."""
    choicesEn: NotRequired[list[str | float]]
    """The English choices, in the same order."""
    form: NotRequired[Literal["finished", "any", "factored", "expanded"]]
    """The form that a mathematical answer must have. The default is finished."""
    tolerance: NotRequired[float]
    """How far a number may be from the key, in the key's unit. Without it, the key is exact."""
    hints: NotRequired[list[str | float]]
    """They are given one at a time."""
    hintsEn: NotRequired[list[str | float]]
    """The English hints."""
    solution: NotRequired[str]
    """The worked solution."""
    solutionEn: NotRequired[str]
    """The English solution."""
    credit: NotRequired[str]
    """Source and licence, shown with the exercise."""


Exercises = TypedDict(
    "Exercises",
    {
        "$schema": NotRequired[str],
        "landscapeId": Id,
        "exercises": list[Exercise],
    },
)
