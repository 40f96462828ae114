"""Real faults of a disk, which any user can cause and which harm nothing else."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

_OWN_MOUNTS = ["unshare", "--map-root-user", "--mount"]
_OVERRIDES = "-dac_override,-dac_read_search"
BOUND_BY_PERMISSIONS = (
    ["setpriv", f"--bounding-set={_OVERRIDES}", f"--inh-caps={_OVERRIDES}"]
    if os.geteuid() == 0
    else []
)
"""A launcher under which even root cannot write to a read-only file."""


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "It did not happen."
        time.sleep(0.05)


def becomes_ready(server, is_ready=True):
    eventually(lambda: server.http.get("/health/ready").status_code == (200 if is_ready else 503))


def on_a_small_disk(folder, size):
    """A launcher whose command alone sees a filesystem of this size at the folder."""
    if not shutil.which("unshare") or subprocess.run([*_OWN_MOUNTS, "true"]).returncode:
        pytest.skip("needs user namespaces")
    mount = f'mount -t tmpfs -o size={size},mode=700 tmpfs "$0" && exec "$@"'
    return [*_OWN_MOUNTS, "sh", "-c", mount, str(folder)]


def seen_by(process, folder):
    return Path(f"/proc/{process.pid}/root{folder}")


@contextmanager
def filled(disk, **identity):
    assert shutil.disk_usage(disk).total < 100e6, "This is no small disk."
    subprocess.run(["cp", "/dev/zero", disk / "ballast"], capture_output=True, **identity)
    assert shutil.disk_usage(disk).free == 0
    yield
    subprocess.run(["rm", disk / "ballast"], check=True, **identity)


def overwrite(file, offset, content):
    """Returns what was there."""
    with file.open("r+b") as opened:
        before = os.pread(opened.fileno(), len(content), offset)
        os.pwrite(opened.fileno(), content, offset)
    return before


@contextmanager
def read_only(*paths):
    modes = {path: path.stat().st_mode for path in paths}
    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    try:
        yield
    finally:
        for path, mode in modes.items():
            path.chmod(mode)
