"""The exercises that a class misses, on the screen and as a table."""

from skillpilot.coach.texts.wording import Wording
from skillpilot.learning.classes.missed_exercises import MissedExercise
from skillpilot.surfaces.classroom.courses import Entries
from skillpilot.surfaces.classroom.csv_files import Cell
from skillpilot.surfaces.classroom.tables import Table
from skillpilot.typesetting.page import as_html
from skillpilot.typesetting.plain import with_plain_formulas
from skillpilot_generated.classroom_v1 import models as m

_COUNTS = ("asked", "missed", "times", "flagged")


def missed_exercise(entries: Entries, it: MissedExercise, language: str) -> m.MissedExercise:
    """A picture is given by its alt text."""
    return m.MissedExercise(
        goal=entries(it.goal_id),
        exercise_id=it.exercise.id,
        prompt_html=as_html(it.exercise.prompt(language), ()),
        credit_html=as_html(it.exercise.credit(language), ()) if it.exercise.credit else None,
        asked=it.total("asked"),
        missed=it.total("missed"),
        times=it.total("times"),
        flagged=it.total("flagged"),
        common_answers=[
            m.CommonAnswer(html=as_html(answer, ()), pupils=pupils)
            for answer, pupils in it.common_answers(language)
        ],
    )


def exercise_table(entries: Entries, missed: list[MissedExercise], wording: Wording) -> Table:
    def answers(it: MissedExercise) -> str:
        common = it.common_answers(wording.language)
        return " | ".join(f"{with_plain_formulas(answer)} ({count})" for answer, count in common)

    names = ("goal", "prompt", *_COUNTS, "answers")
    rows: list[list[Cell]] = [
        [
            entries(it.goal_id).title,
            with_plain_formulas(it.exercise.prompt(wording.language)),
            *map(it.total, _COUNTS),
            answers(it),
        ]
        for it in missed
    ]
    return Table("exercises_file", [wording("csv", f"exercise_{name}") for name in names], rows)
