"""The branches for Windows, chosen by a parameter."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from skillpilot.local.commands import for_shell
from skillpilot.local.folder import default_folder

OWN, USUAL = ".skillpilot", "Local/skillpilot"
PRIVATE = f"Local/Packages/Claude_x1/LocalCache/{USUAL}"


@pytest.mark.parametrize(
    ("with_progress", "used"),
    [([], OWN), ([USUAL], USUAL), ([USUAL, PRIVATE], PRIVATE), ([OWN, PRIVATE], OWN)],
)
def test_progress_starts_outside_app_data_and_is_found_where_it_was(
    monkeypatch, tmp_path, with_progress, used
):
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    monkeypatch.setattr("skillpilot.local.folder.user_data_path", lambda *_, **__: tmp_path / USUAL)
    for folder in with_progress:
        (tmp_path / folder).mkdir(parents=True)
        (tmp_path / folder / "learner.db").touch()
    assert default_folder("win32") == tmp_path / used


@pytest.mark.parametrize(
    ("words", "line"),
    [
        (
            [r"C:\Jürgen\s.exe", "open", "--data-dir", "D:\\"],
            r"C:\Jürgen\s.exe open --data-dir D:\ ",
        ),
        ([r"C:\A B\s.exe", "O'Neil"], '& "C:\\A B\\s.exe" "O\'Neil"'),
        (["codex", "--", "$a`b", "(x)", "a,b", "3.10"], 'codex "--" "`$a``b" "(x)" "a,b" "3.10"'),
    ],
)
def test_a_command_is_spelled_for_powershell(words, line):
    assert for_shell(words, "win32") == line.strip()


@pytest.mark.skipif(not shutil.which("pwsh"), reason="PowerShell is not installed")
def test_powershell_hands_on_every_word_to_a_program_and_through_a_script(tmp_path):
    words = ["--", "-P", "--data-dir", r"C:\Users\O'Neil & Co (2)\$HOME", "„a“ ‘b’", "a`n", "a,b"]
    words += ["3.10", "@a", "#1", "a;b", "{a}", "-a.b", "git+https://example.org/a@b", "a==1"]
    echo = [sys.executable, "-c", "import json, sys; print(json.dumps(sys.argv[2:]))", "first"]
    script = tmp_path / "as npm's.ps1"
    script.write_text(f"{for_shell(echo, 'win32')} $args")
    lines = "\n".join(for_shell([*program, *words], "win32") for program in (echo, [str(script)]))

    quiet = {"POWERSHELL_TELEMETRY_OPTOUT": "1", "POWERSHELL_UPDATECHECK": "Off"}
    command = ["pwsh", "-NoProfile", "-Command", lines]
    shown = subprocess.check_output(command, text=True, env=os.environ | quiet)

    assert list(map(json.loads, shown.splitlines())) == [words, words]
