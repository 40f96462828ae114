"""Masteries, attempts and notes in an export."""

from datetime import UTC, date
from typing import Any

from skillpilot.learning.lessons import placement
from skillpilot.learning.lessons.assumptions import BY_EXERCISES, OWN_WORD
from skillpilot.learning.state import Purpose
from skillpilot.store.progress.archive import Row
from skillpilot.surfaces.cockpit.export.entries import exported_goal, goal_row, require
from skillpilot_generated.cockpit_v2 import models as m

_SCHEDULE_COLUMNS = ("stability", "difficulty", "reviewed_on", "due_on")


def exported_mastery(row: Row) -> m.ExportedMasteryV3:
    times = {name: row[name] for name in ("mastered_at", "checked_at")}
    return m.ExportedMasteryV3(**exported_goal(row), **times, **_evidence(row))


def mastery_row(mastery: m.ExportedMasteryV3) -> Row:
    assumption, schedule = mastery.assumption, mastery.schedule
    source = assumption and (BY_EXERCISES if mastery.by_exercises else _source(assumption))
    row = goal_row(mastery) | {"mastered_at": mastery.mastered_at}
    row |= {"assumed_by": source, "checked_at": None if source else mastery.checked_at}
    row |= dict.fromkeys(_SCHEDULE_COLUMNS)
    if schedule is None:
        return row
    require(assumption is None, "schedule")
    require(schedule.reviewed_on <= schedule.due_on, "schedule.dueOn")
    return row | schedule.model_dump(mode="json", by_alias=False)


def exported_attempt(row: Row) -> m.ExportedAttemptV3:
    fields = exported_goal(row) | {name: row[name] for name in ("day", "purpose", "passed")}
    if row["max_points"] is None:
        return m.ExportedAttemptV3(**fields)
    exam = m.ExportedExamResult(points=row["points"], max_points=row["max_points"])
    fields |= {name: row[name] for name in ("opened_before", "attempt_id", "receipt_at")}
    return m.ExportedAttemptV3(**fields, exam=exam, is_sealed=row["is_sealed"] or None)


def attempt_row(attempt: m.ExportedAttemptV3) -> Row:
    row = goal_row(attempt)
    row |= {"day": attempt.day, "purpose": attempt.purpose, "passed": attempt.passed}
    row |= {"attempt_id": attempt.attempt_id, "receipt_at": attempt.receipt_at}
    row["is_sealed"] = bool(attempt.is_sealed)
    if (exam := attempt.exam) is None:
        require(not attempt.opened_before, "openedBefore")
        return row | {"points": None, "max_points": None, "opened_before": False}
    require(Purpose(attempt.purpose) is Purpose.LEARN, "exam")
    require((exam.points or 0) <= exam.max_points, "exam.points")
    result = {"points": exam.points, "max_points": exam.max_points}
    return row | result | {"opened_before": bool(attempt.opened_before)}


def exported_note(row: Row) -> m.ExportedNote:
    return m.ExportedNote(**exported_goal(row), text=row["text"])


def note_row(note: m.ExportedNote) -> Row:
    return goal_row(note) | {"text": note.text}


def _evidence(row: Row) -> dict[str, Any]:
    if row["assumed_by"] == BY_EXERCISES:
        return {"assumption": m.ExportedAssumption(), "by_exercises": True}
    if row["assumed_by"]:
        return {"assumption": m.ExportedAssumption(placement=_placement_result(row["assumed_by"]))}
    if row["due_on"] is None:
        return {}
    days: Row = {name: date.fromisoformat(row[name]) for name in ("reviewed_on", "due_on")}
    return {"schedule": m.ExportedGoalSchedule(**{n: row[n] for n in _SCHEDULE_COLUMNS} | days)}


def _placement_result(source: str) -> m.ExportedPlacementResult | None:
    if (topic_id := placement.topic_of(source)) is None:
        return None
    ended_at = placement.end_of(source).astimezone(UTC)
    return m.ExportedPlacementResult(topic_id=topic_id, ended_at=ended_at)


def _source(assumption: m.ExportedAssumption) -> str:
    if (result := assumption.placement) is None:
        return OWN_WORD
    return placement.source_of(result.topic_id, result.ended_at.astimezone(UTC))
