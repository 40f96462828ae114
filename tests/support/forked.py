"""The `skillpilot` command in a process of its own that has the imports behind it.

They take longer than most tests do. Tests of the start itself run `python -m skillpilot`.
"""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["skillpilot.app", "skillpilot.cli", "uvicorn", "alembic.command"])


class Forked:
    """With as much of `Popen` as the tests need. Its output is added to two files, or to one."""

    def __init__(self, arguments, *, cwd, env, stdout, stderr):
        self.args = list(map(str, arguments))
        self._process = _CONTEXT.Process(target=_main, args=(self.args, cwd, env, stdout, stderr))
        self._process.start()
        self.pid = self._process.pid
        self.terminate, self.kill = self._process.terminate, self._process.kill

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.poll()

    def send_signal(self, number):
        os.kill(self.pid, number)


def run_forked(*arguments, cwd, timeout=200):
    """As `subprocess.run` would, with no input."""
    with tempfile.TemporaryDirectory() as folder:
        out, err = Path(folder, "out"), Path(folder, "err")
        process = Forked(arguments, cwd=cwd, env=dict(os.environ), stdout=out, stderr=err)
        try:
            status = process.wait(timeout)
        finally:
            process.kill()
        texts = (each.read_text(encoding="utf-8") for each in (out, err))
        return subprocess.CompletedProcess(process.args, status, *texts)


def _main(arguments, cwd, env, stdout, stderr):
    from skillpilot.cli import main

    for number, path in enumerate((stdout, stderr), start=1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT), number)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    sys.argv = ["skillpilot", *arguments]
    main()
