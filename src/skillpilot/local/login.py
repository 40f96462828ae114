"""Logs the user's own browser in, with a ticket that only the data folder's reader can get."""

import hashlib
import html
import secrets
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from skillpilot.local.folder import DataFolder

_TICKET_SECONDS = 600
_PATIENCE_SECONDS = 5
_OPEN = "import sys, webbrowser; sys.exit(not webbrowser.open(sys.stdin.read()))"
_FORWARDING_PAGE = """<!doctype html>
<meta charset="utf-8">
<meta http-equiv="refresh" content="0; url={link}">
<title>SkillPilot</title>
<a href="{link}">SkillPilot</a>
"""


class Login(NamedTuple):
    link: str
    page: Path
    """Forwards to the link. Every user can read a command line, so a browser is given this file."""


@dataclass(frozen=True)
class Tickets:
    """Those of one port. Each is a file, works once, and logs one browser in."""

    folder: DataFolder
    port: int

    def issue(self, address: str) -> Login:
        ticket = secrets.token_urlsafe(32)
        login = Login(f"{address}#login={ticket}", self._file_of(ticket))
        login.page.touch(0o600)
        login.page.write_text(_FORWARDING_PAGE.format(link=html.escape(login.link)), "utf-8")
        return login

    def redeem(self, ticket: str) -> bool:
        file = self._file_of(ticket)
        try:
            issued_at = file.stat().st_mtime
            file.unlink()  # Of two attempts at once, only one can do this.
        except FileNotFoundError:
            return False
        return time.time() < issued_at + _TICKET_SECONDS

    def end_all(self) -> None:
        for file in self.folder.part("logins").glob(f"{self.port}-*"):
            file.unlink(missing_ok=True)

    def _file_of(self, ticket: str) -> Path:
        digest = hashlib.sha256(ticket.encode()).hexdigest()
        return self.folder.part("logins") / f"{self.port}-{digest}.html"


def open_in_browser(page: Path) -> bool:
    """Uses another process, since a browser must not read or write this one's streams."""
    quiet = subprocess.DEVNULL
    opener = subprocess.Popen(
        [sys.executable, "-I", "-c", _OPEN], stdin=subprocess.PIPE, stdout=quiet, stderr=quiet
    )
    try:
        opener.communicate(page.as_uri().encode(), _PATIENCE_SECONDS)
    except subprocess.TimeoutExpired:
        return True  # Some browsers return only when their window is closed.
    return opener.returncode == 0
