"""When a card is due again (rule 22)."""

from datetime import UTC, datetime

import fsrs

from skillpilot.learning.state import Rating, Schedule

# Without fuzzing, the same reviews always give the same schedule.
_SCHEDULER = fsrs.Scheduler(enable_fuzzing=False)


def scheduled(before: Schedule | None, rating: Rating, now: datetime) -> Schedule:
    now = now.astimezone(UTC)
    card, _ = _SCHEDULER.review_card(_as_fsrs(before, now), fsrs.Rating(rating), now)
    assert card.stability is not None and card.difficulty is not None
    return Schedule(int(card.state), card.step, card.stability, card.difficulty, card.due, now)


def _as_fsrs(schedule: Schedule | None, now: datetime) -> fsrs.Card:
    if schedule is None:
        return fsrs.Card(card_id=0, due=now)
    return fsrs.Card(
        card_id=0,
        state=fsrs.State(schedule.phase),
        step=schedule.step,
        stability=schedule.stability,
        difficulty=schedule.difficulty,
        due=schedule.due_at,
        last_review=schedule.reviewed_at,
    )
