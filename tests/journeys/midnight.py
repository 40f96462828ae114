"""Keeps the change of day out of tests that run on the real clock."""

import time
from datetime import datetime, timedelta

import pytest

from skillpilot import Settings

_ZONE = Settings.model_fields["time_zone"].default


@pytest.fixture(autouse=True)
def within_one_day():
    """A test that is due in the last minute of the server's day waits for the next day.

    Contexts name the date and failed cards unlock at midnight, so many comparisons would fail.
    Moving the clock instead would not reach a server in another process.
    """
    while (now := datetime.now(_ZONE)).date() != (now + timedelta(minutes=1)).date():
        time.sleep(1)
