"""What belongs to one endpoint or grant is unknown to the others."""

from concurrent.futures import ThreadPoolExecutor
from itertools import permutations

import pytest

from tests.support.actions import visible
from tests.support.oauth import PublicApp, error, works
from tests.support.server import Process


def context(server, session, token):
    call = {"name": "get_skillpilot_context", "arguments": {"learningSessionId": session}}
    return server.rpc("tools/call", call, "open", token).json()["result"]


@pytest.mark.parametrize(("own", "other"), list(permutations(["openai", "claude", "open"], 2)))
def test_tokens_codes_and_sessions_are_unknown_to_every_other_endpoint(every, own, other):
    tokens, chat = every.sign_in(own), every.chat(provider=own)
    assert every.rpc("tools/list", provider=other, token=tokens["access_token"]).status_code == 401
    facts = every.as_client("introspect", other, token=tokens["access_token"]).json()
    assert facts == {"active": False}
    assert error(every.refresh(tokens["refresh_token"], other)) == (400, "invalid_grant")
    assert error(every.exchange(every.authorize(own)["code"], other)) == (400, "invalid_grant")
    credentials = every.client(own).client_id, every.client(own).client_secret
    answer = every.refresh(tokens["refresh_token"], other, auth=credentials)
    assert error(answer) == (401, "invalid_client")
    every.resume(chat.session, other).refused("SESSION_REQUIRED", "context")
    assert works(every, tokens["access_token"], own) and chat.context()


def test_sessions_do_not_cross_between_the_open_endpoint_and_a_gpt(server):
    server.resume(visible(server).token, "open").refused("SESSION_REQUIRED", "context")
    bearer = {"Authorization": f"Bearer {server.deployment.action_key}"}
    path = "/api/ai/en/sessions/{}/visible/state"
    known, foreign, unknown = (
        server.http.get(path.format(each), headers=bearer)
        for each in (visible(server).token, server.chat(provider="open").session, "sps_" + "a" * 43)
    )
    assert known.is_success and foreign.is_error and foreign.json() == unknown.json()


def test_a_session_keeps_to_the_grant_that_used_it_first_through_a_refresh(server):
    app, session = PublicApp.registered(server), server.chat(provider="open").session
    first, second = app.sign_in(), app.sign_in()["access_token"]
    assert not context(server, session, first["access_token"]).get("isError")
    assert context(server, session, second) == context(server, "sps_" + "a" * 43, second)
    renewed = app.refresh(first["refresh_token"]).json()["access_token"]
    assert not context(server, session, renewed).get("isError")
    assert server.chat(provider="open", token=second).context()


def test_a_session_stays_bound_when_its_grant_is_deleted(server):
    terms = server.register(token_endpoint_auth_method="none").json()
    token = PublicApp(server, terms["client_id"]).sign_in()["access_token"]
    chat = server.chat(provider="open", token=token)
    chat.context()
    bearer = {"Authorization": f"Bearer {terms['registration_access_token']}"}
    server.http.delete(terms["registration_client_uri"], headers=bearer).raise_for_status()
    successor = server.sign_in("open")["access_token"]
    server.resume(chat.session, "open", successor).refused("SESSION_REQUIRED", "context")


def test_of_parallel_first_uses_exactly_one_grant_wins(storage):
    with Process(workers=2, **storage) as server, ThreadPoolExecutor(8) as pool:
        tokens = [server.sign_in("open")["access_token"] for _ in range(4)] * 2
        for _ in range(10):
            session = server.chat(provider="open").session
            results = pool.map(context, [server] * 8, [session] * 8, tokens)
            winners = [t for t, r in zip(tokens, results, strict=True) if not r.get("isError")]
            assert (len(winners), len(set(winners))) == (2, 1)


def test_a_configured_apps_session_is_not_bound(server):
    chat = server.chat()
    assert (
        chat.context()
        == server.resume(chat.session, token=server.sign_in()["access_token"]).context()
    )


def test_the_switches_of_the_open_endpoint_are_its_own(start):
    def switches(server):
        bearer = {"Authorization": f"Bearer {server.deployment.metrics_token}"}
        return server.http.get("/health/ready", headers=bearer).json()["switches"]

    reading = start(open_coach_v1_writes_enabled=False)
    chat = reading.chat(provider="open")
    chat.context()
    chat.refused("SERVICE_UNAVAILABLE", "curriculum", curriculumId="demo")
    assert (switches(reading)["open"], switches(reading)["openai"]) == ("read-only", "on")

    closed = start(open_coach_v1_enabled=False)
    for path in ("mcp", "oauth2/register", "oauth2/token", ".well-known/openid-configuration"):
        assert closed.http.post(f"/api/open/{path}").status_code == 404
    assert switches(closed)["open"] == "off"


def test_a_call_that_is_refused_for_its_scope_binds_no_session(server):
    narrow = server.sign_in("open", scope=server.host("open").read_scope)["access_token"]
    chat = server.chat(provider="open")
    arguments = {"learningSessionId": chat.session, "curriculumId": "demo"}
    call = {"name": "set_skillpilot_curriculum", "arguments": arguments}
    assert server.rpc("tools/call", call, "open", narrow).status_code == 403
    assert chat.call("curriculum", curriculumId="demo")["curriculum"]["curriculumId"] == "demo"
