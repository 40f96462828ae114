import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.leaks import assert_no_leaks
from tests.support.server import Process

FOLDER = Path(__file__).parent
OLDEST_NODE = 22


@pytest.fixture(scope="session")
def node():
    """Runs a script of this folder, and returns what it printed."""
    program = shutil.which("node")
    version = subprocess.check_output([program, "--version"], text=True) if program else "none"
    if not program or int(version[1:].partition(".")[0]) < OLDEST_NODE:
        problem = f"These tests need Node {OLDEST_NODE} or newer on PATH. Found: {version}"
        pytest.fail(problem, pytrace=False)
    if not (FOLDER / "node_modules").is_dir():
        pytest.fail("Run `npm ci --prefix tests/interop` first.", pytrace=False)

    def run(script, *arguments, stdin=""):
        command = [program, FOLDER / script, *arguments]
        done = subprocess.run(command, input=stdin, capture_output=True, text=True, timeout=120)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


@pytest.fixture(scope="session")
def live(node, new_storage, postgres):
    """With all three endpoints."""
    with Process(**new_storage(), claude_coach_v1_enabled=True) as running:
        yield running
        running.new_learner()
        assert_no_leaks(running, postgres)
