"""The chat apps that can run a tool server on the user's computer, and how to set each up."""

import json
from collections.abc import Callable
from typing import NamedTuple

from skillpilot.local.commands import for_shell

_NAME = "skillpilot"


class LocalApp(NamedTuple):
    where: str
    """Tells the user where the entry goes."""
    entry: Callable[[list[str]], str]
    """Turns the command that serves the tools into what the user pastes."""


def _in_file(key: str, **fields: str) -> Callable[[list[str]], str]:
    def entry(command: list[str]) -> str:
        server = {**fields, "command": command[0], "args": command[1:]}
        return json.dumps({key: {_NAME: server}}, indent=2)

    return entry


_RUN = "Run this command, then start {} again:"
_MERGE = "Add this to the file, beside any servers that it has, and save it"
LOCAL_APPS = {
    "claude-desktop": LocalApp(
        "In Claude Desktop, open Settings, Developer, Edit Config (claude_desktop_config.json).\n"
        f"{_MERGE}. Then quit Claude and start it again:",
        _in_file("mcpServers"),
    ),
    "claude-code": LocalApp(
        _RUN.format("Claude Code"),
        lambda cmd: for_shell(["claude", "mcp", "add", "--scope", "user", _NAME, "--", *cmd]),
    ),
    "codex": LocalApp(
        _RUN.format("Codex"), lambda cmd: for_shell(["codex", "mcp", "add", _NAME, "--", *cmd])
    ),
    "vscode": LocalApp(
        f'In VS Code, run the command "MCP: Open User Configuration" (mcp.json).\n{_MERGE}:',
        _in_file("servers", type="stdio"),
    ),
    "gemini-cli": LocalApp(
        _RUN.format("Gemini CLI"),
        lambda cmd: for_shell(
            ["gemini", "mcp", "add", "--scope", "user", _NAME, cmd[0], "--", *cmd[1:]]
        ),
    ),
    "lm-studio": LocalApp(
        f"In LM Studio, open Program, Install, Edit mcp.json.\n{_MERGE}:", _in_file("mcpServers")
    ),
}
