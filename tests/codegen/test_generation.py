"""What the generator promises about the code that it writes."""

import os
import subprocess
import sys
from typing import get_type_hints

import pytest

from codegen.mcp import McpContract
from codegen.openapi import OpenApiContract
from codegen.sources import ContractError
from skillpilot_generated.mcp_v1 import models, tools
from tests.codegen.checkouts import DECK, PACKAGE, ROOT, SERVER, WIDGET, Checkout

PANEL_TOOL = "contracts/mcp/v1/tools/get_skillpilot_panel.json"
SCOPE_TOOL = "contracts/mcp/v1/tools/set_skillpilot_scope.json"
COCKPIT = "contracts/cockpit/v2/openapi.yaml"
INSTRUCTIONS = "contracts/mcp/v1/instructions.md"
PLUGIN = "contracts/mcp/v1/plugin/plugin.json"
HANDLERS = """\
from skillpilot_generated.mcp_v1 import models as m
from skillpilot_generated.mcp_v1.tools import McpHandlers
"""


def test_another_hash_seed_gives_the_committed_files():
    """The committed files were generated under a random seed, so no order may depend on it."""
    script = "from codegen.outputs import *; print(Outputs(Path()).stale())"
    environment = os.environ | {"PYTHONHASHSEED": "1"}

    stale = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=environment)

    assert stale.strip() == b"[]"


def test_a_shape_that_tools_share_is_one_class():
    handlers = tools.McpHandlers
    assert get_type_hints(handlers.get_skillpilot_context)["return"] is models.Context
    assert get_type_hints(handlers.set_skillpilot_scope)["return"] is models.Context
    assert get_type_hints(models.Mastery)["context"] is models.Context
    assert [name for name in vars(models) if name[-1].isdigit()] == []


def handler_class(name, leave_out=None, mistype=None):
    lines = [f"class {name}:"]
    for tool in tools.TOOLS:
        hints = get_type_hints(getattr(tools.McpHandlers, tool))
        given, result = hints["arguments"].__name__, hints["return"].__name__
        result = "Navigation" if tool == mistype else result
        if tool != leave_out:
            lines.append(f"    def {tool}(self, caller: str, given: m.{given}) -> m.{result}:")
            lines.append("        raise NotImplementedError")
    return "\n".join([*lines, f"{name.lower()}: McpHandlers[str] = {name}()\n"])


def test_a_missing_or_mistyped_handler_fails_mypy(tmp_path):
    classes = [
        handler_class("Complete"),
        handler_class("Missing", leave_out="set_skillpilot_scope"),
        handler_class("Mistyped", mistype="set_skillpilot_scope"),
    ]
    (tmp_path / "handlers.py").write_text(HANDLERS + "".join(classes))
    command = [sys.executable, "-m", "mypy", "--strict", "handlers.py"]
    environment = os.environ | {"MYPYPATH": str(ROOT / "generated")}

    result = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)

    missing, mistyped = [line for line in result.stdout.splitlines() if ": error: " in line]
    assert 'has type "Missing"' in missing
    assert 'has type "Mistyped"' in mistyped


def test_generating_twice_changes_nothing_and_a_removed_contract_leaves_nothing(draft):
    assert draft.succeed("generate") == "Files changed: 0.\n"

    (draft.root / DECK).rename(draft.root / DECK.replace("deck", "cards"))
    draft.succeed("generate")

    assert not list((draft.root / PACKAGE).rglob("*deck*"))
    assert draft.snapshots() == ["curriculum-cards-v1/draft.json"]


@pytest.mark.parametrize(
    ("path", "old", "new", "reason"),
    [
        (SCOPE_TOOL, '"offeredWhen"', '"when"', "offeredWhen, outputSchema"),
        (SERVER, '"title": "SkillPilot Coach v1",', "", "the required key 'title' is missing"),
        (SERVER, "{", "{{", "server.json: Expecting property name"),
        (SCOPE_TOOL, "/Context", "/Kontext", "to nothing"),
        (INSTRUCTIONS, "has_sessions", "sessions", "instructions.md: 'sessions' is undefined"),
        (INSTRUCTIONS, "{% endif %}", "", "instructions.md: Unexpected end of template"),
        (PLUGIN, '"extensions"', '"more"', "the required key 'extensions' is missing"),
        (COCKPIT, '"200":', '"201":', "declare the result as status 200"),
        (COCKPIT, "x-queue: transfers", "x-queue: mine", "give `x-queue` as transfers or uploads"),
        (COCKPIT, "\npaths:", "\npaths: []\nothers:", "a value is of the wrong kind"),
    ],
)
def test_a_mistake_in_a_contract_is_named_and_nothing_is_written(tmp_path, path, old, new, reason):
    lender = ["contracts/classroom"] if path == COCKPIT else []
    checkout = Checkout.of(tmp_path, "/".join(path.split("/")[:3]), *lender)
    checkout.replace(path, old, new)

    result = checkout.run("generate")

    assert (result.exit_code, (tmp_path / PACKAGE).exists()) == (2, False)
    assert reason in result.stderr


@pytest.mark.parametrize(
    ("path", "change", "reason"),
    [
        (SCOPE_TOOL, {"_meta": {"ui": {"visibility": ["app"]}}}, "`_meta` is no key"),
        (SCOPE_TOOL, {"visibility": ["app"]}, "`offeredWhen` is no key"),
        (PANEL_TOOL, {"visibility": ["model", "app"]}, "`visibility` is"),
        (PANEL_TOOL, {"outputSchema": {}}, "`outputSchema` is no key"),
        (SERVER, {"icons": []}, "`icons` is no key"),
        (SERVER, {"providers": {"local": {"scope": {}}}}, "`scope` is no key"),
        (WIDGET, {"title": "Panel"}, "`title` is no key"),
        (WIDGET, {"tools": ["get_context"]}, "no tool is `get_context`"),
    ],
)
def test_what_the_generator_would_drop_is_refused(tmp_path, path, change, reason):
    checkout = Checkout.of(tmp_path, "contracts/mcp/v1")
    with checkout.editing(path) as source:
        source |= change

    with pytest.raises(ContractError, match=f"{path}: {reason}"):
        McpContract(tmp_path / "contracts/mcp/v1")


@pytest.mark.parametrize(("response", "applies"), [("NotAdmitted", True), ("Admitted", False)])
def test_an_error_is_tied_to_the_whole_name_of_its_response(tmp_path, response, applies):
    checkout = Checkout.of(tmp_path, "contracts")
    checkout.replace(COCKPIT, "response: NotAdmitted", f"response: {response}")

    operations = OpenApiContract((tmp_path / COCKPIT).parent).operations()

    assert any("class_full" in operation.errors for operation in operations) is applies
