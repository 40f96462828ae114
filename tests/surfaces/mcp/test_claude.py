import json


def test_claude_is_off_by_default(server):
    assert server.launch(server.new_learner(), provider="claude").status_code == 503


def test_claude_has_its_own_issuer_which_takes_the_secret_in_the_form(every):
    host = every.host("claude")
    resource = every.http.get("/.well-known/oauth-protected-resource/api/claude/mcp").json()
    assert resource["authorization_servers"] == [f"{every.url}/api/claude"]
    assert resource["scopes_supported"] == [
        "skillpilot.claude.v1.read",
        "skillpilot.claude.v1.write",
    ]
    metadata = every.http.get("/.well-known/oauth-authorization-server/api/claude").json()
    assert "client_secret_post" in metadata["token_endpoint_auth_methods_supported"]

    form = {"auth": None, "client_id": host.client_id, "client_secret": host.client_secret}
    tokens = every.exchange(every.authorize("claude")["code"], "claude", **form).json()
    assert every.refresh(tokens["refresh_token"], "claude", **form).status_code == 200


def test_the_text_alone_is_enough_for_the_next_call(every):
    chat = every.chat(provider="claude")
    chat.set_up_demo()
    chat.master("math-derivative")
    for _, result in chat.results:
        assert json.loads(result["content"][-1]["text"]) == result["structuredContent"]


def test_a_write_without_its_scope_gets_the_status_of_the_specification(every):
    host = every.host("claude")
    token = every.sign_in("claude", scope=host.read_scope)["access_token"]
    chat = every.chat(provider="claude", token=token)
    arguments = {"learningSessionId": chat.session, "curriculumId": "demo"}
    call = {"name": "set_skillpilot_curriculum", "arguments": arguments}
    response = every.rpc("tools/call", call, "claude", token)
    assert response.status_code == 403
    assert 'error="insufficient_scope"' in response.headers["www-authenticate"]
    assert f'scope="{host.read_scope} {host.write_scope}"' in response.headers["www-authenticate"]
    assert chat.context()["requiredAction"] == "setCurriculum"
