"""Rate limits and quotas. The settings say how much each allows."""

import ipaddress
import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum, auto

from limits import RateLimitItem, parse
from limits.errors import ConfigurationError as StoreMisconfigured
from limits.errors import StorageError
from limits.storage import Storage, storage_from_string

from skillpilot.access.allowances import Window, allowance
from skillpilot.access.counters import LocalCounters
from skillpilot.config.errors import ConfigurationError
from skillpilot.config.settings import Settings
from skillpilot.monitoring.logs import report_failure

_LONGEST_IPV4 = 15
_STORE_RETRY_SECONDS = 30
_STORE_TIMEOUT_SECONDS = 1
_STORE_BLUR_SECONDS = 1
"""Redis rounds a counter's remaining time to whole seconds."""
_MB = 1024 * 1024


class Limit(StrEnum):
    """Each is the setting `rate_limit_<name>`. Most count per peer."""

    MCP = auto()
    ACTIONS = auto()
    COCKPIT = auto()
    OAUTH = auto()
    PUBLIC = auto()
    SESSION = auto()
    """It counts per session, or per teacher."""
    GUESSES = auto()
    START_CODE_GUESSES = auto()
    JOIN_CODE_GUESSES = auto()
    NEW_LEARNERS = auto()
    CONSENTS = auto()
    REGISTRATIONS = auto()
    IMPORTS = auto()
    COURSE_CHANGES = auto()
    """It counts per learner."""
    IMPORTED_MB = auto()
    """It is set in megabytes, and spent in bytes."""


class Throttled(Exception):
    def __init__(self, seconds: float) -> None:
        super().__init__(seconds)
        self.retry_after = max(1, math.ceil(seconds))


class Throttle:
    def __init__(self, settings: Settings) -> None:
        self._is_on = settings.rate_limit_enabled
        self._items = {limit: _item(limit, settings) for limit in Limit}
        self._local = LocalCounters()
        url = settings.rate_limit_storage_url
        self._shared = _shared_storage(url.get_secret_value()) if url and self._is_on else None
        self._shared_is_away_until = 0.0

    @property
    def waits_on_network(self) -> bool:
        return self._shared is not None

    def spend(self, limit: Limit, key: str, cost: int = 1) -> None:
        """Raises `Throttled` unless so much is left."""
        self._apply(_take, limit, key, cost)

    def give_back(self, limit: Limit, key: str, cost: int = 1) -> None:
        self._apply(lambda left, cost: left.add(-cost), limit, key, cost)

    @contextmanager
    def spending(self, limit: Limit, key: str, cost: int = 1) -> Iterator[None]:
        """Spends first, so that parallel requests cannot overdraw. A failure gets it back."""
        self.spend(limit, key, cost)
        try:
            yield
        except BaseException:
            self.give_back(limit, key, cost)
            raise

    def require_budget(self, limit: Limit, key: str) -> None:
        """Raises `Throttled` if nothing is left, and counts nothing."""
        self._apply(_require, limit, key, 1)

    def _apply(
        self, step: Callable[[Window, int], object], limit: Limit, key: str, cost: int
    ) -> None:
        if not self._is_on:
            return
        item = self._items[limit]
        # What is larger than the whole quota takes all of it, or its turn would never come.
        name, cost = item.key_for(limit, key), min(cost, item.amount)
        if self._shared and time.monotonic() >= self._shared_is_away_until:
            try:
                step(allowance(self._shared, item, name, _STORE_BLUR_SECONDS), cost)
                return
            except StorageError as error:
                # Lessons go on, and still under a limit: this process's own.
                report_failure(error, operation="rate_limit_store")
                self._shared_is_away_until = time.monotonic() + _STORE_RETRY_SECONDS
        step(allowance(self._local, item, name, 0), cost)


def peer_key(address: str) -> str:
    """One IPv6 customer has a whole /64, so that counts as one peer."""
    if ":" not in address:
        return address[:_LONGEST_IPV4]
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return "unknown"
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))


def _item(limit: Limit, settings: Settings) -> RateLimitItem:
    item = parse(getattr(settings, f"rate_limit_{limit}"))
    return type(item)(item.amount * _MB) if limit is Limit.IMPORTED_MB else item


def _require(left: Window, cost: int) -> None:
    if seconds := left.seconds_until(cost):
        raise Throttled(seconds)


def _take(left: Window, cost: int) -> None:
    if not left.take(cost):
        raise Throttled(left.seconds_until(cost))


def _shared_storage(url: str) -> Storage:
    seconds = _STORE_TIMEOUT_SECONDS
    try:
        storage = storage_from_string(
            url, wrap_exceptions=True, socket_timeout=seconds, socket_connect_timeout=seconds
        )
    except (StoreMisconfigured, ValueError):
        storage = None
    if not isinstance(storage, Storage):
        raise ConfigurationError(
            "SKILLPILOT_RATE_LIMIT_STORAGE_URL must be redis://HOST:PORT, "
            'and needs the extra: pip install ".[redis]".'
        )
    return storage
