"""The chat apps that can run a tool server on the user's computer, and how to set each up."""

import json
import sys
from base64 import b64encode
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, urlencode

from platformdirs import user_data_path

from skillpilot.local.commands import for_shell
from skillpilot_generated.wire import Json

_NAME = "skillpilot"
_MERGE = "Add this to the file, beside any servers that it has, and save it"

_Spelling = Callable[[list[str]], str]
"""Turns the command that serves the tools into what the user pastes or opens."""


class LocalApp(NamedTuple):
    where: Callable[[], str]
    """Tells the user where the entry goes."""
    entry: _Spelling
    link: _Spelling | None = None
    """Opens the app, which then offers to add the entry itself."""


def _server(command: list[str]) -> Json:
    return {"command": command[0], "args": command[1:]}


def _in_file(key: str, **fields: str) -> _Spelling:
    return lambda command: json.dumps({key: {_NAME: fields | _server(command)}}, indent=2)


def _link_to(address: str) -> _Spelling:
    def link(command: list[str]) -> str:
        config = b64encode(json.dumps(_server(command)).encode())
        return f"{address}?{urlencode({'name': _NAME, 'config': config})}"

    return link


def _vscode_link(command: list[str]) -> str:
    server = {"name": _NAME, "type": "stdio", **_server(command)}
    return f"vscode:mcp/install?{quote(json.dumps(server), safe='')}"


def _without_link(step: str) -> Callable[[], str]:
    return lambda: f"If the link does not work, {step}.\n{_MERGE}:"


def _by_command(name: str, words: Callable[[list[str]], list[str]]) -> LocalApp:
    shell = " in PowerShell" if sys.platform == "win32" else ""
    where = f"Run this command{shell}, then start {name} again:"
    return LocalApp(lambda: where, lambda command: for_shell(words(command)))


def where_in_claude_desktop(platform: str = sys.platform) -> str:
    step = "In Claude Desktop, open Settings, Developer, Edit Config (claude_desktop_config.json)."
    if platform == "win32":
        step = (
            f"Open or create {_claude_file_on_windows()}\n"
            "Claude Desktop reads this file, even if its button Edit Config opens another."
        )
    return f"{step}\n{_MERGE}. Then quit Claude and start it again:"


def _claude_file_on_windows() -> Path:
    """The packaged app reads its private copy of a file, and the usual one only if it has none."""
    usual = user_data_path("Claude", appauthor=False, roaming=True)
    private = sorted(user_data_path().glob("Packages/Claude_*/LocalCache/Roaming/Claude"))
    files = [folder / "claude_desktop_config.json" for folder in (*private, usual)]
    return next(filter(Path.exists, files), files[0])


LOCAL_APPS = {
    "claude-desktop": LocalApp(where_in_claude_desktop, _in_file("mcpServers")),
    "claude-code": _by_command(
        "Claude Code", lambda cmd: ["claude", "mcp", "add", "--scope", "user", _NAME, "--", *cmd]
    ),
    "codex": _by_command("Codex", lambda cmd: ["codex", "mcp", "add", _NAME, "--", *cmd]),
    "vscode": LocalApp(
        _without_link('run the command "MCP: Open User Configuration" in VS Code'),
        _in_file("servers", type="stdio"),
        _vscode_link,
    ),
    "cursor": LocalApp(
        _without_link("open or create .cursor/mcp.json in your home folder"),
        _in_file("mcpServers"),
        _link_to("cursor://anysphere.cursor-deeplink/mcp/install"),
    ),
    "gemini-cli": _by_command(
        "Gemini CLI",
        lambda cmd: ["gemini", "mcp", "add", "--scope", "user", _NAME, cmd[0], "--", *cmd[1:]],
    ),
    "lm-studio": LocalApp(
        _without_link("open Program, Install, Edit mcp.json in LM Studio"),
        _in_file("mcpServers"),
        _link_to("lmstudio://add_mcp"),
    ),
}
