import json
import subprocess
import sys

import pytest
from mcp import MCPError

from skillpilot_generated.wire import contract_hash, document
from tests.support.chat import TOOLS, state_of
from tests.support.curricula import REAL_CURRICULA, needs_shared
from tests.support.follower import follow_to_the_end, take_next_step
from tests.support.local import ENVIRONMENT, local_chat
from tests.support.panel import ACT, EXTENSION, GET, for_the_model
from tests.support.remembered import write_course


@pytest.mark.parametrize(("mode", "era"), [("legacy", "2025-11-25"), ("auto", "2026-07-28")])
def test_the_demo_is_finished_and_still_is_after_a_restart(tmp_path, mode, era):
    command = [sys.executable, "-m", "skillpilot", "mcp", "--data-dir", tmp_path, "--lang", "de"]
    with local_chat(None, command=command, mode=mode) as chat:
        assert chat.client.protocol_version == era
        chat.set_up_demo()
        finished = follow_to_the_end(chat)
    for _, result in chat.results:
        assert json.loads(result["content"][-1]["text"]) == result["structuredContent"]
    with local_chat(tmp_path, "--lang", "de", mode=mode) as chat:
        assert state_of(chat.context()) == state_of(finished)
    assert finished["communicationLocale"] == "de"


@needs_shared
def test_progress_on_a_real_curriculum_outlives_the_process(tmp_path):
    with local_chat(tmp_path, "--curricula", REAL_CURRICULA) as chat:
        context = chat.context()
        while context["progress"]["masteredAtomic"] < 3:
            context = take_next_step(chat, context)
    with local_chat(tmp_path, "--curricula", REAL_CURRICULA) as chat:
        assert state_of(chat.context()) == state_of(context)


def test_two_apps_share_the_learner(tmp_path):
    with local_chat(tmp_path) as one, local_chat(tmp_path) as other:
        one.set_up_demo()
        other.call("activate", goalId="math-derivative")
        one.call("mastery", goalId="math-derivative")
        assert "already saved" in other.refused(
            "STATE_CONFLICT", "mastery", goalId="math-derivative"
        )
        assert one.context() == other.context()


def test_a_write_goes_to_the_curriculum_last_reported_and_a_read_follows_the_choice(tmp_path):
    options = tmp_path / "data", "--curricula", write_course(tmp_path)
    with local_chat(*options) as one, local_chat(*options) as other:
        one.call("curriculum", curriculumId="main")
        one.call("scope", goalIds=["top"])
        other.call("curriculum", curriculumId="other")
        assert one.master("a0")["curriculum"]["curriculumId"] == "main"
        assert one.context()["curriculum"]["curriculumId"] == "other"
        one.call("scope", goalIds=["other-top"])


def test_the_database_alone_is_a_backup(tmp_path):
    with local_chat(tmp_path / "old") as chat:
        chat.set_up_demo()
        chat.master("math-derivative")
    (tmp_path / "new").mkdir()
    (tmp_path / "old/learner.db").rename(tmp_path / "new/learner.db")
    with local_chat(tmp_path / "new") as chat:
        assert chat.context()["progress"]["masteredAtomic"] == 1


@pytest.mark.parametrize("has_panels", [True, False])
def test_the_wire_is_the_contract_and_a_servers_settings_do_not_count(tmp_path, has_panels):
    (tmp_path / ".env").write_text("SKILLPILOT_DATABASE_URL=nonsense\nSKILLPILOT_PORT=x\n")
    command = [sys.executable, "-m", "skillpilot", "mcp", "--data-dir", "data"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, cwd=tmp_path, stdin=pipe, stdout=pipe, text=True) as process:

        def ask(method, **params):
            request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
            print(json.dumps(request), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())["result"]

        app = {"name": "test", "version": "1"}
        declared = {"extensions": dict([EXTENSION])} if has_panels else {}
        hello = ask(
            "initialize", protocolVersion="2025-11-25", capabilities=declared, clientInfo=app
        )
        tools, resources = ask("tools/list")["tools"], ask("resources/list")["resources"]
        for resource in resources:
            resource |= ask("resources/read", uri=resource["uri"])["contents"][0]
    assert process.returncode == 0

    seen = {"instructions": hello["instructions"], "tools": tools, "resources": resources}
    contract = document("mcp-local-v1")
    expected = contract if has_panels else contract | {"tools": for_the_model(contract["tools"])}
    assert contract_hash(seen) == contract_hash(expected)
    assert [tool["name"] for tool in tools] == [*TOOLS.values(), *([GET, ACT] * has_panels)]
    for word in ("learningSessionId", "start message", "oauth", "SESSION_REQUIRED"):
        assert word not in json.dumps(contract | {"resources": None})  # All hosts get one panel.
    assert (tmp_path / "data").stat().st_mode & 0o777 == 0o700


@pytest.mark.parametrize("name", ["kid?1", "p%41 x", "a#b"])
def test_the_database_lies_in_its_folder_whatever_that_is_called(tmp_path, monkeypatch, name):
    monkeypatch.setitem(ENVIRONMENT, "TZ", "CET-1CEST,M3.5.0,M10.5.0/3")
    with local_chat(tmp_path / name) as chat:
        chat.set_up_demo()
    assert list(tmp_path.rglob("*.db")) == [tmp_path / name / "learner.db"]
    assert list(tmp_path.iterdir()) == [tmp_path / name]


def test_the_database_is_opened_at_the_first_call_which_names_its_fault(tmp_path):
    (tmp_path / "learner.db").write_bytes(b"\xff" * 8192)
    with local_chat(tmp_path) as chat:
        with pytest.raises(MCPError, match=r"Cannot use the database .*learner\.db"):
            chat.context()
        (tmp_path / "learner.db").unlink()
        assert chat.context()["requiredAction"]


def test_the_tools_are_listed_without_loading_the_coach():
    modules = "import sys, skillpilot.cli, skillpilot.local.stdio; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", modules], text=True).split()
    assert "mcp" in loaded and not {"alembic", "fastapi", "networkx", "sqlalchemy"} & set(loaded)
