"""The report, its JSON form and the reference page."""

import json
import re
from pathlib import Path

from codegen.compat import as_json, compare, render
from codegen.compat.rules import CONTRACT_RULES, SCHEMA_RULES
from tests.codegen.compat.builders import INTEGER, STRING, api, closed, content, file_format, mcp

PAGE = Path(__file__).parents[3] / "docs" / "contracts.md"


def test_no_findings_render_as_one_line():
    assert render([]) == "No changes."


def test_one_change_in_several_places_is_told_once():
    old, new = (api(responses={"200": content(s), "409": content(s)}) for s in (STRING, INTEGER))

    assert render(compare(old, new)).splitlines()[:6] == [
        "Breaking changes (1)",
        "",
        "  [response-type-changed] The type went from string to integer.",
        "    at POST /goals, response 200, $",
        "    at POST /goals, response 409, $",
        "    new accepts, old refuses: 1",
    ]


def test_a_long_payload_is_shortened_in_the_report_but_whole_in_json():
    findings = compare(file_format(STRING), file_format(STRING | {"maxLength": 5000}))

    assert "(shortened from 5003 characters)" in render(findings)
    assert as_json(findings)["findings"][0]["witness"]["payload"] == "a" * 5001


def test_json_keeps_a_null_payload_apart_from_no_payload():
    findings = compare(file_format({"type": ["string", "null"]}), file_format(STRING))

    assert json.loads(json.dumps(as_json(findings))) == {
        "level": "major",
        "findings": [
            {
                "level": "major",
                "rule": "request-null-removed",
                "place": "$",
                "message": "The value may no longer be null.",
                "witness": {"acceptedBy": "old", "payload": None},
            }
        ],
    }


def test_the_page_lists_every_rule_with_its_levels():
    rows = re.findall(r"^\|((?: (?:patch|minor|major) \|)+)(.+)", PAGE.read_text(), re.M)
    listed = [
        (rule, re.findall(r"\w+", steps))
        for steps, rest in rows
        for rule in re.findall("`(.+?)`", rest)
    ]
    levels = SCHEMA_RULES | {rule: (level,) for rule, level in CONTRACT_RULES.items()}

    assert sorted(listed) == sorted((rule, list(map(str, pair))) for rule, pair in levels.items())


def test_the_page_shows_a_real_report():
    old = mcp(
        description="Read a goal.",
        inputSchema=closed("goalId", goalId=STRING, depth=INTEGER | {"maximum": 20}),
        outputSchema=closed("status", status={"enum": ["open", "mastered"]}),
    )
    new = mcp(
        description="Read one goal.",
        inputSchema=closed("goalId", goalId=STRING, depth=INTEGER | {"maximum": 10}, topic=STRING),
        outputSchema=closed("status", status={"enum": ["open", "mastered", "paused"]}),
    )

    assert f"```text\n{render(compare(old, new))}\n```" in PAGE.read_text()
