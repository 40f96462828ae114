"""Translates between stored rows and the export formats, which outlive them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from typing import Literal, TypeVar

from skillpilot.learning.state import Answer
from skillpilot.serving.inputs import Complaint, InvalidInput
from skillpilot.store.archive import Archive, Row
from skillpilot.store.state import answer_as_json
from skillpilot.surfaces.cockpit import export_additions as additions
from skillpilot.surfaces.cockpit.decks import RATINGS
from skillpilot.surfaces.cockpit.export_exams import exported_hand_in, hand_in_row, within_the_limit
from skillpilot.surfaces.cockpit.export_exercises import exported_try, try_row
from skillpilot.surfaces.cockpit.own_courses import exported_course, imported_course
from skillpilot_generated.cockpit_v2 import models as m
from skillpilot_generated.wire import Json, WireModel

_Entry = TypeVar("_Entry", bound=WireModel)
# The database stores a state as its position here, counted from 1.
_STATES: tuple[Literal["learning", "review", "relearning"], ...] = (
    "learning",
    "review",
    "relearning",
)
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
_MAX_CARD_KEY_BYTES = 2600
"""PostgreSQL cannot index a longer key."""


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
        enrollments=[_enrollment(row, archive.curriculum_id) for row in archive.enrollments],
        masteries=list(map(_mastery, archive.masteries)),
        cards=list(map(_card, archive.cards)),
        review_logs=_review_logs(archive.reviews),
        attempts=list(map(_attempt, archive.attempts)),
        agendas=list(filter(None, map(additions.exported_agenda, archive.agendas))),
        opened_exams=list(map(_opened_exam, archive.sittings)),
        hand_ins=list(map(exported_hand_in, archive.hand_ins)) or None,
        own_courses=list(map(exported_course, archive.courses)) or None,
        notes=list(map(_note, archive.notes)) or None,
        exercises=list(map(exported_try, archive.tries)) or None,
    )


def archive_of(export: Json) -> Archive:
    """The body must have passed the schema."""
    _check_format(export, export, "")
    for number, card in enumerate(export["cards"]):
        _check_card_key(card, number)
    return Archive(
        curriculum_id=export.get("curriculumId"),
        active_goal_id=export.get("activeGoalId"),
        enrollments=_rows(export, "enrollments", m.ExportedEnrollmentV2, _enrollment_row),
        masteries=_rows(export, "masteries", m.ExportedMasteryV3, _mastery_row),
        cards=_rows(export, "cards", m.ExportedCardV2, _card_row),
        reviews=[row for log in export["reviewLogs"] for row in _review_rows(log)],
        attempts=_rows(export, "attempts", m.ExportedAttemptV3, _attempt_row),
        agendas=_rows(export, "agendas", m.ExportedAgendaV3, additions.agenda_row),
        sittings=_rows(export, "openedExams", m.ExportedOpenedExam, _goal_row),
        hand_ins=within_the_limit(_rows(export, "handIns", m.ExportedHandIn, hand_in_row)),
        courses=list(map(imported_course, export.get("ownCourses", ()))),
        notes=_rows(export, "notes", m.ExportedNote, lambda e: _goal_row(e) | {"text": e.text}),
        tries=_rows(export, "exercises", m.ExportedExercise, try_row),
    )


def _rows(
    export: Json, name: str, model: type[_Entry], row_of: Callable[[_Entry], Row]
) -> list[Row]:
    rows = []
    for number, entry in enumerate(export.get(name, ())):
        _check_format(export, entry, name, number)
        try:
            rows.append(row_of(model.model_validate(entry)))
        except additions.Contradiction as fault:
            raise InvalidInput(Complaint("contradictory", f"{name}.{number}.{fault}")) from None
    return rows


def _check_format(export: Json, entry: Json, name: str, number: int | None = None) -> None:
    if later := entry.keys() & _ADDED_AFTER[export["formatVersion"]].get(name, ()):
        place = f"{name}.{number}." if name else ""
        raise InvalidInput(Complaint("later_format", place + min(later)))


def _enrollment(row: Row, chosen_id: str | None) -> m.ExportedEnrollmentV2:
    """The chosen curriculum's active goal is in the export's head."""
    in_head = {"active_goal_id": None} if row["curriculum_id"] == chosen_id else {}
    return m.ExportedEnrollmentV2.model_validate(row | in_head)


def _exported_goal(row: Row) -> Row:
    copied = {name: row[name] for name in ("landscape_id", "goal_id", "imported")}
    return copied | {"goal_id_was_unique": row["was_unique"]}


def _mastery(row: Row) -> m.ExportedMasteryV3:
    fields = _exported_goal(row) | additions.mastery_fields(row)
    return m.ExportedMasteryV3(
        **fields, mastered_at=row["mastered_at"], checked_at=row["checked_at"]
    )


def _attempt(row: Row) -> m.ExportedAttemptV3:
    return m.ExportedAttemptV3(**_exported_goal(row), **additions.attempt_fields(row))


def _opened_exam(row: Row) -> m.ExportedOpenedExam:
    """The sitting's times stay behind, since whoever moves their progress has left the exam."""
    ids = {name: row[name] for name in ("landscape_id", "goal_id")}
    return m.ExportedOpenedExam(**ids, goal_id_was_unique=row["was_unique"])


def _note(row: Row) -> m.ExportedNote:
    fields = {name: row[name] for name in ("landscape_id", "goal_id", "text")}
    return m.ExportedNote(**fields, goal_id_was_unique=row["was_unique"])


def _card(row: Row) -> m.ExportedCardV2:
    schedule = m.ExportedSchedule(
        state=_STATES[row["phase"] - 1],
        step=row["step"] or 0,
        **{name: row[name] for name in ("stability", "difficulty", "due_at", "reviewed_at")},
    )
    copied = ("card_id", "verified_at", "blocked_until", "first_reviewed_at")
    fields = _exported_goal(row) | {name: row[name] for name in copied}
    return m.ExportedCardV2(**fields, schedule=schedule)


def _review_logs(rows: Iterable[Row]) -> list[m.ExportedReviewLog]:
    """Reviews are grouped by card, since repeated long ids could make an export too large."""
    logs: defaultdict[tuple[str, str, str], list[m.ExportedReview]] = defaultdict(list)
    for row in rows:
        review = m.ExportedReview(
            reviewed_at=row["reviewed_at"],
            rating=RATINGS[row["rating"] - 1],
            verified=row["verified"],
            imported=row["imported"],
        )
        logs[row["landscape_id"], row["goal_id"], row["card_id"]].append(review)
    return [
        m.ExportedReviewLog(landscape_id=landscape, goal_id=goal, card_id=card, reviews=reviews)
        for (landscape, goal, card), reviews in logs.items()
    ]


def _enrollment_row(enrollment: m.ExportedEnrollmentV2) -> Row:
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


def _goal_row(
    entry: m.ExportedMasteryV3
    | m.ExportedCardV2
    | m.ExportedAttemptV3
    | m.ExportedOpenedExam
    | m.ExportedNote,
) -> Row:
    return {
        "landscape_id": entry.landscape_id,
        "goal_id": entry.goal_id,
        "was_unique": entry.goal_id_was_unique,
    }


def _mastery_row(mastery: m.ExportedMasteryV3) -> Row:
    return (
        _goal_row(mastery) | {"mastered_at": mastery.mastered_at} | additions.mastery_row(mastery)
    )


def _attempt_row(attempt: m.ExportedAttemptV3) -> Row:
    return _goal_row(attempt) | additions.attempt_row(attempt)


def _check_card_key(card: Json, number: int) -> None:
    if len(f"{card['landscapeId']}{card['goalId']}{card['cardId']}".encode()) > _MAX_CARD_KEY_BYTES:
        raise InvalidInput(Complaint("long_ids", f"cards.{number}", {"limit": _MAX_CARD_KEY_BYTES}))


def _card_row(card: m.ExportedCardV2) -> Row:
    schedule = card.schedule
    return _goal_row(card) | {
        "card_id": card.card_id,
        "verified_at": card.verified_at,
        "blocked_until": card.blocked_until,
        "phase": _STATES.index(schedule.state) + 1,
        "step": None if schedule.state == "review" else schedule.step,
        "stability": schedule.stability,
        "difficulty": schedule.difficulty,
        "due_at": schedule.due_at,
        "reviewed_at": schedule.reviewed_at,
        "first_reviewed_at": card.first_reviewed_at,
    }


def _review_rows(entry: Json) -> Iterator[Row]:
    log = m.ExportedReviewLog.model_validate(entry)
    card = {"landscape_id": log.landscape_id, "goal_id": log.goal_id, "card_id": log.card_id}
    for review in log.reviews:
        rating = RATINGS.index(review.rating) + 1
        yield card | {
            "rating": rating,
            "verified": review.verified,
            "reviewed_at": review.reviewed_at,
        }
