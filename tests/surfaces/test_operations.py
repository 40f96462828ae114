"""Switches, health, metrics, and changing a secret."""

import re
from datetime import UTC, datetime

import time_machine

from skillpilot_generated.wire import contract_hash, document
from tests.support.actions import Visible, visible
from tests.support.chat import error_of
from tests.support.curricula import write
from tests.support.leaks import metrics_of


def details(server):
    return server.http.get(
        "/health/ready", headers={"Authorization": f"Bearer {server.deployment.metrics_token}"}
    ).json()


def test_with_writes_off_reads_and_readiness_stay_up(start):
    earlier = start().chat()
    earlier.set_up_demo()
    earlier.master("math-derivative")
    server = start(openai_coach_v1_writes_enabled=False)
    chat = server.chat(earlier.learner, selectedCurriculum="demo")

    assert chat.context()["nextAllowedTools"] == [
        "get_skillpilot_context",
        "get_skillpilot_navigation",
    ]
    result = chat.raw("activate", goalId="math-zeros")
    assert (error_of(result)["code"], list(result["_meta"])) == (
        "SERVICE_UNAVAILABLE",
        ["skillpilot/error"],
    )
    assert (
        server.launch(
            chat.learner, launchIntent={"type": "VERIFIED_RECALL", "goalId": "math-cards"}
        ).status_code
        == 503
    )
    assert server.launch(server.new_learner(), selectedCurriculum="demo").status_code == 503
    assert "activeGoal" not in chat.context()
    assert (details(server)["status"], details(server)["switches"]["openai"]) == ("up", "read-only")


def test_with_the_app_off_its_routes_are_gone_and_the_gpts_still_work(start):
    server = start(openai_coach_v1_enabled=False)
    for path in (
        "/mcp",
        "/api/openai/v1/oauth2/token",
        "/.well-known/oauth-protected-resource",
        "/api/claude/mcp",
    ):
        assert server.http.post(path).status_code == 404
    assert server.launch(server.new_learner()).status_code == 503
    assert visible(server).set_up_demo()["requiredAction"] == "setActiveGoal"


def test_health_details_and_metrics_need_the_token(server):
    assert server.http.get("/health/ready").json() == {"status": "up"}
    for path in ("/metrics", "/health/ready"):
        assert server.http.get(path, headers={"Authorization": "Bearer wrong"}).status_code == 401
    assert details(server)["checks"] == {"database": "up", "catalogue": "up", "surfaces": "up"}
    assert details(server)["contractHashes"]["mcp-openai-v1"] == contract_hash(
        document("mcp-openai-v1")
    )


def test_a_server_without_a_curriculum_is_not_ready(start, tmp_path):
    server = start(curricula=write(tmp_path))
    assert server.http.get("/health/ready").status_code == 503
    assert details(server)["checks"]["catalogue"] == "down"


def test_events_are_counted(server):
    def events():
        return {
            name: float(count)
            for name, count in re.findall(r'events_total{event="(\w+)"} (\S+)', metrics_of(server))
        }

    chat, code, before = server.chat(), server.authorize()["code"], events()
    chat.refused("STATE_CONFLICT", "mastery", goalId="g")
    Visible(server, chat.session).call("state", 401)
    server.launch(chat.learner, providerEligibilityConfirmed=False)
    server.exchange(code)
    server.exchange(code)
    server.refresh("unknown")

    risen = {name for name, count in events().items() if count == before[name] + 1}
    assert set(before) - risen == {"rate_limited", "timeout", "unexpected_error"}
    assert (
        'skillpilot_call_seconds_count{operation="getVisibleState",surface="visible-session"}'
        in metrics_of(server)
    )


def test_the_client_secret_changes_without_a_gap(start):
    old, new = "o" * 32, "n" * 32
    tokens = start(openai_coach_v1_oauth_client_secret=old).sign_in()
    during = start(
        openai_coach_v1_oauth_client_secret=new, openai_coach_v1_oauth_previous_client_secret=old
    )
    after = start(openai_coach_v1_oauth_client_secret=new)
    with time_machine.travel(datetime.now(UTC), tick=False):
        attempts = [
            server.refresh(
                tokens["refresh_token"], auth=(server.host().client_id, secret)
            ).status_code
            for server in (during, after)
            for secret in (old, new)
        ]
    assert attempts == [200, 200, 401, 200]


def test_the_domain_challenge_is_the_bare_token_once_it_is_set(server, start):
    path = "/.well-known/openai-apps-challenge"
    assert server.http.get(path).status_code == 404
    assert start(openai_coach_v1_openai_apps_challenge="proof").http.get(path).text == "proof"
