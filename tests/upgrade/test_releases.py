"""What each release stored still opens, whole."""

import json
import shutil
from datetime import datetime
from pathlib import Path

import pytest
import time_machine

from codegen.sources import rewrite
from tests.support.actions import Actions, Visible
from tests.support.chat import frontier_of
from tests.support.cockpit import Cockpit
from tests.support.server import in_process
from tests.upgrade.freeze import SETTINGS

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/keys.json"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request, tmp_path):
    """A server on the release's database and curricula, at the time that they were frozen."""
    folder = request.param
    keys, export = (
        json.loads((folder / f"{name}.json").read_bytes()) for name in ("keys", "export")
    )
    shutil.copy(folder / "skillpilot.db", tmp_path)
    with (
        time_machine.travel(datetime.fromisoformat(keys["frozenAt"]), tick=False),
        in_process(data_dir=tmp_path, curricula=folder / "curricula", **SETTINGS) as server,
    ):
        yield server, keys, export


def check_the_learner(chat):
    context = chat.context()
    assert "Title of one – Label of x" in context["orientation"]["establishedContext"]
    assert context["progress"]["scope"] == {"masteredAtomic": 1, "totalAtomic": 4}
    assert (context["activeGoal"]["goalId"], frontier_of(context)) == ("m", ["b", "m", "e"])
    cards = chat.call("recall", goalId="m")
    assert (cards["verifiedCards"], cards["blockedCards"], cards["eligibleCards"]) == (1, 1, 1)
    assert frontier_of(chat.call("curriculum", curriculumId="other")) == ["o2"]


def content(export):
    return rewrite(
        export, lambda node: {k: v for k, v in node.items() if k not in {"exportedAt", "imported"}}
    )


def test_there_is_a_release_to_open():
    assert RELEASES[0].name == "1.0.0"


def test_its_database_opens_with_all_progress_and_every_credential(release):
    server, keys, export = release
    assert content(Cockpit(server, keys["skillpilotId"]).export()) == content(export)
    assert server.refresh(keys["tokens"]["refresh_token"]).status_code == 200
    assert Visible(server, keys["gptSession"]).call("state")["activeGoal"]["goalId"] == "m"
    Actions(server, "/api/ai/en").call("chat-start/redeem", startCode=keys["startCode"])
    check_the_learner(server.resume(keys["mcpSession"], token=keys["tokens"]["access_token"]))


def test_its_export_imports_without_loss(release):
    server, _, export = release
    cockpit = Cockpit(server)
    cockpit.call("POST", "import", export)
    assert content(cockpit.export()) == content(export)
    assert "removed" in [each["goalId"] for each in export["masteries"]]
    check_the_learner(server.chat(cockpit.learner))
