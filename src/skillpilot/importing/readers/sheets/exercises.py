"""Reads a table of exercises. An empty goal means the goal above."""

import re
from collections.abc import Iterator

from skillpilot.importing.draft import Exercise, LooseExercise
from skillpilot.importing.markup.typed import as_typed
from skillpilot.importing.notices import Notices
from skillpilot.importing.readers.sheets.columns import EXERCISES, Column
from skillpilot.importing.readers.sheets.rows import Row, Table, grouped

# A semicolon within a formula or brackets, as in the point (1; 2), belongs to its choice.
_CHOICE = re.compile(r"(?:\$[^$\s][^$]*(?<![\s;])\$|[(\[{][^()\[\]{}]*[)\]}]|[^;])+")
_OF_AN_EXERCISE = (Column.QUESTION, Column.ANSWER, Column.WRONG_CHOICES, Column.HINT)


def exercises_in(table: Table, notices: Notices) -> Iterator[LooseExercise]:
    for (path, goal), rows in grouped(table.rows, Column.GOAL).items():
        for row in (each for each in rows if any(map(each.own, _OF_AN_EXERCISE))):
            cells = {**row.texts, Column.GOAL: goal}
            if empty := next((each for each in EXERCISES.required if not cells.get(each)), None):
                text = row[Column.QUESTION] or next(iter(row.texts.values()))
                column = table.headings[empty]
                notices.fault("sheets.empty_cell", row.origin, column=column, text=text)
            else:
                yield LooseExercise(goal, path, _exercise(row))


def _exercise(row: Row) -> Exercise:
    cell = row[Column.WRONG_CHOICES]
    pieces = cell.split("\n") if "\n" in cell else _CHOICE.findall(cell)
    wrong = tuple(as_typed(each.strip().removesuffix(";")) for each in pieces if each.strip(" -–"))
    return Exercise(
        row[Column.QUESTION],
        as_typed(row[Column.ANSWER]) if wrong else row[Column.ANSWER],
        row.origin,
        id=row.line(Column.ID),
        choices=wrong,
        hints=(row[Column.HINT],),
        solution=row[Column.SOLUTION],
    )
