"""What the contract says of values, errors and offers is what the code does."""

import re
from importlib import import_module

import pytest

from skillpilot.access.start_codes import CodeFault
from skillpilot.coach.chat.views import Ability
from skillpilot.coach.texts.wording import WORDINGS
from skillpilot.learning.refusal import Reason
from skillpilot_generated.mcp_v1.errors import BY_CAUSE
from skillpilot_generated.mcp_v1.tools import TOOLS
from tests.codegen.checkouts import ROOT

PACKAGES = {"cockpit": "cockpit_v2", "visible": "visible_session_v1", "start_code": "start_code_v1"}


def test_the_gate_sees_a_new_required_action(released_mcp):
    definitions = "contracts/mcp/v1/definitions.json"
    released_mcp.replace(definitions, '"getFrontier"', '"getFrontier", "rest"')
    released_mcp.succeed("generate")
    faults = released_mcp.faults()
    assert {fault["rule"] for fault in faults} == {"version-too-low"}
    assert "Known values were added: rest." in str(faults)


def test_every_ability_offers_a_tool():
    assert {tool.offered_when for tool in TOOLS.values()} == {None, *Ability}


def declared_causes(surface):
    if surface == "mcp":
        return set(BY_CAUSE)
    routes = import_module(f"skillpilot_generated.{PACKAGES[surface]}.routes").ROUTES
    return {cause for route in routes for cause in route.errors}


@pytest.mark.parametrize("surface", [*PACKAGES, "mcp"])
def test_a_surface_refuses_only_with_causes_that_its_contract_declares(surface):
    folder = ROOT / "src/skillpilot/surfaces" / surface
    files = (each for each in folder.rglob("*.py") if each.parent.name != "panel")  # It uses MCP.
    source = "".join(path.read_text(encoding="utf-8") for path in files)
    raised = set(re.findall(r'Denied\("(\w+)"', source))
    assert raised and raised <= declared_causes(surface)
    can_occur = {*raised, *WORDINGS["en"].sections["problem"], *Reason, *CodeFault}
    assert declared_causes(surface) <= can_occur | {"conflict", "not_offered"}
