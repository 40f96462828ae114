"""The checks that hold the pages to their contracts, tried on a copy."""

import json
import re
import shutil
import subprocess

import pytest

from tests.browser.pages import NODE_MODULES
from tests.support.curricula import ROOT

WEB = "src/skillpilot/web"
DOCUMENTS = "generated/skillpilot_generated/documents"
# These are optional, nested, destructured, passed to a text and read by a variable key.
RENAMED = {
    "cockpit-v2": {"Portion": "dueTomorrow", "Count": "assumed", "ExamAttempt": "points"},
    "classroom-v1": {"Assignment": "onTrack", "PlacementTally": "wrong", "Tally": "notYet"},
}
USED_IN = {
    "dueTomorrow": {"card.js"},
    "assumed": {"goal-parts.js", "knowing.js"},
    "points": {"knowing.js"},
    "onTrack": {"assignments.js"},
    "wrong": {"tallies.js"},
    "notYet": {"heat-map.js", "progress.js", "pupil.js", "tallies.js"},
}


@pytest.fixture
def copy(tmp_path):
    for name in (WEB, "generated"):
        shutil.copytree(ROOT / name, tmp_path / name)
    return tmp_path


def node(folder, script, *arguments):
    command = [shutil.which("node"), script, *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


def test_a_renamed_field_makes_the_types_stale_and_then_fails_wherever_it_is_used(copy):
    for name, fields in RENAMED.items():
        path = copy / DOCUMENTS / f"{name}.json"
        document = json.loads(path.read_text(encoding="utf-8"))
        for schema, field in fields.items():
            properties = document["components"]["schemas"][schema]["properties"]
            properties["renamed"] = properties.pop(field)
        path.write_text(json.dumps(document))
    generator = NODE_MODULES.parent / "generate.js"
    stale = node(copy, generator, "--check", ".")
    assert stale.returncode and "is stale" in stale.stderr
    assert node(copy, generator, ".").returncode == 0

    report = node(copy, NODE_MODULES / "typescript/bin/tsc", "--project", WEB).stdout
    errors = re.findall(r"([\w-]+\.js)\(\d+,\d+\): (.*(?:\n .*)*)", report)
    for field, files in USED_IN.items():
        assert files <= {file for file, message in errors if f"'{field}'" in message}, field


def test_eslint_refuses_a_circle_a_crossing_and_a_text_filled_from_a_whole_object(copy):
    shared = copy / WEB / "static/js/shared"
    (shared / "one.js").write_text('import { b } from "./two.js";\nexport const a = () => b;')
    (shared / "two.js").write_text(
        'import { call } from "../learner/api.js";\nimport { a } from "./one.js";\n'
        'import { t } from "./texts.js";\nexport const b = () => t(a, call);'
    )
    config = NODE_MODULES.parent / "eslint.config.js"
    linted = node(copy, NODE_MODULES / "eslint/bin/eslint.js", "-c", config, shared / "two.js")
    for rule in ("imports/no-cycle", "no-restricted-imports", "no-restricted-syntax"):
        assert rule in linted.stdout
