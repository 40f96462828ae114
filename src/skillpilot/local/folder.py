"""The learner's data folder. Whoever can read it is the learner."""

import hashlib
import secrets
import time
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from platformdirs import user_data_path

from skillpilot.config.data_folder import made_folder

_TICKET_SECONDS = 600


def default_folder() -> Path:
    return user_data_path("skillpilot", appauthor=False)


@dataclass(frozen=True)
class DataFolder:
    path: Path

    @property
    def database_url(self) -> str:
        """The file's name differs from a server's, so that neither is taken for the other."""
        return f"sqlite:///{quote(str(made_folder(self.path) / 'learner.db'))}"

    def part(self, name: str) -> Path:
        return made_folder(made_folder(self.path) / name)

    def issue_ticket(self) -> str:
        """A ticket logs one browser in.

        Unlike the ID, it may show in a process list or a history.
        """
        for old in self.part("logins").iterdir():
            if not _is_fresh(old):
                old.unlink(missing_ok=True)
        ticket = secrets.token_urlsafe(32)
        self._file_of(ticket).touch()
        return ticket

    def redeem_ticket(self, ticket: str) -> bool:
        file = self._file_of(ticket)
        was_fresh = _is_fresh(file)
        try:
            file.unlink()  # Of two attempts at once, only one can do this.
        except FileNotFoundError:
            return False
        return was_fresh

    def _file_of(self, ticket: str) -> Path:
        return self.part("logins") / hashlib.sha256(ticket.encode()).hexdigest()


def _is_fresh(file: Path) -> bool:
    try:
        return time.time() < file.stat().st_mtime + _TICKET_SECONDS
    except FileNotFoundError:
        return False
