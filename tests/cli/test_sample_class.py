import os
import subprocess
import sys
from types import SimpleNamespace

import httpx2

from tests.support.classroom import Teacher


def test_the_sample_class_shows_all_that_a_teacher_can_see_and_leaves_nothing(tmp_path):
    (tmp_path / ".env").write_text("SKILLPILOT_DATABASE_URL=sqlite:///real.db")
    command = [sys.executable, "-m", "skillpilot", "demo", "--class"]
    with subprocess.Popen(
        command, cwd=tmp_path, env=os.environ | {"TMPDIR": str(tmp_path)}, stdout=subprocess.PIPE
    ) as demo:
        try:
            assert b"setting up a sample class" in demo.stdout.readline()
            link = next(line for line in map(bytes.decode, demo.stdout) if "#enter=" in line)
            url, key = link.strip().split("/teacher#enter=")
            with httpx2.Client(base_url=url, timeout=60) as http:
                teacher = Teacher(SimpleNamespace(http=http), key)
                [listed] = teacher.get("classes")["classes"]
                progress = teacher.get(f"classes/{listed['classId']}/progress")
        finally:
            demo.terminate()
    assert (demo.returncode, list(tmp_path.iterdir())) == (0, [tmp_path / ".env"])
    pupils = progress["pupils"]
    assert "simulated" in listed["name"] and "Otter" in [each["nickname"] for each in pupils]
    for kind in ("shown", "assumed", "imported", "notYet"):
        assert any(each["total"][kind] for each in pupils), kind
    for need in ("stuckOn", "behindOn", "isAbsent"):
        assert 0 < sum(bool(each[need]) for each in pupils) < len(pupils), need
    assert progress["difficulties"] and any(each["isRetake"] for each in progress["exams"])
