"""Dates to be ready by, and what they ask of each day (rule 31)."""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import replace
from datetime import date, datetime, timedelta
from enum import StrEnum
from math import ceil
from typing import NamedTuple

from skillpilot.learning.course.scope import Scope
from skillpilot.learning.events import DeadlinesSet, Event
from skillpilot.learning.exams import holds
from skillpilot.learning.plans.reach import Reach
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import Assignment, DatedGoals, Deadline
from skillpilot.learning.zones import start_of

MAX_DEADLINES = 10
MOST_A_DAY = 12
"""No learner keeps a plan that asks for more new goals than this in a day."""
CATCHING_UP = 1
"""The goals a day of an overdue deadline, which must not crowd out the rest."""
FURTHEST = timedelta(days=3 * 366)


class Pace(StrEnum):
    DONE = "done"
    ON_TRACK = "on_track"
    BEHIND = "behind"
    OVERDUE = "overdue"


class StudyDay(NamedTuple):
    day: date
    goal_ids: list[str]


class StudyPlan(NamedTuple):
    deadline: Deadline | Assignment
    entries: tuple[str, ...]
    """Those of its goals and topics that are visible."""
    pace: Pace
    total: int
    open: list[str]
    """Its open goals and the prerequisites that lock them, in an order that can be followed."""
    locking: int
    """How many of those are the prerequisites."""
    today: date
    for_today: int
    """How many open goals are left for today. Each one shown lowers it, so a day has an end."""
    not_before: Mapping[str, date]
    """The open goals that are held exams or wait for one. They come last."""
    held: Mapping[str, datetime]
    """Those exams, with the local time at which each opens."""

    @property
    def is_out_of_reach(self) -> bool:
        is_too_much = len(self.open) > MOST_A_DAY * self.deadline.days_left(self.today)
        return is_too_much and self.pace is not Pace.OVERDUE

    @property
    def rehearsal_from(self) -> date | None:
        """The first spare day before the date, if there is one. Once it is done, that is today."""
        if not self.open:
            return self.today
        day = max(each.day for each in self.days()) + timedelta(days=1)
        return day if day < self.deadline.due_on else None

    @property
    def todays(self) -> list[str]:
        """The open goals that are left for today."""
        return self.open[: self.for_today]

    def days(self) -> Iterator[StudyDay]:
        """From today until the goals run out, which is by the eve of a date that is ahead.

        Only a held exam can take it further. The days that are spent waiting for one are left out.
        """
        left, day, count = self.open, self.today, self.for_today
        while left:
            yield StudyDay(day, left[:count])
            left, day = left[count:], day + timedelta(days=1)
            day = max(day, self.not_before.get(left[0], day)) if left else day
            count = _free(left[: _share(self.deadline, len(left), day)], self.not_before, day)


def study_plans(standing: Standing) -> list[StudyPlan]:
    """The nearest first, and the overdue last."""
    return list(each_plan(standing))


def each_plan(standing: Standing) -> Iterator[StudyPlan]:
    """For a caller that needs only the first few."""
    for (deadline, reach), way in zip(standing.deadlines, standing.ways, strict=True):
        yield _plan(standing, deadline, reach, way)


def first_of(standing: Standing, goal_ids: Sequence[str], most: int) -> list[str]:
    """A day's goals for a list that is cut. It has the first, and no exam hides behind the rest."""
    exams = (id_ for id_ in goal_ids if standing.curriculum.goals[id_].exam)
    named = list(dict.fromkeys([*goal_ids[:1], *exams, *goal_ids]))[:most]
    return [id_ for id_ in goal_ids if id_ in named]


def is_in_range(due_on: date, today: date) -> bool:
    return today <= due_on <= today + FURTHEST


def has_other_class_date(standing: Standing, goal_ids: Sequence[str], due_on: date) -> bool:
    goals = standing.scope_of(goal_ids).atomic
    return any(
        isinstance(each, Assignment) and each.due_on != due_on and goals & reach.own.atomic
        for each, reach in standing.deadlines
    )


def without_twins(deadlines: Sequence[Deadline]) -> tuple[Deadline, ...]:
    """Of two that have come to be for the same goals, the earlier holds."""
    latest_first = sorted(deadlines, key=lambda each: each.due_on, reverse=True)
    kept = {frozenset(each.goal_ids): each for each in latest_first}
    return tuple(each for each in deadlines if kept[frozenset(each.goal_ids)] is each)


def set_deadline(standing: Standing, goal_ids: Sequence[str], due_on: date) -> list[Event]:
    """If these goals already have a deadline, its date is replaced."""
    return _set(standing, goal_ids, due_on, replacing=goal_ids)


def _set(
    standing: Standing, goal_ids: Sequence[str], due_on: date, replacing: Sequence[str]
) -> list[Event]:
    ids = tuple(dict.fromkeys(standing.visible_goal(id_).id for id_ in goal_ids))
    if not is_in_range(due_on, standing.today):
        raise Refusal(Reason.DATE_OUT_OF_RANGE)
    stored = standing.state.deadlines
    if any(set(each.goal_ids) == set(ids) and each.due_on == due_on for each in stored):
        return []
    current = [each for each in stored if not each.is_past(standing.today)]
    moved = [each for each in current if {*each.goal_ids} in ({*ids}, {*replacing})]
    others = [each for each in current if each not in moved]
    if len(others) >= MAX_DEADLINES:  # Those that the learner cannot see or remove make room.
        others = [each for each, _ in _own(standing) if each in others]
    if len(others) >= MAX_DEADLINES:
        raise Refusal(Reason.TOO_MANY_DEADLINES)
    # Only a later date begins a new plan. An earlier one would otherwise forgive a backlog.
    if kept := [each for each in moved if due_on <= each.due_on]:
        return [DeadlinesSet((*others, replace(kept[0], goal_ids=ids, due_on=due_on)))]
    work = len(standing.reach_of(standing.scope_of(ids)).way(standing.mastered))
    return [DeadlinesSet((*others, Deadline(ids, due_on, standing.today, work)))]


def remove_deadline(standing: Standing, goal_ids: Sequence[str]) -> list[Event]:
    stored = standing.state.deadlines
    others = tuple(each for each in stored if set(each.goal_ids) != set(goal_ids))
    return [DeadlinesSet(others)] if others != stored else []


def set_as_seen(standing: Standing, goal_ids: Sequence[str], due_on: date) -> list[Event]:
    """As `set_deadline`, for a learner who names a deadline by the goals of it that they see."""
    wider = [ids for ids in _stored_as(standing, goal_ids) if set(ids) != set(goal_ids)]
    return _set(standing, goal_ids, due_on, replacing=wider[0] if wider else goal_ids)


def remove_as_seen(standing: Standing, goal_ids: Sequence[str]) -> list[Event]:
    """Removes each of the learner's own deadlines whose visible goals are exactly these."""
    standing.require_personalization()
    named = _stored_as(standing, goal_ids)
    others = tuple(each for each in standing.state.deadlines if each.goal_ids not in named)
    return [DeadlinesSet(others)] if named else []


def assignment_pace(
    assignment: Assignment,
    own: Set[str],
    reach: Reach | None,
    mastered: Set[str],
    shown_since: Set[str],
    today: date,
    unchecked: int,
    put_off: int,
) -> Pace:
    """A pupil's pace, for them and for their teacher. `reach` is needed only if a goal is locked.

    A class has one pace through all of an assignment's goals, whatever a pupil knew before. The
    prerequisites that locked them on the first day are added for the pupil who lacked those.
    """
    at_first, left = len(own), len(own - mastered)
    if reach and left:
        locking = len(reach.locking(mastered))
        at_first += len(reach.locking(mastered, but=shown_since)) if shown_since else locking
        left += locking
    return _pace(assignment, at_first, left + unchecked, today, put_off)


def _own(standing: Standing) -> list[tuple[Deadline, Scope]]:
    return [(each, reach.own) for each, reach in standing.deadlines if isinstance(each, Deadline)]


def _stored_as(standing: Standing, goal_ids: Sequence[str]) -> list[tuple[str, ...]]:
    """A learner names a deadline by its visible goals, and it may hold hidden ones too."""
    named = set(goal_ids)
    return [each.goal_ids for each, scope in _own(standing) if set(scope.entries) == named]


def _plan(
    standing: Standing, deadline: Deadline | Assignment, reach: Reach, way: list[str]
) -> StudyPlan:
    today, own, mastered = standing.today, reach.own.atomic, standing.mastered
    shown = standing.state.shown_today
    done_today = len(reach.way(mastered, but=shown)) - len(way) if way and shown else 0
    locking = len(way) - len(own - mastered)
    unchecked = standing.unchecked(deadline, reach.own)
    if isinstance(deadline, Assignment) and deadline.needs_checks:
        done_today = len(own & (shown | standing.state.checked_today) - unchecked)
        way = [*reach.own.in_order(unchecked), *way]
    later = _put_off(standing, reach)
    way = sorted(way, key=lambda id_: later.get(id_, date.min)) if later else way
    share = max(0, _share(deadline, len(way) + done_today, today) - done_today)
    if isinstance(deadline, Deadline):
        pace = _pace(deadline, deadline.open_at_first, len(way), today, len(later))
    else:
        began_at = start_of(deadline.set_on, standing.zone)
        since = {id_ for id_, at in standing.state.shown_at.items() if at >= began_at}
        counts = len(unchecked), len(later)
        pace = assignment_pace(deadline, own, reach, mastered, since, today, *counts)
    held = {i: standing.held[i].astimezone(standing.zone) for i in later if i in standing.held}
    work = len(own), way, locking, today, _free(way[:share], later, today)
    return StudyPlan(deadline, reach.own.entries, pace, *work, later, held)


def _put_off(standing: Standing, reach: Reach) -> dict[str, date]:
    dated = ((t.goal_id, t.held_until) for t in standing.state.exam_terms if t.held_until)
    openings = holds.opening_days(dated, standing.zone, standing.today)
    return holds.put_off(reach, standing.mastered, openings)


def _free(goal_ids: list[str], not_before: Mapping[str, date], day: date) -> int:
    return sum(not_before.get(id_, day) <= day for id_ in goal_ids)


def _pace(deadline: DatedGoals, at_first: int, left: int, today: date, put_off: int) -> Pace:
    """Behind means that more is open than the first plan had left for today and the days after.

    Nobody is behind with only the goals that a held exam has `put_off`.
    """
    if not left:
        return Pace.DONE
    if today > deadline.due_on:
        return Pace.OVERDUE
    days_over = (today - deadline.set_on).days
    each_day, days_with_one_more = divmod(at_first, deadline.days_left(deadline.set_on))
    planned = days_over * each_day + min(days_over, days_with_one_more)
    is_behind = days_over > 0 and left > max(at_first - planned, put_off)
    return Pace.BEHIND if is_behind else Pace.ON_TRACK


def _share(deadline: DatedGoals, left: int, day: date) -> int:
    if day > deadline.due_on:
        return min(left, CATCHING_UP)
    return ceil(left / deadline.days_left(day))
