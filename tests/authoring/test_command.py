"""`skillpilot curriculum check`."""

import json
import os
import subprocess
import sys

import jsonschema
import pytest
from typer.testing import CliRunner

from skillpilot.cli import app
from skillpilot.curriculum.loader import DEMO_FOLDER
from skillpilot_generated.wire import document
from tests.support.curricula import REAL_CURRICULA, goal, landscape, needs_shared, write

CIRCLE = landscape(
    "L", goal("top", "a", "b"), goal("a", requires=["b"]), goal("b", requires=["a", "gone"])
)


def run(folder, *options):
    """Lets a crash through, which would otherwise have the exit code of a failed check."""
    arguments = ["curriculum", "check", str(folder), *options]
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def json_report(folder, *options):
    result = run(folder, "--json", *options)
    report = json.loads(result.stdout)
    jsonschema.validate(report, document("curriculum-report-v1"))
    assert result.exit_code == (0 if report["passed"] else 1)
    return report


def run_process(*arguments, **environment):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)


def test_the_demo_curriculum_passes_strictly():
    result = run(DEMO_FOLDER, "--strict")
    assert (result.exit_code, result.stdout.splitlines()[0]) == (0, "0 errors, 0 warnings")
    assert result.stdout.endswith("2 decks, 2 exams; can be finished as written\n")


def test_warnings_fail_only_strictly_and_errors_always(tmp_path):
    write(tmp_path, CIRCLE)
    assert (run(tmp_path).exit_code, run(tmp_path, "--strict").exit_code) == (0, 1)
    assert not json_report(tmp_path, "--strict")["passed"]
    (tmp_path / "broken.json").write_text("{")
    assert run(tmp_path).exit_code == 1
    assert run(tmp_path / "absent").exit_code == 2


def test_the_text_reads_like_a_compilers(tmp_path):
    (write(tmp_path, CIRCLE) / "broken.json").write_text("{\n  oops")
    assert run(tmp_path).stdout.splitlines() == [
        "warning[dangling-reference]: 1 finding",
        '  00.json /goals/2/requires/1 "Title of b"',
        '    No goal has the id "gone", so the entry is ignored.',
        "  help: Correct the id, or remove the entry.",
        "",
        "warning[prerequisite-circle]: 1 finding",
        '  00.json /goals/1/requires/0 "Title of a"',
        '    Requiring "Title of b" closes a circle, with 2 goals behind it.',
        '      "Title of a"',
        '      requires "Title of b"  <- remove this entry',
        '      requires "Title of a"',
        "  help: Remove the entry, then check again.",
        "",
        "error[unreadable-file]: 1 finding",
        "  broken.json:2:3",
        "    Line 2, column 3: Expecting property name enclosed in double quotes.",
        "  help: Save the file as valid JSON in UTF-8.",
        "",
        "Goals behind a circle in Title of L",
        "  2 of 2",
        "",
        "1 error, 2 warnings",
        "Title of L: 2 goals, 0 decks, 0 exams; cannot be finished as written: "
        "prerequisites wait on each other",
    ]


def test_json_gives_positions_and_circles_as_data(tmp_path):
    (write(tmp_path, CIRCLE) / "broken.json").write_text("{\n  oops")
    report = json_report(tmp_path)
    unreadable, circle, _ = report["findings"]
    assert (report["errors"], report["warnings"]) == (1, 2)
    assert (unreadable["severity"], unreadable["line"], unreadable["column"]) == ("error", 2, 3)
    assert circle["goalTitle"] == circle["circle"]["chain"][0]["title"] == "Title of a"
    assert circle["circle"]["goalsBehind"] == 2
    assert report["curricula"][0]["obstacles"] == ["prerequisite-circle"]


def test_an_invalid_flow_is_an_error_and_the_verdict_says_so(tmp_path):
    result = run(write(tmp_path, CIRCLE | {"personalizationFlow": {}}))
    assert result.exit_code == 1
    assert result.stdout.endswith("cannot be finished as written: its flow is invalid\n")


def test_long_lists_are_shortened_unless_all_is_asked_for(tmp_path):
    ring = [goal(n, requires=[(n - 1) % 50, "gone"]) for n in range(50)]
    write(tmp_path, landscape("L", goal("top", *range(50)), *ring))
    short, whole = run(tmp_path).stdout, run(tmp_path, "--all").stdout
    assert "and 47 more in 1 file" in short
    assert "(38 more links)" in short
    assert (short.count('id "gone"'), whole.count('id "gone"')) == (3, 50)
    assert whole.count('      requires "') == 50


def test_an_authors_text_stays_text(tmp_path):
    title = "[red]a[/b] :smile: \x1b[2J\x9b\n\u202ez"
    output = run(write(tmp_path, CIRCLE | {"title": title})).stdout
    assert output.splitlines()[-1].startswith(r"[red]a[/b] :smile: \x1b[2J\x9b\n\u202ez: 2 goals")


def test_a_terminal_that_lacks_a_script_still_gets_the_verdict(tmp_path):
    write(tmp_path, CIRCLE | {"title": "中文"})
    arguments = "-m", "skillpilot", "curriculum", "check", tmp_path
    result = run_process(*arguments, PYTHONIOENCODING="cp1252")
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.splitlines()[-1].startswith(r"\u4e2d\u6587: 2 goals")


def test_the_check_does_not_import_the_server():
    result = run_process("-Ximporttime", "-m", "skillpilot", "curriculum", "check", DEMO_FOLDER)
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "skillpilot.authoring.check" in imported
    assert not imported & {"skillpilot.app", "fastapi", "mcp", "sqlalchemy"}


@pytest.fixture(scope="module")
def real():
    return json_report(REAL_CURRICULA)


@pytest.fixture(scope="module")
def expected():
    return json.loads((REAL_CURRICULA / "expected.json").read_bytes())


@needs_shared
def test_the_faults_of_the_real_curricula_are_reported(real):
    assert real["errors"] == 0
    assert {each["code"] for each in real["findings"]} == {
        "dangling-reference",
        "duplicate-id",
        "duplicate-landscape",
        "missing-picture",
        "missing-translation",
        "prerequisite-circle",
        "shared-goal-id",
        "skipped-file",
        "uncontained-goal",
    }


@needs_shared
def test_the_goals_behind_circles_match_a_separate_implementation(real, expected):
    curricula = {each["curriculumId"]: each for each in real["curricula"]}
    for each in expected["curricula"]:
        verdict = curricula.pop(each["curriculumId"])
        plain = verdict["variants"][0]
        assert plain["goals"] == verdict["goals"] == each["totalAtomic"]
        assert plain["goalsBehindCircles"] == each["strandedWithoutRule16"]
        assert verdict["finishableAsWritten"] == (each["strandedWithoutRule16"] == 0)
    [guided] = curricula.values()
    assert {
        next(iter(each["filters"].items())): (each["goalsBehindCircles"], each["goals"])
        for each in guided["variants"]
        if len(each["landscapeIds"]) == 1
    } == {
        (each["landscapeId"], each["filterId"]): (stranded, each["totalAtomic"])
        for each in expected["guided"]
        if (stranded := each["strandedWithoutRule16"])
    }
