"""Dynamic registration at the open endpoint."""

from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

import pytest

from skillpilot.access.housekeeping import clean_up
from skillpilot.access.oauth import registry
from skillpilot.store.migrate import open_database
from tests.support.leaks import dump_of
from tests.support.oauth import PublicApp, error, works

REGISTER = "/api/open/oauth2/register"


def test_only_the_open_issuer_offers_registration(every):
    for provider, host in every.deployment.hosts.items():
        path = f"/.well-known/oauth-authorization-server{host.profile.issuer_path}"
        metadata, is_open = every.http.get(path).json(), provider == "open"
        assert ("registration_endpoint" in metadata) == is_open
        assert ("client_id_metadata_document_supported" in metadata) == is_open
        assert ("none" in metadata["token_endpoint_auth_methods_supported"]) == is_open
        answer = every.http.post(every.oauth_path("register", provider), json={})
        assert answer.status_code == (400 if is_open else 404)


@pytest.mark.parametrize(
    "callback",
    [
        "https://claude.ai/api/mcp/auth_callback",
        "https://chat.example:8443/oauth/clients/mcp:1/callback?tenant=a",
        "http://127.0.0.1:33418/",
        "http://localhost/callback",
        "http://[::1]:5000/callback",
        "cursor://anysphere.cursor-mcp/oauth/callback",
        "com.example.app:/oauth",
    ],
)
def test_a_public_app_signs_in_with_the_callbacks_that_apps_have(server, callback):
    app = PublicApp.registered(server, callback)
    assert (urlsplit(callback).netloc or callback) in app.ask().text.partition("<form")[0]
    request = server.authorization_request("open", client_id=app.client_id, redirect_uri=callback)
    answer = server.http.post(server.oauth_path("authorize", "open"), data=request)
    assert answer.headers["location"].startswith(callback)
    renewed = app.refresh(app.sign_in()["refresh_token"]).json()
    assert works(server, renewed["access_token"], "open")


@pytest.mark.parametrize(
    "callback",
    [
        "javascript:alert(1)",
        "javascript://app.example/%0aalert(1)",
        "JavaScript://app.example/",
        " javascript://app.example/",
        "java\tscript://app.example/",
        "data:/text,x",
        "vbscript://x/",
        "file:///etc/passwd",
        "blob://x/",
        "intent://x/",
        "ms-msdt:/id",
        "ftp://app.example/",
        "http://app.example/callback",
        "http://127.0.0.1.app.example/",
        "http://localhost@app.example/",
        "https://trusted.example@app.example/",
        "https://app.example\\@trusted.example/",
        "https://%61pp.example/",
        "https://äpp.example/",
        "https://app.example:99999/",
        "https://[broken/",
        "https:/callback",
        "https://app.example/#fragment",
        "https://app.example/?error=mine",
        "https://app.example/\r\nSet-Cookie: a=b",
        "https://app.example/" + "a" * 500,
        "/callback",
        7,
    ],
)
def test_a_callback_that_is_no_apps_is_refused(server, callback):
    answer = server.register(redirect_uris=["https://app.example/", callback])
    assert error(answer) == (400, "invalid_redirect_uri")


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"redirect_uris": None}, (400, "invalid_redirect_uri")),
        ({"redirect_uris": "https://app.example/"}, (400, "invalid_redirect_uri")),
        ({"redirect_uris": ["https://app.example/"] * 11}, (400, "invalid_redirect_uri")),
        ({"client_name": "n" * 101}, (400, "invalid_client_metadata")),
        ({"client_name": ["n"]}, (400, "invalid_client_metadata")),
        ({"grant_types": ["client_credentials"]}, (400, "invalid_client_metadata")),
        ({"response_types": ["token"], "grant_types": []}, (400, "invalid_client_metadata")),
        ({"response_types": ['"ü" code'], "grant_types": []}, (400, "invalid_client_metadata")),
        ({"token_endpoint_auth_method": "private_key_jwt"}, (400, "invalid_client_metadata")),
        ({"software_id": "x" * 16 * 1024}, (413, "invalid_request")),
    ],
)
def test_faulty_metadata_is_refused(server, changes, expected):
    assert error(server.register(**changes)) == expected


@pytest.mark.parametrize("body", [b"", b"[]", b"\xff", b"[" * 9000, b'{"client_name":"\\ud800"}'])
def test_a_body_that_is_no_json_object_is_refused(server, body):
    assert error(server.http.post(REGISTER, content=body)) == (400, "invalid_client_metadata")


def test_what_an_app_asks_for_beyond_the_offer_is_replaced(server):
    answer = server.register(
        client_name=None,
        client_id="chosen",
        scope="openid admin",
        logo_uri="logo.png",
        grant_types=["authorization_code", "urn:ietf:params:oauth:grant-type:device_code"],
    )
    terms = answer.json()
    assert (answer.status_code, answer.headers["cache-control"]) == (201, "no-store")
    assert terms["grant_types"] == ["authorization_code", "refresh_token"]
    assert terms["scope"] == "skillpilot.open.v1.read skillpilot.open.v1.write offline_access"
    assert terms["client_id"] != "chosen"
    assert "no name given" in PublicApp(server, terms["client_id"]).ask().text


@pytest.mark.parametrize("method", [None, "client_secret_basic", "client_secret_post"])
def test_an_app_that_asks_for_a_secret_must_send_it_and_only_its_hash_is_kept(
    server, postgres, method
):
    terms = server.register(token_endpoint_auth_method=method).json()
    app, secret = PublicApp(server, terms["client_id"]), terms["client_secret"]
    assert error(app.exchange(app.code())) == (401, "invalid_client")
    assert error(app.exchange(app.code(), client_secret="wrong")) == (401, "invalid_client")
    assert app.exchange(app.code(), client_secret=secret).status_code == 200
    assert app.exchange(app.code(), auth=(app.client_id, secret)).status_code == 200
    stored = dump_of(server, postgres)
    assert app.client_id in stored
    assert secret not in stored and terms["registration_access_token"] not in stored


def test_a_public_app_needs_pkce(server):
    app = PublicApp.registered(server)
    assert app.ask(code_challenge=None, code_challenge_method=None).status_code == 400
    assert error(app.exchange(app.code(), code_verifier=None)) == (400, "invalid_request")
    assert error(app.exchange(app.code(), code_verifier="w" * 50)) == (400, "invalid_grant")


def test_an_app_can_neither_use_nor_end_what_was_issued_to_another(server):
    app, other = PublicApp.registered(server), PublicApp.registered(server)
    code = app.code()
    assert error(other.exchange(code)) == (400, "invalid_grant")
    tokens = app.exchange(code).json()
    assert error(other.exchange(code)) == (400, "invalid_grant")
    assert error(other.refresh(tokens["refresh_token"])) == (400, "invalid_grant")
    assert other.send("introspect", tokens["access_token"]).json() == {"active": False}
    other.send("revoke", tokens["refresh_token"])
    assert app.send("introspect", tokens["access_token"]).json()["client_id"] == app.client_id
    app.send("revoke", tokens["refresh_token"])
    assert not works(server, tokens["access_token"], "open")


def test_the_consent_page_shows_the_name_as_text(server):
    page = PublicApp.registered(server, client_name="<b>{host}</b>\u202e\0\n App").ask().text
    assert "<bdi>&lt;b&gt;{host}&lt;/b&gt; App</bdi>" in page
    assert "has not checked this app" in page


def test_a_faulty_link_never_leads_straight_to_a_strangers_site(server):
    answer = PublicApp.registered(server).ask(response_type="token")
    assert (answer.status_code, answer.headers.get("location")) == (400, None)
    local = PublicApp.registered(server, "http://127.0.0.1/callback").ask(response_type="token")
    assert "error=unsupported_response_type" in local.headers["location"]


@pytest.mark.parametrize("client_id", ["app-" + "0" * 32, "\0", "skillpilot-openai-v1"])
def test_an_unknown_app_is_refused(server, client_id):
    app = PublicApp(server, client_id)
    assert (app.ask().status_code, error(app.refresh("x"))) == (400, (401, "invalid_client"))


def test_an_unused_registration_lasts_a_day_and_a_used_one_outlasts_the_holidays(
    start, clock, postgres
):
    server = start()
    unused, used = PublicApp.registered(server), PublicApp.registered(server)
    used.sign_in()
    clock.shift(timedelta(days=1))
    assert (unused.ask().status_code, used.ask().status_code) == (400, 200)
    clock.shift(timedelta(days=178))
    used.sign_in()
    clock.shift(timedelta(days=179))
    database = open_database(server.deployment.database_url)
    with database.write() as connection:
        clean_up(connection, datetime.now(UTC))
    database.close()
    assert unused.client_id not in dump_of(server, postgres)
    assert used.ask().status_code == 200
    clock.shift(timedelta(days=1))
    assert used.ask().status_code == 400


def test_a_flood_displaces_only_the_oldest_unused_registrations(start, monkeypatch):
    monkeypatch.setattr(registry, "MAX_UNUSED", 2)
    server = start()
    used = PublicApp.registered(server)
    used.sign_in()
    flood = [PublicApp.registered(server) for _ in range(4)]
    assert [app.ask().status_code for app in [used, *flood]] == [200, 400, 400, 200, 200]


def test_a_peer_has_a_quota_of_registrations(start):
    server = start(rate_limit_enabled=True, rate_limit_registrations="2/hour")
    answers = [server.register() for _ in range(3)]
    assert [each.status_code for each in answers] == [201, 201, 429]
    assert int(answers[-1].headers["retry-after"]) > 0


def test_an_app_deletes_its_registration_with_all_its_tokens(server):
    terms = server.register(token_endpoint_auth_method="none").json()
    app, bystander = PublicApp(server, terms["client_id"]), PublicApp.registered(server).sign_in()
    access = app.sign_in()["access_token"]

    def delete(token):
        bearer = {"Authorization": f"Bearer {token}"}
        return server.http.delete(terms["registration_client_uri"], headers=bearer).status_code

    assert [delete(access), delete(terms["registration_access_token"])] == [401, 204]
    assert (works(server, access, "open"), app.ask().status_code) == (False, 400)
    assert works(server, bystander["access_token"], "open")


@pytest.mark.parametrize(("decision", "answer"), [({}, "code="), ({"deny": "1"}, "error=")])
@pytest.mark.parametrize(
    ("callback", "joint"),
    [
        ("my-app://", "?"),
        ("my-app:///signed-in", "?"),
        ("https://app.example/callback;", "?"),
        ("https://app.example/callback?", ""),
        ("https://app.example/callback?flag&next=/a%20b&raw=%ff", "&"),
    ],
)
def test_the_answer_goes_to_the_callback_as_it_was_registered(
    server, callback, joint, decision, answer
):
    app = PublicApp.registered(server, callback)
    request = server.authorization_request("open", client_id=app.client_id, redirect_uri=callback)
    sent = server.http.post(server.oauth_path("authorize", "open"), data=request | decision)
    assert sent.headers["location"].startswith(callback + joint + answer)
    assert sent.headers["location"].count("&iss=") == 1
