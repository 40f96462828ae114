"""Topics with a date, which become each pupil's deadline (rule 31)."""

import uuid
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from skillpilot.coach.classroom.visit import TeacherVisit
from skillpilot.coach.runtime.declined import Declined, Why
from skillpilot.learning.course.visibility import Course
from skillpilot.learning.plans.deadlines import is_in_range
from skillpilot.learning.state import Assignment
from skillpilot.store.classes.classes import Classes, StoredClass

MAX_ASSIGNMENTS = 50
"""One class can have this many."""


def listed(visit: TeacherVisit, class_: StoredClass) -> dict[str, Assignment]:
    with visit.reading() as connection:
        return Classes(connection, visit.key).assignments(class_)


def topics_in(course: Course, goal_ids: Sequence[str]) -> tuple[str, ...]:
    if not all(map(course.shows, goal_ids)):
        raise Declined(Why.UNKNOWN_TOPIC)
    return tuple(dict.fromkeys(goal_ids))


def put(
    visit: TeacherVisit,
    class_id: str,
    topics: tuple[str, ...],
    due_on: date,
    assignment_id: str | None = None,
    needs_checks: bool | None = None,
) -> None:
    """Without an id, it adds an assignment, or changes the one that has the same topics."""
    classes, class_ = visit.locked_class(class_id)
    stored = classes.assignments(class_)
    same_id = next((id_ for id_, each in stored.items() if {*each.goal_ids} == {*topics}), None)
    if assignment_id and assignment_id not in stored:
        raise Declined(Why.UNKNOWN_ASSIGNMENT)
    if assignment_id and same_id not in {None, assignment_id}:
        raise Declined(Why.ALREADY_ASSIGNED)
    id_ = assignment_id or same_id or str(uuid.uuid4())
    before, today = stored.get(id_), visit.today
    if not (is_in_range(due_on, today) or (before and before.due_on == due_on)):
        raise Declined(Why.DATE_OUT_OF_RANGE)
    if before is None and len(stored) >= MAX_ASSIGNMENTS:
        raise Declined(Why.TOO_MANY_ASSIGNMENTS, limit=MAX_ASSIGNMENTS)
    if needs_checks is None:
        needs_checks = bool(before and before.needs_checks)
    new = Assignment(topics, due_on, today, class_id, needs_checks)
    if before and (due_on == before.due_on or not before.is_past(today)):
        new = replace(new, set_on=before.set_on)  # The pace still counts from the first day.
    if new != before:
        classes.put_assignment(class_, id_, new)


def remove(visit: TeacherVisit, class_id: str, assignment_id: str) -> None:
    classes, class_ = visit.locked_class(class_id)
    if assignment_id in classes.assignments(class_):
        classes.remove_assignment(class_, assignment_id)
