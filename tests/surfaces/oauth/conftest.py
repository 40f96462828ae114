from datetime import UTC, datetime

import pytest
import time_machine

from tests.support.server import in_process


@pytest.fixture
def clock():
    with time_machine.travel(datetime.now(UTC), tick=False) as traveller:
        yield traveller


@pytest.fixture(scope="session")
def every(new_storage):
    """A server with all three endpoints."""
    with in_process(**new_storage(), claude_coach_v1_enabled=True) as running:
        yield running
