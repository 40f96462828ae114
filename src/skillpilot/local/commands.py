"""This installation's commands, as another program or shell has to spell them."""

import json
import os
import re
import shlex
import shutil
import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path

DISTRIBUTION = "skillpilot-coach"

_PLAIN_IN_POWERSHELL = re.compile(r"--?[a-zA-Z][\w-]*|[a-zA-Z][\w.:/\\-]*")
_SPECIAL_IN_DOUBLE_QUOTES = re.compile('[`$"“”„]')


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
    program, found = _program(), shutil.which("skillpilot")
    is_found = found and len(program) == 1 and Path(found).resolve() == Path(program[0]).resolve()
    return ["skillpilot"] if is_found else program


def for_shell(arguments: list[str], platform: str = sys.platform) -> str:
    return _for_powershell(arguments) if platform == "win32" else shlex.join(arguments)


def _for_powershell(arguments: list[str]) -> str:
    """Double quotes, since the Command Prompt reads those too.

    Even `--` gets them: PowerShell drops a bare one if the program is a script, as npm's are.
    """
    line = " ".join(
        word
        if _PLAIN_IN_POWERSHELL.fullmatch(word)
        else '"' + _SPECIAL_IN_DOUBLE_QUOTES.sub(r"`\g<0>", word) + '"'
        for word in arguments
    )
    return f"& {line}" if line.startswith('"') else line


def _program() -> list[str]:
    if uv := _uv_that_cached_us():
        python = sysconfig.get_python_version()
        return [uv, "tool", "run", "--python", python, "--from", _source(), "skillpilot"]
    script = shutil.which("skillpilot", path=sysconfig.get_path("scripts"))
    # Without -P, files in the working folder could stand in for our modules.
    return [script] if script else [sys.executable, "-P", "-m", "skillpilot"]


def _uv_that_cached_us() -> str | None:
    """`uvx` keeps its environments two levels down in uv's cache, where they do not last."""
    is_in_cache = (Path(sys.prefix).parent.parent / "CACHEDIR.TAG").is_file()
    return os.environ.get("UV") if is_in_cache else None


def _source() -> str:
    """What this installation was made from, as its installer has recorded it (PEP 610)."""
    installed = distribution(DISTRIBUTION)
    origin = json.loads(installed.read_text("direct_url.json") or "{}")
    if vcs := origin.get("vcs_info"):
        return f"{vcs['vcs']}+{origin['url']}@{vcs['commit_id']}"
    return str(origin.get("url", f"{DISTRIBUTION}=={installed.version}"))
