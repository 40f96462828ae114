"""One process of `skillpilot serve`: how it starts, and how it ends in time."""

import gc
import os
import signal
import threading
from types import FrameType

from skillpilot.monitoring import logs

OBJECTS_BETWEEN_COLLECTIONS = 10_000
"""This is above Python's default, since scanning the cached learners for garbage is slow."""
GRACE_SECONDS = 5
"""After a signal to stop, requests get this long to finish, since a client may stall forever."""
_FORCED_EXIT_SECONDS = 8
"""A worker exits this long after the signal. The database undoes any write that is still open."""


def build_app() -> object:
    # Modules and catalogue live as long as the process. Searching them for garbage would slow the
    # start, and later pause requests.
    gc.disable()
    from skillpilot.app import create_app

    app = create_app()
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    gc.enable()
    for number in (signal.SIGTERM, signal.SIGINT):
        _end_in_time_after(number)
    return app


def _end_in_time_after(number: signal.Signals) -> None:
    """Adds a deadline to the handler that uvicorn has installed."""
    begin_shutdown = signal.getsignal(number)

    def handle(number: int, frame: FrameType | None) -> None:
        deadline = threading.Timer(_FORCED_EXIT_SECONDS, _end_now)
        deadline.daemon = True
        deadline.start()
        begin_shutdown(number, frame)  # type: ignore[misc, operator]

    if callable(begin_shutdown):
        signal.signal(number, handle)


def _end_now() -> None:
    logs.log.error("shutdown_forced", after_seconds=_FORCED_EXIT_SECONDS)
    os._exit(1)
