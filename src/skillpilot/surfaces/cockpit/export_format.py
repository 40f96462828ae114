"""Translates between stored rows and the export formats, which outlive them."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import datetime
from typing import Literal, TypeVar

from skillpilot.learning.state import Answer
from skillpilot.serving.bulk import Spool, Spooled
from skillpilot.serving.inputs import Complaint, InvalidInput
from skillpilot.store.archive import Archive
from skillpilot.store.batches import Row
from skillpilot.store.pace import paced
from skillpilot.store.state import answer_as_json
from skillpilot.surfaces.cockpit import export_additions as additions
from skillpilot.surfaces.cockpit.decks import RATINGS
from skillpilot_generated.cockpit_v1 import models as m
from skillpilot_generated.wire import Json, WireModel

_Entry = TypeVar("_Entry", bound=WireModel)
# The database stores a state as its position here, counted from 1.
_STATES: tuple[Literal["learning", "review", "relearning"], ...] = (
    "learning",
    "review",
    "relearning",
)
_SINCE_FORMAT_2 = {
    "": {"attempts", "agendas"},
    "enrollments": {"activeGoalId"},
    "masteries": {"assumption", "schedule"},
    "cards": {"firstReviewedAt"},
}
_MAX_CARD_KEY_BYTES = 2600
"""PostgreSQL cannot index a longer key."""


class _WrittenExport(Spooled, m.LearnerExport):
    """An export whose JSON is in its spool. The model's own lists stay empty."""


class _WrittenExportV2(Spooled, m.LearnerExportV2):
    """The same as `_WrittenExport`, for format 2."""


def export_of(archive: Archive, now: datetime) -> m.LearnerExport:
    lists = {
        "enrollments": (_json(m.ExportedEnrollment(**_enrollment(r))) for r in archive.enrollments),
        "masteries": (_json(m.ExportedMastery(**_mastery(row))) for row in archive.masteries),
        "cards": (_json(m.ExportedCard(**_card(row))) for row in archive.cards),
        "reviewLogs": _exported_logs(archive.reviews),
    }
    head = m.LearnerExport(format_version="1", **_head(archive, now))
    return _WrittenExport(**dict(head), spool=Spool(_filled(head, lists)))


def export_v2_of(archive: Archive, now: datetime) -> m.LearnerExportV2:
    lists = {
        "enrollments": (_enrollment_v2(row, archive.curriculum_id) for row in archive.enrollments),
        "masteries": map(_mastery_v2, archive.masteries),
        "cards": map(_card_v2, archive.cards),
        "reviewLogs": _exported_logs(archive.reviews),
        "attempts": map(_attempt, archive.attempts),
        "agendas": map(_json, filter(None, map(additions.exported_agenda, archive.agendas))),
    }
    head = m.LearnerExportV2(format_version="2", **_head(archive, now), attempts=[], agendas=[])
    return _WrittenExportV2(**dict(head), spool=Spool(_filled(head, lists)))


def archive_of(export: Json) -> Archive:
    """The body must have passed the schema. To save memory, entries are converted when read."""
    _check_format(export, export, "")
    for number, card in enumerate(export["cards"]):
        _check_card_key(card, number)
    return Archive(
        curriculum_id=export.get("curriculumId"),
        active_goal_id=export.get("activeGoalId"),
        enrollments=_rows(export, "enrollments", m.ExportedEnrollmentV2, _enrollment_row),
        masteries=_rows(export, "masteries", m.ExportedMasteryV2, _mastery_row),
        cards=_rows(export, "cards", m.ExportedCardV2, _card_row),
        reviews=(row for log in export["reviewLogs"] for row in _review_rows(log)),
        attempts=_rows(export, "attempts", m.ExportedAttempt, _attempt_row),
        agendas=_rows(export, "agendas", m.ExportedAgenda, additions.agenda_row),
    )


def _rows(
    export: Json, name: str, model: type[_Entry], row_of: Callable[[_Entry], Row]
) -> Iterator[Row]:
    for number, entry in enumerate(export.get(name, ())):
        _check_format(export, entry, name, number)
        try:
            yield row_of(model.model_validate(entry))
        except additions.Contradiction as fault:
            raise InvalidInput(Complaint("contradictory", f"{name}.{number}.{fault}")) from None


def _check_format(export: Json, entry: Json, name: str, number: int | None = None) -> None:
    if export["formatVersion"] == "1" and (later := entry.keys() & _SINCE_FORMAT_2[name]):
        place = f"{name}.{number}." if name else ""
        raise InvalidInput(Complaint("later_format", place + min(later)))


def _head(archive: Archive, now: datetime) -> Row:
    return {
        "format": "skillpilot-learner",
        "exported_at": now,
        "curriculum_id": archive.curriculum_id,
        "active_goal_id": archive.active_goal_id,
        **{name: [] for name in ("enrollments", "masteries", "cards", "review_logs")},
    }


def _json(model: WireModel) -> bytes:
    return model.__pydantic_serializer__.to_json(model, exclude_none=True)


def _filled(
    model: WireModel, lists: Mapping[str, Iterable[bytes | bytearray]]
) -> Iterator[bytes | bytearray]:
    """Yields the model's JSON with these entries spliced into its empty lists.

    Searching for a list's name is safe, because a JSON string cannot hold a bare quote.
    """
    rest = _json(model)
    for name, entries in lists.items():
        before, opening, rest = rest.partition(f',"{name}":['.encode())
        yield before + opening
        for number, entry in enumerate(entries):
            yield b"," + entry if number else entry
    yield rest


def _enrollment(row: Row) -> Row:
    answers, scope = json.loads(row["answers"]), json.loads(row["scope"])
    return {"curriculum_id": row["curriculum_id"], "answers": answers, "scope": scope}


def _enrollment_v2(row: Row, chosen_id: str | None) -> bytes:
    """The chosen curriculum's active goal is in the export's head. Its row holds a stale one."""
    goal_id = None if row["curriculum_id"] == chosen_id else row["active_goal_id"]
    return _json(m.ExportedEnrollmentV2(**_enrollment(row), active_goal_id=goal_id))


def _exported_goal(row: Row) -> Row:
    copied = {name: row[name] for name in ("landscape_id", "goal_id", "imported")}
    return copied | {"goal_id_was_unique": row["was_unique"]}


def _mastery(row: Row) -> Row:
    return _exported_goal(row) | {"mastered_at": row["mastered_at"]}


def _mastery_v2(row: Row) -> bytes:
    return _json(m.ExportedMasteryV2(**_mastery(row), **additions.mastery_fields(row)))


def _attempt(row: Row) -> bytes:
    return _json(m.ExportedAttempt(**_exported_goal(row), **additions.attempt_fields(row)))


def _card(row: Row) -> Row:
    schedule = m.ExportedSchedule(
        state=_STATES[row["phase"] - 1],
        step=row["step"] or 0,
        **{name: row[name] for name in ("stability", "difficulty", "due_at", "reviewed_at")},
    )
    copied = {name: row[name] for name in ("card_id", "verified_at", "blocked_until")}
    return _exported_goal(row) | copied | {"schedule": schedule}


def _card_v2(row: Row) -> bytes:
    return _json(m.ExportedCardV2(**_card(row), first_reviewed_at=row["first_reviewed_at"]))


def _exported_logs(rows: Iterable[Row]) -> Iterator[bytes]:
    """Reviews are grouped by card, since repeated long ids could make an export too large."""
    logs: dict[str, bytearray] = {}
    for row in rows:
        review = m.ExportedReview(
            reviewed_at=row["reviewed_at"],
            rating=RATINGS[row["rating"] - 1],
            verified=row["verified"],
            imported=row["imported"],
        )
        # The ids are joined, which takes a third of the memory. No id holds a line break.
        card = "\n".join((row["landscape_id"], row["goal_id"], row["card_id"]))
        logs.setdefault(card, bytearray()).extend(_json(review) + b",")
    for card, reviews in paced(logs.items()):
        landscape_id, goal_id, card_id = card.split("\n")
        log = m.ExportedReviewLog(
            landscape_id=landscape_id, goal_id=goal_id, card_id=card_id, reviews=[]
        )
        del reviews[-1]
        yield b"".join(_filled(log, {"reviews": [reviews]}))


def _enrollment_row(enrollment: m.ExportedEnrollmentV2) -> Row:
    answers = [
        answer_as_json(Answer(each.group_id, each.landscape_id, tuple(each.values), each.completed))
        for each in enrollment.answers
    ]
    return {
        "curriculum_id": enrollment.curriculum_id,
        "answers": json.dumps(answers),
        "scope": json.dumps(enrollment.scope),
        "active_goal_id": enrollment.active_goal_id,
    }


def _goal_row(entry: m.ExportedMasteryV2 | m.ExportedCardV2 | m.ExportedAttempt) -> Row:
    return {
        "landscape_id": entry.landscape_id,
        "goal_id": entry.goal_id,
        "was_unique": entry.goal_id_was_unique,
    }


def _mastery_row(mastery: m.ExportedMasteryV2) -> Row:
    return (
        _goal_row(mastery) | {"mastered_at": mastery.mastered_at} | additions.mastery_row(mastery)
    )


def _attempt_row(attempt: m.ExportedAttempt) -> Row:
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
    log = m.ExportedReviewLog.model_validate(entry | {"reviews": []})
    card = {"landscape_id": log.landscape_id, "goal_id": log.goal_id, "card_id": log.card_id}
    for review in map(m.ExportedReview.model_validate, entry["reviews"]):
        rating = RATINGS.index(review.rating) + 1
        yield card | {
            "rating": rating,
            "verified": review.verified,
            "reviewed_at": review.reviewed_at,
        }
