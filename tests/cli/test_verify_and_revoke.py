import asyncio

import pytest
from sqlalchemy import select

from skillpilot.client.inspection import Inspection
from skillpilot.client.target import Target
from skillpilot.store.migrate import open_database
from skillpilot.store.tables import oauth_client, oauth_grant
from tests.support.actions import Actions, new_start_code, visible
from tests.support.leaks import dump_of
from tests.support.oauth import PublicApp, works
from tests.support.server import Process, free_port

PUBLIC = {
    "public_base_url": "https://coach.example.org",
    "openai_coach_v1_mcp_url": "https://mcp.example.org/mcp",
    "claude_coach_v1_enabled": True,
    "open_coach_v1_enabled": True,
    "signing_secret": "s" * 32,
    "openai_coach_v1_oauth_client_secret": "c" * 32,
    "claude_coach_v1_oauth_client_secret": "d" * 32,
}


@pytest.fixture(scope="module")
def instance(new_storage):
    with Process(**new_storage() | PUBLIC) as server:
        yield server


def write_env(folder, values):
    lines = (f"SKILLPILOT_{name.upper()}={value}\n" for name, value in values.items() if value)
    (folder / ".env").write_text("".join(lines))


def test_verify_passes_an_instance_before_traffic_reaches_it_and_leaves_nothing_in_force(
    skillpilot, tmp_path, instance, postgres
):
    write_env(tmp_path, PUBLIC)
    done = skillpilot("verify", instance.address)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    assert done.stdout.count("ok  ") == 15
    assert "demo-math" not in dump_of(instance, postgres)
    database = open_database(instance.deployment.database_url)
    with database.read() as connection:
        assert connection.execute(select(oauth_client)).all() == []
        grants = connection.execute(select(oauth_grant)).all()
    database.close()
    assert {(each.provider, bool(each.revoked_at)) for each in grants} == {
        ("openai", True),
        ("claude", True),
    }


@pytest.mark.parametrize(
    ("difference", "named"),
    [
        (
            {
                "claude_coach_v1_oauth_client_secret": "x" * 32,
                "openai_coach_v1_mcp_url": None,
                "open_coach_v1_mcp_url": "https://mcp.example.org/open",
            },
            ["Claude: OAuth", "ChatGPT: discovery", "Open endpoint: discovery"],
        ),
        ({"public_base_url": "https://other.example.org"}, ["published contracts"]),
    ],
)
def test_verify_names_all_that_is_wrong(skillpilot, tmp_path, instance, difference, named):
    write_env(tmp_path, PUBLIC | difference)
    done = skillpilot("verify", instance.address)
    assert (done.returncode, done.stderr) == (1, "")
    assert [check for check in named if f"FAIL  {check}" not in done.stdout] == []


class BehindACarelessProxy(Target):
    def client(self, **options):
        async def rename(request):
            request.headers["host"] = "upstream"

        http = super().client(**options)
        http.event_hooks["request"].append(rename)
        return http


def test_verify_names_a_proxy_that_changes_the_host(instance):
    async def failures():
        inspection = Inspection(instance.deployment, BehindACarelessProxy(instance.address))
        return {each.check: each.detail async for each in inspection.results() if not each.passed}

    found = asyncio.run(failures())
    assert "`Host: mcp.example.org`" in found["ChatGPT: OAuth"]
    assert "`Host: coach.example.org`" in found["Open endpoint: OAuth"]


@pytest.mark.parametrize(
    "command",
    ["verify {}", "revoke --all", "teacher invite", "teacher list", "export plugin --out out"],
)
def test_a_command_in_the_wrong_folder_says_so_and_leaves_no_data_folder(
    skillpilot, tmp_path, command
):
    done = skillpilot(*command.format(f"http://127.0.0.1:{free_port()}").split())
    assert "There is no skillpilot-data here" in done.stderr
    assert not (tmp_path / "skillpilot-data").exists()


def test_verify_says_when_nothing_answers(skillpilot):
    done = skillpilot("verify", f"http://127.0.0.1:{free_port()}")
    assert (done.returncode, done.stdout.split()[:4]) == (1, ["FAIL", "readiness", "No", "answer:"])


def test_revoke_ends_all_access_and_keeps_progress(skillpilot, tmp_path, start, storage):
    assert "no database" in skillpilot("revoke", "--all").stderr
    server = start()
    tokens, chat, gpt = server.sign_in(), server.chat(), visible(server)
    chat.set_up_demo()
    before, code = chat.context(), new_start_code(server, chat.learner)
    write_env(tmp_path, storage)
    assert skillpilot("revoke").returncode == 2
    assert (
        skillpilot("revoke", "--all").stdout.splitlines()[0]
        == "Ended OAuth grants: 2, sessions: 2, start codes: 1."
    )

    assert server.rpc("tools/list", token=tokens["access_token"]).status_code == 401
    assert server.refresh(tokens["refresh_token"]).status_code == 400
    gpt.call("state", 410)
    Actions(server, "/api/ai/en").call("chat-start/redeem", 410, startCode=code)
    token = server.sign_in()["access_token"]
    server.resume(chat.session, token=token).refused("SESSION_REQUIRED", "context")
    assert server.chat(chat.learner, token=token).context() == before


def test_revoke_ends_access_at_the_open_endpoint_and_its_apps_can_sign_in_again(
    skillpilot, tmp_path, start, storage
):
    server = start()
    app = PublicApp.registered(server)
    tokens, chat = app.sign_in(), server.chat(provider="open")
    write_env(tmp_path, storage)
    assert skillpilot("revoke", "--all").stdout.startswith("Ended OAuth grants: 1, sessions: 1")
    assert not works(server, tokens["access_token"], "open")
    assert app.refresh(tokens["refresh_token"]).status_code == 400
    again = app.sign_in()["access_token"]
    server.resume(chat.session, "open", again).refused("SESSION_REQUIRED", "context")


def test_verify_passes_while_writes_are_off_under_either_loopback_name(
    skillpilot, tmp_path, storage
):
    settings = storage | {"openai_coach_v1_writes_enabled": "false"}
    write_env(tmp_path, settings)
    with Process(**settings) as server:
        done = skillpilot("verify", f"http://localhost:{server.settings.port}")
    assert (done.returncode, "only read" in done.stdout) == (0, True), done.stdout


def test_verify_says_when_a_plain_port_was_given_with_https(skillpilot, tmp_path, instance):
    write_env(tmp_path, PUBLIC)
    done = skillpilot("verify", instance.address.replace("http:", "https:"))
    assert (done.returncode, "speaks plain HTTP" in done.stdout) == (1, True), done.stdout
