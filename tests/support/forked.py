"""The `skillpilot` command in a process of its own that has the imports behind it.

They take longer than most tests do. Tests of the start itself run `python -m skillpilot`.
"""

import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(
    [
        *(f"skillpilot.{each}" for each in ("app", "cli", "client.connection", "client.lesson")),
        *(f"skillpilot.local.{each}" for each in ("calls", "cockpit", "stdio", "tutor")),
        *("sqlalchemy.dialects.sqlite", "uvicorn.protocols.http.auto", "uvicorn.loops.uvloop"),
    ]
)
_RELAY = 'exec 3<&0; cat <&3 > "$0" & exec cat "$1"'


class Forked:
    """With as much of `Popen` as the tests need. Its output is added to two files, or to one."""

    def __init__(self, arguments, *, cwd, env, stdout, stderr, stdin=os.devnull, prepare=None):
        self.args = list(map(str, arguments))
        files = (stdin, stdout, stderr)
        self._process = _CONTEXT.Process(target=_main, args=(self.args, cwd, env, prepare, *files))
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


@contextmanager
def relayed(*arguments, env):
    """For a client that starts its server itself: a command that passes both streams on."""
    with tempfile.TemporaryDirectory() as folder:
        into, out_of, err = (Path(folder, name) for name in ("in", "out", "err"))
        os.mkfifo(into)
        os.mkfifo(out_of)
        process = Forked(arguments, cwd=folder, env=env, stdin=into, stdout=out_of, stderr=err)
        try:
            yield ["sh", "-c", _RELAY, into, out_of]
            assert process.wait(60) == 0
        finally:
            process.kill()
            if err.exists():
                print(err.read_text(encoding="utf-8"), end="", file=sys.stderr)


def _main(arguments, cwd, env, prepare, stdin, stdout, stderr):
    from skillpilot.cli import main

    os.dup2(os.open(stdin, os.O_RDONLY), 0)
    for number, path in enumerate((stdout, stderr), start=1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT), number)
    # The inherited objects remember what kind of file they had.
    sys.stdin = os.fdopen(0, closefd=False)
    sys.stdout = os.fdopen(1, "w", buffering=1, closefd=False)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    time.tzset()
    sys.argv = ["skillpilot", *arguments]
    if prepare:
        prepare()
    main()
