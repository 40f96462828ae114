from datetime import UTC, datetime, timedelta

import pytest
import time_machine

from tests.support.exams import Candidate, write_course
from tests.support.server import in_process


@pytest.fixture(scope="module")
def server(new_storage, tmp_path_factory):
    course = write_course(tmp_path_factory.mktemp("course"))
    with in_process(**new_storage(), curricula=course) as running:
        yield running


@pytest.fixture
def wait(server):
    """It is Monday, 9 March 2026, 9:00 UTC, until the test lets time pass."""
    with time_machine.travel(datetime(2026, 3, 9, 9, tzinfo=UTC)) as clock:

        def shift(**span):
            clock.shift(timedelta(**span))
            server.forget_tokens()

        server.forget_tokens()
        yield shift


@pytest.fixture
def otter(server, wait):
    return Candidate(server)
