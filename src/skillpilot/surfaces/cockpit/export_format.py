"""Translates between stored rows and version 1 of the export format, which outlives them."""

import json
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from typing import Any, Literal

from skillpilot.learning.state import Answer
from skillpilot.serving.bulk import Spool, Spooled
from skillpilot.serving.inputs import Complaint, InvalidInput
from skillpilot.store.archive import Archive
from skillpilot.store.pace import paced
from skillpilot.store.state import answer_as_json
from skillpilot_generated.cockpit_v1 import models as m
from skillpilot_generated.wire import Json, WireModel

_Row = dict[str, Any]
# Both are stored by their position, counted from 1.
_RATINGS: tuple[Literal["again", "hard", "good", "easy"], ...] = ("again", "hard", "good", "easy")
_STATES: tuple[Literal["learning", "review", "relearning"], ...] = (
    "learning",
    "review",
    "relearning",
)
_MAX_CARD_KEY_BYTES = 2600
"""PostgreSQL cannot index a longer key."""


class _WrittenExport(Spooled, m.LearnerExport):
    """Only the spool has the entries of the lists."""


def export_of(archive: Archive, now: datetime) -> m.LearnerExport:
    head = m.LearnerExport(
        format="skillpilot-learner",
        format_version="1",
        exported_at=now,
        curriculum_id=archive.curriculum_id,
        active_goal_id=archive.active_goal_id,
        enrollments=[],
        masteries=[],
        cards=[],
        review_logs=[],
    )
    lists = {
        "enrollments": map(_exported_enrollment, archive.enrollments),
        "masteries": map(_exported_mastery, archive.masteries),
        "cards": map(_exported_card, archive.cards),
        "reviewLogs": _exported_logs(archive.reviews),
    }
    return _WrittenExport(**dict(head), spool=Spool(_filled(head, lists)))


def archive_of(export: Json) -> Archive:
    """Of a body that has passed the schema. Each entry becomes a model only when it is read."""
    for number, card in enumerate(export["cards"]):
        _check_card_key(card, number)
    return Archive(
        curriculum_id=export.get("curriculumId"),
        active_goal_id=export.get("activeGoalId"),
        enrollments=map(
            _enrollment_row, map(m.ExportedEnrollment.model_validate, export["enrollments"])
        ),
        masteries=map(_mastery_row, map(m.ExportedMastery.model_validate, export["masteries"])),
        cards=map(_card_row, map(m.ExportedCard.model_validate, export["cards"])),
        reviews=(row for log in export["reviewLogs"] for row in _review_rows(log)),
    )


def _json(model: WireModel) -> bytes:
    return model.__pydantic_serializer__.to_json(model, exclude_none=True)


def _filled(
    model: WireModel, lists: Mapping[str, Iterable[bytes | bytearray]]
) -> Iterator[bytes | bytearray]:
    """The model's JSON, with these entries in its empty lists. No text can hold a bare quote."""
    rest = _json(model)
    for name, entries in lists.items():
        before, opening, rest = rest.partition(f',"{name}":['.encode())
        yield before + opening
        for number, entry in enumerate(entries):
            yield b"," + entry if number else entry
    yield rest


def _exported_enrollment(row: _Row) -> bytes:
    answers, scope = json.loads(row["answers"]), json.loads(row["scope"])
    return _json(
        m.ExportedEnrollment(curriculum_id=row["curriculum_id"], answers=answers, scope=scope)
    )


def _exported_goal(row: _Row) -> _Row:
    copied = {name: row[name] for name in ("landscape_id", "goal_id", "imported")}
    return copied | {"goal_id_was_unique": row["was_unique"]}


def _exported_mastery(row: _Row) -> bytes:
    return _json(m.ExportedMastery(**_exported_goal(row), mastered_at=row["mastered_at"]))


def _exported_card(row: _Row) -> bytes:
    schedule = m.ExportedSchedule(
        state=_STATES[row["phase"] - 1],
        step=row["step"] or 0,
        **{name: row[name] for name in ("stability", "difficulty", "due_at", "reviewed_at")},
    )
    copied = {name: row[name] for name in ("card_id", "verified_at", "blocked_until")}
    return _json(m.ExportedCard(**_exported_goal(row), **copied, schedule=schedule))


def _exported_logs(rows: Iterable[_Row]) -> Iterator[bytes]:
    """Grouped by card, so that long ids cannot push an export over the import's limit."""
    logs: dict[str, bytearray] = {}
    for row in rows:
        review = m.ExportedReview(
            reviewed_at=row["reviewed_at"],
            rating=_RATINGS[row["rating"] - 1],
            verified=row["verified"],
            imported=row["imported"],
        )
        # One text takes a third of the memory of three. No id has a control character.
        card = "\n".join((row["landscape_id"], row["goal_id"], row["card_id"]))
        logs.setdefault(card, bytearray()).extend(_json(review) + b",")
    for card, reviews in paced(logs.items()):
        landscape_id, goal_id, card_id = card.split("\n")
        log = m.ExportedReviewLog(
            landscape_id=landscape_id, goal_id=goal_id, card_id=card_id, reviews=[]
        )
        del reviews[-1]
        yield b"".join(_filled(log, {"reviews": [reviews]}))


def _enrollment_row(enrollment: m.ExportedEnrollment) -> _Row:
    answers = [
        answer_as_json(Answer(each.group_id, each.landscape_id, tuple(each.values), each.completed))
        for each in enrollment.answers
    ]
    return {
        "curriculum_id": enrollment.curriculum_id,
        "answers": json.dumps(answers),
        "scope": json.dumps(enrollment.scope),
    }


def _goal_row(entry: m.ExportedMastery | m.ExportedCard) -> _Row:
    return {
        "landscape_id": entry.landscape_id,
        "goal_id": entry.goal_id,
        "was_unique": entry.goal_id_was_unique,
    }


def _mastery_row(mastery: m.ExportedMastery) -> _Row:
    return _goal_row(mastery) | {"mastered_at": mastery.mastered_at}


def _check_card_key(card: Json, number: int) -> None:
    if len(f"{card['landscapeId']}{card['goalId']}{card['cardId']}".encode()) > _MAX_CARD_KEY_BYTES:
        raise InvalidInput(Complaint("long_ids", f"cards.{number}", {"limit": _MAX_CARD_KEY_BYTES}))


def _card_row(card: m.ExportedCard) -> _Row:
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
    }


def _review_rows(entry: Json) -> Iterator[_Row]:
    log = m.ExportedReviewLog.model_validate(entry | {"reviews": []})
    card = {"landscape_id": log.landscape_id, "goal_id": log.goal_id, "card_id": log.card_id}
    for review in map(m.ExportedReview.model_validate, entry["reviews"]):
        rating = _RATINGS.index(review.rating) + 1
        yield card | {
            "rating": rating,
            "verified": review.verified,
            "reviewed_at": review.reviewed_at,
        }
