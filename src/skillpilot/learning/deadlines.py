"""Dates to be ready by, and what they ask of each day (rule 31)."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from enum import StrEnum
from itertools import filterfalse
from math import ceil
from typing import NamedTuple

from skillpilot.learning.events import DeadlinesSet, Event
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.learning.scope import Scope
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import Assignment, DatedGoals, Deadline

MAX_DEADLINES = 10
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
    """In an order that the prerequisites allow."""
    today: date
    for_today: int
    """How many open goals are left for today. Each one shown lowers it, so a day has an end."""

    def days(self) -> Iterator[StudyDay]:
        """From today until the goals run out, which is by the eve of the date."""
        left, day, count = self.open, self.today, self.for_today
        while left:
            yield StudyDay(day, left[:count])
            left, day = left[count:], day + timedelta(days=1)
            count = ceil(len(left) / _days_left(self.deadline, day))


def study_plans(standing: Standing) -> list[StudyPlan]:
    """The nearest first."""
    return [_plan(standing, deadline, scope) for deadline, scope in standing.deadlines]


def set_deadline(standing: Standing, goal_ids: Sequence[str], due_on: date) -> list[Event]:
    """If these goals already have a deadline, its date is replaced."""
    ids = tuple(dict.fromkeys(standing.visible_goal(id_).id for id_ in goal_ids))
    if not standing.today <= due_on <= standing.today + FURTHEST:
        raise Refusal(Reason.DATE_OUT_OF_RANGE)
    stored = standing.state.deadlines
    if any(set(each.goal_ids) == set(ids) and each.due_on == due_on for each in stored):
        return []
    others = [e for e in stored if set(e.goal_ids) != set(ids) and not e.is_past(standing.today)]
    if len(others) >= MAX_DEADLINES:  # Those that the learner cannot see or remove make room.
        others = [each for each, _ in _own(standing) if each in others]
    if len(others) >= MAX_DEADLINES:
        raise Refusal(Reason.TOO_MANY_DEADLINES)
    open_goals = len(standing.scope_of(ids).atomic - standing.mastered)
    return [DeadlinesSet((*others, Deadline(ids, due_on, standing.today, open_goals)))]


def remove_deadline(standing: Standing, goal_ids: Sequence[str]) -> list[Event]:
    stored = standing.state.deadlines
    others = tuple(each for each in stored if set(each.goal_ids) != set(goal_ids))
    return [DeadlinesSet(others)] if others != stored else []


def set_as_seen(standing: Standing, goal_ids: Sequence[str], due_on: date) -> list[Event]:
    """As `set_deadline`, for a learner who names a deadline by the goals of it that they see."""
    wider = [ids for ids in _stored_as(standing, goal_ids) if set(ids) != set(goal_ids)]
    removal = remove_deadline(standing, wider[0]) if wider else []
    rest = standing.after(removal, standing.now) if removal else standing
    return [*removal, *set_deadline(rest, goal_ids, due_on)]


def remove_as_seen(standing: Standing, goal_ids: Sequence[str]) -> list[Event]:
    """Removes each of the learner's own deadlines whose visible goals are exactly these."""
    standing.require_personalization()
    named = _stored_as(standing, goal_ids)
    others = tuple(each for each in standing.state.deadlines if each.goal_ids not in named)
    return [DeadlinesSet(others)] if named else []


def assignment_pace(
    assignment: Assignment, joined_on: date, *, total: int, open_goals: int, today: date
) -> Pace:
    """The pace that the pupil sees. It needs only two counts, so a teacher's report can use it."""
    return _pace(assignment.for_pupil(joined_on), total, open_goals, today)


def _own(standing: Standing) -> list[tuple[Deadline, Scope]]:
    return [(each, scope) for each, scope in standing.deadlines if isinstance(each, Deadline)]


def _stored_as(standing: Standing, goal_ids: Sequence[str]) -> list[tuple[str, ...]]:
    """A learner names a deadline by its visible goals, and it may hold hidden ones too."""
    named = set(goal_ids)
    return [each.goal_ids for each, scope in _own(standing) if set(scope.entries) == named]


def _plan(standing: Standing, deadline: Deadline | Assignment, scope: Scope) -> StudyPlan:
    today = standing.today
    open_ids = list(filterfalse(standing.mastered.__contains__, scope.conditions.learning_order))
    done_today = len(standing.state.shown_today & scope.atomic)
    share = ceil((len(open_ids) + done_today) / _days_left(deadline, today))
    total, for_today = len(scope.atomic), max(0, share - done_today)
    pace = _pace(deadline, total, len(open_ids), today)
    return StudyPlan(deadline, scope.entries, pace, total, open_ids, today, for_today)


def _pace(deadline: Deadline | Assignment, total: int, open_goals: int, today: date) -> Pace:
    """Behind means that more is open than an even pace would have left by this morning.

    A class has one pace, through all of an assignment's goals, whatever a pupil knew before.
    """
    if not open_goals:
        return Pace.DONE
    if today > deadline.due_on:
        return Pace.OVERDUE
    share_left = (deadline.due_on - today).days / _days_left(deadline, deadline.set_on)
    at_first = deadline.open_at_first if isinstance(deadline, Deadline) else total
    is_behind = today > deadline.set_on and open_goals > ceil(at_first * share_left)
    return Pace.BEHIND if is_behind else Pace.ON_TRACK


def _days_left(deadline: DatedGoals, day: date) -> int:
    return max(1, (deadline.due_on - day).days)
