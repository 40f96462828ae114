"""The commands, each with its start. Those that read no curriculum run only beside the demo."""

import json
import os
import resource
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import typer.main

from skillpilot.cli import app
from tests.benchmarks.editions import sheets
from tests.benchmarks.features.stage import cpu_seconds
from tests.support.chat import TOOLS

_PROGRAM = [sys.executable, "-m", "skillpilot"]
_HELLO = {"protocolVersion": "2025-11-25", "capabilities": {}}
_HELLO["clientInfo"] = {"name": "benchmark", "version": "1"}


def names(command=None, name="skillpilot"):
    parts = getattr(command or typer.main.get_command(app), "commands", None)
    return [n for k, v in parts.items() for n in names(v, f"{name} {k}")] if parts else [name]


def _folder(stage):
    return Path(tempfile.mkdtemp(dir=stage.server.settings.data_dir))


def _run(stage, label, *arguments, cwd=None):
    def spent():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    before, command = spent(), [*_PROGRAM, *label.split(",")[0].split(), *map(str, arguments)]
    done = subprocess.run(command, cwd=cwd or _folder(stage), capture_output=True, check=False)
    assert not done.returncode, (label, done.stdout[-2000:], done.stderr)
    stage.seconds[f"skillpilot {label}"].append(spent() - before)


@contextmanager
def _running(stage, *arguments):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    # `true` stands in for the browser.
    place = {"cwd": _folder(stage), "env": os.environ | {"BROWSER": "true"}}
    with subprocess.Popen(
        [*_PROGRAM, *map(str, arguments)], **pipes, **place, text=True
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


def _own(stage):
    return "--curricula", stage.server.settings.curricula, "--data-dir", _folder(stage)


def local_coach(stage):
    def ask(method, params):
        message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        print(json.dumps(message), file=process.stdin, flush=True)
        assert not json.loads(process.stdout.readline())["result"].get("isError")

    with _running(stage, "mcp", *_own(stage)) as process:
        ask("initialize", _HELLO)
        ask("tools/list", {})
        stage.seconds["skillpilot mcp, until it lists its tools"].append(cpu_seconds(process.pid))
        for label in ("first call", "later call"):
            with stage.timing(f"skillpilot mcp, {label}", process.pid):
                choice = {"curriculumId": stage.curriculum.id}
                ask("tools/call", {"name": TOOLS["curriculum"], "arguments": choice})


def local_cockpit(stage):
    if stage.world.name != "demo":
        return
    with _running(stage, "open", "--print", *_own(stage)) as process:
        link = urlsplit(process.stdout.readline().strip())
        stage.seconds["skillpilot open"].append(cpu_seconds(process.pid))
        call = stage.client("cockpit", process=(process.pid, link.port))
        login = call("logInOwner", {"ticket": link.fragment.removeprefix("login=")})
        call("openCockpit", {"reopenKey": login["reopenKey"]})


def authoring(stage):
    _run(stage, "curriculum check", stage.server.settings.curricula)
    if size := stage.world.uploaded:
        folder, files = _folder(stage), sheets(size, 5 * size)
        for name, content in files.items():
            (folder / name).write_bytes(content)
        _run(stage, "curriculum import", *files, "--out", "out", "--yes", cwd=folder)


def operating(stage):
    stage.seconds["skillpilot serve"].append(stage.start_seconds)
    if stage.world.name != "demo" or stage.server.settings.database_url:
        return
    ours = "--data-dir", stage.server.settings.data_dir
    _run(stage, "curriculum template", "new.xlsx")
    _run(stage, "connect", "claude-desktop", *_own(stage))
    _run(stage, "demo")
    _run(stage, "init", "--url", "https://coach.example.org", cwd=(public := _folder(stage)))
    _run(stage, "export bundle", "--out", "coach.mcpb")
    _run(stage, "export gpt", "--lang", "en", "--out", "gpt", cwd=public)
    _run(stage, "export plugin", "--out", "plugin", cwd=public)
    _run(stage, "verify", stage.server.address, *ours)
    _run(stage, "teacher invite", *ours)
    _run(stage, "teacher list", *ours)
    _run(stage, "teacher revoke", 1, "--yes", *ours)
    _run(stage, "revoke", "--all", *ours)


SCRIPTS = [local_coach, local_cockpit, authoring, operating]
