import io
import os
import subprocess
import tarfile

import pytest

from tests.support.curricula import ROOT

RELEASE_1_0_0 = "8de7c5f"


@pytest.fixture(scope="session")
def old_launcher(tmp_path_factory):
    """Makes a `Process` run release 1.0.0."""
    folders = ("src", "generated")
    command = ["git", "archive", RELEASE_1_0_0, *folders]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip("This checkout lacks the history of release 1.0.0.")
    target = tmp_path_factory.mktemp("release")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(target, filter="data")
    return ["env", f"PYTHONPATH={os.pathsep.join(str(target / each) for each in folders)}"]
