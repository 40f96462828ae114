"""Logs the user's own browser in."""

import subprocess
import sys

from skillpilot.local.folder import DataFolder

_OPEN = "import sys, webbrowser; sys.exit(not webbrowser.open(sys.stdin.read()))"
_PATIENCE_SECONDS = 5


def login_url(folder: DataFolder, base_url: str, query: str = "") -> str:
    return f"{base_url}/{'?' * bool(query)}{query}#login={folder.issue_ticket()}"


def open_in_browser(url: str) -> bool:
    """Uses another process, since a browser must not read or write this one's streams."""
    quiet = subprocess.DEVNULL
    opener = subprocess.Popen(
        [sys.executable, "-I", "-c", _OPEN], stdin=subprocess.PIPE, stdout=quiet, stderr=quiet
    )
    try:
        opener.communicate(url.encode(), _PATIENCE_SECONDS)
    except subprocess.TimeoutExpired:
        return True  # Some browsers return only when their window is closed.
    return opener.returncode == 0
