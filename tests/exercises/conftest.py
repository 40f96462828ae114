from datetime import UTC, datetime, timedelta

import pytest
import time_machine

from tests.support.exercises import Solver, write_course
from tests.support.server import in_process


@pytest.fixture(scope="session")
def school(new_storage, tmp_path_factory):
    folder = write_course(tmp_path_factory.mktemp("exercises"))
    with in_process(**new_storage(), curricula=folder) as running:
        yield running


@pytest.fixture
def solver(school):
    return Solver(school).choose("course", "top")


@pytest.fixture
def sleep(school):
    with time_machine.travel(datetime.now(UTC)) as clock:
        yield lambda days=1: (clock.shift(timedelta(days=days)), school.forget_tokens())
    school.forget_tokens()
