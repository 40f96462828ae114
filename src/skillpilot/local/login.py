"""Logs the user's own browser in, with a ticket that only the data folder's reader can get."""

import hashlib
import html
import secrets
import socket
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from skillpilot.local.folder import DataFolder

HOST = "127.0.0.1"
DOMAIN = "skillpilot.localhost"
"""Browsers take every name in it for this computer, and each for a site of its own."""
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
    """Those of one port. Each is a file, works once, and logs one browser in.

    While the port is free, another user can leave a script in the browser for any host name that
    they know. So each run of the cockpit draws a new name, and its tickets lead only there.
    """

    folder: DataFolder
    port: int

    @property
    def origin(self) -> str:
        try:
            return self._origin_file.read_text("utf-8")
        except FileNotFoundError:
            return f"http://{HOST}:{self.port}"

    def issue(self, query: str) -> Login:
        origin, ticket = self.origin, secrets.token_urlsafe(32)
        link = f"{origin}/{'?' * bool(query)}{query}#login={ticket}"
        login = Login(link, self._file_of(origin, ticket))
        login.page.touch(0o600)
        login.page.write_text(_FORWARDING_PAGE.format(link=html.escape(login.link)), "utf-8")
        return login

    def redeem(self, ticket: str) -> bool:
        file = self._file_of(self.origin, ticket)
        try:
            issued_at = file.stat().st_mtime
            file.unlink()  # Of two attempts at once, only one can do this.
        except FileNotFoundError:
            return False
        return time.time() < issued_at + _TICKET_SECONDS

    def begin_run(self) -> None:
        """Ends all tickets, since a browser may have brought them to another user's program."""
        for file in self.folder.part("logins").glob(f"{self.port}-*"):
            file.unlink(missing_ok=True)
        name = f"{secrets.token_hex(8)}.{DOMAIN}"
        host = name if _browsers_find(name) else HOST
        draft = self._origin_file.with_suffix(".new")
        draft.write_text(f"http://{host}:{self.port}", "utf-8")
        draft.replace(self._origin_file)

    @property
    def _origin_file(self) -> Path:
        return self.folder.part("cockpits") / f"{self.port}.origin"

    def _file_of(self, origin: str, ticket: str) -> Path:
        digest = hashlib.sha256(f"{origin} {ticket}".encode()).hexdigest()
        return self.folder.part("logins") / f"{self.port}-{digest}.html"


def _browsers_find(name: str, platform: str = sys.platform) -> bool:
    """Safari asks the system, which may not know such names. Other browsers need not ask."""
    try:
        return platform != "darwin" or bool(socket.getaddrinfo(name, None))
    except OSError:
        return False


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
