"""Rate limits and quotas. The settings say how much each allows."""

import ipaddress
import math
import time
from enum import StrEnum, auto

from limits import RateLimitItem, parse
from limits.errors import ConfigurationError as StoreMisconfigured
from limits.errors import StorageError
from limits.storage import Storage, storage_from_string
from limits.strategies import FixedWindowRateLimiter

from skillpilot.access.counters import LocalCounters
from skillpilot.config.errors import ConfigurationError
from skillpilot.config.settings import Settings
from skillpilot.monitoring.logs import report_failure

_LONGEST_IPV4 = 15
_STORE_RETRY_SECONDS = 30
_STORE_TIMEOUT_SECONDS = 1


class Limit(StrEnum):
    """Each is the setting `rate_limit_<name>`. All but `SESSION` count per peer."""

    MCP = auto()
    ACTIONS = auto()
    COCKPIT = auto()
    OAUTH = auto()
    PUBLIC = auto()
    SESSION = auto()
    GUESSES = auto()
    START_CODE_GUESSES = auto()
    JOIN_CODE_GUESSES = auto()
    NEW_LEARNERS = auto()
    CONSENTS = auto()
    REGISTRATIONS = auto()
    IMPORTS = auto()


class Throttled(Exception):
    def __init__(self, retry_after: int) -> None:
        super().__init__(retry_after)
        self.retry_after = retry_after


class Throttle:
    def __init__(self, settings: Settings) -> None:
        self._is_on = settings.rate_limit_enabled
        self._items = {limit: parse(getattr(settings, f"rate_limit_{limit}")) for limit in Limit}
        self._local = FixedWindowRateLimiter(LocalCounters())
        url = settings.rate_limit_storage_url
        self._shared = _shared_limiter(url.get_secret_value()) if url and self._is_on else None
        self._shared_is_away_until = 0.0

    @property
    def waits_on_network(self) -> bool:
        return self._shared is not None

    def spend(self, limit: Limit, key: str) -> None:
        """Counts one use, and raises `Throttled` if that is one too many."""
        self._enforce(limit, key, spends=True)

    def require_budget(self, limit: Limit, key: str) -> None:
        """Raises `Throttled` if nothing is left, and counts nothing."""
        self._enforce(limit, key, spends=False)

    def _enforce(self, limit: Limit, key: str, *, spends: bool) -> None:
        if not self._is_on:
            return
        if self._shared and time.monotonic() >= self._shared_is_away_until:
            try:
                _apply(self._shared, self._items[limit], limit, key, spends)
                return
            except StorageError as error:
                # Lessons go on, and still under a limit: this process's own.
                report_failure(error, operation="rate_limit_store")
                self._shared_is_away_until = time.monotonic() + _STORE_RETRY_SECONDS
        _apply(self._local, self._items[limit], limit, key, spends)


def peer_key(address: str) -> str:
    """One IPv6 customer has a whole /64, so that counts as one peer."""
    if ":" not in address:
        return address[:_LONGEST_IPV4]
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return "unknown"
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))


def _apply(
    limiter: FixedWindowRateLimiter, item: RateLimitItem, limit: Limit, key: str, spends: bool
) -> None:
    if not (limiter.hit if spends else limiter.test)(item, limit, key):
        reset_at = limiter.get_window_stats(item, limit, key).reset_time
        raise Throttled(max(1, math.ceil(reset_at - time.time())))


def _shared_limiter(url: str) -> FixedWindowRateLimiter:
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
    return FixedWindowRateLimiter(storage)
