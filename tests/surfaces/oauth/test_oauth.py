import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from html import unescape

import pytest

from tests.support.oauth import error, works


def test_discovery_leads_from_the_challenge_to_one_issuer_on_all_three_paths(server):
    challenge = server.http.post("/mcp").headers["www-authenticate"]
    resource = server.http.get(re.search('resource_metadata="(.*?)"', challenge)[1]).json()
    assert resource["resource"] == f"{server.url}/mcp"
    assert "offline_access" not in challenge + str(resource)
    assert server.http.get("/.well-known/oauth-protected-resource").json() == resource

    issuer = "/api/openai/v1"
    paths = [
        f"/.well-known/oauth-authorization-server{issuer}",
        f"/.well-known/openid-configuration{issuer}",
        f"{issuer}/.well-known/openid-configuration",
    ]
    for metadata in (server.http.get(path).json() for path in paths):
        assert [metadata["issuer"]] == resource["authorization_servers"] == [server.url + issuer]
        assert metadata["token_endpoint_auth_methods_supported"] == ["client_secret_basic"]
        assert metadata["code_challenge_methods_supported"] == ["S256"]
        assert "registration_endpoint" not in metadata
    assert server.http.get("/.well-known/oauth-authorization-server").status_code == 404


def test_the_consent_form_works_as_plain_html_and_keeps_the_state_as_text(server):
    state = '"><script>alert(1)</script>'
    request = server.authorization_request(state=state)
    page = server.http.get(
        server.oauth_path("authorize"), params=request, headers={"Accept-Language": "de"}
    )
    assert "<script>" not in page.text
    assert "mit SkillPilot verbinden" in page.text
    assert "form-action" not in page.headers["content-security-policy"]

    fields = {
        name: unescape(value)
        for name, value in re.findall('hidden" name="(.*?)" value="(.*?)"', page.text)
    }
    assert fields == request
    callback = server.authorize(**fields)
    assert (callback["state"], callback["iss"]) == (state, server.host().issuer)
    assert works(server, server.exchange(callback["code"]).json()["access_token"])


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"deny": "1"}, "access_denied"),
        ({"code_challenge": None, "code_challenge_method": None}, "invalid_request"),
        ({"code_challenge_method": "plain"}, "invalid_request"),
        ({"code_challenge_method": None}, "invalid_request"),
        ({"scope": "admin"}, "invalid_scope"),
        ({"scope": "admin offline_access"}, "invalid_scope"),
        ({"scope": "openid skillpilot.open.v1.read"}, "invalid_scope"),
        ({"resource": "http://127.0.0.1:8000/api/open/mcp"}, "invalid_target"),
        ({"resource": "http://127.0.0.1:8000/MCP"}, "invalid_target"),
        ({"resource": ["http://127.0.0.1:8000/mcp"] * 2}, "invalid_target"),
        ({"response_type": "token"}, "unsupported_response_type"),
    ],
)
def test_a_refused_authorization_tells_the_callback_and_names_the_issuer(server, changes, expected):
    callback = server.authorize(**changes)
    assert (callback["error"], callback["iss"], callback["state"]) == (
        expected,
        server.host().issuer,
        "the state",
    )
    assert "code" not in callback


@pytest.mark.parametrize(
    "changes",
    [
        {"client_id": "other"},
        {"redirect_uri": None},
        {"redirect_uri": "https://chatgpt.com/connector_platform_oauth_redirect/"},
        {"redirect_uri": "https://elsewhere.example/", "response_type": "token"},
    ],
)
def test_an_untrusted_callback_is_never_redirected_to(server, changes):
    response = server.http.post(
        server.oauth_path("authorize"), data=server.authorization_request(**changes)
    )
    assert (response.status_code, response.headers.get("location")) == (400, None)


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"code_verifier": "w" * 50}, (400, "invalid_grant")),
        ({"code_verifier": None}, (400, "invalid_request")),
        ({"redirect_uri": "http://127.0.0.1:8765/callback"}, (400, "invalid_grant")),
        ({"resource": "http://127.0.0.1:8000"}, (400, "invalid_target")),
        ({"resource": " http://127.0.0.1:8000/mcp"}, (400, "invalid_target")),
        ({"auth": ("skillpilot-openai-v1", "wröng")}, (401, "invalid_client")),
        ({"auth": None, "client_id": "skillpilot-openai-v1"}, (401, "invalid_client")),
        ({"grant_type": "client_credentials"}, (400, "unsupported_grant_type")),
        ({"grant_type": 'ü"\0'}, (400, "unsupported_grant_type")),
    ],
)
def test_a_faulty_exchange_is_refused(server, changes, expected):
    assert error(server.exchange(server.authorize()["code"], **changes)) == expected


def test_an_exchange_needs_no_callback_but_still_its_verifier(server):
    unproven = server.exchange(server.authorize()["code"], redirect_uri=None, code_verifier=None)
    assert error(unproven) == (400, "invalid_request")
    assert server.exchange(server.authorize()["code"], redirect_uri=None).status_code == 200


def test_chatgpts_client_may_not_send_its_secret_in_the_form(server):
    host = server.host()
    form = {"auth": None, "client_id": host.client_id, "client_secret": host.client_secret}
    refusal = server.exchange(server.authorize()["code"], **form)
    assert error(refusal) == (401, "invalid_client")
    assert re.findall(r"client_secret_\w+", refusal.text) == ["client_secret_basic"]


def test_replaying_a_code_revokes_its_tokens(server):
    code = server.authorize()["code"]
    tokens = server.exchange(code).json()
    assert error(server.exchange(code)) == (400, "invalid_grant")
    assert not works(server, tokens["access_token"])


def test_codes_and_tokens_expire(server, clock):
    code, tokens = server.authorize()["code"], server.sign_in()
    assert tokens["expires_in"] == 3600
    clock.shift(timedelta(minutes=59))
    assert error(server.exchange(code)) == (400, "invalid_grant")
    assert works(server, tokens["access_token"])
    clock.shift(timedelta(minutes=1))
    assert not works(server, tokens["access_token"])
    clock.shift(timedelta(days=30, hours=-1))
    assert error(server.refresh(tokens["refresh_token"])) == (400, "invalid_grant")


def test_parallel_refreshes_all_hold_and_a_late_reuse_revokes_the_family(server, clock):
    first, unrelated = server.sign_in(), server.sign_in()
    with ThreadPoolExecutor(4) as pool:
        pairs = [each.json() for each in pool.map(server.refresh, [first["refresh_token"]] * 4)]
    clock.shift(76)
    pairs.append(server.refresh(first["refresh_token"]).json())
    assert len({pair["refresh_token"] for pair in pairs}) == 5
    pairs += [server.refresh(pair["refresh_token"]).json() for pair in pairs]
    assert all(works(server, pair["access_token"]) for pair in pairs)

    clock.shift(45)
    assert error(server.refresh(first["refresh_token"])) == (400, "invalid_grant")
    assert not any(works(server, pair["access_token"]) for pair in pairs)
    assert error(server.refresh(pairs[-1]["refresh_token"])) == (400, "invalid_grant")
    assert works(server, unrelated["access_token"])


def test_a_refresh_can_change_neither_resource_nor_widen_the_scope(server):
    host = server.host()
    token = server.sign_in(scope=host.read_scope)["refresh_token"]
    assert error(server.refresh(token, resource="https://other.example/mcp")) == (
        400,
        "invalid_target",
    )
    assert error(server.refresh(token, scope=host.write_scope)) == (400, "invalid_scope")
    assert server.refresh(token, resource=host.mcp_url).json()["scope"] == host.read_scope


def test_introspection_and_revocation(server):
    tokens = server.sign_in()
    access, refresh = tokens["access_token"], tokens["refresh_token"]
    facts = server.as_client("introspect", token=access).json()
    assert (facts["active"], facts["aud"]) == (True, server.host().mcp_url)
    assert server.as_client("introspect", token=access, auth=None).status_code == 401
    assert server.as_client("revoke", token=access, auth=None).status_code == 401

    assert server.as_client("revoke", token=access).status_code == 200
    assert server.as_client("introspect", token=access).json() == {"active": False}
    renewed = server.refresh(refresh).json()
    assert server.as_client("revoke", token=renewed["refresh_token"]).status_code == 200
    assert not works(server, renewed["access_token"])
    assert server.as_client("revoke", token="unknown").status_code == 200


def test_a_token_is_bound_to_the_resource_that_it_was_issued_for(start):
    token = start().sign_in()["access_token"]
    assert works(start(), token)
    assert not works(start(openai_coach_v1_mcp_url="https://mcp.example.org/mcp"), token)


def test_an_oversized_form_is_refused(server):
    assert error(server.as_client("token", code="x" * 300_000)) == (413, "invalid_request")


def test_a_narrow_refresh_does_not_narrow_the_grant(server):
    host = server.host()
    narrow = server.refresh(server.sign_in()["refresh_token"], scope=host.read_scope).json()
    assert narrow["scope"] == host.read_scope
    assert (
        server.refresh(narrow["refresh_token"]).json()["scope"]
        == f"{host.read_scope} {host.write_scope}"
    )
