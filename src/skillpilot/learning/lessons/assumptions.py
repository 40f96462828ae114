"""What learners say of themselves in the cockpit: "I know this", and taking that back (rule 25)."""

from collections.abc import Iterable

from skillpilot.curriculum.model import GoalKind
from skillpilot.learning.events import Assumed, AssumptionsDropped, Event
from skillpilot.learning.standing import Standing

OWN_WORD = "learner"
BY_EXERCISES = "exercises"
"""The source of an assumed goal whose exercises are too few for a run."""


def assume(standing: Standing, goal_id: str) -> list[Event]:
    ids = assumable(standing, goal_id)
    return [Assumed(ids, OWN_WORD)] if ids else []


def assumable(standing: Standing, goal_id: str) -> tuple[str, ...]:
    """An open goal, or the open tutor goals of a topic. Cards and exams have to be done."""
    goals, below = standing.curriculum.goals, _below(standing, goal_id)
    return tuple(i for i in below if i not in standing.mastered and goals[i].kind is GoalKind.TUTOR)


def take_back(standing: Standing, goal_id: str) -> list[Event]:
    return drop(standing, _below(standing, goal_id))


def drop(standing: Standing, goal_ids: Iterable[str]) -> list[Event]:
    """Drops only assumptions. A goal that the learner has shown since stays mastered."""
    ids = tuple(filter(standing.state.assumed.__contains__, goal_ids))
    return [AssumptionsDropped(ids)] if ids else []


def _below(standing: Standing, goal_id: str) -> Iterable[str]:
    return standing.course.goals_in(standing.visible_goal(goal_id).id)
