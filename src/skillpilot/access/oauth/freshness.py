"""How long a fetched document may be used (RFC 9111 §4.2)."""

from collections.abc import Mapping
from datetime import UTC, datetime

from werkzeug.datastructures import ResponseCacheControl
from werkzeug.http import parse_age, parse_cache_control_header, parse_date

USUAL_SECONDS = 300
LONGEST_SECONDS = 24 * 3600
"""A callback that an app has withdrawn must not stay in force for as long as a header may say."""


def fresh_seconds(headers: Mapping[str, str]) -> float:
    age = parse_age(headers.get("age"))
    return min(_lifetime(headers) - (age.total_seconds() if age else 0), LONGEST_SECONDS)


def _lifetime(headers: Mapping[str, str]) -> float:
    directives = headers.get("cache-control", "").lower()
    control = parse_cache_control_header(directives, cls=ResponseCacheControl)
    if control.no_store or control.no_cache:
        return 0
    if "max-age" in control:
        return min(max(control.max_age or 0, 0), 2**31)
    if "expires" not in headers:
        return USUAL_SECONDS
    sent = parse_date(headers.get("date")) or datetime.now(UTC)
    return ((parse_date(headers["expires"]) or sent) - sent).total_seconds()
