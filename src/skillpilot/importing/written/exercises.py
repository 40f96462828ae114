"""The file that holds an import's exercises."""

import json
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from skillpilot.importing.draft import Exercise, Origin
from skillpilot.marking import Form, Kind

EXERCISES_SUFFIX = ".exercises.json"


def read_exercises(name: str, content: bytes) -> dict[str, list[Exercise]]:
    """Reads back the rows, by goal."""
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


def row_of(goal_id: str, exercise: Exercise) -> dict[str, object]:
    names = ("kind", "prompt", "answer", "choices", "accept", "tolerance", "hints", "solution")
    fields = {"id": exercise.id, "goalId": goal_id} | {n: getattr(exercise, n) for n in names}
    fields |= {"form": exercise.form is not Form.FINISHED and exercise.form}
    return {name: value for name, value in (fields | {"credit": exercise.credit}).items() if value}
