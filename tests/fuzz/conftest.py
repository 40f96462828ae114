import pytest

from tests.fuzz.hurried import hurry
from tests.fuzz.learners import Stage
from tests.fuzz.mirror import mirror
from tests.support.leaks import assert_no_leaks
from tests.support.own_computer import own_computer
from tests.support.server import Process


@pytest.fixture(scope="module")
def stage(new_storage, postgres):
    """A server process, which is searched at the end for every secret that it issued."""
    with (
        Process(prepare=hurry, **new_storage(), claude_coach_v1_enabled=True) as server,
        own_computer(**new_storage()) as computer,
        mirror(new_storage()["data_dir"]) as local,
    ):
        stage = Stage(server, computer, local)
        yield stage
        assert_no_leaks(server, postgres, stage.secrets)
