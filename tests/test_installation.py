"""The package, installed outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.support.curricula import ROOT


def run(*command, cwd):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def uv(*arguments, cwd):
    return run(sys.executable, "-m", "uv", *arguments, cwd=cwd)


def built_wheel(folder):
    uv("build", "--quiet", "--out-dir", folder / "dist", cwd=ROOT)
    return next((folder / "dist").glob("*.whl"))


def git_url(folder):
    """A repository of the working tree, so that the test does not depend on what is committed."""
    repository = folder / "repository"
    unwanted = shutil.ignore_patterns(".*", "__pycache__", "node_modules", "skillpilot-data")
    shutil.copytree(ROOT, repository, ignore=unwanted)
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.org")
    for arguments in (["init"], ["add", "."], [*identity, "commit", "--no-gpg-sign", "-m", "test"]):
        run("git", *arguments, cwd=repository)
    return f"git+{repository.as_uri()}"


@pytest.fixture(autouse=True)
def uv_settings(monkeypatch, tmp_path):
    monkeypatch.setenv("UV_PYTHON", sys.executable)
    monkeypatch.setenv("UV_CONSTRAINT", str(ROOT / "constraints.txt"))
    monkeypatch.setenv("UV_TOOL_DIR", str(tmp_path / "tools"))
    monkeypatch.setenv("UV_TOOL_BIN_DIR", str(tmp_path / "bin"))
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)


def connected(*program, cwd):
    """The command that Claude Desktop is told to run."""
    entry = run(*program, "connect", "claude-desktop", "--data-dir", "data", cwd=cwd)
    server = json.loads(entry)["mcpServers"]["skillpilot"]
    return [server["command"], *server["args"]]


def test_an_installed_wheel_teaches_and_exports_the_same_bundle_as_the_checkout(tmp_path):
    uv("tool", "install", "--quiet", built_wheel(tmp_path), cwd=tmp_path)
    program = tmp_path / "bin/skillpilot"

    assert "Passed: 20 of 20" in run(program, "demo", cwd=tmp_path)
    assert program.samefile(connected(program, cwd=tmp_path)[0])
    run(program, "export", "bundle", "--out", "wheel.mcpb", cwd=tmp_path)
    run(sys.executable, "-m", "skillpilot", "export", "bundle", "--out", "own.mcpb", cwd=tmp_path)
    with ZipFile(tmp_path / "wheel.mcpb") as wheels, ZipFile(tmp_path / "own.mcpb") as own:
        assert wheels.namelist() == own.namelist()
        assert "src/skillpilot/web/panel.html" in wheels.namelist()
        assert not [name for name in wheels.namelist() if name.endswith(".d.ts")]
        assert wheels.read("pyproject.toml") == own.read("pyproject.toml")


def test_under_uvx_the_command_names_the_commit_and_not_the_cache(tmp_path):
    url = git_url(tmp_path)
    uvx = (sys.executable, "-m", "uv", "tool", "run", "--from", url, "skillpilot")

    command = connected(*uvx, cwd=tmp_path)

    commit = run("git", "rev-parse", "HEAD", cwd=tmp_path / "repository").strip()
    assert f"{url}@{commit}" in command
    assert uv("cache", "dir", cwd=tmp_path).strip() not in " ".join(command)
    serving = command.index("mcp")
    assert "Passed: 20 of 20" in run(*command[:serving], "demo", cwd=tmp_path)
