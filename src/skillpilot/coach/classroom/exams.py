"""Demanding a receipt for an exam, and holding one back (rule 42)."""

from datetime import date, tzinfo

from skillpilot.coach.classroom.courses import course_of
from skillpilot.coach.classroom.visit import TeacherVisit
from skillpilot.coach.runtime.declined import Declined, Why
from skillpilot.coach.runtime.zones import zone_named
from skillpilot.curriculum.model import Goal
from skillpilot.learning.plans.deadlines import FURTHEST
from skillpilot.learning.zones import start_of
from skillpilot.store.classes import exam_terms
from skillpilot.store.classes.classes import StoredClass
from skillpilot.store.classes.exam_terms import Terms


def listed(visit: TeacherVisit, class_: StoredClass) -> list[tuple[Goal, Terms]]:
    """An exam that has left the course is listed while it has terms, which can then be lifted."""
    _, _, course = course_of(visit, class_)
    with visit.reading() as connection:
        stored = exam_terms.of_class(connection, class_.key)
    return [
        (goal, stored.get(goal.id, Terms()))
        for goal in course.curriculum.goals.values()
        if goal.exam and (goal.id in course.atomic or goal.id in stored)
    ]


def set_terms(
    visit: TeacherVisit,
    class_id: str,
    goal_id: str,
    opens_on: date | None,
    zone_name: str | None,
    *,
    needs_receipt: bool,
) -> None:
    edition, _, _ = course_of(visit, visit.own_class(class_id))
    zone = zone_named(zone_name) if zone_name else edition.courses.zone
    _, class_ = visit.locked_class(class_id)
    found = next((each for each in listed(visit, class_) if each[0].id == goal_id), None)
    if found is None:
        raise Declined(Why.UNKNOWN_TOPIC)
    goal, before = found
    terms = before if opens_on == before.opens_on else _held(visit, opens_on, zone)
    terms = terms._replace(
        receipt_since=(before.receipt_since or visit.now) if needs_receipt else None
    )
    if terms != before:
        is_unique = edition.catalogue.is_unique(goal_id)
        exam = {"goal_id": goal_id, "landscape_id": goal.landscape_id, "was_unique": is_unique}
        exam_terms.put(visit.transaction(), class_.key, exam, terms)


def _held(visit: TeacherVisit, opens_on: date | None, zone: tzinfo) -> Terms:
    if opens_on is None:
        return Terms()
    today = visit.now.astimezone(zone).date()
    if not today <= opens_on <= today + FURTHEST:
        raise Declined(Why.DATE_OUT_OF_RANGE)
    return Terms(opens_on, start_of(opens_on, zone))
