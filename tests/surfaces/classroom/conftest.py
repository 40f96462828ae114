from datetime import UTC, datetime

import pytest
import time_machine

from tests.support.classroom import Teacher

MONDAY_NOON = datetime(2026, 3, 9, 11, tzinfo=UTC)


@pytest.fixture
def teacher(server):
    return Teacher(server)


@pytest.fixture
def maths(teacher):
    """A class in the demo's basic-course mathematics."""
    return teacher.open_class()


@pytest.fixture
def clock():
    with time_machine.travel(MONDAY_NOON) as clock:
        yield clock
