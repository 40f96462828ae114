"""Converts each upload in a process of its own, which can neither stall nor crash the server."""

import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from skillpilot.coach.material import conversion
from skillpilot.coach.material.orders import Converted, Crash, Order
from skillpilot.coach.runtime.declined import Declined, Why
from skillpilot.config.settings import ENV_PREFIX
from skillpilot.importing.editing.edits import Edit
from skillpilot.monitoring.logs import log

MAX_WAITING = 8
"""Few uploads may wait, since each holds one of the threads that learners' requests share."""
_PROGRAM = f"from {conversion.__name__} import main; main()"
SMALL_BYTES = 200_000


class TooDemanding(Exception):
    """The files need more time or memory than an upload may take."""


class Lane:
    """A worker converts one order of each lane at a time, so no lane holds up another."""

    def __init__(self, most_waiting: int, *, is_isolated: bool = True) -> None:
        self._admitted = threading.BoundedSemaphore(1 + most_waiting)
        self._holder = threading.local()
        self._turn = threading.Lock()
        self._is_isolated = is_isolated

    @contextmanager
    def admission(self) -> Iterator[None]:
        """Hold this for the whole of an upload, since checking its body takes a thread too."""
        if getattr(self._holder, "is_admitted", False):
            yield
            return
        if not self._admitted.acquire(blocking=False):
            raise Declined(Why.CONVERTER_BUSY)
        self._holder.is_admitted = True
        try:
            yield
        finally:
            self._holder.is_admitted = False
            self._admitted.release()

    @contextmanager
    def turn(self, seconds: float) -> Iterator[None]:
        """Read the files into memory only inside this."""
        with self.admission():
            if not self._turn.acquire(timeout=seconds):
                raise Declined(Why.CONVERTER_BUSY)
            try:
                yield
            finally:
                self._turn.release()

    def convert(self, order: Order, seconds: int) -> Converted:
        return convert(order, seconds) if self._is_isolated else conversion.convert(order)


TEACHERS_UPLOADS = Lane(MAX_WAITING)
LEARNERS_UPLOADS = Lane(MAX_WAITING // 2)
"""Anybody can become a learner, so their uploads never take a teacher's place."""
SMALL_EDITS = Lane(MAX_WAITING, is_isolated=False)
"""No file's reader runs for these, and starting a process would take many times longer."""


def is_small(edit: Edit | None, stored_bytes: int) -> bool:
    return edit is not None and len(repr(edit)) + stored_bytes <= SMALL_BYTES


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
