"""Structured logs that hold no secret, no ID and none of a learner's words.

Our own events carry only values that we chose. What others might have put into a message, be it an
exception or a library's log record, is left out, and the place in the code is given instead.
"""

import logging
import traceback
import uuid
from typing import Any

import structlog
from structlog.typing import EventDict

log: structlog.stdlib.BoundLogger = structlog.wrap_logger(
    logging.getLogger("skillpilot"),
    processors=[structlog.stdlib.filter_by_level, structlog.stdlib.render_to_log_kwargs],
    wrapper_class=structlog.stdlib.BoundLogger,
)


def report_failure(error: BaseException, **facts: str) -> str:
    """Logs an unexpected error, and returns the reference that the caller is given."""
    reference = str(uuid.uuid4())
    if name := database_error_name(error):
        facts["database_error"] = name
    log.error("failure", reference=reference, exception=_trace(error), **facts)
    return reference


def database_error_name(error: BaseException) -> str | None:
    """SQLite's name for the error behind this one, or PostgreSQL's SQLSTATE. It quotes no data."""
    names = (
        getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None)
        for cause in _causes(error)
    )
    return next(filter(None, names), None)


def silence_what_logs_secrets() -> None:
    """This holds however the app was started, and whatever level the operator has set."""
    logging.getLogger("uvicorn.access").addFilter(_drop)  # Paths hold IDs and tokens.
    logging.getLogger("authlib").setLevel(logging.INFO)  # Below that, it quotes what it issues.


def configuration() -> dict[str, Any]:
    """A `dictConfig` that writes one JSON object a line to standard error."""
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"json": {"()": f"{__name__}.formatter"}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {"skillpilot": {"level": "INFO"}, "uvicorn.error": {"level": "INFO"}},
    }


def formatter() -> logging.Formatter:
    return structlog.stdlib.ProcessorFormatter(
        processors=[
            structlog.processors.TimeStamper(fmt="iso"),
            structlog.stdlib.add_log_level,
            _only_what_is_safe,
            structlog.stdlib.ProcessorFormatter.remove_processors_meta,
            structlog.processors.JSONRenderer(),
        ]
    )


def _only_what_is_safe(logger: object, level: str, event: EventDict) -> EventDict:
    record: logging.LogRecord = event["_record"]
    if record.name == "skillpilot":
        return structlog.stdlib.ExtraAdder()(None, level, event)  # type: ignore[arg-type]
    is_startup_news = record.name == "uvicorn.error" and "WebSocket" not in str(record.msg)
    if not is_startup_news:
        event["event"] = f"{record.name} logged at {record.filename}:{record.lineno}"
    if error := event.pop("exc_info", (None, None))[1]:
        event["exception"] = _trace(error)
    return event


def _trace(error: BaseException) -> list[str]:
    lines: list[str] = []
    for cause in _causes(error):
        lines.append(type(cause).__qualname__)
        lines += [
            f"  {frame.f_globals.get('__name__')}:{line} {frame.f_code.co_name}"
            for frame, line in traceback.walk_tb(cause.__traceback__)
        ]
    return lines


def _causes(error: BaseException) -> list[BaseException]:
    causes: list[BaseException] = []
    cause: BaseException | None = error
    while cause and cause not in causes:
        causes.append(cause)
        cause = cause.__cause__ or cause.__context__
    return causes


def _drop(record: logging.LogRecord) -> bool:
    return False
