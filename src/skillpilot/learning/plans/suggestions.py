"""What the server suggests that a learner does next (rules 29, 31 and 35)."""

from collections.abc import Iterator

from skillpilot.curriculum.model import Goal
from skillpilot.learning.plans.deadlines import Pace, each_plan
from skillpilot.learning.standing import Standing


def next_goal(standing: Standing) -> Goal | None:
    """The one being learned, or what a deadline plans for today, or the frontier's first."""
    return standing.active_goal or next(_in_order(standing), None)


def _in_order(standing: Standing) -> Iterator[Goal]:
    goals = standing.curriculum.goals
    for plan in (each for each in each_plan(standing) if each.pace is not Pace.OVERDUE):
        yield from (goals[id_] for id_ in plan.todays if standing.can_start(id_))
    yield from standing.listed_frontier()
    for plan in each_plan(standing):
        yield from (goals[id_] for id_ in plan.open if standing.can_start(id_))
