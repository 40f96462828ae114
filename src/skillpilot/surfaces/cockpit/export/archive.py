"""A whole export, and what tells its formats apart."""

from collections.abc import Callable
from datetime import datetime
from typing import TypeVar

from skillpilot.serving.inputs import Complaint, InvalidInput
from skillpilot.store.progress.archive import Archive, Row
from skillpilot.surfaces.cockpit.export import cards, courses, exams, exercises, goals, plans
from skillpilot.surfaces.cockpit.export.entries import Contradiction, goal_row
from skillpilot_generated.cockpit_v2 import models as m
from skillpilot_generated.wire import Json, WireModel

_Entry = TypeVar("_Entry", bound=WireModel)
_ADDED_AFTER = {
    "1": {
        "": {"attempts", "agendas", "openedExams", "handIns", "ownCourses", "notes", "exercises"},
        "enrollments": {"activeGoalId"},
        "masteries": {"assumption", "schedule", "checkedAt", "byExercises"},
        "cards": {"firstReviewedAt"},
    },
    "2": {
        "": {"openedExams", "handIns", "ownCourses", "notes", "exercises"},
        "masteries": {"checkedAt", "byExercises"},
        "attempts": {"openedBefore", "attemptId", "receiptAt", "isSealed"},
        "agendas": {"rehearsal", "reviews", "isPutAside"},
    },
    "3": {},
}
"""By format and list, the fields that only later formats have."""


def as_format_2(export: m.LearnerExportV3) -> m.LearnerExportV2:
    whole = export.model_dump(exclude_none=True)
    for name, later in _ADDED_AFTER["2"].items():
        for entry in whole[name] if name else [whole]:
            for field in later:
                entry.pop(field, None)
    return m.LearnerExportV2.model_validate(whole | {"formatVersion": "2"})


def export_of(archive: Archive, now: datetime) -> m.LearnerExportV3:
    return m.LearnerExportV3(
        format="skillpilot-learner",
        format_version="3",
        exported_at=now,
        curriculum_id=archive.curriculum_id,
        active_goal_id=archive.active_goal_id,
        enrollments=[
            plans.exported_enrollment(row, archive.curriculum_id) for row in archive.enrollments
        ],
        masteries=list(map(goals.exported_mastery, archive.masteries)),
        cards=list(map(cards.exported_card, archive.cards)),
        review_logs=cards.exported_logs(archive.reviews),
        attempts=list(map(goals.exported_attempt, archive.attempts)),
        agendas=list(filter(None, map(plans.exported_agenda, archive.agendas))),
        opened_exams=list(map(exams.opened_exam, archive.sittings)),
        hand_ins=list(map(exams.exported_hand_in, archive.hand_ins)) or None,
        own_courses=list(map(courses.exported_course, archive.courses)) or None,
        notes=list(map(goals.exported_note, archive.notes)) or None,
        exercises=list(map(exercises.exported_try, archive.tries)) or None,
    )


def archive_of(export: Json) -> Archive:
    """The body must have passed the schema."""
    _check_format(export, export, "")
    for number, card in enumerate(export["cards"]):
        cards.check_key(card, number)
    return Archive(
        curriculum_id=export.get("curriculumId"),
        active_goal_id=export.get("activeGoalId"),
        enrollments=_rows(export, "enrollments", m.ExportedEnrollmentV2, plans.enrollment_row),
        masteries=_rows(export, "masteries", m.ExportedMasteryV3, goals.mastery_row),
        cards=_rows(export, "cards", m.ExportedCardV2, cards.card_row),
        reviews=[row for log in export["reviewLogs"] for row in cards.review_rows(log)],
        attempts=_rows(export, "attempts", m.ExportedAttemptV3, goals.attempt_row),
        agendas=_rows(export, "agendas", m.ExportedAgendaV3, plans.agenda_row),
        sittings=_rows(export, "openedExams", m.ExportedOpenedExam, goal_row),
        hand_ins=exams.within_the_limit(
            _rows(export, "handIns", m.ExportedHandIn, exams.hand_in_row)
        ),
        courses=list(map(courses.imported_course, export.get("ownCourses", ()))),
        notes=_rows(export, "notes", m.ExportedNote, goals.note_row),
        tries=_rows(export, "exercises", m.ExportedExercise, exercises.try_row),
    )


def _rows(
    export: Json, name: str, model: type[_Entry], row_of: Callable[[_Entry], Row]
) -> list[Row]:
    rows = []
    for number, entry in enumerate(export.get(name, ())):
        _check_format(export, entry, name, number)
        try:
            rows.append(row_of(model.model_validate(entry)))
        except Contradiction as fault:
            raise InvalidInput(Complaint("contradictory", f"{name}.{number}.{fault}")) from None
    return rows


def _check_format(export: Json, entry: Json, name: str, number: int | None = None) -> None:
    if later := entry.keys() & _ADDED_AFTER[export["formatVersion"]].get(name, ()):
        place = f"{name}.{number}." if name else ""
        raise InvalidInput(Complaint("later_format", place + min(later)))
