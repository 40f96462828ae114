"""Hands the exercises of all files to their goals. No key is parsed here."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from skillpilot.curriculum.diagnostics import Fault, Place
from skillpilot.curriculum.exercises import Exercises, Fields
from skillpilot.curriculum.files import FileKind, SourceFile
from skillpilot.curriculum.model import Goal, GoalKind, Landscape
from skillpilot.curriculum.text import read_id, read_text

_REQUIRED_FIELDS = ("id", "goalId", "prompt", "answer")


class Entry(NamedTuple):
    fields: Fields
    file: SourceFile
    position: int

    @property
    def place(self) -> Place:
        return self.file.place.at("exercises", self.position)


Entries = dict[tuple[str, str], dict[str, Entry]]
"""The exercises that are served: by landscape and goal, then by their own id."""


def find_exercises(files: Iterable[SourceFile], landscapes: Mapping[str, Landscape]) -> Entries:
    found: Entries = defaultdict(dict)
    for file in (each for each in files if each.kind is FileKind.EXERCISES):
        id_ = read_id(file.document["landscapeId"])
        if landscape := landscapes.get(id_):
            for position, fields in enumerate(file.document["exercises"]):
                _add(Entry(fields, file, position), landscape, found)
        else:
            message = f'No landscape has the id "{id_}", so the exercises are ignored.'
            file.place.at("landscapeId").report(Fault.DANGLING_REFERENCE, message, subject=id_)
    return dict(found)


def with_exercises(landscape: Landscape, entries: Entries) -> Landscape:
    def equipped(goal: Goal) -> Goal:
        own = entries.get((landscape.id, goal.id))
        return replace(goal, exercises=Exercises([e.fields for e in own.values()])) if own else goal

    return replace(landscape, goals={id_: equipped(g) for id_, g in landscape.goals.items()})


def _add(entry: Entry, landscape: Landscape, found: Entries) -> None:
    fields = entry.fields
    if lacking := [name for name in _REQUIRED_FIELDS if not _has(fields, name)]:
        if entry.file.place.has_room(Fault.INCOMPLETE_EXERCISE):
            message = f"The exercise has no {' and no '.join(lacking)}, and is skipped."
            entry.place.report(Fault.INCOMPLETE_EXERCISE, message)
        return
    id_, goal_id = read_id(fields["id"]), read_id(fields["goalId"])
    goal = landscape.goals.get(goal_id)
    if goal is None or goal.contains or goal.kind is not GoalKind.TUTOR:
        what = "is no tutor goal" if goal else f"is not in {landscape.file}"
        message = f'The goal "{goal_id}" {what}, so the exercise is skipped.'
        entry.place.at("goalId").report(Fault.STRAY_EXERCISE, message, subject=goal_id)
    elif found[landscape.id, goal_id].setdefault(id_, entry) is not entry:
        message = f'An earlier exercise of the goal has the id "{id_}", and wins.'
        entry.place.report(Fault.DUPLICATE_ID, message)


def _has(fields: Fields, name: str) -> bool:
    return bool(str(fields.get(name, "")).strip() or (fields and read_text(fields, name)))
