"""What the server suggests that a learner does next (rules 29, 31 and 35)."""

from collections.abc import Iterator
from typing import NamedTuple

from skillpilot.curriculum.model import Goal
from skillpilot.learning import reviews
from skillpilot.learning.deadlines import Pace, study_plans
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import Purpose


class Suggestion(NamedTuple):
    goal: Goal
    purpose: Purpose
    """`LEARN` or `REVIEW`. The rules accept it for this goal."""


def suggestion(standing: Standing) -> Suggestion | None:
    """Today's next review, or else the goal to learn."""
    if due := reviews.suggested(standing):
        return Suggestion(due[0], Purpose.REVIEW)
    goal = next_goal(standing)
    return Suggestion(goal, Purpose.LEARN) if goal else None


def next_goal(standing: Standing) -> Goal | None:
    """The one being learned, or what a deadline plans for today, or the frontier's first."""
    return standing.active_goal or next(_in_order(standing), None)


def _in_order(standing: Standing) -> Iterator[Goal]:
    for plan in (each for each in study_plans(standing) if each.pace is not Pace.OVERDUE):
        startable = filter(standing.can_start, plan.open[: plan.for_today])
        yield from (standing.curriculum.goals[id_] for id_ in startable)
    yield from standing.listed_frontier()
