import json
import shutil
import sys

import pytest

from tests.support.chat import TOOLS
from tests.support.curricula import REAL_CURRICULA, needs_shared
from tests.support.local import ENVIRONMENT


def guided_hesse(folder):
    shutil.copytree(REAL_CURRICULA, folder, copy_function=shutil.copyfile)
    folder.chmod(0o700)
    (folder / "curriculum_manifest.json").write_text('{"curricula": ["guided-upper-secondary"]}')
    return ["--curricula", str(folder)]


@pytest.mark.parametrize(
    ("mode", "era", "is_real"),
    [
        ("legacy", "2025-11-25", False),
        ("auto", "2026-07-28", False),
        pytest.param("auto", "2026-07-28", True, marks=needs_shared),
    ],
)
def test_the_typescript_client_finds_its_progress_again(node, tmp_path, mode, era, is_real):
    flags = guided_hesse(tmp_path / "curricula") if is_real else []
    arguments = ["-m", "skillpilot", "mcp", "--data-dir", str(tmp_path / "data"), *flags]
    server = {"command": sys.executable, "args": arguments, "env": ENVIRONMENT}
    # That course has neither a deck nor an exam to end the lesson with.
    order = {"server": server, "mode": mode, "goals": 10 if is_real else None}

    report = json.loads(node("over-stdio.js", stdin=json.dumps(order)))

    assert report["protocolVersion"] == era
    assert set(report["listed"]) == set(TOOLS.values())
    assert is_real or set(report["called"]) == set(TOOLS.values())
    assert report["progress"]["masteredAtomic"] == len(report["mastered"]) > 0
