"""The package, installed outside the checkout."""

import shutil
import subprocess
import sys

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


@pytest.mark.parametrize("source", [built_wheel, git_url])
def test_the_demo_runs_with_only_the_runtime_dependencies(tmp_path, source):
    uv("venv", "--quiet", "--python", sys.executable, "env", cwd=tmp_path)
    pins = f"--constraint={ROOT / 'constraints.txt'}"
    uv("pip", "install", "--quiet", "--python=env", pins, source(tmp_path), cwd=tmp_path)
    assert "Passed: 20 of 20" in run(tmp_path / "env/bin/skillpilot", "demo", cwd=tmp_path)
