"""The version step that `check` demands after a release."""

import shutil

import pytest

from tests.codegen.checkouts import DECK, PANEL, SERVER, WIDGET, Checkout

GPT = ["visible-session", "coaching"]
VISIBLE = "contracts/visible-session/v1/openapi.yaml"


def keep(schema):
    pass


def reword(schema):
    schema["description"] = "Other words."


def add(schema):
    schema["properties"]["author"] = {"type": "string"}


def require(schema):
    schema["required"].append("author")


@pytest.mark.parametrize(
    ("change", "version", "rule", "advice"),
    [
        (reword, "1.0.0", "version-too-low", f"Set it to 1.0.1 in {DECK}."),
        (add, "1.0.9", "version-too-low", f"Set it to 1.1.0 in {DECK}."),
        (require, "1.1.0", "breaking-change", "contracts/curriculum/v2/"),
        (require, "2.0.0", "version-outside-line", "its folder is for 1.x"),
    ],
)
def test_a_wrong_step_is_refused_with_advice(released_deck, change, version, rule, advice):
    with released_deck.editing(DECK) as schema:
        change(schema)
    released_deck.set_version(DECK, version)
    released_deck.succeed("generate")

    [fault] = released_deck.faults()

    assert fault["rule"] == rule
    assert advice in fault["message"]


@pytest.mark.parametrize(
    ("change", "version"), [(reword, "1.0.1"), (add, "1.1.0"), (keep, "1.1.0"), (reword, "1.1.0")]
)
def test_the_step_needed_passes_and_so_does_a_longer_one_for_a_sibling(
    released_deck, change, version
):
    with released_deck.editing(DECK) as schema:
        change(schema)
    released_deck.set_version(DECK, version)
    released_deck.succeed("generate")

    assert released_deck.faults() == []
    assert released_deck.snapshots() == [
        "curriculum-deck-v1/1.0.0",
        "curriculum-deck-v1/draft.json",
    ]


def test_the_newest_release_is_found_by_number_and_there_is_no_way_back(draft):
    for version in ("1.9.0", "1.10.0", "1.9.0"):
        draft.set_version(DECK, version)
        draft.freeze()

    [fault] = draft.faults()

    assert "cannot go back behind the released 1.10.0" in fault["message"]


def test_a_break_goes_into_a_new_line_beside_the_old(draft):
    second = DECK.replace("v1", "v2")
    draft.freeze().write(second, draft.read(DECK))
    with draft.editing(second) as schema:
        require(schema)
    draft.set_version(second, "2.0.0")
    draft.succeed("generate")
    assert draft.faults() == []

    shutil.rmtree((draft.root / DECK).parent)
    draft.succeed("generate")
    assert draft.broken_rules() == {"surface-removed"}


PAGE_CONTRACT = """
openapi: 3.1.0
info: { title: Page, version: %s, x-ships-with-its-page: %s }
x-errors: []
paths:
  %s:
    get:
      operationId: getDone
      summary: Say whether it is done
      responses:
        "200":
          description: Whether it is done.
          content: { application/json: { schema: { $ref: "#/components/schemas/Done" } } }
components:
  schemas:
    Done: { type: object, properties: { done: { type: boolean } } }
"""


@pytest.mark.parametrize(("ships", "broken"), [("true", set()), ("false", {"surface-removed"})])
def test_only_a_pages_contract_may_replace_its_earlier_line(tmp_path, ships, broken):
    checkout = Checkout.of(tmp_path)
    checkout.write("contracts/page/v1/openapi.yaml", PAGE_CONTRACT % ("1.0.0", ships, "/old"))
    checkout.freeze()
    shutil.rmtree(tmp_path / "contracts/page/v1")
    checkout.write("contracts/page/v2/openapi.yaml", PAGE_CONTRACT % ("2.0.0", ships, "/new"))
    checkout.succeed("generate")
    assert checkout.broken_rules() == broken


def test_a_version_must_be_three_numbers(draft):
    draft.set_version(DECK, "1.1")

    result = draft.run("check")

    assert result.exit_code == 2
    assert f"{DECK}: the version is '1.1'" in result.stderr


def test_a_released_widget_may_be_replaced_but_not_moved_elsewhere(released_mcp):
    released_mcp.write(PANEL, released_mcp.read(PANEL) + "<!-- Revised. -->\n")
    released_mcp.set_version(SERVER, "1.0.1")
    released_mcp.succeed("generate")
    assert released_mcp.faults() == []

    released_mcp.replace(WIDGET, "ui://skillpilot/", "ui://elsewhere/")
    released_mcp.succeed("generate")
    assert released_mcp.broken_rules() == {"breaking-change"}
    assert "The changes are those of mcp-claude-v1." in released_mcp.run("check").output


@pytest.mark.parametrize(
    ("contracts", "text", "surface", "source"),
    [
        (["mcp"], "mcp/v1/skill/SKILL.md", "plugin-texts-v1", SERVER),
        (
            GPT,
            "visible-session/v1/de/system_instructions.md",
            "visible-session-de-texts-v1",
            VISIBLE,
        ),
        (GPT, "coaching/en/knowledge_docs/exam_proctor.md", "visible-session-en-texts-v1", VISIBLE),
    ],
)
def test_a_released_skill_or_instruction_changes_only_with_a_step(
    tmp_path, contracts, text, surface, source
):
    checkout = Checkout.of(tmp_path, *(f"contracts/{each}" for each in contracts)).freeze()
    checkout.write(f"contracts/{text}", checkout.read(f"contracts/{text}") + "Ok.\n")

    [fault] = [each for each in checkout.faults() if each["rule"] != "generated-stale"]

    assert (fault["rule"], fault["place"]) == ("version-too-low", surface)
    assert f"in {source}." in fault["message"]
