"""When a mastered goal comes back, and which few are suggested today (rule 29)."""

from collections.abc import Iterator, Mapping
from datetime import UTC, date, datetime, time, timedelta
from itertools import chain, islice

import fsrs

from skillpilot.curriculum.model import Goal, GoalKind
from skillpilot.learning.events import Event, GoalReviewed
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import FIRST_INTERVAL, GoalSchedule, Purpose

MAX_A_DAY = 3
_USUAL_DIFFICULTY = 5.0
_FRONTIER_LOOKED_AT = 3
# A goal comes back the next day at the earliest, so it takes no steps of minutes.
_SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)

Schedules = Mapping[str, GoalSchedule]


def first_schedule(day: date) -> GoalSchedule:
    return GoalSchedule(FIRST_INTERVAL.days, _USUAL_DIFFICULTY, day, day + FIRST_INTERVAL)


def rescheduled(before: GoalSchedule, today: date, *, passed: bool) -> GoalSchedule:
    card = fsrs.Card(
        card_id=0,
        state=fsrs.State.Review,
        stability=before.stability,
        difficulty=before.difficulty,
        last_review=_instant(min(before.reviewed_on, today)),
    )
    rating = fsrs.Rating.Good if passed else fsrs.Rating.Again
    card, _ = _SCHEDULER.review_card(card, rating, _instant(today))
    assert card.stability is not None and card.difficulty is not None
    due_on = max(card.due.date(), today + timedelta(days=1))
    return GoalSchedule(card.stability, card.difficulty, today, due_on)


def used_by(standing: Standing, goal_id: str) -> list[str]:
    """The shown goals that this one requires. Passing it counts as a review of those.

    A required topic is left out: one goal does not show that hundreds are remembered.
    """
    required = standing.course.tree.requires.get(goal_id, ())
    return [id_ for id_ in required if id_ != goal_id and _is_shown_lesson(standing, id_)]


def reviewed_along(standing: Standing, goal_id: str, schedules: Schedules) -> list[Event]:
    today = standing.today
    return [
        GoalReviewed(id_, rescheduled(schedules[id_], today, passed=True))
        for id_ in used_by(standing, goal_id)
        if id_ in schedules and schedules[id_].reviewed_on < today
    ]


def suggested(standing: Standing) -> list[Goal]:
    """What is left of today's few. A backlog is never shown, and none of it blocks."""
    todays = (each for each in standing.state.attempts if each.day == standing.today)
    done = {each.goal_id for each in todays if each.purpose is Purpose.REVIEW}
    due = standing.state.due
    if not (due or standing.state.assumed) or not standing.personalization.is_complete:
        return []
    scheduled = sorted((day, id_) for id_, day in due.items() if day)
    # Masteries that came without a schedule join one a day, so that they cause no flood.
    unscheduled = () if done else sorted(id_ for id_, day in due.items() if not day)
    assumed = _assumed_below_the_frontier(standing)
    candidates = chain(
        islice(assumed, 0 if done else 1),  # First, or a backlog would always crowd it out.
        (id_ for _, id_ in scheduled if _is_shown_lesson(standing, id_)),
        islice((id_ for id_ in unscheduled if _is_shown_lesson(standing, id_)), 1),
        assumed,
    )
    fresh = (id_ for id_ in candidates if id_ not in done)
    return [standing.curriculum.goals[i] for i in islice(fresh, max(0, MAX_A_DAY - len(done)))]


def _assumed_below_the_frontier(standing: Standing) -> Iterator[str]:
    """The assumed goals that the next goals build on, in the scope or not, the nearest first."""
    course, active, left = standing.course, standing.active_goal, set(standing.state.assumed)
    if not left:
        return
    for id_ in [active.id] if active else standing.frontier[:_FRONTIER_LOOKED_AT]:
        for required in course.required_by([id_]):
            found = [each for each in reversed(course.stands_for(required)) if each in left]
            yield from (each for each in found if standing.suits(each, Purpose.REVIEW))
            left.difference_update(found)


def _is_shown_lesson(standing: Standing, goal_id: str) -> bool:
    is_shown = goal_id in standing.course.atomic and standing.is_shown(goal_id)
    return is_shown and standing.curriculum.goals[goal_id].kind is GoalKind.TUTOR


def _instant(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)
