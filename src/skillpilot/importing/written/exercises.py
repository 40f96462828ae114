"""The file that holds an import's exercises."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from skillpilot.importing.draft import Exercise, Origin
from skillpilot.marking import Form, Kind

EXERCISES_SUFFIX = ".exercises.json"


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


def _fields(goal_id: str, exercise: Exercise) -> dict[str, object]:
    names = ("kind", "prompt", "answer", "choices", "accept", "tolerance", "hints", "solution")
    fields = {"id": exercise.id, "goalId": goal_id} | {n: getattr(exercise, n) for n in names}
    fields |= {"form": exercise.form is not Form.FINISHED and exercise.form}
    return {name: value for name, value in (fields | {"credit": exercise.credit}).items() if value}
