"""Follows "Adding a language" in docs/architecture.md, on a copy."""

import os
import re
import shutil
import subprocess
import sys

from tests.codegen.checkouts import Checkout
from tests.support.curricula import ROOT

USE_IT = """
from pathlib import Path
from starlette.testclient import TestClient
from skillpilot import Settings, create_app
from skillpilot_generated.mcp_v1.policy import POLICY

app = create_app(Settings(_env_file=None, data_dir=Path("data")))
with TestClient(app, base_url="http://127.0.0.1:8000") as http:
    for path in ("ui/site", "ui/curricula", "classroom/site"):
        print(http.get(f"/api/{path}?lang=fr").raise_for_status().text)
assert POLICY["fr"]
"""


def test_the_documented_steps_add_a_language(tmp_path):
    def run(*arguments):
        path = os.pathsep.join(str(tmp_path / each) for each in ("src", "generated"))
        place = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": path, "PYTHONUTF8": "1"}}
        done = subprocess.run(
            [sys.executable, *arguments], capture_output=True, check=False, **place
        )
        return done.returncode, (done.stdout + done.stderr).decode()

    for name in ("contracts", "generated", "snapshots", "src"):
        shutil.copytree(ROOT / name, tmp_path / name)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    steps = page.partition("## Adding a language")[2].partition("\n## ")[0]

    listing = tmp_path / re.search(r"Add its tag to `(.+?)`", steps)[1]
    listing.write_text(listing.read_text().replace("]", ", fr]"))
    refused = Checkout(tmp_path).run("generate")
    assert refused.exit_code and "fr.yaml is missing" in refused.stderr
    for source in (tmp_path / each for each in re.findall(r"- `(.+)`", steps)):
        (shutil.copytree if source.is_dir() else shutil.copy)(source, source.with_stem("fr"))
    for path in tmp_path.glob("src/**/fr/*.toml"):
        text = path.read_text(encoding="utf-8").replace('"English"', '"Français"')
        text = re.sub(r'(?m)^(template_written = ")', r"\1Voilà. ", text)
        path.write_text(text, encoding="utf-8")
    Checkout(tmp_path).succeed("generate")

    status, said = run("-c", USE_IT)
    assert status == 0 and said.count('"language":"fr"') == 2 and '"fr":"Français"' in said, said
    status, said = run("-m", "skillpilot", "curriculum", "template", "a.xlsx", "--lang=fr")
    assert status == 0 and "Voilà" in said, said
    status, said = run("-m", "skillpilot", "curriculum", "import", "a.xlsx", "--out=x", "--lang=fr")
    assert status == 0, said
