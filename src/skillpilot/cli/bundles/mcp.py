"""The MCP bundle (MCPB): a ZIP file with which Claude Desktop installs the local coach.

It holds our own packages and the versions of the libraries. The app fetches Python and those
libraries with uv, so one file serves every system.
"""

import json
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import skillpilot
import skillpilot_generated
from skillpilot.cli.bundles.files import Files, as_json
from skillpilot.config.errors import ConfigurationError
from skillpilot.local.commands import DISTRIBUTION
from skillpilot_generated.wire import Json

PYTHON = "3.13"
_ENTRY_POINT = "src/server.py"
_FOR_THE_TYPE_CHECKER = (".d.ts", "tsconfig.json")
_SERVER = """import sys

from skillpilot.cli import main

sys.argv[1:] = ["mcp", "--open"] if "--open=true" in sys.argv else ["mcp"]
main()
"""
_OPEN_COCKPIT = {
    "type": "boolean",
    "title": "Open my cockpit",
    "description": "Shows your progress in the browser whenever the coach starts. "
    "Once you have bookmarked that page, you can switch this off again.",
    "default": False,
}
"""It stands in for `skillpilot open`, since whoever installs the bundle has no such command."""


def write_mcp_bundle(out: Path) -> None:
    texts = _project(distribution(DISTRIBUTION))
    archive = _zipped({name: text.encode() for name, text in texts.items()} | dict(_packages()))
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        out.write_bytes(archive)
    except OSError as error:
        raise ConfigurationError(f"Cannot write to {out}: {error.strerror}.") from None


def _project(installed: Distribution) -> Files:
    return {
        "manifest.json": as_json(_manifest(installed)),
        "pyproject.toml": _pyproject(installed),
        ".python-version": f"{PYTHON}\n",
        _ENTRY_POINT: _SERVER,
    }


def _manifest(installed: Distribution) -> Json:
    """It names no Python under `compatibility`, or the app would look for one on the computer."""
    arguments = ["run", "--directory", "${__dirname}", _ENTRY_POINT]
    arguments.append("--open=${user_config.open_cockpit}")
    return {
        "manifest_version": "0.4",
        "name": "skillpilot",
        "display_name": "SkillPilot Coach",
        "version": installed.version,
        "description": installed.metadata["Summary"],
        "long_description": 'In a new chat, say "I want to learn with SkillPilot." '
        "Your progress is kept on this computer.",
        "author": {"name": "SkillPilot Coach"},
        "server": {
            "type": "uv",
            "entry_point": _ENTRY_POINT,
            "mcp_config": {"command": "uv", "args": arguments},
        },
        "user_config": {"open_cockpit": _OPEN_COCKPIT},
        "tools_generated": True,
        "compatibility": {"platforms": ["darwin", "linux", "win32"]},
    }


def _pyproject(installed: Distribution) -> str:
    """Pins, and no lock file, which would name the registry of whoever made it."""
    needs = [each for each in installed.requires or () if "extra ==" not in each]
    pins = installed.read_text("extra_metadata/constraints.txt")
    if not pins:
        raise ConfigurationError("This installation lacks its list of versions. Install it again.")
    return f"""[project]
name = "skillpilot-bundle"
version = "{installed.version}"
requires-python = "{installed.metadata["Requires-Python"]}"
dependencies = {json.dumps(needs, indent=4)}

[tool.uv]
package = false
no-build = true
constraint-dependencies = {json.dumps(pins.splitlines(), indent=4)}
"""


def _packages() -> Iterator[tuple[str, bytes]]:
    for package in (skillpilot, skillpilot_generated):
        folder = Path(package.__path__[0])
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            name = path.relative_to(folder.parent)
            if path.name.endswith(_FOR_THE_TYPE_CHECKER):
                continue
            # Compiled files hold the paths of this computer.
            if not any(part == "__pycache__" or part.startswith(".") for part in name.parts):
                yield f"src/{name.as_posix()}", path.read_bytes()


def _zipped(files: dict[str, bytes]) -> bytes:
    """Without dates, so that the same source gives the same file."""
    with ZipFile(content := BytesIO(), "w") as archive:
        for name, data in files.items():
            entry = ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, ZIP_DEFLATED)
    return content.getvalue()
