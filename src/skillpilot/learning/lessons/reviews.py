"""When a mastered goal comes back, and which few are suggested today (rule 29)."""

from collections.abc import Iterator, Mapping
from datetime import UTC, date, datetime, time, timedelta
from itertools import chain, islice
from math import ceil

import fsrs

from skillpilot.curriculum.model import Goal, GoalKind
from skillpilot.learning.events import Event, GoalReviewed, ReviewsListed
from skillpilot.learning.progress.setbacks import setbacks
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import FIRST_INTERVAL, DaysReviews, GoalSchedule, Purpose

USUAL_A_DAY = 3
MAX_A_DAY = 20
"""Even after the holidays, a day has an end."""
_DAYS_TO_CATCH_UP = 3
BEFORE_A_DATE = timedelta(days=3)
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
    tomorrow = today + timedelta(days=1)
    due_on = max(card.due.date(), tomorrow) if passed else tomorrow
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
    """What is left of today's list. A backlog is never shown, and none of it blocks."""
    state, done = standing.state, _done_today(standing)
    if not standing.personalization.is_complete:
        return []
    if state.reviews and state.reviews.day == standing.today:
        wanted = {*state.due, *state.assumed, *chain(*_before_dates(standing))} - done
        ids = [
            i for i in state.reviews.goal_ids if i in wanted and standing.suits(i, Purpose.REVIEW)
        ]
    else:
        ids = _listed(standing, done) if state.due or state.assumed or standing.deadlines else []
    return [standing.curriculum.goals[id_] for id_ in ids]


def are_some_for_a_date(standing: Standing) -> bool:
    """Whether today's list has goals that only a deadline brings back, and so only until then."""
    early = set(chain(*_before_dates(standing))) - standing.state.due.keys()
    return bool(early) and any(goal.id in early for goal in suggested(standing))


def kept_for_today(standing: Standing) -> list[Event]:
    """Only a write can change the day's list, so the first one stores the list as it found it."""
    if standing.state.reviews and standing.state.reviews.day == standing.today:
        return []
    ids = tuple(goal.id for goal in suggested(standing))
    return [ReviewsListed(DaysReviews(standing.today, ids))] if ids else []


def last_practised(standing: Standing) -> dict[str, date]:
    """The day on which each goal was last shown or reviewed, if that was lately."""
    days = {id_: standing.day_of(at) for id_, at in standing.state.shown_at.items()}
    for id_, day in _reviewed_since(standing, standing.today - BEFORE_A_DATE).items():
        days[id_] = max(day, days.get(id_, day))
    return days


def _listed(standing: Standing, done: set[str]) -> list[str]:
    """Missed reviews, then those for a date, and then enough others to keep up."""
    due = {i: day for i, day in standing.state.due.items() if _is_shown_lesson(standing, i)}
    scheduled = [id_ for _, id_ in sorted((day, id_) for id_, day in due.items() if day)]
    # Masteries that came without a schedule join one a day, so that they cause no flood.
    unscheduled = [] if done else sorted(id_ for id_, day in due.items() if not day)[:1]
    missed = filter(due.__contains__, setbacks(standing))
    urgent = dict.fromkeys(chain(missed, *_shares_before_dates(standing)))
    assumed = _assumed_below_the_frontier(standing)
    # One assumed goal comes before the due ones, or a backlog would always crowd it out.
    candidates = chain(urgent, islice(assumed, 0 if done else 1), scheduled, unscheduled, assumed)
    needed = max(USUAL_A_DAY, ceil(len(scheduled) / _DAYS_TO_CATCH_UP)) - len(done)
    fresh = (id_ for id_ in dict.fromkeys(candidates) if id_ not in done)
    return list(islice(fresh, min(MAX_A_DAY, max(needed, len(urgent.keys() - done)))))


def _shares_before_dates(standing: Standing) -> Iterator[list[str]]:
    for (deadline, _), ids in zip(standing.deadlines, _before_dates(standing), strict=True):
        yield ids[: ceil(len(ids) / deadline.days_left(standing.today))]


def _before_dates(standing: Standing) -> Iterator[list[str]]:
    """For each deadline in its last days, its mastered goals that have not come back in those."""
    for deadline, reach in standing.deadlines:
        first_day = deadline.due_on - BEFORE_A_DATE
        if not first_day <= standing.today <= deadline.due_on:
            yield []
            continue
        fresh = standing.state.shown_today.union(_reviewed_since(standing, first_day))
        ids = (id_ for id_ in reach.own.conditions.learning_order if id_ not in fresh)
        yield [id_ for id_ in ids if standing.suits(id_, Purpose.REVIEW)]


def _done_today(standing: Standing) -> set[str]:
    return set(_reviewed_since(standing, standing.today))


def _reviewed_since(standing: Standing, day: date) -> dict[str, date]:
    attempts = (each for each in standing.state.attempts if each.purpose is Purpose.REVIEW)
    return {each.goal_id: each.day for each in attempts if each.day >= day}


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
