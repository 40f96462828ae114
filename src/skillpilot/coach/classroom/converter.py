"""Converts each upload in a process of its own, which can neither stall nor crash the server."""

import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from skillpilot.coach.classroom import conversion
from skillpilot.coach.classroom.conversion import Converted, Crash, Order
from skillpilot.coach.classroom.declined import Declined, Why
from skillpilot.config.settings import ENV_PREFIX
from skillpilot.monitoring.logs import log

MAX_WAITING = 8
"""Few uploads may wait, since each holds one of the threads that learners' requests share."""
_PROGRAM = f"from {conversion.__name__} import main; main()"
_ADMITTED = threading.BoundedSemaphore(1 + MAX_WAITING)
_TURN = threading.Lock()


class TooDemanding(Exception):
    """The files need more time or memory than an upload may take."""


@contextmanager
def admission() -> Iterator[None]:
    """Hold this for the whole request, since checking an upload's body takes a thread too."""
    if not _ADMITTED.acquire(blocking=False):
        raise Declined(Why.CONVERTER_BUSY)
    try:
        yield
    finally:
        _ADMITTED.release()


@contextmanager
def turn(seconds: float) -> Iterator[None]:
    """A worker converts one upload at a time. Read the files into memory only inside this."""
    if not _TURN.acquire(timeout=seconds):
        raise Declined(Why.CONVERTER_BUSY)
    try:
        yield
    finally:
        _TURN.release()


def convert(order: Order, seconds: int) -> Converted:
    # The program has no use for a secret, and must find the modules that this one has found.
    environment = {k: v for k, v in os.environ.items() if not k.upper().startswith(ENV_PREFIX)}
    environment["PYTHONPATH"] = os.pathsep.join(sys.path)
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-c", _PROGRAM, str(seconds)],
            input=pickle.dumps(order),
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # A library's warning may quote the files.
            env=environment,
            timeout=seconds,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise TooDemanding from None
    if done.returncode == conversion.OUT_OF_MEMORY or _was_stopped(done.returncode):
        raise TooDemanding
    if done.returncode:
        log.error("conversion_failed", exit_status=done.returncode)
        done.check_returncode()
    result: Converted | Crash = pickle.loads(done.stdout)
    if isinstance(result, Crash):
        log.error("conversion_failed", exception=result.trace)
        raise ChildProcessError
    return result


def _was_stopped(status: int) -> bool:
    """Whether the system ended it at a limit, or a native library aborted for lack of memory."""
    return sys.platform != "win32" and -status in {signal.SIGKILL, signal.SIGXCPU, signal.SIGABRT}
