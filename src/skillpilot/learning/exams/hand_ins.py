"""Handing an exam in, and what a class may ask of that (rule 42).

A receipt proves that this server had this answer at this time, and that the attempt is the outcome
that was saved for it. It does not prove that the solution was unknown: a chat can load that while
the exam is active, and a read leaves no trace. Only a *sealed* receipt adds that this server had
released the solution to none of the learner's chats, because a class had demanded a receipt ever
since the exam was first opened.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime

from skillpilot.curriculum.model import Exam
from skillpilot.learning.events import Event, HandedIn, HandInClosed
from skillpilot.learning.exams import sittings
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import OVER, Attempt, HandIn, Purpose

LONGEST_ANSWER = 20_000
"""In characters. With the solution and the rubric, it still fits into one result."""
MAX_KEPT_ANSWERS = 200
"""For a learner in all, so that their export stays small enough to be imported."""


@dataclass(frozen=True)
class Script:
    """A hand-in with its answer, which is None on paper and once it is deleted."""

    hand_in: HandIn
    answer: str | None = field(repr=False)
    is_waiting: bool

    def is_same(self, answer: str | None) -> bool:
        return self.hand_in.is_on_paper if answer is None else answer == self.answer


def receipt_since(standing: Standing, goal_id: str) -> datetime | None:
    """Of several classes, the strictest decides."""
    terms = standing.state.exam_terms
    return min(
        (t.receipt_since for t in terms if t.goal_id == goal_id and t.receipt_since), default=None
    )


def waiting(standing: Standing, goal_id: str) -> HandIn | None:
    """One without a receipt reads as absent while a class demands one, so it blocks nothing."""
    found = standing.state.hand_ins.get(goal_id)
    return found if found and (found.has_receipt or not receipt_since(standing, goal_id)) else None


def waiting_among(standing: Standing, goal_id: str, scripts: Sequence[Script]) -> Script | None:
    waits = waiting(standing, goal_id)
    return next((each for each in scripts if each.hand_in == waits), None)


def lacks_receipt(standing: Standing, goal_id: str) -> bool:
    """Whether a class keeps the solution locked, and a pass from being saved."""
    return bool(receipt_since(standing, goal_id)) and waiting(standing, goal_id) is None


def would_be_a_retake(standing: Standing, goal_id: str, earlier: Sequence[Script]) -> bool:
    was_attempted = any(each.goal_id == goal_id for each in standing.state.attempts)
    was_answered = not all(each.hand_in.is_on_paper for each in earlier)
    return was_attempted or was_answered or sittings.is_over(standing, goal_id)


def hand_in(
    standing: Standing,
    exam: Exam,
    new: tuple[str, str],
    answer: str | None,
    earlier: Sequence[Script],
) -> list[Event]:
    """`new` has the goal's id and the attempt's. The exam can be started, and none of it waits."""
    goal_id, attempt_id = new
    _check(standing, goal_id, answer)
    is_retake = would_be_a_retake(standing, goal_id, earlier)
    is_sealed = not is_retake and _was_always_locked(standing, goal_id)
    made = HandIn(
        attempt_id, goal_id, standing.now, exam.max_points, answer is None, is_retake, is_sealed
    )
    on_paper = sittings.go_on_in_a_new_chat(standing, goal_id) if answer is None else []
    return [*close(standing, goal_id), HandedIn(made, answer), *on_paper]


def repeated(
    standing: Standing,
    goal_id: str,
    answer: str | None,
    earlier: Sequence[Script],
    number: int | None,
) -> Script | None:
    """The hand-in that this request has made before. Another answer in its place is refused.

    `number` counts the exam's hand-ins from 1. With it, a request that comes late, after the
    marking, is not taken for the next attempt.
    """
    found = waiting_among(standing, goal_id, earlier)
    if number is not None and number <= len(earlier):
        found = earlier[number - 1]
    if found and not found.is_same(answer):
        raise Refusal(Reason.ALREADY_HANDED_IN)
    return found


def close(standing: Standing, goal_id: str) -> list[Event]:
    return [HandInClosed(goal_id)] if goal_id in standing.state.hand_ins else []


def marked(attempt: Attempt, handed_in: HandIn) -> Attempt:
    """A kept answer cannot change, so what the learner did after handing it in makes no retake."""
    attempt = replace(attempt, attempt_id=handed_in.attempt_id)
    if not handed_in.has_receipt:
        is_retake = attempt.opened_before or handed_in.opened_before or handed_in.imported
        return replace(attempt, opened_before=is_retake)
    return replace(
        attempt,
        opened_before=handed_in.opened_before,
        receipt_at=handed_in.handed_in_at,
        is_sealed=handed_in.is_sealed,
    )


def given_up(handed_in: HandIn, today: date) -> Attempt:
    """Deleting a hand-in before its marking ends its attempt, as not passed."""
    attempt = Attempt(handed_in.goal_id, today, Purpose.LEARN, False, None, handed_in.max_points)
    return marked(attempt, handed_in)


def _check(standing: Standing, goal_id: str, answer: str | None) -> None:
    if answer is None:
        if receipt_since(standing, goal_id):
            raise Refusal(Reason.PAPER_NOT_ALLOWED)
    elif len(answer) > LONGEST_ANSWER:
        raise Refusal(Reason.ANSWER_TOO_LONG)
    elif not answer.strip():
        raise Refusal(Reason.ANSWER_IS_EMPTY)


def _was_always_locked(standing: Standing, goal_id: str) -> bool:
    state, since = standing.state, receipt_since(standing, goal_id)
    if since is None:
        return False
    if goal_id not in state.sittings and goal_id != state.active_goal_id:
        return True
    opened_at = state.sittings.get(goal_id, OVER).opened_at
    return opened_at is not None and since <= opened_at
