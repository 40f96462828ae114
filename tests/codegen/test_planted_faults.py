"""The gate fails for each kind of careless change. Handler faults are planted in tests/fuzz."""

from copy import deepcopy

import pytest
from jsonschema import Draft202012Validator

from codegen.sources import dump, read
from tests.codegen.checkouts import DECK, PACKAGE, SERVER, Checkout


def test_edited_generated_code(draft):
    assert draft.faults() == []
    draft.replace(f"{PACKAGE}/wire.py", 'extra="forbid"', 'extra="allow"')

    [fault] = draft.faults()

    assert (fault["rule"], fault["place"]) == ("generated-stale", f"{PACKAGE}/wire.py")
    assert '-        extra="allow",\n+        extra="forbid",' in fault["excerpt"]


def test_a_contract_changed_without_regenerating(draft):
    with draft.editing(DECK) as schema:
        schema["properties"]["author"] = {"type": "string"}

    assert {fault["place"]: fault["rule"] for fault in draft.faults()} == {
        f"{PACKAGE}/curriculum_v1/deck.py": "generated-stale",
        f"{PACKAGE}/documents/curriculum-deck-v1.json": "generated-stale",
        "snapshots/curriculum-deck-v1/draft.json": "generated-stale",
    }
    draft.succeed("generate")
    assert draft.faults() == []


def test_an_edited_snapshot(released_deck):
    released_deck.commit()
    path = "snapshots/curriculum-deck-v1/1.0.0/document.json"
    with released_deck.editing(path) as schema:
        schema["description"] = "Never released."

    [fault] = released_deck.faults()

    assert (fault["rule"], fault["place"]) == ("snapshot-changed", path)
    released_deck.git(*fault["excerpt"].split()[1:])
    assert released_deck.faults() == []


def test_a_break_under_a_minor_version(released_mcp):
    with released_mcp.editing("contracts/mcp/v1/tools/set_skillpilot_scope.json") as tool:
        old = Draft202012Validator(deepcopy(tool["inputSchema"]))
        tool["inputSchema"]["properties"]["goalIds"]["maxItems"] = 1
    released_mcp.set_version(SERVER, "1.1.0")
    released_mcp.succeed("generate")

    faults = released_mcp.faults()

    assert [(fault["rule"], fault["place"]) for fault in faults] == [
        ("breaking-change", f"mcp-{name}-v1") for name in ("claude", "local", "open", "openai")
    ]
    [finding] = faults[0]["findings"]
    assert old.is_valid(finding["witness"]["payload"])
    assert not Draft202012Validator(tool["inputSchema"]).is_valid(finding["witness"]["payload"])


def test_a_description_of_301_characters(tmp_path):
    checkout = Checkout.of(tmp_path, "contracts/visible-session/v1", "contracts/coaching")
    for language, length in {"de": 301, "en": 300}.items():
        path = f"contracts/visible-session/v1/{language}/wording.yaml"
        wording = read(tmp_path / path)
        wording["state"]["description"] = "ä" * length
        checkout.write(path, dump(wording))
    checkout.succeed("generate")

    [fault] = checkout.faults()

    assert fault["rule"] == "gpt-description-length"
    assert fault["place"] == "visible-session-de-v1, getVisibleState"
    assert "301 characters" in fault["message"]


@pytest.mark.parametrize(
    ("plant", "rule"),
    [
        (lambda package: (package / "extra.py").touch(), "generated-stray"),
        (lambda package: (package / "wire.py").unlink(), "generated-missing"),
    ],
)
def test_a_file_added_to_or_taken_from_the_package(draft, plant, rule):
    plant(draft.root / PACKAGE)

    assert draft.broken_rules() == {rule}
    assert "Files changed: 1." in draft.succeed("generate")
