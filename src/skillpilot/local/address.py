"""Where the cockpit listens.

Links in old chats depend on the port, so the data folder remembers one for each folder of
curricula. Of the processes that share a port, the one that holds its lock serves. Another takes
over when that one ends.
"""

import errno
import hashlib
import socket
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import BaseModel, ValidationError

from skillpilot.local.folder import DataFolder
from skillpilot.local.login import HOST, Tickets


class _Note(BaseModel):
    curricula: Path | None
    port: int


class CockpitAddress:
    def __init__(self, folder: DataFolder, curricula: Path | None) -> None:
        """Takes the port at once if no other process has it, so that no link comes too early."""
        notes = folder.part("cockpits")
        path = notes / f"{hashlib.sha256(bytes(curricula or Path())).hexdigest()[:16]}.json"
        self._folder = folder
        self._lock = _lock_of(path)
        self._listeners: list[socket.socket] = []
        with FileLock(notes / "choosing.lock"):
            note = _read(path)
            self.port = note.port if note else 0
            if _acquired(self._lock):
                self._listeners = _listening(self.port)
                while not self._listeners:
                    self._listeners = _listening(0)
                self.port = self._listeners[0].getsockname()[1]
                self.tickets.begin_run()
            path.write_text(_Note(curricula=curricula, port=self.port).model_dump_json(), "utf-8")

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}"

    @property
    def tickets(self) -> Tickets:
        return Tickets(self._folder, self.port)

    def listeners(self) -> list[socket.socket]:
        """The listening sockets, if it is this process's turn to serve."""
        if not self._listeners and _acquired(self._lock):
            self.tickets.begin_run()
            self._listeners = _listening(self.port)
            if not self._listeners:
                self._lock.release()
        return self._listeners


def curricula_in_use(folder: DataFolder) -> Path | None:
    """The folder of the cockpit that runs, or else of the one that ran last. None is the demo."""
    notes = folder.part("cockpits")
    with FileLock(notes / "choosing.lock"):
        paths = sorted(notes.glob("*.json"), key=lambda p: (_is_served(p), p.stat().st_mtime_ns))
        note = _read(paths[-1]) if paths else None
    return note.curricula if note else None


def _is_served(note: Path) -> bool:
    lock = _lock_of(note)
    is_free = _acquired(lock)
    lock.release()
    return not is_free


def _lock_of(note: Path) -> FileLock:
    return FileLock(note.with_suffix(".lock"), thread_local=False)


def _acquired(lock: FileLock) -> bool:
    with suppress(Timeout):
        lock.acquire(blocking=False)
    return lock.is_locked


def _read(path: Path) -> _Note | None:
    try:
        return _Note.model_validate_json(path.read_bytes())
    except (FileNotFoundError, ValidationError):
        return None


def _listening(port: int) -> list[socket.socket]:
    """Empty if the port is taken. Browsers try a host name at ::1 first, so that is needed too."""
    try:
        first = socket.create_server((HOST, port))
    except OSError:
        if not port:
            raise
        return []
    try:
        return [
            first,
            socket.create_server(("::1", first.getsockname()[1]), family=socket.AF_INET6),
        ]
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            return [first]  # The computer has no IPv6.
        first.close()
        return []
