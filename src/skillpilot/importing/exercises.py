"""An import's exercises: their ids, and the file that holds them."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from skillpilot import marking
from skillpilot.importing.draft import Exercise, Origin
from skillpilot.importing.names import digest, tidy, tidy_line
from skillpilot.marking import Form, Key, Kind, Reason

EXERCISES_SUFFIX = ".exercises.json"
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


def write_exercises(curriculum_id: str, by_goal: Mapping[str, Iterable[Exercise]]) -> bytes:
    """One exercise to a line."""
    rows = (_fields(goal_id, each) for goal_id, own in by_goal.items() for each in own)
    lines = ",\n".join(f"    {json.dumps(row, ensure_ascii=False)}" for row in rows)
    head = f'"landscapeId": {json.dumps(curriculum_id, ensure_ascii=False)}'
    return f'{{\n  {head},\n  "exercises": [\n{lines}\n  ]\n}}\n'.encode()


def read_exercises(name: str, content: bytes) -> dict[str, list[Exercise]]:
    """Reads back what `write_exercises` wrote, by goal."""
    by_goal = defaultdict(list)
    for row in json.loads(content)["exercises"]:
        texts = {field: str(row.get(field, "")) for field in ("id", "solution", "credit")}
        lists = {f: tuple(map(str, row.get(f, ()))) for f in ("choices", "accept", "hints")}
        fields: dict[str, Any] = texts | lists | {"tolerance": row.get("tolerance")}
        fields |= {"kind": Kind(row["kind"]), "form": Form(row.get("form", Form.FINISHED))}
        exercise = Exercise(str(row["prompt"]), str(row["answer"]), Origin(name), **fields)
        by_goal[str(row["goalId"])].append(exercise)
    return dict(by_goal)


def count_exercises(files: Mapping[str, bytes]) -> int:
    own = (content for name, content in files.items() if name.endswith(EXERCISES_SUFFIX))
    return sum(len(json.loads(content)["exercises"]) for content in own)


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


def _fields(goal_id: str, exercise: Exercise) -> dict[str, object]:
    names = ("kind", "prompt", "answer", "choices", "accept", "tolerance", "hints", "solution")
    fields = {"id": exercise.id, "goalId": goal_id} | {n: getattr(exercise, n) for n in names}
    fields |= {"form": exercise.form is not Form.FINISHED and exercise.form}
    return {name: value for name, value in (fields | {"credit": exercise.credit}).items() if value}


def _tidied(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(None, map(tidy, texts)))
