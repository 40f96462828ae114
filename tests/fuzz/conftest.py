import pytest

from tests.fuzz.learners import Stage
from tests.support.server import Process


@pytest.fixture(scope="module")
def stage(new_storage):
    with Process(**new_storage(), claude_coach_v1_enabled=True) as server:
        yield Stage(server)
