"""What export format 2 adds: assumptions, goals' schedules, attempts, detours and deadlines."""

from datetime import UTC, date
from typing import Any

from pydantic import TypeAdapter

from skillpilot.learning import placement
from skillpilot.learning.assumptions import BY_EXERCISES, OWN_WORD
from skillpilot.learning.deadlines import is_in_range
from skillpilot.learning.state import DaysReviews, Deadline, Detour, Purpose
from skillpilot.store.archive import Row
from skillpilot_generated.cockpit_v2 import models as m

_DETOUR = TypeAdapter(Detour)
_DEADLINES = TypeAdapter(tuple[Deadline, ...])
_REVIEWS = TypeAdapter(DaysReviews)
_SCHEDULE_COLUMNS = ("stability", "difficulty", "reviewed_on", "due_on")


class Contradiction(Exception):
    """An entry fits the schema, but no lesson could have produced it. The text names the field."""


def mastery_fields(row: Row) -> dict[str, Any]:
    if row["assumed_by"] == BY_EXERCISES:
        return {"assumption": m.ExportedAssumption(), "by_exercises": True}
    if row["assumed_by"]:
        return {"assumption": m.ExportedAssumption(placement=_placement_result(row["assumed_by"]))}
    if row["due_on"] is None:
        return {}
    days: Row = {name: date.fromisoformat(row[name]) for name in ("reviewed_on", "due_on")}
    return {"schedule": m.ExportedGoalSchedule(**{n: row[n] for n in _SCHEDULE_COLUMNS} | days)}


def mastery_row(mastery: m.ExportedMasteryV3) -> Row:
    assumption, schedule = mastery.assumption, mastery.schedule
    source = assumption and (BY_EXERCISES if mastery.by_exercises else _source(assumption))
    row: Row = {"assumed_by": source, "checked_at": None if source else mastery.checked_at}
    row |= dict.fromkeys(_SCHEDULE_COLUMNS)
    if schedule is None:
        return row
    _require(assumption is None, "schedule")
    _require(schedule.reviewed_on <= schedule.due_on, "schedule.dueOn")
    return row | schedule.model_dump(mode="json", by_alias=False)


def attempt_fields(row: Row) -> dict[str, Any]:
    fields = {name: row[name] for name in ("day", "purpose", "passed")}
    if row["max_points"] is None:
        return fields
    exam = m.ExportedExamResult(points=row["points"], max_points=row["max_points"])
    fields |= {name: row[name] for name in ("opened_before", "attempt_id", "receipt_at")}
    return fields | {"exam": exam, "is_sealed": row["is_sealed"] or None}


def attempt_row(attempt: m.ExportedAttemptV3) -> Row:
    row: Row = {"day": attempt.day, "purpose": attempt.purpose, "passed": attempt.passed}
    row |= {"attempt_id": attempt.attempt_id, "receipt_at": attempt.receipt_at}
    row["is_sealed"] = bool(attempt.is_sealed)
    if (exam := attempt.exam) is None:
        _require(not attempt.opened_before, "openedBefore")
        return row | {"points": None, "max_points": None, "opened_before": False}
    _require(Purpose(attempt.purpose) is Purpose.LEARN, "exam")
    _require((exam.points or 0) <= exam.max_points, "exam.points")
    result = {"points": exam.points, "max_points": exam.max_points}
    return row | result | {"opened_before": bool(attempt.opened_before)}


def exported_agenda(row: Row) -> m.ExportedAgendaV3 | None:
    """Returns None if the agenda is empty."""
    deadlines = _DEADLINES.validate_json(row["deadlines"] or "[]")
    if not (deadlines or row["detour"] or row["reviews"] or row["is_put_aside"]):
        return None
    detour = _DETOUR.validate_json(row["detour"]) if row["detour"] else None
    listed = _REVIEWS.validate_json(row["reviews"]) if row["reviews"] else None
    return m.ExportedAgendaV3(
        curriculum_id=row["curriculum_id"],
        detour=_exported_detour(detour) if detour else None,
        rehearsal=_under_way(detour) if detour and detour.is_rehearsal else None,
        deadlines=list(map(_exported_deadline, deadlines)),
        reviews=m.ExportedDaysReviews(day=listed.day, goal_ids=[*listed.goal_ids])
        if listed
        else None,
        is_put_aside=row["is_put_aside"] or None,
    )


def agenda_row(agenda: m.ExportedAgendaV3) -> Row:
    _require(bool(agenda.detour or not agenda.rehearsal), "rehearsal")
    detour = _detour(agenda.detour, agenda.rehearsal) if agenda.detour else None
    listed = agenda.reviews and DaysReviews(
        agenda.reviews.day, (*dict.fromkeys(agenda.reviews.goal_ids),)
    )
    deadlines = tuple(_deadline(each, f"deadlines.{n}") for n, each in enumerate(agenda.deadlines))
    _require(len({frozenset(each.goal_ids) for each in deadlines}) == len(deadlines), "deadlines")
    return {
        "curriculum_id": agenda.curriculum_id,
        "detour": _DETOUR.dump_json(detour).decode() if detour else None,
        "deadlines": _DEADLINES.dump_json(deadlines).decode() if deadlines else None,
        "reviews": _REVIEWS.dump_json(listed).decode() if listed else None,
        "is_put_aside": bool(agenda.is_put_aside),
    }


def _placement_result(source: str) -> m.ExportedPlacementResult | None:
    if (topic_id := placement.topic_of(source)) is None:
        return None
    ended_at = placement.end_of(source).astimezone(UTC)
    return m.ExportedPlacementResult(topic_id=topic_id, ended_at=ended_at)


def _source(assumption: m.ExportedAssumption) -> str:
    if (result := assumption.placement) is None:
        return OWN_WORD
    return placement.source_of(result.topic_id, result.ended_at.astimezone(UTC))


def _under_way(detour: Detour) -> m.ExportedPlacement | None:
    checks = [m.ExportedCheck(goal_id=id_, passed=passed) for id_, passed in detour.answers]
    return m.ExportedPlacement(topic_id=detour.topic_id, checks=checks) if detour.topic_id else None


def _exported_detour(detour: Detour) -> m.ExportedDetour:
    under_way = None if detour.is_rehearsal else _under_way(detour)
    return m.ExportedDetour.model_validate(
        {"purpose": detour.purpose.value, "goalId": detour.goal_id, "placement": under_way}
    )


def _detour(detour: m.ExportedDetour, rehearsal: m.ExportedPlacement | None) -> Detour:
    purpose, under_way = Purpose(detour.purpose), detour.placement or rehearsal
    _require((purpose is Purpose.PLACEMENT) == (detour.placement is not None), "detour.purpose")
    _require(not (detour.placement and rehearsal), "rehearsal")
    if under_way is None:
        return Detour(purpose, detour.goal_id)
    answers = tuple((each.goal_id, each.passed) for each in under_way.checks)
    _require(
        len(dict(answers).keys() - {detour.goal_id}) == len(answers), "detour.placement.checks"
    )
    return Detour(purpose, detour.goal_id, under_way.topic_id, answers)


def _exported_deadline(deadline: Deadline) -> m.ExportedDeadline:
    return m.ExportedDeadline(
        goal_ids=list(deadline.goal_ids),
        due_on=deadline.due_on,
        set_on=deadline.set_on,
        open_at_first=deadline.open_at_first,
    )


def _deadline(deadline: m.ExportedDeadline, place: str) -> Deadline:
    ids, due_on, set_on = deadline.goal_ids, deadline.due_on, deadline.set_on
    _require(0 < len(ids) == len(set(ids)), f"{place}.goalIds")
    _require(is_in_range(due_on, set_on), f"{place}.dueOn")
    return Deadline(tuple(ids), due_on, set_on, deadline.open_at_first)


def _require(holds: bool, field: str) -> None:
    if not holds:
        raise Contradiction(field)
