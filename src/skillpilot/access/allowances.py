"""What is left of a limit, worked out from one counter in a storage of the `limits` library.

The library's own strategies can keep a spent hourly quota shut for the whole hour.
"""

import time
from dataclasses import dataclass

from limits import RateLimitItem
from limits.storage import Storage

_MINUTE = 60
_PERIODS_KEPT = 7
"""A counter cannot be prolonged, so a quota that is never left to refill starts anew after this."""


@dataclass(frozen=True)
class Window:
    """It is full again when its period ends."""

    storage: Storage
    item: RateLimitItem
    key: str
    blur: float
    """How many seconds the storage's word on a counter's end may be off."""

    def take(self, cost: int) -> bool:
        return self.add(cost) <= self.item.amount

    def add(self, cost: int) -> int:
        return self.storage.incr(self.key, self._lifetime, cost)

    def seconds_until(self, cost: int) -> float:
        """How long it takes until so much is left."""
        if self.storage.get(self.key) + cost <= self.item.amount:
            return 0
        return min(self._seconds_left() + self.blur, self._lifetime)

    @property
    def _lifetime(self) -> int:
        return self.item.get_expiry()

    def _seconds_left(self) -> float:
        return self.storage.get_expiry(self.key) - time.time()


class Bucket(Window):
    """It refills steadily, by its whole amount in each period."""

    def take(self, cost: int) -> bool:
        used, refilled = self._used_and_refilled()
        if used and used <= refilled:  # It is full, and must not go on filling.
            self.storage.clear(self.key)
            used, refilled = 0, 0
        if used + cost > self.item.amount + refilled:
            return False
        if self.add(cost) <= self.item.amount + refilled:
            return True
        self.add(-cost)  # Another request has just taken the rest.
        return False

    def seconds_until(self, cost: int) -> float:
        used, refilled = self._used_and_refilled()
        missing = used + cost - self.item.amount - refilled
        return missing / self._per_second + self.blur if missing > 0 else 0

    @property
    def _lifetime(self) -> int:
        return _PERIODS_KEPT * self.item.get_expiry()

    @property
    def _per_second(self) -> float:
        return self.item.amount / self.item.get_expiry()

    def _used_and_refilled(self) -> tuple[int, float]:
        used = self.storage.get(self.key)
        age = max(0, self._lifetime - self._seconds_left()) if used else 0
        return used, age * self._per_second


def allowance(storage: Storage, item: RateLimitItem, key: str, blur: float) -> Window:
    """A short window costs the storage one call, and keeps nobody waiting long."""
    kind = Window if item.get_expiry() <= _MINUTE else Bucket
    return kind(storage, item, key, blur)
