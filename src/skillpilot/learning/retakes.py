"""An attempt is a retake if the exam was opened or attempted before (rule 30)."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from skillpilot.learning.pupil_record import ExamResult
from skillpilot.learning.state import Attempt

Result = TypeVar("Result", Attempt, ExamResult)


def with_retakes(oldest_first: Iterable[Result]) -> Iterator[tuple[Result, bool]]:
    """Each of one learner's results, and whether it is a retake."""
    sat: set[str] = set()
    for result in oldest_first:
        yield result, result.opened_before or result.goal_id in sat
        sat.add(result.goal_id)
