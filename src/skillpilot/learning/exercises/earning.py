"""What exercises earn: a mastery, or the end of a check, a review or a placement (rule 40)."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import Literal

from skillpilot.learning.events import (
    Assumed,
    AssumptionsDropped,
    Checked,
    DetourSet,
    Event,
    Evidence,
)
from skillpilot.learning.exercises.tries import Channel, Effect, Ending, Reached
from skillpilot.learning.exercises.worksheet import Worksheet
from skillpilot.learning.lessons import assumptions, outcomes, placement, rehearsal, reviews
from skillpilot.learning.lessons.reviews import Schedules
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import Attempt, Detour, Purpose

_MISSES_TO_FAIL = 2
"""A check or a review forgives one slip. A placement allows for slips by itself."""
_UNLOCKED_NAMED = 3
Limit = Literal["none", "all_seen", "completes_tomorrow", "too_few"]


def purpose_of(standing: Standing, goal_id: str) -> Purpose:
    """A goal that is due is reviewed by its exercises, even if no review was begun."""
    if standing.detour and standing.detour.goal_id == goal_id:
        return standing.detour.purpose
    if goal_id not in standing.mastered:
        return Purpose.LEARN
    is_due = goal_id in standing.state.due or goal_id in (g.id for g in reviews.suggested(standing))
    return Purpose.REVIEW if is_due else Purpose.LEARN


def needs_short_proof(standing: Standing, sheet: Worksheet, purpose: Purpose) -> bool:
    """An assumed goal becomes shown by its review, so that takes a whole run."""
    is_settled = standing.is_shown(sheet.goal.id) or not sheet.allows_run
    return purpose is Purpose.PLACEMENT or (purpose is Purpose.REVIEW and is_settled)


def is_on_a_run(standing: Standing, sheet: Worksheet, purpose: Purpose) -> bool:
    """Whether a whole run is asked for, and has something left to earn."""
    earned = standing.state.checked if sheet.allows_run else standing.mastered
    is_open = bool(sheet.usable) and sheet.goal.id not in earned
    return is_open and not needs_short_proof(standing, sheet, purpose)


def limit_today(standing: Standing, sheet: Worksheet, purpose: Purpose) -> Limit | None:
    """What keeps the goal's exercises from checking it today."""
    if not sheet.upcoming:
        return "all_seen" if sheet.usable else "none"
    if not is_on_a_run(standing, sheet, purpose):
        return None
    if not sheet.can_complete_today:
        return "completes_tomorrow"
    return None if sheet.allows_run else "too_few"


def consequences(
    standing: Standing, sheet: Worksheet, was_right: bool | None, load: Callable[[], Schedules]
) -> tuple[list[Event], Effect]:
    """`was_right` is about a first answer, and None after any other move."""
    id_, purpose = sheet.goal.id, purpose_of(standing, sheet.goal.id)
    reached, passed = _reached(standing, sheet), _passed(standing, sheet, purpose, was_right)
    if not reached and passed is None:
        return _stuck(standing, sheet, was_right), Effect(sheet.run, bool(was_right))
    schedules, events = load(), []
    if passed is not None:
        is_proved = sheet.is_complete and sheet.allows_run
        events = _ended(standing, id_, purpose, schedules, passed=passed, is_proved=is_proved)
    if reached:
        events += _granted(_after(standing, events), id_, reached, schedules)
    after = _after(standing, events)
    ending = None if passed is None else _ending(standing, after, id_, purpose, passed=passed)
    unlocked = _unlocked(standing, after) if reached else ()
    return events, Effect(sheet.run, bool(was_right), reached, unlocked, ending)


def on_own_word(
    standing: Standing, sheet: Worksheet, schedules: Schedules, *, knows: bool
) -> tuple[list[Event], Effect]:
    """Where no exercise can be asked, learners judge for themselves. That shows nothing."""
    id_, purpose = sheet.goal.id, purpose_of(standing, sheet.goal.id)
    if purpose is Purpose.LEARN:
        return [], Effect(sheet.run)
    if knows and sheet.upcoming:
        raise Refusal(Reason.EXERCISES_LEFT)
    events = _ended(standing, id_, purpose, schedules, passed=knows, is_proved=False)
    is_new = knows and purpose is Purpose.CHECK and id_ not in standing.mastered
    events += assumptions.assume(standing, id_) if is_new else []
    after = _after(standing, events)
    ending = _ending(standing, after, id_, purpose, passed=knows)
    reached = Reached.ASSUMED if is_new else None
    unlocked = _unlocked(standing, after) if reached else ()
    return events, Effect(sheet.run, False, reached, unlocked, ending)


def _reached(standing: Standing, sheet: Worksheet) -> Reached | None:
    id_ = sheet.goal.id
    if not sheet.is_complete or id_ in standing.state.checked:
        return None
    if not sheet.allows_run:
        return None if id_ in standing.mastered else Reached.ASSUMED
    if sheet.channel is Channel.ENTERED:
        return Reached.CHECKED
    return None if standing.is_shown(id_) else Reached.SHOWN


def _passed(
    standing: Standing, sheet: Worksheet, purpose: Purpose, was_right: bool | None
) -> bool | None:
    """None while it is undecided, and for a goal that is being learned."""
    if purpose is Purpose.LEARN:
        return None
    if sheet.is_complete:
        return True
    if was_right is None:
        return None
    if not sheet.upcoming:
        return was_right
    if was_right:
        return (needs_short_proof(standing, sheet, purpose) and sheet.has_short_proof) or None
    has_failed = purpose is Purpose.PLACEMENT or sheet.misses_today >= _MISSES_TO_FAIL
    return False if has_failed else None


def _stuck(standing: Standing, sheet: Worksheet, was_right: bool | None) -> list[Event]:
    """Misses that put a goal out of today's reach are remembered like a coach's `not_yet`."""
    id_ = sheet.goal.id
    if was_right is not False or id_ in standing.mastered or sheet.can_complete_today:
        return []
    return outcomes.remember(standing, Attempt(id_, standing.today, Purpose.LEARN, passed=False))


def _ended(
    standing: Standing,
    id_: str,
    purpose: Purpose,
    schedules: Schedules,
    *,
    passed: bool,
    is_proved: bool,
) -> list[Event]:
    detour = standing.detour if standing.detour and standing.detour.goal_id == id_ else None
    if is_proved or not passed or purpose is Purpose.PLACEMENT or standing.is_shown(id_):
        if detour:
            return outcomes.end_goal(standing, id_, schedules, passed=passed, points=None)
        return outcomes.end_check(standing, Detour(purpose, id_), schedules, passed=passed)
    # It is passed, and the goal is not shown by that.
    attempt = Attempt(id_, standing.today, purpose, passed)
    noted = outcomes.remember(standing, attempt) if purpose is Purpose.REVIEW else []
    if detour and detour.topic_id:
        return [*noted, *rehearsal.go_on(standing, detour.topic_id, (*detour.answers, (id_, True)))]
    return [*noted, DetourSet(None)] if detour else noted


def _granted(standing: Standing, id_: str, reached: Reached, schedules: Schedules) -> list[Event]:
    if reached is Reached.ASSUMED:
        return [] if id_ in standing.mastered else [Assumed((id_,), assumptions.BY_EXERCISES)]
    events: list[Event] = [AssumptionsDropped((id_,))] if id_ in standing.state.assumed else []
    if not standing.is_shown(id_):
        events += outcomes.show(standing, id_, Evidence.EXERCISES, schedules)
    return [*events, Checked(id_, standing.now)] if reached is Reached.CHECKED else events


def _ending(
    before: Standing, after: Standing, id_: str, purpose: Purpose, *, passed: bool
) -> Ending | None:
    if purpose is Purpose.LEARN:
        return None
    goes_on = bool(before.detour and before.detour.goal_id == id_ and after.detour)
    is_placed = purpose is Purpose.PLACEMENT
    return Ending(purpose, passed, goes_on, is_placed * placement.credited_between(before, after))


def _unlocked(before: Standing, after: Standing) -> tuple[str, ...]:
    earlier = set(before.frontier)
    return tuple(islice((id_ for id_ in after.frontier if id_ not in earlier), _UNLOCKED_NAMED))


def _after(standing: Standing, events: Sequence[Event]) -> Standing:
    return standing.after(events, standing.now) if events else standing
