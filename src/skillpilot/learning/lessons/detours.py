"""Checks, reviews, rehearsals and placements, which interrupt the goal being learned (rule 26)."""

from collections.abc import Collection

from skillpilot.curriculum.model import Goal, GoalKind
from skillpilot.learning.events import DetourSet, Event
from skillpilot.learning.lessons import assumptions, placement, rehearsal
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import Detour, Purpose


def begin(standing: Standing, goal_id: str, purpose: Purpose, *, redirect: bool) -> list[Event]:
    goal, current = standing.visible_goal(goal_id), standing.detour
    if current and current.begun_as == (purpose, goal.id):
        return []
    if (
        current
        and (current.purpose, current.goal_id) == (purpose, goal.id)
        and current.is_rehearsal
    ):
        return []
    if current and current.topic_id and not redirect:
        raise Refusal(Reason.REDIRECT_REQUIRED)
    if purpose is Purpose.PLACEMENT:
        return _begin_placement(standing, goal)
    if purpose is Purpose.REVIEW and standing.course.is_topic(goal.id):
        return _begin_rehearsal(standing, goal)
    if refusal := _against(standing, goal, purpose):
        raise Refusal(refusal)
    return [*leave(standing, sparing=[goal.id]), DetourSet(Detour(purpose, goal.id))]


def offered(standing: Standing, goal_id: str) -> list[Purpose]:
    """A topic with a single open lesson needs no placement: that one can be checked."""
    if standing.course.is_topic(goal_id):
        goals = standing.course.goals_in(goal_id)
        fits = {
            Purpose.PLACEMENT: len(assumptions.assumable(standing, goal_id)) > 1,
            Purpose.REVIEW: any(standing.suits(id_, Purpose.REVIEW) for id_ in goals),
        }
        return [purpose for purpose, does in fits.items() if does]
    return [each for each in (Purpose.CHECK, Purpose.REVIEW) if standing.suits(goal_id, each)]


def leave(standing: Standing, sparing: Collection[str] = ()) -> list[Event]:
    """Ends the stored detour, even one that the files have made absent.

    A placement credits goals by its answers so far, except those in `sparing`.
    """
    match standing.state.detour:
        case None:
            return []
        case Detour(Purpose.PLACEMENT, topic_id=str(topic_id), answers=answers):
            return placement.ended(standing, topic_id, answers, sparing)
    return [DetourSet(None)]


def _against(standing: Standing, goal: Goal, purpose: Purpose) -> Reason | None:
    if standing.course.is_topic(goal.id):
        return Reason.ONE_GOAL_NEEDED
    if goal.kind is not GoalKind.TUTOR:
        return Reason.NOT_A_LESSON
    if standing.suits(goal.id, purpose):
        return None
    return Reason.ALREADY_SHOWN if purpose is Purpose.CHECK else Reason.NOTHING_TO_REVIEW


def _begin_rehearsal(standing: Standing, topic: Goal) -> list[Event]:
    leaving = leave(standing)
    events = rehearsal.go_on(standing.after(leaving, standing.now), topic.id, ())
    if events == [DetourSet(None)]:
        raise Refusal(Reason.NOT_A_LESSON)
    return [*leaving, *events]


def _begin_placement(standing: Standing, topic: Goal) -> list[Event]:
    if not standing.course.is_topic(topic.id):
        raise Refusal(Reason.TOPIC_NEEDED)
    stored = standing.state.detour
    if stored and stored.begun_as == (Purpose.PLACEMENT, topic.id):
        # The files have taken its check away.
        return placement.go_on(standing, topic.id, stored.answers)
    leaving = leave(standing)
    events = placement.go_on(standing.after(leaving, standing.now), topic.id, ())
    if events == [DetourSet(None)]:
        raise Refusal(Reason.NOTHING_TO_PLACE)
    return [*leaving, *events]
