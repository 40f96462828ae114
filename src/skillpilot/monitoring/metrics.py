"""Prometheus metrics. Every label value comes from a contract or from this file."""

import os
from enum import StrEnum, auto
from functools import cache

import prometheus_client as prometheus
from prometheus_client.multiprocess import MultiProcessCollector

from skillpilot.monitoring.logs import log

OK = "ok"


class Event(StrEnum):
    OAUTH_ERROR = auto()
    REFRESH_ERROR = auto()
    UNAUTHORIZED = auto()
    FORBIDDEN = auto()
    CONFLICT = auto()
    RATE_LIMITED = auto()
    TIMEOUT = auto()
    """The database did not answer."""
    REPLAY_REJECTED = auto()
    CROSS_PROVIDER_REJECTED = auto()
    UNEXPECTED_ERROR = auto()


_BY_STATUS = {
    401: Event.UNAUTHORIZED,
    403: Event.FORBIDDEN,
    409: Event.CONFLICT,
    429: Event.RATE_LIMITED,
    500: Event.UNEXPECTED_ERROR,
}
_REGISTRY = prometheus.CollectorRegistry()
_CALLS = prometheus.Counter(
    "skillpilot_calls", "Calls by outcome.", ["surface", "operation", "outcome"], registry=_REGISTRY
)
_SECONDS = prometheus.Histogram(
    "skillpilot_call_seconds",
    "The time that calls take.",
    ["surface", "operation"],
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 2.5, 10),
    registry=_REGISTRY,
)
_EVENTS = prometheus.Counter(
    "skillpilot_events", "Events to alert on.", ["event"], registry=_REGISTRY
)
_EVENT_COUNTERS = {event: _EVENTS.labels(event.value) for event in Event}


def count(event: Event) -> None:
    _EVENT_COUNTERS[event].inc()


def record_call(
    surface: str, operation: str, outcome: str, status: int, seconds: float, *, writes: bool = False
) -> None:
    """A tool call gives the status that its outcome would have over HTTP.

    Only writes are logged: hosts are told that the read tools leave no trace.
    """
    calls, latency = _series(surface, operation, outcome)
    calls.inc()
    latency.observe(seconds)
    if event := _BY_STATUS.get(status):
        count(event)
    if writes:
        log.info(
            "write", surface=surface, operation=operation, outcome=outcome, ms=round(seconds * 1000)
        )


def exposition() -> bytes:
    """The sum over all workers, which share a folder that `skillpilot serve` makes."""
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return prometheus.generate_latest(_REGISTRY)
    registry = prometheus.CollectorRegistry()
    MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return prometheus.generate_latest(registry)


@cache
def _series(
    surface: str, operation: str, outcome: str
) -> tuple[prometheus.Counter, prometheus.Histogram]:
    return _CALLS.labels(surface, operation, outcome), _SECONDS.labels(surface, operation)
