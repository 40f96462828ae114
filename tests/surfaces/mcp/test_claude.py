import json

import pytest

from tests.support.server import in_process


@pytest.fixture(scope="module")
def both(new_storage):
    with in_process(claude_coach_v1_enabled=True, **new_storage()) as server:
        yield server


def test_claude_is_off_by_default(server):
    assert server.launch(server.new_learner(), provider="claude").status_code == 503


def test_claude_has_its_own_issuer_which_takes_the_secret_in_the_form(both):
    host = both.host("claude")
    resource = both.http.get("/.well-known/oauth-protected-resource/api/claude/mcp").json()
    assert resource["authorization_servers"] == [f"{both.url}/api/claude"]
    assert resource["scopes_supported"] == [
        "skillpilot.claude.v1.read",
        "skillpilot.claude.v1.write",
    ]
    metadata = both.http.get("/.well-known/oauth-authorization-server/api/claude").json()
    assert "client_secret_post" in metadata["token_endpoint_auth_methods_supported"]

    form = {"auth": None, "client_id": host.client_id, "client_secret": host.client_secret}
    tokens = both.exchange(both.authorize("claude")["code"], "claude", **form).json()
    assert both.refresh(tokens["refresh_token"], "claude", **form).status_code == 200


def test_the_text_alone_is_enough_for_the_next_call(both):
    chat = both.chat(provider="claude")
    chat.set_up_demo()
    chat.master("math-derivative")
    for _, result in chat.results:
        assert json.loads(result["content"][-1]["text"]) == result["structuredContent"]


def test_a_write_without_its_scope_gets_the_status_of_the_specification(both):
    host = both.host("claude")
    token = both.sign_in("claude", scope=host.read_scope)["access_token"]
    chat = both.chat(provider="claude", token=token)
    arguments = {"learningSessionId": chat.session, "curriculumId": "demo"}
    call = {"name": "set_skillpilot_curriculum", "arguments": arguments}
    response = both.rpc("tools/call", call, "claude", token)
    assert response.status_code == 403
    assert 'error="insufficient_scope"' in response.headers["www-authenticate"]
    assert f'scope="{host.read_scope} {host.write_scope}"' in response.headers["www-authenticate"]
    assert chat.context()["requiredAction"] == "setCurriculum"


@pytest.mark.parametrize(("own", "other"), [("openai", "claude"), ("claude", "openai")])
def test_nothing_of_one_provider_works_on_the_other(both, own, other):
    tokens, chat = both.sign_in(own), both.chat(provider=own)
    assert both.rpc("tools/list", provider=other, token=tokens["access_token"]).status_code == 401
    assert both.refresh(tokens["refresh_token"], other).json()["error"] == "invalid_grant"
    assert both.exchange(both.authorize(own)["code"], other).json()["error"] == "invalid_grant"
    assert both.as_client("introspect", other, token=tokens["access_token"]).json() == {
        "active": False
    }
    client = (both.host(own).client_id, both.host(own).client_secret)
    assert both.refresh(tokens["refresh_token"], other, auth=client).status_code == 401
    both.resume(chat.session, other).refused("SESSION_REQUIRED", "context")
