"""Follows docs/contracts.md as a contributor would, in a copy of the repository."""

import json
import os
import re
import shutil
import subprocess
import sys

from tests.codegen.checkouts import ROOT, SERVER, Checkout

PAGE = (ROOT / "docs/contracts.md").read_text(encoding="utf-8")
LESSON = """
import json
from tests.support.server import in_process

with in_process(data_dir="data") as server:
    session = {"learningSessionId": server.chat().session}
    results = [
        server.rpc("tools/call", {"name": name, "arguments": session}).json()["result"]
        for name in ("get_skillpilot_context", "get_skillpilot_completion")
    ]
with open("results.json", "w") as file:
    json.dump([result["structuredContent"] for result in results], file)
"""
VISIT = """
import json
from tests.support.cockpit import demo_learner
from tests.support.server import in_process

with in_process(data_dir="data") as server, open("results.json", "w") as file:
    server.http.event_hooks["response"].clear()  # The copy has the sources of one contract only.
    cockpit, chat = demo_learner(server)
    json.dump([cockpit.get("frontier"), chat.context()["frontier"]], file)
"""


def diffs_under(heading):
    section = PAGE.partition(f"## {heading}\n")[2].partition("\n## ")[0]
    return re.findall(r"```diff\n--- (\S+)\n(.*?)```", section, re.DOTALL)


def apply(checkout, path, diff):
    lines = diff.splitlines(keepends=True)
    old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
    if old:
        checkout.replace(path, old, new)
    else:
        checkout.write(path, new)


def run_lesson(checkout, lesson):
    """The copy generates only one contract, and borrows the others' code to start a server."""
    for root in (ROOT, checkout.root):
        shutil.copytree(root / "generated", checkout.root / "served", dirs_exist_ok=True)
    place = {"cwd": checkout.root, "env": os.environ | {"PYTHONPATH": f"src{os.pathsep}served"}}
    return subprocess.run([sys.executable, "-c", lesson], **place, capture_output=True, text=True)


def served_results(checkout, lesson=LESSON):
    done = run_lesson(checkout, lesson)
    assert done.returncode == 0, done.stderr
    return json.loads(checkout.read("results.json"))


def test_adding_a_field_and_a_tool(tmp_path):
    checkout = Checkout.of(tmp_path, "contracts/mcp/v1", "src", "tests/support", "codegen")
    checkout.set_version(SERVER, "1.0.0")
    checkout.freeze()
    *field, version = diffs_under("Add a field")

    for step in field:
        apply(checkout, *step)
    [advice] = {f["message"] for f in checkout.faults() if f["rule"] == "version-too-low"}
    assert f"Set it to 1.1.0 in {SERVER}." in advice

    for step in (version, *diffs_under("Add a tool")):
        apply(checkout, *step)
    checkout.succeed("generate")
    assert checkout.faults() == []

    context, completion = served_results(checkout)
    assert context["frontierSize"] == len(context["frontier"])
    assert "get_skillpilot_completion" in context["nextAllowedTools"]
    assert completion == {"scopeComplete": False, "curriculumComplete": False}


def test_adding_a_route(tmp_path):
    checkout = Checkout.of(tmp_path, "contracts/cockpit", "src", "tests/support", "codegen")
    for step in diffs_under("Add a route"):
        apply(checkout, *step)
    checkout.succeed("generate")
    assert checkout.faults() == []

    count, frontier = served_results(checkout, VISIT)
    assert count == {"goals": len(frontier)} and frontier


def test_the_page_lists_every_rule_of_the_gate_and_no_other():
    table = PAGE.partition("## The gate")[2].partition("\n## ")[0]
    cells = [row.split("|")[1] for row in table.splitlines() if row.startswith("| ")]
    paths = [*ROOT.glob("codegen/checks/*.py"), *ROOT.glob("codegen/lint/*.py")]
    source = "".join(path.read_text(encoding="utf-8") for path in paths)

    rules = re.findall(r'(?:Fault\(|^    )"([a-z]+(?:-[a-z]+)+)"', source, re.MULTILINE)

    assert set(re.findall("`(.+?)`", "".join(cells))) == set(rules)
