"""What docs/authoring.md says about curriculum files and their check is so."""

import json
import re
import shlex

import jsonschema
import pytest
from typer.testing import CliRunner

from skillpilot.cli import app
from skillpilot.curriculum.diagnostics import Fault
from tests.support.curricula import ROOT
from tests.support.follower import follow_to_the_end

PAGE = (ROOT / "docs" / "authoring.md").read_text(encoding="utf-8")
GUIDE = PAGE[PAGE.index("## Writing the files") :]
FILES = dict(re.findall(r"^`(\S+\.json)`\n\n```json\n(.*?)```", GUIDE, re.MULTILINE | re.DOTALL))


@pytest.fixture
def example(tmp_path, monkeypatch):
    (tmp_path / "my-curriculum").mkdir()
    for name, text in FILES.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    return tmp_path / "my-curriculum"


def test_the_example_gets_the_verdict_that_the_page_shows(example):
    [(command, output)] = re.findall(r"```console\n\$ skillpilot (.*?)\n(.*?)```", GUIDE, re.DOTALL)
    result = CliRunner().invoke(app, shlex.split(command))
    first, *_, last = result.stdout.splitlines(keepends=True)
    assert (result.exit_code, first, last) == (0, "0 errors, 0 warnings\n", output)


@pytest.mark.parametrize(("course", "goals"), [("Basic course", 3), ("Advanced course", 4)])
def test_a_learner_finishes_the_example(example, start, course, goals):
    chat = start(curricula=example).chat()
    chat.call("curriculum", curriculumId="fractions")
    chat.choose(course)
    assert follow_to_the_end(chat)["progress"]["personalized"]["masteredAtomic"] == goals


def test_the_server_publishes_the_schemas_that_the_page_names(server):
    addresses = set(re.findall(r"http://127\.0\.0\.1:8000/docs/[\w.-]+", GUIDE))
    schemas = {url: server.http.get(url).raise_for_status().json() for url in addresses}
    assert (len(schemas), len(FILES)) == (4, 3)
    for source in map(json.loads, FILES.values()):
        jsonschema.validate(source, schemas[source["$schema"]])


def test_every_code_is_documented_with_its_severity():
    rows = re.findall(r"^\| `(.+)` \| (error|warning) \|", GUIDE, re.MULTILINE)
    listed = [(code, severity) for codes, severity in rows for code in codes.split("`, `")]
    assert sorted(listed) == sorted((fault.code, fault.severity) for fault in Fault)


def test_the_finding_that_the_page_shows_is_what_the_check_prints(example):
    slip = FILES["my-curriculum/fractions.json"].replace(
        '["fractions-terms"]', '["fractions-sums"]'
    )
    (example / "fractions.json").write_text(slip, encoding="utf-8")
    [shown] = re.findall(r"```text\n(.*?)```", GUIDE, re.DOTALL)
    assert CliRunner().invoke(app, ["curriculum", "check", str(example)]).stdout.startswith(shown)
