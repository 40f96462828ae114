"""Cards and their reviews in an export."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal

from skillpilot.serving.inputs import Complaint, InvalidInput
from skillpilot.store.progress.archive import Row
from skillpilot.surfaces.cockpit.export.entries import exported_goal, goal_row
from skillpilot.surfaces.cockpit.views.decks import RATINGS
from skillpilot_generated.cockpit_v2 import models as m
from skillpilot_generated.wire import Json

# The database stores a state as its position here, counted from 1.
_STATES: tuple[Literal["learning", "review", "relearning"], ...] = (
    "learning",
    "review",
    "relearning",
)
_MAX_CARD_KEY_BYTES = 2600
"""PostgreSQL cannot index a longer key."""


def exported_card(row: Row) -> m.ExportedCardV2:
    schedule = m.ExportedSchedule(
        state=_STATES[row["phase"] - 1],
        step=row["step"] or 0,
        **{name: row[name] for name in ("stability", "difficulty", "due_at", "reviewed_at")},
    )
    copied = ("card_id", "verified_at", "blocked_until", "first_reviewed_at")
    fields = exported_goal(row) | {name: row[name] for name in copied}
    return m.ExportedCardV2(**fields, schedule=schedule)


def card_row(card: m.ExportedCardV2) -> Row:
    schedule = card.schedule
    return goal_row(card) | {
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


def check_key(card: Json, number: int) -> None:
    if len(f"{card['landscapeId']}{card['goalId']}{card['cardId']}".encode()) > _MAX_CARD_KEY_BYTES:
        raise InvalidInput(Complaint("long_ids", f"cards.{number}", {"limit": _MAX_CARD_KEY_BYTES}))


def exported_logs(rows: Iterable[Row]) -> list[m.ExportedReviewLog]:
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


def review_rows(entry: Json) -> Iterator[Row]:
    log = m.ExportedReviewLog.model_validate(entry)
    card = {"landscape_id": log.landscape_id, "goal_id": log.goal_id, "card_id": log.card_id}
    for review in log.reviews:
        rating = RATINGS.index(review.rating) + 1
        yield card | {
            "rating": rating,
            "verified": review.verified,
            "reviewed_at": review.reviewed_at,
        }
