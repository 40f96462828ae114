"""Where a process keeps its own rate-limit counts."""

import threading
import time

from cachetools import TLRUCache
from limits.storage import Storage

_MAX_COUNTERS = 100_000


class LocalCounters(Storage):
    """Replaces the library's memory store, which is unbounded and starts a thread every 10 ms."""

    base_exceptions = ()

    def __init__(self) -> None:
        super().__init__()
        self._lock = threading.Lock()
        self._windows: TLRUCache[str, tuple[int, float]] = TLRUCache(
            _MAX_COUNTERS, ttu=lambda key, window, now: window[1], timer=lambda: time.time()
        )

    def incr(self, key: str, expiry: int, amount: int = 1) -> int:
        with self._lock:
            count, ends_at = self._window(key)
            self._windows[key] = count + amount, ends_at if count else time.time() + expiry
        return count + amount

    def get(self, key: str) -> int:
        with self._lock:
            return self._window(key)[0]

    def get_expiry(self, key: str) -> float:
        with self._lock:
            return self._window(key)[1]

    def check(self) -> bool:
        return True

    def reset(self) -> None:
        with self._lock:
            self._windows.clear()

    def clear(self, key: str) -> None:
        with self._lock:
            self._windows.pop(key, None)

    def _window(self, key: str) -> tuple[int, float]:
        return self._windows.get(key) or (0, time.time())
