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
    """`LEARN` or `REVIEW`. The rules accept it, or else the goal's exercises are to check it."""


def suggestion(standing: Standing) -> Suggestion | None:
    """Today's next review, or else the goal to learn. For the cockpit, as no chat can check one."""
    if due := reviews.suggested(standing):
        return Suggestion(due[0], Purpose.REVIEW)
    goal = standing.active_goal or next(_in_order(standing, with_unchecked=True), None)
    return Suggestion(goal, Purpose.LEARN) if goal else None


def next_goal(standing: Standing) -> Goal | None:
    """The one being learned, or what a deadline plans for today, or the frontier's first."""
    return standing.active_goal or next(_in_order(standing), None)


def _in_order(standing: Standing, *, with_unchecked: bool = False) -> Iterator[Goal]:
    def fits(id_: str) -> bool:
        """A mastered goal is open in a plan only while that wants it checked (rule 40)."""
        return with_unchecked if id_ in standing.mastered else standing.can_start(id_)

    plans, goals = study_plans(standing), standing.curriculum.goals
    for plan in (each for each in plans if each.pace is not Pace.OVERDUE):
        yield from (goals[id_] for id_ in plan.todays if fits(id_))
    yield from standing.listed_frontier()
    yield from (goals[id_] for plan in plans for id_ in plan.open if fits(id_))
