"""Settles what an author leaves open in an exercise: its id, its kind and its tolerance."""

import re
from collections.abc import Iterable
from dataclasses import replace

from skillpilot import marking
from skillpilot.importing.draft import Exercise
from skillpilot.importing.names import digest, tidy, tidy_line
from skillpilot.marking import Key, Kind, Reason

_ABOUT_THE_OTHERS = re.compile(
    r"\b(above|of these|neither|both|genannten|davon|weder|beides?)\b", re.IGNORECASE
)


def settled(exercise: Exercise) -> Exercise:
    """Tidies it, mixes its choices, and gives it an id that survives a corrected key or hint."""
    prompt, answer = tidy(exercise.prompt), tidy(exercise.answer)
    offered = {answer, *_tidied(exercise.choices)} if _tidied(exercise.choices) else set()
    # Authors tend to write the right choice first, and "none of these" belongs at the end.
    choices = sorted(offered, key=lambda c: (bool(_ABOUT_THE_OTHERS.search(c)), digest(prompt, c)))
    kind = Kind.CHOICE if choices else exercise.kind or _kind_of(answer, prompt)
    is_open = exercise.kind is None and exercise.tolerance is None and kind is Kind.MATH
    return replace(
        exercise,
        id=tidy_line(exercise.id) or digest(prompt, *sorted(offered)),
        kind=kind,
        tolerance=marking.rounding(Key(answer, prompt=prompt)) if is_open else exercise.tolerance,
        prompt=prompt,
        answer=answer,
        choices=tuple(choices),
        accept=_tidied(exercise.accept),
        hints=_tidied(exercise.hints),
        solution=tidy(exercise.solution),
        credit=tidy(exercise.credit),
    )


def _kind_of(answer: str, prompt: str) -> Kind:
    """Letters are words, unless the prompt's formulas have them as variables."""
    if re.search(r"[\\$^=]", answer):
        return Kind.MATH
    if not re.search(r"(?<![A-Za-z\d])\d|[+*<>√π∞²³·]|\w\(", answer):
        variables = re.findall(r"(?<![^\W\d_])[^\W\d_]{1,2}(?![^\W\d_])", prompt)
        is_term = re.search(r"[$\\+·^²=]", prompt) and {*answer} <= {*"".join(variables), *"-/() "}
        return Kind.MATH if is_term and len(answer) <= 3 else Kind.TEXT
    fault = marking.check(Key(answer, prompt=prompt))
    return Kind.TEXT if fault in (Reason.WORDS, Reason.SYNTAX) else Kind.MATH


def _tidied(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(None, map(tidy, texts)))
