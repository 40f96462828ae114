from functools import partial

import pytest

from tests.support.forked import run_forked


@pytest.fixture
def skillpilot(tmp_path):
    """Runs the command in an empty folder."""
    return partial(run_forked, cwd=tmp_path)
