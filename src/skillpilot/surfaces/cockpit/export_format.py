"""Translates between stored rows and version 1 of the export format, which outlives them."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any, Literal

from skillpilot.learning.state import Answer
from skillpilot.serving.inputs import Complaint, InvalidInput
from skillpilot.store.archive import Archive, Rows
from skillpilot.store.state import answer_as_json
from skillpilot_generated.cockpit_v1 import models as m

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


def export_of(archive: Archive, now: datetime) -> m.LearnerExport:
    return m.LearnerExport(
        format="skillpilot-learner",
        format_version="1",
        exported_at=now,
        curriculum_id=archive.curriculum_id,
        active_goal_id=archive.active_goal_id,
        enrollments=[m.ExportedEnrollment.model_validate(row) for row in archive.enrollments],
        masteries=list(map(_exported_mastery, archive.masteries)),
        cards=list(map(_exported_card, archive.cards)),
        review_logs=_exported_logs(archive.reviews),
    )


def archive_of(export: m.LearnerExport) -> Archive:
    return Archive(
        curriculum_id=export.curriculum_id,
        active_goal_id=export.active_goal_id,
        enrollments=list(map(_enrollment_row, export.enrollments)),
        masteries=[
            _goal_row(each) | {"mastered_at": each.mastered_at} for each in export.masteries
        ],
        cards=[_card_row(card, number) for number, card in enumerate(export.cards)],
        reviews=[row for log in export.review_logs for row in _review_rows(log)],
    )


def _exported_goal(row: _Row) -> _Row:
    copied = {name: row[name] for name in ("landscape_id", "goal_id", "imported")}
    return copied | {"goal_id_was_unique": row["was_unique"]}


def _exported_mastery(row: _Row) -> m.ExportedMastery:
    return m.ExportedMastery(**_exported_goal(row), mastered_at=row["mastered_at"])


def _exported_card(row: _Row) -> m.ExportedCard:
    schedule = m.ExportedSchedule(
        state=_STATES[row["phase"] - 1],
        step=row["step"] or 0,
        **{name: row[name] for name in ("stability", "difficulty", "due_at", "reviewed_at")},
    )
    copied = {name: row[name] for name in ("card_id", "verified_at", "blocked_until")}
    return m.ExportedCard(**_exported_goal(row), **copied, schedule=schedule)


def _exported_logs(rows: Rows) -> list[m.ExportedReviewLog]:
    """Grouped by card, so that long ids cannot push an export over the import's limit."""
    logs: dict[tuple[str, str, str], list[m.ExportedReview]] = {}
    for row in rows:
        review = m.ExportedReview(
            reviewed_at=row["reviewed_at"],
            rating=_RATINGS[row["rating"] - 1],
            verified=row["verified"],
            imported=row["imported"],
        )
        logs.setdefault((row["landscape_id"], row["goal_id"], row["card_id"]), []).append(review)
    return [
        m.ExportedReviewLog(landscape_id=landscape, goal_id=goal, card_id=card, reviews=reviews)
        for (landscape, goal, card), reviews in logs.items()
    ]


def _enrollment_row(enrollment: m.ExportedEnrollment) -> _Row:
    answers = [
        answer_as_json(Answer(each.group_id, each.landscape_id, tuple(each.values), each.completed))
        for each in enrollment.answers
    ]
    return {
        "curriculum_id": enrollment.curriculum_id,
        "answers": answers,
        "scope": enrollment.scope,
    }


def _goal_row(entry: m.ExportedMastery | m.ExportedCard) -> _Row:
    return {
        "landscape_id": entry.landscape_id,
        "goal_id": entry.goal_id,
        "was_unique": entry.goal_id_was_unique,
    }


def _card_row(card: m.ExportedCard, number: int) -> _Row:
    if len(f"{card.landscape_id}{card.goal_id}{card.card_id}".encode()) > _MAX_CARD_KEY_BYTES:
        raise InvalidInput(Complaint("long_ids", f"cards.{number}", {"limit": _MAX_CARD_KEY_BYTES}))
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


def _review_rows(log: m.ExportedReviewLog) -> Iterator[_Row]:
    card = {"landscape_id": log.landscape_id, "goal_id": log.goal_id, "card_id": log.card_id}
    for review in log.reviews:
        rating = _RATINGS.index(review.rating) + 1
        yield card | {
            "rating": rating,
            "verified": review.verified,
            "reviewed_at": review.reviewed_at,
        }
