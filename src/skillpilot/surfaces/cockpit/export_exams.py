"""Exams that were handed in, as export format 3 has them."""

from skillpilot.learning.hand_ins import MAX_KEPT_ANSWERS
from skillpilot.serving.inputs import Complaint, InvalidInput
from skillpilot.store.archive import Row
from skillpilot_generated.cockpit_v2 import models as m

_COPIED = ("landscape_id", "goal_id", "attempt_id", "handed_in_at", "max_points", "is_on_paper")


def exported_hand_in(row: Row) -> m.ExportedHandIn:
    copied = {name: row[name] for name in (*_COPIED, "is_waiting", "answer", "imported")}
    return m.ExportedHandIn(**copied, goal_id_was_unique=row["was_unique"])


def hand_in_row(entry: m.ExportedHandIn) -> Row:
    """A file proves nothing about the solution, and what has no answer cannot wait to be marked."""
    answer = None if entry.is_on_paper else entry.answer
    return {name: getattr(entry, name) for name in _COPIED} | {
        "was_unique": entry.goal_id_was_unique,
        "answer": answer,
        "is_waiting": entry.is_waiting and (entry.is_on_paper or answer is not None),
        "opened_before": True,
        "is_sealed": False,
    }


def within_the_limit(rows: list[Row]) -> list[Row]:
    if sum(row["answer"] is not None for row in rows) > MAX_KEPT_ANSWERS:
        raise InvalidInput(Complaint("maxItems", "handIns.answer", {"value": MAX_KEPT_ANSWERS}))
    return rows
