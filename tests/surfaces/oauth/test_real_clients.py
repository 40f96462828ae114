"""What real apps send, at every issuer."""

import pytest

from tests.support.oauth import PublicApp, error, works

at_every_issuer = pytest.mark.parametrize("provider", ["openai", "claude", "open"])
PAGE = {"Origin": "https://chat.example"}


def preflight(server, path, origin=PAGE, method="POST"):
    asked = "authorization,content-type,mcp-protocol-version"
    headers = {"Access-Control-Request-Method": method, "Access-Control-Request-Headers": asked}
    answer = server.http.options(path, headers=origin | headers)
    allowed = answer.headers.get("access-control-allow-headers") == asked and answer.is_success
    assert "access-control-allow-credentials" not in answer.headers
    return allowed and reader(answer)


def reader(answer):
    return answer.headers.get("access-control-allow-origin")


@at_every_issuer
@pytest.mark.parametrize("form", [None, "{}/", "HTTP{rest}"])
def test_a_missing_or_respelled_resource_is_the_issuers_own(every, provider, form):
    url = every.host(provider).mcp_url
    resource = form and form.format(url, rest=url.removeprefix("http"))
    code = every.authorize(provider, resource=resource)["code"]
    tokens = every.exchange(code, provider, resource=resource).json()
    renewed = every.refresh(tokens["refresh_token"], provider, resource=resource).json()
    facts = every.as_client("introspect", provider, token=renewed["access_token"]).json()
    assert facts["aud"] == url


@at_every_issuer
@pytest.mark.parametrize(
    ("asked", "granted"),
    [
        ("offline_access", "{read} {write} offline_access"),
        ("openid address phone", "{read} {write}"),
        ("openid {read} {write} profile", "{read} {write}"),
        ("{read} mcp:tools offline_access", "{read} offline_access"),
        ("openid email offline_access", "{read} {write} offline_access"),
        ("", "{read} {write}"),
    ],
)
def test_the_scopes_that_exist_are_granted_and_renewed(every, provider, asked, granted):
    names = {"read": every.host(provider).read_scope, "write": every.host(provider).write_scope}
    tokens = every.sign_in(provider, scope=asked.format(**names))
    renewed = every.refresh(tokens["refresh_token"], provider, scope=asked.format(**names)).json()
    assert tokens["scope"] == renewed["scope"] == granted.format(**names)


@pytest.mark.parametrize("asked", ["openid", "{read} offline_access"])
def test_extra_scopes_never_widen_a_refresh(server, asked):
    read = server.host().read_scope
    token = server.sign_in(scope=read)["refresh_token"]
    assert server.refresh(token, scope=asked.format(read=read)).json()["scope"] == read


@pytest.mark.parametrize("provider", ["openai", "claude"])
@pytest.mark.parametrize(
    "callback",
    [
        "http://127.0.0.1:50123/callback",
        "http://localhost:50123/callback",
        "http://127.0.0.1:6274/oauth/callback",
        "http://127.0.0.1:6276/oauth/callback",
        "http://localhost:6274/oauth/callback",
    ],
)
def test_local_apps_reach_a_loopback_deployment_as_it_is(every, provider, callback):
    code = every.authorize(provider, redirect_uri=callback)["code"]
    tokens = every.exchange(code, provider, redirect_uri=callback).json()
    assert works(every, tokens["access_token"], provider)


@pytest.mark.parametrize(
    ("registered", "requested", "status"),
    [
        ("http://127.0.0.1:33418/", "http://127.0.0.1:50123", 200),
        ("http://[::1]/callback", "http://[::1]:50123/callback", 200),
        ("http://127.0.0.1/callback", "http://127.0.0.1:50123/other", 400),
        ("http://127.0.0.1/callback", "http://127.0.0.1:50123/callback?more", 400),
        ("http://127.0.0.1/callback", "http://127.0.0.1:1@app.example/callback", 400),
        ("http://127.0.0.1/callback", "http://app.example\\@127.0.0.1/callback", 400),
        ("https://app.example/callback", "https://app.example:8443/callback", 400),
    ],
)
def test_only_the_port_of_a_loopback_callback_may_differ(server, registered, requested, status):
    app = PublicApp.registered(server, registered)
    assert app.ask(redirect_uri=requested).status_code == status


def test_a_code_is_bound_to_the_port_that_it_was_sent_to(server):
    code = server.authorize(redirect_uri="http://127.0.0.1:50123/callback")["code"]
    answer = server.exchange(code, redirect_uri="http://127.0.0.1:50124/callback")
    assert error(answer) == (400, "invalid_grant")


@at_every_issuer
def test_any_page_may_discover_and_call_the_issuer_but_not_read_its_consent(every, provider):
    host = every.host(provider)
    calls = ["token", "revoke", "introspect", *["register"] * host.is_open]
    for path in (every.oauth_path(each, provider) for each in calls):
        assert preflight(every, path) == reader(every.http.post(path, headers=PAGE)) == "*"
    root = "/.well-known/oauth-authorization-server"
    for path in (host.metadata_path, root + host.profile.issuer_path, root):
        assert preflight(every, path, method="GET") == "*"
        assert reader(every.http.get(path, headers=PAGE)) == "*"
    for path in (every.oauth_path("authorize", provider), "/metrics"):
        assert not preflight(every, path) and not reader(every.http.get(path, headers=PAGE))


def test_a_page_can_read_that_it_must_wait(start):
    server = start(rate_limit_enabled=True, rate_limit_oauth="1/hour")
    _, answer = (server.http.post(server.oauth_path("token"), headers=PAGE) for _ in range(2))
    assert (answer.status_code, reader(answer)) == (429, "*")
    assert "Retry-After" in answer.headers["access-control-expose-headers"]


@at_every_issuer
def test_only_a_page_of_an_allowed_origin_reaches_an_mcp_endpoint(every, provider):
    path, local = every.host(provider).profile.mcp_path, {"Origin": "http://localhost:6274"}
    challenge = every.http.post(path, headers=local)
    assert preflight(every, path, local) == reader(challenge) == local["Origin"]
    assert "WWW-Authenticate" in challenge.headers["access-control-expose-headers"]
    answer = every.rpc("tools/list", provider=provider, headers=local)
    assert (answer.status_code, reader(answer)) == (200, local["Origin"])

    for foreign in (PAGE, {"Origin": "http://localhost:6274.chat.example"}, {"Origin": "null"}):
        answer = every.rpc("tools/list", provider=provider, headers=foreign)
        assert (answer.status_code, reader(answer)) == (403, None)
        assert not preflight(every, path, foreign)
