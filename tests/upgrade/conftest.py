import io
import os
import subprocess
import tarfile
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial

import pytest

from tests.support.contracts import check_response
from tests.support.curricula import ROOT
from tests.support.material import convert_in_this_process
from tests.support.server import Process, free_port, in_process
from tests.upgrade.learner import SETTINGS

PREVIOUS_RELEASE = "d1366bf"
"""The commit of 1.1.0."""


@pytest.fixture(scope="session")
def old_launcher(tmp_path_factory):
    """A `Process` with this launcher runs the previous release, as Git's history has it."""
    folders = ("src", "generated")
    command = ["git", "archive", PREVIOUS_RELEASE, *folders]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip("This checkout lacks the history of the previous release.")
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


@pytest.fixture
def releases(old_launcher, storage, zone_at_noon, monkeypatch):
    """Takes curricula, and gives two starters on one database: of the old release, and this one."""
    convert_in_this_process(monkeypatch)
    values = storage | SETTINGS | {"port": free_port(), "time_zone": zone_at_noon}
    values["claude_coach_v1_enabled"] = True

    @contextmanager
    def old(curricula):
        with Process(launcher=old_launcher, curricula=curricula, **values) as server:
            server.http.event_hooks["response"].remove(check_response)  # It has its own contracts.
            assert server.http.get("/docs/cockpit-v1.json").is_success, "This is the new release."
            yield server

    return lambda curricula: (
        partial(old, curricula),
        partial(in_process, curricula=curricula, **values),
    )
