"""Exams that were opened or handed in, in an export."""

from skillpilot.learning.exams.hand_ins import MAX_KEPT_ANSWERS
from skillpilot.serving.inputs import Complaint, InvalidInput
from skillpilot.store.progress.archive import Row
from skillpilot.surfaces.cockpit.export.entries import exported_goal, goal_row
from skillpilot_generated.cockpit_v2 import models as m

_COPIED = ("attempt_id", "handed_in_at", "max_points", "is_on_paper")


def opened_exam(row: Row) -> m.ExportedOpenedExam:
    """The sitting's times stay behind, since whoever moves their progress has left the exam."""
    return m.ExportedOpenedExam(**exported_goal(row))


def exported_hand_in(row: Row) -> m.ExportedHandIn:
    copied = {name: row[name] for name in (*_COPIED, "is_waiting", "answer")}
    return m.ExportedHandIn(**exported_goal(row), **copied)


def hand_in_row(entry: m.ExportedHandIn) -> Row:
    """A file proves nothing about the solution, and what has no answer cannot wait to be marked."""
    answer = None if entry.is_on_paper else entry.answer
    return goal_row(entry) | {
        **{name: getattr(entry, name) for name in _COPIED},
        "answer": answer,
        "is_waiting": entry.is_waiting and (entry.is_on_paper or answer is not None),
        "opened_before": True,
        "is_sealed": False,
    }


def within_the_limit(rows: list[Row]) -> list[Row]:
    if sum(row["answer"] is not None for row in rows) > MAX_KEPT_ANSWERS:
        raise InvalidInput(Complaint("maxItems", "handIns.answer", {"value": MAX_KEPT_ANSWERS}))
    return rows
