"""A lock that is given out in the order in which threads ask for it."""

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager


class Turns:
    """A plain lock lets a newcomer overtake, so under load a few threads wait very long."""

    def __init__(self) -> None:
        self._guard = threading.Lock()
        self._line: deque[threading.Event] = deque()

    @contextmanager
    def take(self, seconds: float | None = None) -> Iterator[bool]:
        """Waits for this thread's turn, and yields whether it came in time."""
        mine = threading.Event()
        with self._guard:
            self._line.append(mine)
            self._line[0].set()
        try:
            yield mine.wait(seconds)
        finally:
            with self._guard:
                self._line.remove(mine)
                if self._line:
                    self._line[0].set()
