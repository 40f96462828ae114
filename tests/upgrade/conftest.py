import io
import os
import subprocess
import tarfile
from datetime import UTC, datetime

import pytest

from tests.support.curricula import ROOT

RELEASE_1_0_0 = "8de7c5f"


@pytest.fixture(scope="session")
def old_launcher(tmp_path_factory):
    """A `Process` with this launcher runs release 1.0.0, as Git's history has it."""
    folders = ("src", "generated")
    command = ["git", "archive", RELEASE_1_0_0, *folders]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip("This checkout lacks the history of release 1.0.0.")
    target = tmp_path_factory.mktemp("release")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(target, filter="data")
    return ["env", f"PYTHONPATH={os.pathsep.join(str(target / each) for each in folders)}"]


@pytest.fixture
def zone_at_noon():
    """A time zone in which it is about noon now, and in which every day has 24 hours.

    The old release runs in a process of its own, whose clock a test cannot set. In this zone no
    midnight falls within the test, where it would free a blocked card.
    """
    hours_behind_utc = datetime.now(UTC).hour - 12
    return f"Etc/GMT{hours_behind_utc:+}"
