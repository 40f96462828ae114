"""Where the cockpit listens.

Links in old chats depend on the port, so the data folder remembers one for each folder of
curricula. Of the processes that share a port, the one that holds its lock serves. Another takes
over when that one ends. Whoever takes a port ends its tickets, since a browser may have brought
them to another user's program in the meantime.
"""

import hashlib
import socket
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import BaseModel, ValidationError

from skillpilot.local.folder import DataFolder
from skillpilot.local.login import Tickets

HOST = "127.0.0.1"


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
        self._listener: socket.socket | None = None
        with FileLock(notes / "choosing.lock"):
            note = _read(path)
            self.port = note.port if note else 0
            if _acquired(self._lock):
                self._listener = _listening(self.port) or socket.create_server((HOST, 0))
                self.port = self._listener.getsockname()[1]
                self.tickets.end_all()
            path.write_text(_Note(curricula=curricula, port=self.port).model_dump_json(), "utf-8")

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}"

    @property
    def tickets(self) -> Tickets:
        return Tickets(self._folder, self.port)

    def listener(self) -> socket.socket | None:
        """The listening socket, if it is this process's turn to serve."""
        if self._listener is None and _acquired(self._lock):
            self.tickets.end_all()
            self._listener = _listening(self.port)
            if self._listener is None:
                self._lock.release()
        return self._listener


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


def _listening(port: int) -> socket.socket | None:
    try:
        return socket.create_server((HOST, port))
    except OSError:
        return None
