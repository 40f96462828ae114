"""What an exception means to an HTTP caller."""

from typing import NamedTuple

from skillpilot.access.throttle import Throttled
from skillpilot.coach.service import SwitchedOff, UnknownLearner
from skillpilot.coach.wording import Wording
from skillpilot.learning.refusal import Refusal
from skillpilot.logs import report_failure
from skillpilot.serving.inputs import BodyTooLarge, InvalidInput
from skillpilot.store.database import DatabaseUnavailable
from skillpilot.telemetry import Event, count

PRIVATE_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}


class Problem(NamedTuple):
    status: int
    code: str
    message: str
    reference: str | None = None


class Denied(Exception):
    """A surface's own refusal. The code is a key of the wording's `problem` section."""

    def __init__(self, status: int, code: str) -> None:
        super().__init__(code)
        self.status = status
        self.code = code


def problem_of(error: Exception, wording: Wording, operation: str) -> Problem:
    """Logs the failures that are ours, and gives their reference."""
    match error:
        case InvalidInput():
            return Problem(400, "invalid_input", error.explain(wording))
        case BodyTooLarge():
            return Problem(413, "payload_too_large", error.explain(wording))
        case Refusal():
            status, code = (409, "conflict") if error.is_conflict else (400, "invalid_input")
            return Problem(
                status, code, wording("refusal", error.reason, goals=wording.titles(error.goals))
            )
        case Denied():
            return Problem(error.status, error.code, wording("problem", error.code))
        case UnknownLearner():
            return Problem(404, "unknown_learner", wording("problem", "unknown_learner"))
        case Throttled():
            return Problem(
                429, "rate_limited", wording("problem", "rate_limited", seconds=error.retry_after)
            )
        case SwitchedOff():
            return Problem(503, "service_unavailable", wording("problem", "switched_off"))
    reference = report_failure(error, operation=operation)
    is_outage = isinstance(error, DatabaseUnavailable)
    if is_outage:
        count(Event.TIMEOUT)
    status, code = (503, "service_unavailable") if is_outage else (500, "internal_error")
    return Problem(status, code, wording("problem", code, reference=reference), reference)
