"""How the coach ends a goal: mastered, or not yet (rules 27 and 30)."""

from operator import attrgetter

from skillpilot.curriculum.model import Exam, Goal, GoalKind
from skillpilot.learning.events import (
    AssumptionsDropped,
    Attempted,
    DetourSet,
    Event,
    Evidence,
    GoalReviewed,
    Mastered,
)
from skillpilot.learning.exams import hand_ins, sittings
from skillpilot.learning.lessons import placement, rehearsal, reviews
from skillpilot.learning.lessons.reviews import Schedules
from skillpilot.learning.moves import active_goal
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import Attempt, Detour, Purpose

_RESULT = attrgetter("day", "passed", "points")


def end_goal(
    standing: Standing, goal_id: str, schedules: Schedules, *, passed: bool, points: float | None
) -> list[Event]:
    """Ends a lesson, an exam or a detour's goal.

    `schedules` holds the review schedules of this goal and of the goals that it builds on.
    """
    detour = standing.detour
    if detour is None:
        return end_lesson(standing, goal_id, schedules, passed=passed, points=points)
    if goal_id != detour.goal_id:
        is_saved = goal_id in dict(detour.answers) or _has_ended_today(standing, goal_id)
        raise Refusal(Reason.OUTCOME_ALREADY_SAVED if is_saved else Reason.NOT_ACTIVE)
    if points is not None:
        raise Refusal(Reason.POINTS_NEED_AN_EXAM)
    answers = (*detour.answers, (goal_id, passed))
    if detour.topic_id and not detour.is_rehearsal:
        check = Attempted(Attempt(goal_id, standing.today, Purpose.PLACEMENT, passed))
        return [check, *placement.go_on(standing, detour.topic_id, answers)]
    ended = end_check(standing, detour, schedules, passed=passed)
    if detour.topic_id is None:
        return [DetourSet(None), *ended]
    after = standing.after(ended, standing.now)
    return [*ended, *rehearsal.go_on(after, detour.topic_id, answers)]


def end_lesson(
    standing: Standing, goal_id: str, schedules: Schedules, *, passed: bool, points: float | None
) -> list[Event]:
    """Ends the goal being learned, even while a detour is under way."""
    if not passed and goal_id != standing.state.active_goal_id and _is_noted(standing, goal_id):
        raise Refusal(Reason.OUTCOME_ALREADY_SAVED)
    goal = active_goal(standing, goal_id)
    if goal.kind is GoalKind.MEMORY:
        raise Refusal(Reason.MEMORY_GOAL_NEEDS_CARDS)
    if goal.exam:
        return _graded(standing, goal, goal.exam, schedules, passed=passed, points=points)
    if points is not None:
        raise Refusal(Reason.POINTS_NEED_AN_EXAM)
    if passed:
        return show(standing, goal.id, Evidence.LESSON, schedules)
    return remember(standing, Attempt(goal.id, standing.today, Purpose.LEARN, passed=False))


def exam_attempts(standing: Standing, goal_id: str) -> list[Attempt]:
    """Oldest first."""
    return [each for each in standing.state.attempts if each.is_exam and each.goal_id == goal_id]


def end_check(
    standing: Standing, detour: Detour, schedules: Schedules, *, passed: bool
) -> list[Event]:
    id_, today = detour.goal_id, standing.today
    noted = remember(standing, Attempt(id_, today, detour.purpose, passed))
    if standing.is_shown(id_):
        before = schedules.get(id_) or reviews.first_schedule(today)
        review = GoalReviewed(id_, reviews.rescheduled(before, today, passed=passed))
        along = reviews.reviewed_along(standing, id_, schedules) if passed else []
        return [*noted, review, *along]
    dropped = [AssumptionsDropped((id_,))] if id_ in standing.state.assumed else []
    return [*noted, *dropped, *(show(standing, id_, Evidence.CHECK, schedules) if passed else ())]


def _graded(
    standing: Standing,
    goal: Goal,
    exam: Exam,
    schedules: Schedules,
    *,
    passed: bool,
    points: float | None,
) -> list[Event]:
    result = (passed, points, exam.max_points, sittings.is_over(standing, goal.id))
    attempt = Attempt(goal.id, standing.today, Purpose.LEARN, *result)
    if handed_in := hand_ins.waiting(standing, goal.id):
        attempt = hand_ins.marked(attempt, handed_in)
    elif not passed and _is_a_retry(attempt, exam_attempts(standing, goal.id)):
        return []
    # Points would let a chat find the pass mark. Giving up needs no receipt.
    if (passed or points is not None) and hand_ins.lacks_receipt(standing, goal.id):
        raise Refusal(Reason.RECEIPT_NEEDED)
    _check_points(exam, points, passed=passed)
    shown = show(standing, goal.id, Evidence.EXAM, schedules) if passed else []
    return [Attempted(attempt), *hand_ins.close(standing, goal.id), *shown]


def _check_points(exam: Exam, points: float | None, *, passed: bool) -> None:
    if points is not None and points > exam.max_points:
        raise Refusal(Reason.TOO_MANY_POINTS)
    if points is not None and passed != (points >= exam.passing_points):
        raise Refusal(Reason.BELOW_THE_PASS_MARK if passed else Reason.PASS_MARK_REACHED)


def _is_a_retry(attempt: Attempt, earlier: list[Attempt]) -> bool:
    """The same result twice in a row on one day is no second attempt."""
    if earlier and earlier[-1].attempt_id:
        return _RESULT(earlier[-1]) == _RESULT(attempt)
    return earlier[-1:] == [attempt]


def show(standing: Standing, id_: str, evidence: Evidence, schedules: Schedules) -> list[Event]:
    schedule = None if evidence is Evidence.EXAM else reviews.first_schedule(standing.today)
    mastered = Mastered(id_, evidence, standing.now, schedule)
    return [mastered, *reviews.reviewed_along(standing, id_, schedules)]


def remember(standing: Standing, attempt: Attempt) -> list[Event]:
    own = [each for each in standing.state.attempts if each.goal_id == attempt.goal_id]
    # A review that is missed and passed in turn must leave its last result last.
    earlier = own[-1:] if attempt.purpose is Purpose.REVIEW else own
    is_repeated = attempt in earlier or (
        not attempt.passed
        and attempt.purpose is not Purpose.REVIEW
        and _is_noted(standing, attempt.goal_id)
    )
    return [] if is_repeated else [Attempted(attempt)]


def _has_ended_today(standing: Standing, goal_id: str) -> bool:
    ended = (each.goal_id for each in standing.state.attempts if each.day == standing.today)
    is_recorded = goal_id in standing.state.shown_today or goal_id in ended
    return is_recorded and goal_id != standing.state.active_goal_id


def _is_noted(standing: Standing, goal_id: str) -> bool:
    return any(
        each.is_miss and (each.goal_id, each.day) == (goal_id, standing.today)
        for each in standing.state.attempts
    )
