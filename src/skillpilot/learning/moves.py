"""What follows from any move, and the moves on the scope and the active goal."""

from collections.abc import Sequence
from datetime import datetime

from skillpilot.curriculum.model import Exam, Goal, GoalKind
from skillpilot.learning.events import (
    Activated,
    Answered,
    DeadlinesSet,
    Event,
    MasteryChange,
    MasteryUndone,
    ScopeSet,
)
from skillpilot.learning.exams import hand_ins, sittings
from skillpilot.learning.lessons import detours, reviews
from skillpilot.learning.progress import setbacks
from skillpilot.learning.progress.locks import waits_for
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.learning.standing import Standing


def carried_out(
    before: Standing, events: list[Event], now: datetime
) -> tuple[list[Event], Standing]:
    """A move's events with what follows from them, and where they leave the learner."""
    events, after = _settled(before, events, now)
    noted = [*sittings.between(before, after), *setbacks.settled_notes(after, events)]
    noted += (reviews.kept_for_today(before) or reviews.kept_for_today(after)) if events else []
    return [*events, *noted], after.after(noted, now) if noted else after


def _settled(before: Standing, events: list[Event], now: datetime) -> tuple[list[Event], Standing]:
    after = before.after(events, now)
    if not any(
        isinstance(each, Answered | ScopeSet | DeadlinesSet | MasteryChange) for each in events
    ):
        return events, after
    is_cut_off = before.detour and after.state.detour and not after.detour
    if is_cut_off and after.personalization.is_complete:
        leaving = detours.leave(after)
        events, after = [*events, *leaving], after.after(leaving, now)
    if _has_ended_the_goal(before, after):
        return [*events, Activated(None)], after.after([Activated(None)], now)
    return events, after


def _has_ended_the_goal(before: Standing, after: Standing) -> bool:
    """A goal that the files have made absent stays stored, and returns with them (rule 18)."""
    if after.active_goal or not after.personalization.is_complete:
        return False
    if before.personalization.is_complete:
        return before.active_goal is not None
    # While a question was open no goal read as active, so the files have to be asked.
    goals, state = after.curriculum.goals, after.state
    goal = goals.get(state.active_goal_id or "")
    return bool(goal and goal.has_its_content and goals.keys() >= set(state.scope))


def set_scope(standing: Standing, goal_ids: Sequence[str]) -> list[Event]:
    standing.require_personalization()
    if not goal_ids or not all(map(standing.course.shows, goal_ids)):
        raise Refusal(Reason.UNKNOWN_SCOPE_GOAL)
    return [ScopeSet(tuple(dict.fromkeys(goal_ids)))]


def activate(standing: Standing, goal_id: str, *, redirect: bool) -> list[Event]:
    """Makes this the goal being learned, and ends any detour."""
    goal = known_goal(standing, goal_id)
    if goal is standing.active_goal:
        return detours.leave(standing, sparing=[goal.id])
    if not standing.can_start(goal.id):
        raise _why_not(standing, goal)
    if standing.active_goal and not redirect:
        raise Refusal(Reason.REDIRECT_REQUIRED)
    return [*detours.leave(standing, sparing=[goal.id]), Activated(goal.id)]


def activate_in_cockpit(standing: Standing, goal_id: str) -> list[Event]:
    return [*activate(standing, goal_id, redirect=True), *sittings.await_chat(standing, goal_id)]


def activate_for_launch(standing: Standing, goal_id: str, kind: GoalKind) -> list[Event]:
    goal = standing.curriculum.goals.get(goal_id)
    if goal is None or goal.kind is not kind:
        raise Refusal(Reason.UNSUITABLE_GOAL)
    return activate_in_cockpit(standing, goal_id)


def undo_mastery(standing: Standing, goal_id: str) -> list[Event]:
    """Only the learner may do this, so no coach's surface offers it (rule 18)."""
    if goal_id not in standing.curriculum.goals:
        raise Refusal(Reason.UNKNOWN_GOAL)
    if goal_id not in standing.mastered:
        raise Refusal(Reason.NOT_MASTERED)
    # An exam that was passed in release 1.0.0 has left no other trace than its mastery.
    is_exam = standing.curriculum.goals[goal_id].exam is not None
    return [MasteryUndone(goal_id), *(sittings.end(standing, goal_id) if is_exam else ())]


def open_exam(standing: Standing, goal_id: str) -> Exam:
    """The only way to an exam's solution, pass mark and rubric (rule 23)."""
    exam = active_goal(standing, goal_id).exam
    if exam is None:
        raise Refusal(Reason.NOT_AN_EXAM)
    if hand_ins.lacks_receipt(standing, goal_id):
        raise Refusal(Reason.RECEIPT_NEEDED)
    return exam


def readable_exam(standing: Standing, goal_id: str) -> Exam:
    """A visible exam that no class holds back."""
    exam = standing.visible_goal(goal_id).exam
    if exam is None:
        raise Refusal(Reason.UNKNOWN_EXAM)
    if goal_id in standing.held:
        raise _why_it_waits(standing, goal_id)
    return exam


def exam_to_sit(standing: Standing, goal_id: str) -> Exam:
    """It need not be the active goal: handing in leaves a lesson in a chat where it is."""
    exam = readable_exam(standing, goal_id)
    if not standing.can_start(goal_id):
        raise _why_not(standing, known_goal(standing, goal_id))
    return exam


def _why_it_waits(standing: Standing, goal_id: str) -> Refusal:
    if until := standing.held.get(goal_id):
        return Refusal(Reason.EXAM_HELD, until=until.astimezone(standing.zone))
    return Refusal(Reason.CARDS_BLOCKED)


def _why_not(standing: Standing, goal: Goal) -> Refusal:
    if goal.id in standing.waiting:
        return _why_it_waits(standing, goal.id)
    if standing.course.is_topic(goal.id):
        return Refusal(Reason.IS_A_TOPIC)
    if goal.id in standing.mastered:
        return Refusal(Reason.MASTERY_ALREADY_SAVED)
    missing = waits_for(standing, goal.id)
    return Refusal(Reason.LOCKED, missing) if missing else Refusal(Reason.OUT_OF_SCOPE)


def known_goal(standing: Standing, goal_id: str) -> Goal:
    standing.require_personalization()
    if standing.scope is None and not standing.deadlines:
        raise Refusal(Reason.SETUP_OPEN)
    if goal_id not in standing.curriculum.goals:
        raise Refusal(Reason.UNKNOWN_GOAL)
    return standing.curriculum.goals[goal_id]


def active_goal(standing: Standing, goal_id: str) -> Goal:
    goal = known_goal(standing, goal_id)
    if goal is standing.active_goal:
        return goal
    if goal_id in standing.mastered:
        raise Refusal(Reason.MASTERY_ALREADY_SAVED)
    if goal_id in standing.waiting:
        raise _why_it_waits(standing, goal_id)
    raise Refusal(Reason.NOT_ACTIVE)
