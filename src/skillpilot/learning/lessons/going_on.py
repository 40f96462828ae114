"""Starting the next goal or review in the write that ends a goal."""

from skillpilot.learning import moves
from skillpilot.learning.events import Event
from skillpilot.learning.lessons import detours, reviews
from skillpilot.learning.plans.suggestions import next_goal
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import Purpose

NEXT = "next"
"""Stands for the goal that the server suggests."""


def has_ended(before: Standing, after: Standing) -> bool:
    """Whether the outcome between the two has left nothing to go on with."""
    return not after.detour and bool(before.detour or not after.active_goal)


def wished_for(before: Standing, after: Standing, wish: str) -> str | None:
    """A review is followed by the day's next one, and the last by the interrupted goal."""
    if wish != NEXT:
        return wish
    was_review = before.detour and before.detour.purpose is Purpose.REVIEW
    if was_review and (due := reviews.suggested(after)):
        return due[0].id
    goal = next_goal(after)
    return goal.id if goal and not after.active_goal else None


def start(standing: Standing, goal_id: str, ended_id: str) -> list[Event]:
    """A mastered lesson is reviewed, and any other goal is learned."""
    if goal_id == ended_id:  # A retry of the write would end it a second time.
        raise Refusal(Reason.JUST_ENDED)
    if standing.suits(goal_id, Purpose.REVIEW):
        return detours.begin(standing, goal_id, Purpose.REVIEW, redirect=False)
    return moves.activate(standing, goal_id, redirect=True)
