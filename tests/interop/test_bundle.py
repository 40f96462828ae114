import json
import os
import re
import sys
from importlib.metadata import distributions
from zipfile import ZipFile

from packaging.utils import canonicalize_name
from uv import find_uv_bin

from tests.support.chat import TOOLS
from tests.support.curricula import ROOT
from tests.support.forked import run_forked

MCPB = "node_modules/@anthropic-ai/mcpb/dist/cli/cli.js"


def test_the_bundle_is_valid_and_teaches_with_the_pinned_libraries(node, tmp_path):
    file, folder = tmp_path / "coach.mcpb", tmp_path / "Claude Extensions"
    assert run_forked("export", "bundle", "--out", str(file), cwd=tmp_path).returncode == 0
    node(MCPB, "unpack", file, folder)
    assert "validation passes" in node(MCPB, "validate", folder / "manifest.json")
    config = json.loads(ZipFile(file).read("manifest.json"))["server"]["mcp_config"]
    assert config["command"] == "uv"
    values = {"__dirname": str(folder), "user_config.open_cockpit": "true"}
    opened = tmp_path / "opened"
    server = {
        "command": find_uv_bin(),
        "args": [re.sub(r"\${(.+)}", lambda name: values[name[1]], arg) for arg in config["args"]],
        # With the Python at hand, so that none is downloaded.
        "env": {**os.environ, "UV_PYTHON": sys.executable, "XDG_DATA_HOME": str(tmp_path)},
    }
    server["env"]["BROWSER"] = f"sh -c 'echo %s > {opened}'"

    report = json.loads(
        node("over-stdio.js", stdin=json.dumps({"server": server, "mode": "legacy"}))
    )

    assert set(report["listed"]) == set(TOOLS.values())
    assert report["progress"]["masteredAtomic"] == len(report["mastered"]) > 0
    assert (tmp_path / "skillpilot/learner.db").is_file()
    assert opened.read_text().startswith((tmp_path / "skillpilot/logins").as_uri())
    libraries = distributions(path=map(str, folder.glob(".venv/lib/*/site-packages")))
    installed = {f"{canonicalize_name(each.name)}=={each.version}" for each in libraries}
    assert installed and installed <= set((ROOT / "constraints.txt").read_text().split())
