"""When an exam's first sitting begins and ends. Any later attempt is a retake (rule 30).

Loading the solution is a read, and leaves no trace. So the solution counts as known from the moment
at which a learner who has opened the exam leaves it: for another goal, a detour, another curriculum
or a new chat, or for longer than any exam takes.
"""

from collections.abc import Iterable, Iterator
from datetime import timedelta
from typing import TypeVar

from skillpilot.learning.classes.records import ExamResult
from skillpilot.learning.events import Event, SittingSet
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import OVER, Attempt, FirstSitting

LONGEST = timedelta(hours=6)
REPEATED_START = timedelta(minutes=2)
"""A chat that is started again so soon is taken for one that did not open the first time."""
_Result = TypeVar("_Result", Attempt, ExamResult)


def is_over(standing: Standing, goal_id: str) -> bool:
    sitting = standing.state.sittings.get(goal_id)
    return sitting is not None and not (sitting.ends_at and standing.now < sitting.ends_at)


def between(before: Standing, after: Standing) -> list[Event]:
    """What follows from a move that leaves an exam or opens one."""
    opened = _in_hand(after)
    if opened == _in_hand(before):
        return []
    if opened in before.state.sittings:
        return [*leave(before), *end(before, opened)]
    if opened is None or opened in after.state.sittings:
        return leave(before)
    return [*leave(before), SittingSet(opened, FirstSitting(after.now + LONGEST, None, after.now))]


def await_chat(standing: Standing, goal_id: str) -> list[Event]:
    """An exam that is opened in the cockpit is sat in the chat that is started next."""
    is_known = goal_id in standing.state.sittings or goal_id == _in_hand(standing)
    if is_known or standing.curriculum.goals[goal_id].exam is None:
        return []
    until = standing.now + LONGEST
    return [SittingSet(goal_id, FirstSitting(until, until, standing.now))]


def go_on_in_a_new_chat(standing: Standing, goal_id: str) -> list[Event]:
    """Work on paper has yet to reach a chat, and the next one that is started may be for that."""
    sitting, until = standing.state.sittings.get(goal_id), standing.now + LONGEST
    if sitting is None or is_over(standing, goal_id):
        return []
    return [SittingSet(goal_id, FirstSitting(until, until, sitting.opened_at))]


def begin_chat(standing: Standing) -> list[Event]:
    goal_id, now = _in_hand(standing), standing.now
    sitting = standing.state.sittings.get(goal_id or "", OVER)
    if goal_id and (until := sitting.awaits_chat_until) and now < until:
        times = now + LONGEST, min(until, now + REPEATED_START), sitting.opened_at
        return [SittingSet(goal_id, FirstSitting(*times))]
    return leave(standing)


def leave(standing: Standing) -> list[Event]:
    return end(standing, _in_hand(standing))


def end(standing: Standing, goal_id: str | None) -> list[Event]:
    if goal_id is None or standing.state.sittings.get(goal_id) == OVER:
        return []
    return [SittingSet(goal_id, OVER)]


def _in_hand(standing: Standing) -> str | None:
    """The stored active goal decides, so that a fault in the files ends no sitting."""
    goal = standing.curriculum.goals.get(standing.state.active_goal_id or "")
    return goal.id if goal and goal.exam and not standing.detour else None


def with_retakes(oldest_first: Iterable[_Result]) -> Iterator[tuple[_Result, bool]]:
    """Each of one learner's results, and whether it is a retake."""
    sat: set[str] = set()
    for result in oldest_first:
        yield result, result.opened_before or result.goal_id in sat
        sat.add(result.goal_id)
