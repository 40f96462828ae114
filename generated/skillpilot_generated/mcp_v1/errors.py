# Generated from contracts/ by `python -m codegen generate`. Do not edit.
"""The error catalogue."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ErrorKind:
    code: str
    status: str
    category: str
    retryable: bool
    recovery: str
    message: str
    remedy: str
    http_status: int
    names_its_cause: bool


SESSION_REQUIRED = ErrorKind(
    code="SESSION_REQUIRED",
    status="session_required",
    category="session",
    retryable=False,
    recovery="restart_learning_session",
    message="The learning session is missing, unknown or over.",
    remedy="Stop teaching. This call saved nothing: if it held a result, say so. Ask the learner, in their language, to open {startUrl} and start learning there. The app connection is fine: ask for no ID and no new sign-in.",
    http_status=401,
    names_its_cause=False,
)

INVALID_INPUT = ErrorKind(
    code="INVALID_INPUT",
    status="invalid_input",
    category="input",
    retryable=False,
    recovery="correct_input",
    message="The arguments are not valid.",
    remedy="Correct the call, taking ids unchanged from the newest result. get_skillpilot_context gives the current ones.",
    http_status=400,
    names_its_cause=True,
)

STATE_CONFLICT = ErrorKind(
    code="STATE_CONFLICT",
    status="conflict",
    category="conflict",
    retryable=True,
    recovery="reload_context_once",
    message="The call does not fit the learner's current state.",
    remedy="If that does not tell you how to go on, call get_skillpilot_context once and follow its instruction. Do not repeat the call unchanged.",
    http_status=409,
    names_its_cause=True,
)

INSUFFICIENT_SCOPE = ErrorKind(
    code="INSUFFICIENT_SCOPE",
    status="insufficient_scope",
    category="scope",
    retryable=False,
    recovery="grant_required_scope",
    message="This connection may only read.",
    remedy="Ask the learner to connect the app again and allow it to save progress.",
    http_status=403,
    names_its_cause=False,
)

SERVICE_UNAVAILABLE = ErrorKind(
    code="SERVICE_UNAVAILABLE",
    status="service_unavailable",
    category="availability",
    retryable=True,
    recovery="retry_later",
    message="SkillPilot cannot do this at the moment.",
    remedy="Tell the learner, claim no saved progress, and try again later.",
    http_status=503,
    names_its_cause=True,
)

INTERNAL_ERROR = ErrorKind(
    code="INTERNAL_ERROR",
    status="internal_error",
    category="internal",
    retryable=False,
    recovery="stop_and_report_reference",
    message="SkillPilot failed unexpectedly.",
    remedy="Stop, claim no saved progress, and give the learner this reference for support: {reference}",
    http_status=500,
    names_its_cause=False,
)

BY_CAUSE = {
    "unknown_learner": SESSION_REQUIRED,
    "invalid_input": INVALID_INPUT,
    "conflict": STATE_CONFLICT,
    "insufficient_scope": INSUFFICIENT_SCOPE,
    "service_unavailable": SERVICE_UNAVAILABLE,
    "internal_error": INTERNAL_ERROR,
}
