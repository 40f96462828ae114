"""A learner's setup, detour, deadlines and reviews of the day in an export."""

from skillpilot.learning.plans.deadlines import is_in_range
from skillpilot.learning.state import Answer, DaysReviews, Deadline, Detour, Purpose
from skillpilot.store.json_columns import DEADLINES, DETOUR, REVIEWS, answer_as_json
from skillpilot.store.progress.archive import Row
from skillpilot.surfaces.cockpit.export.entries import require
from skillpilot_generated.cockpit_v2 import models as m


def exported_enrollment(row: Row, chosen_id: str | None) -> m.ExportedEnrollmentV2:
    """The chosen curriculum's active goal is in the export's head."""
    in_head = {"active_goal_id": None} if row["curriculum_id"] == chosen_id else {}
    return m.ExportedEnrollmentV2.model_validate(row | in_head)


def enrollment_row(enrollment: m.ExportedEnrollmentV2) -> Row:
    answers = [
        answer_as_json(Answer(each.group_id, each.landscape_id, tuple(each.values), each.completed))
        for each in enrollment.answers
    ]
    return {
        "curriculum_id": enrollment.curriculum_id,
        "answers": answers,
        "scope": enrollment.scope,
        "active_goal_id": enrollment.active_goal_id,
    }


def exported_agenda(row: Row) -> m.ExportedAgendaV3 | None:
    """Returns None if the agenda is empty."""
    deadlines = DEADLINES.validate_json(row["deadlines"] or "[]")
    if not (deadlines or row["detour"] or row["reviews"] or row["is_put_aside"]):
        return None
    detour = DETOUR.validate_json(row["detour"]) if row["detour"] else None
    listed = REVIEWS.validate_json(row["reviews"]) if row["reviews"] else None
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
    require(bool(agenda.detour or not agenda.rehearsal), "rehearsal")
    detour = _detour(agenda.detour, agenda.rehearsal) if agenda.detour else None
    listed = agenda.reviews and DaysReviews(
        agenda.reviews.day, (*dict.fromkeys(agenda.reviews.goal_ids),)
    )
    deadlines = tuple(_deadline(each, f"deadlines.{n}") for n, each in enumerate(agenda.deadlines))
    require(len({frozenset(each.goal_ids) for each in deadlines}) == len(deadlines), "deadlines")
    return {
        "curriculum_id": agenda.curriculum_id,
        "detour": DETOUR.dump_json(detour).decode() if detour else None,
        "deadlines": DEADLINES.dump_json(deadlines).decode() if deadlines else None,
        "reviews": REVIEWS.dump_json(listed).decode() if listed else None,
        "is_put_aside": bool(agenda.is_put_aside),
    }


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
    require((purpose is Purpose.PLACEMENT) == (detour.placement is not None), "detour.purpose")
    require(not (detour.placement and rehearsal), "rehearsal")
    if under_way is None:
        return Detour(purpose, detour.goal_id)
    answers = tuple((each.goal_id, each.passed) for each in under_way.checks)
    require(len(dict(answers).keys() - {detour.goal_id}) == len(answers), "detour.placement.checks")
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
    require(0 < len(ids) == len(set(ids)), f"{place}.goalIds")
    require(is_in_range(due_on, set_on), f"{place}.dueOn")
    return Deadline(tuple(ids), due_on, set_on, deadline.open_at_first)
