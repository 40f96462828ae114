"""When something is due again: FSRS, on the learner's calendar (rule 22)."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta, tzinfo

import fsrs

from skillpilot.learning.state import CardState, Rating, Schedule
from skillpilot.learning.zones import DAY, day_of, start_of

# Without fuzzing, the same reviews always give the same schedule.
_SCHEDULER = fsrs.Scheduler(enable_fuzzing=False)
_SITTING = timedelta(hours=1)
EARLINESS = 2 * DAY
"""`due_from` is never this long before `due_at`, which is far quicker to compare."""


def counts_days(schedule: Schedule) -> bool:
    """Whether its interval is days. While a card is learned or relearned, it is minutes."""
    return schedule.phase == fsrs.State.Review


def scheduled(before: Schedule | None, rating: Rating, now: datetime, zone: tzinfo) -> Schedule:
    now = now.astimezone(UTC)
    card, _ = _SCHEDULER.review_card(_as_fsrs(before, now, zone), fsrs.Rating(rating), now)
    assert card.stability is not None and card.difficulty is not None
    days = card.due - now
    due_at = start_of(day_of(now, zone) + days, zone) if days >= DAY else card.due
    return Schedule(int(card.state), card.step, card.stability, card.difficulty, due_at, now)


def due_from(schedule: Schedule, zone: tzinfo) -> datetime:
    """Read this, not `due_at`, which release 1.0.0 or an import may have set to any hour."""
    if not counts_days(schedule):
        return schedule.due_at
    day = max(day_of(schedule.due_at, zone), day_of(schedule.reviewed_at, zone) + DAY)
    return min(start_of(day, zone), schedule.due_at)


def reviewed(before: CardState | None, rating: Rating, now: datetime, zone: tzinfo) -> CardState:
    """Moves the card's schedule, and leaves its verification alone."""
    if before is None:
        return CardState(scheduled(None, rating, now, zone), first_reviewed_at=now)
    return replace(before, schedule=scheduled(before.schedule, rating, now, zone))


def _days_since(schedule: Schedule, now: datetime, zone: tzinfo) -> timedelta:
    """Steps of minutes that run past midnight are still one sitting."""
    if not counts_days(schedule) and now - schedule.reviewed_at < _SITTING:
        return timedelta(0)
    return day_of(now, zone) - day_of(schedule.reviewed_at, zone)


def _as_fsrs(schedule: Schedule | None, now: datetime, zone: tzinfo) -> fsrs.Card:
    if schedule is None:
        return fsrs.Card(card_id=0, due=now)
    return fsrs.Card(
        card_id=0,
        state=fsrs.State(schedule.phase),
        step=schedule.step,
        stability=schedule.stability,
        difficulty=schedule.difficulty,
        due=schedule.due_at,
        # FSRS counts whole spans of 24 hours, so an evening and the next morning would count 0.
        last_review=now - _days_since(schedule, now, zone),
    )
