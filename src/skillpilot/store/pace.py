"""Lets long work share the interpreter with the requests beside it."""

import threading
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

_SLICE_SECONDS = 0.002
_GLANCE_SECONDS = 0.00005
_LONGEST_REST_SECONDS = 0.1


class _Pace(threading.local):
    """Each thread has one, so that a paced loop inside another does not rest twice."""

    rested_at = own = others = 0.0

    def rest_if_due(self) -> None:
        if time.perf_counter() - self.rested_at < _SLICE_SECONDS:
            return
        own = time.thread_time()
        others = time.process_time() - own
        worked = min(own - self.own, _LONGEST_REST_SECONDS)
        # It always sleeps briefly, or a waiting thread could never run and show that it has work.
        time.sleep(worked if others - self.others > _GLANCE_SECONDS else _GLANCE_SECONDS)
        self.rested_at, self.own, self.others = time.perf_counter(), own, others


_PACE = _Pace()


def paced(items: Iterable[T]) -> Iterator[T]:
    """Yields the items, and rests half of the time while other threads have work.

    Python takes the interpreter from a busy thread only after 5 ms. A request gives it up at each
    SQL statement, so it would wait that long dozens of times while it holds the write lock.
    """
    for item in items:
        yield item
        _PACE.rest_if_due()
