"""Settles what an author leaves open in an exercise: its goal, id, kind and tolerance."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from rapidfuzz import fuzz, process

from skillpilot import marking
from skillpilot.importing import draft
from skillpilot.importing.draft import Exercise, LooseExercise
from skillpilot.importing.names import digest, fold, tidy, tidy_line
from skillpilot.importing.notices import MAX_OF_A_KIND, Notices
from skillpilot.importing.tree.nodes import Node
from skillpilot.marking import Key, Kind, Reason

_A_SLIP = 88
_ABOUT_THE_OTHERS = re.compile(
    r"\b(above|of these|neither|both|genannten|davon|weder|beides?)\b", re.IGNORECASE
)


def with_their_goals(
    exercises: Sequence[LooseExercise], root: Node, notices: Notices
) -> Iterator[tuple[Node, Exercise]]:
    """A slip in a name is a fault. Exercises left over from a goal that is gone are not."""
    names, unknown = _goals_by_name(root) if exercises else {}, 0
    for each in exercises:
        origin, name = each.exercise.origin, each.goal
        match names.get(fold(">".join([*each.path, name]))) or names.get(fold(name)):
            case [goal]:
                yield goal, each.exercise
            case [first, *_]:
                notices.fault("exercises.ambiguous", origin, name=name, path=first.path)
            case _ if (unknown := unknown + 1) <= MAX_OF_A_KIND and (meant := _meant(name, names)):
                notices.fault("exercises.near_miss", origin, name=name, meant=meant)
            case _:
                notices.remark("exercises.unknown", origin, name=name)


def _goals_by_name(root: Node) -> dict[str, list[Node]]:
    names: dict[str, list[Node]] = {}
    for goal in (each for each in root.below() if each.kind is draft.Kind.GOAL):
        for name in filter(None, {*goal.endings, fold(goal.entry.id)}):
            names.setdefault(name, []).append(goal)
    return names


def _meant(name: str, names: dict[str, list[Node]]) -> str:
    best = process.extractOne(fold(name), list(names), scorer=fuzz.ratio, score_cutoff=_A_SLIP)
    return names[best[0]][0].entry.title if best else ""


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
