"""Classifies a failure, once. What each cause becomes on the wire is for a contract to say."""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from skillpilot.access.permits import ReplacedId, UnknownLearner
from skillpilot.access.start_codes import CodeRejected
from skillpilot.access.teachers import InvalidInvitation, UnknownTeacher
from skillpilot.access.throttle import Throttled
from skillpilot.coach.runtime.declined import Declined
from skillpilot.coach.runtime.service import SwitchedOff
from skillpilot.coach.texts.wording import Wording
from skillpilot.learning.refusal import Refusal
from skillpilot.monitoring.logs import report_failure
from skillpilot.monitoring.metrics import Event, count
from skillpilot.serving.inputs import BodyTooLarge, InvalidInput
from skillpilot.store.database import DatabaseUnavailable

T = TypeVar("T")
PRIVATE_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}


class Problem(NamedTuple):
    causes: tuple[str, ...]
    """They go from the most exact to the most general."""
    message: str
    reference: str | None = None

    def among(self, declared: Mapping[str, T]) -> T:
        return declared[next(filter(declared.__contains__, self.causes), "internal_error")]


class Denied(Exception):
    """A surface's own refusal. Its arguments are causes, and the last names its text."""


def problem_of(error: Exception, wording: Wording, operation: str) -> Problem:
    """Logs the failures that are ours, and gives their reference."""

    def worded(*causes: str, **values: object) -> Problem:
        return Problem(causes, wording("problem", causes[-1], **values))

    match error:
        case InvalidInput():
            return Problem(("invalid_input",), error.explain(wording))
        case BodyTooLarge():
            return Problem(("payload_too_large", "invalid_input"), error.explain(wording))
        case Refusal():
            general = ("conflict",) if error.is_conflict else ("not_offered", "invalid_input")
            return Problem((error.reason, *general), wording.refusal(error))
        case Denied() | CodeRejected():
            return worded(*error.args)
        case ReplacedId():
            return worded("unknown_learner", "id_replaced")
        case UnknownLearner():
            return worded("unknown_learner")
        case UnknownTeacher():
            return worded("unknown_teacher")
        case InvalidInvitation():
            return worded("invalid_invitation")
        case Declined():
            kind = "invalid_input" if error.cause == "not_offered" else "conflict"
            return Problem((error.cause, kind), wording(error.section, error.why, **error.values))
        case Throttled():
            return Problem(
                ("rate_limited", "service_unavailable"),  # A tool's errors have only the latter.
                wording("problem", "rate_limited", seconds=error.retry_after),
            )
        case SwitchedOff():
            return Problem(("service_unavailable",), wording("problem", "switched_off"))
    reference = report_failure(error, operation=operation)
    is_outage = isinstance(error, DatabaseUnavailable)
    if is_outage:
        count(Event.TIMEOUT)
    cause = "service_unavailable" if is_outage else "internal_error"
    return worded(cause, reference=reference)._replace(reference=reference)
