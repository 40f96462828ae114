from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from skillpilot.learning.cards import recall

BERLIN = ZoneInfo("Europe/Berlin")


@pytest.mark.parametrize(
    ("failed_at", "midnight"),
    [
        ("2026-01-15T22:59:59Z", "2026-01-15T23:00:00Z"),
        ("2026-01-15T23:00:00Z", "2026-01-16T23:00:00Z"),
        ("2026-03-29T00:30:00Z", "2026-03-29T22:00:00Z"),  # A day of 23 hours.
        ("2026-10-24T22:30:00Z", "2026-10-25T23:00:00Z"),  # A day of 25 hours.
    ],
)
def test_a_failed_card_is_blocked_until_local_midnight(failed_at, midnight):
    state = recall.tested(None, False, datetime.fromisoformat(failed_at), BERLIN)
    assert (state.blocked_until, state.verified_at) == (datetime.fromisoformat(midnight), None)


def test_a_verified_result_counts_as_a_review():
    now = datetime(2026, 1, 1, 12, tzinfo=UTC)
    failed = recall.tested(None, False, now, BERLIN)
    passed = recall.tested(failed, True, now + timedelta(days=1), BERLIN)
    assert passed.verified_at == passed.schedule.reviewed_at == now + timedelta(days=1)
    assert passed.schedule.stability > failed.schedule.stability
