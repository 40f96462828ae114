"""This installation's commands, as another program or shell has to spell them."""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path


def command(
    name: str, data_dir: Path, curricula: Path | None, *, reload: bool = False
) -> list[str]:
    """Every path is absolute, because a chat app has its own working folder and environment."""
    content = ["--curricula", str(curricula)] if curricula else []
    return [
        *_program(),
        name,
        *content,
        *(["--reload"] if reload else []),
        "--data-dir",
        str(data_dir),
    ]


def program_to_type() -> list[str]:
    """The short name if the user's shell finds this installation by it, and else the whole path."""
    return ["skillpilot"] if _program() == [shutil.which("skillpilot")] else _program()


def _program() -> list[str]:
    script = shutil.which("skillpilot", path=sysconfig.get_path("scripts"))
    # Without -P, files in the working folder could stand in for our modules.
    return [script] if script else [sys.executable, "-P", "-m", "skillpilot"]


def for_shell(arguments: list[str]) -> str:
    return subprocess.list2cmdline(arguments) if os.name == "nt" else shlex.join(arguments)
