"""Client ID metadata documents, and the guard on fetching them."""

import gzip
import json
from concurrent.futures import ThreadPoolExecutor
from ipaddress import ip_address
from threading import Event

import pytest

from skillpilot.access.oauth import fetching
from skillpilot.access.oauth.fetching import is_public
from skillpilot.access.oauth.freshness import fresh_seconds
from tests.support.documents import ADDRESS, NAME, app_site
from tests.support.oauth import PublicApp, error, works


@pytest.fixture
def site(tmp_path, monkeypatch):
    for limit in ("TOTAL_SECONDS", "_CONNECT_SECONDS"):  # A busy machine can miss the real limits.
        monkeypatch.setattr(fetching, limit, 60)
    with app_site(tmp_path, monkeypatch) as running:
        yield running


@pytest.fixture
def app(start, site):
    return PublicApp(start(), site.url)


def refusal(app):
    page = app.ask()
    assert (page.status_code, page.headers.get("location")) == (400, None)
    return page.text


def test_an_app_signs_in_by_its_document_which_is_fetched_once_from_the_checked_address(app, site):
    page = app.ask().text
    assert "<bdi>Described app</bdi>" in page and f"<dd>{NAME}</dd>" in page
    assert works(app.server, app.sign_in()["access_token"], "open")
    [request] = site.requests
    assert (site.lookups, request.headers["host"]) == ([NAME], f"{NAME}:{site.server_port}")


def test_only_the_documents_callbacks_count(app):
    assert app.ask(redirect_uri="http://127.0.0.1:50123/callback").status_code == 200
    assert app.ask(redirect_uri="https://other.example/callback").status_code == 400


def test_a_changed_document_counts_after_five_minutes_and_tokens_do_not_need_it(app, site, clock):
    tokens = app.sign_in()
    site.answer = lambda request: request.reply(status=404)
    clock.shift(301)
    assert "status 404" in refusal(app)
    assert app.refresh(tokens["refresh_token"]).status_code == 200
    other = PublicApp(app.server, f"{site.url}?other")
    assert error(other.refresh(tokens["refresh_token"])) == (400, "invalid_grant")
    assert len(site.requests) == 2


@pytest.mark.parametrize(
    "client_id",
    [
        "https://claude.ai/oauth/claude-code-client-metadata",
        "https://chatgpt.com/oauth/codex/client.json",
    ],
)
def test_known_local_apps_need_no_fetch_for_their_usual_callback(start, site, client_id):
    app = PublicApp(start(), client_id, "http://localhost:50123/callback")
    assert works(app.server, app.sign_in()["access_token"], "open") and site.lookups == []
    assert app.ask(redirect_uri="http://localhost:50123/other").status_code == 400
    assert len(site.lookups) == 1


def test_an_app_that_prefers_assertions_may_fall_back_on_no_secret(app, site):
    site.document["token_endpoint_auth_method"] = "private_key_jwt"
    assert "authentication method" in refusal(app)
    site.document["token_endpoint_auth_methods_supported"] = ["none", "private_key_jwt"]
    assert app.sign_in()["access_token"]


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"client_id": "https://other.example/client.json"}, "its own address"),
        ({"client_name": None}, "client_name"),
        ({"client_name": " "}, "client_name"),
        ({"client_secret": "shared"}, "no secret"),
        ({"token_endpoint_auth_method": "client_secret_basic"}, "no secret"),
        ({"redirect_uris": ["javascript://app.example/"]}, "A callback must"),
        ({"padding": "x" * 16 * 1024}, "larger than 16 KiB"),
    ],
)
def test_a_faulty_document_is_refused(app, site, changes, named):
    site.document |= changes
    assert named in refusal(app)


def test_a_document_must_name_its_app(app, site):
    del site.document["client_name"]
    assert "client_name" in refusal(app)


@pytest.mark.parametrize(
    ("control", "fetches"), [("max-age=3600", [1, 1, 2]), ("no-store", [1, 2, 3])]
)
def test_a_document_is_kept_as_long_as_its_site_says(app, site, clock, control, fetches):
    body = json.dumps(site.document).encode()
    site.answer = lambda request: request.reply(body, Cache_Control=control)
    for seconds, expected in zip((0, 3500, 200), fetches, strict=True):
        clock.shift(seconds)
        assert (app.ask().status_code, len(site.requests)) == (200, expected)


NOON, ONE = "Fri, 01 Jan 2027 12:00:00 GMT", "Fri, 01 Jan 2027 13:00:00 GMT"


@pytest.mark.parametrize(
    ("headers", "seconds"),
    [
        ({"cache-control": "public"}, 300),
        ({"cache-control": "public, Max-Age=600", "age": "100"}, 500),
        ({"cache-control": "max-age=" + "9" * 400, "age": "1"}, 86_400),
        ({"cache-control": "max-age=600, no-cache"}, 0),
        ({"cache-control": "max-age=soon"}, 0),
        ({"cache-control": "max-age=0", "date": NOON, "expires": ONE}, 0),
        ({"date": NOON, "expires": ONE}, 3600),
        ({"expires": "0"}, 0),
    ],
)
def test_how_long_a_document_is_fresh(headers, seconds):
    assert fresh_seconds(headers) == seconds


def test_a_packed_document_is_not_unpacked(app, site):
    packed = gzip.compress(json.dumps(site.document).encode())
    site.answer = lambda request: request.reply(packed, Content_Encoding="gzip")
    assert "JSON object" in refusal(app)


@pytest.mark.parametrize(
    "client_id",
    [
        "http://app.example/client.json",
        "https://app.example",
        "https://app.example/",
        "https://app.example/a/../client.json",
        "https://app.example/%2e%2e/client.json",
        "https://user@app.example/client.json",
        "https://app.example/client.json#part",
        "https://localhost/client.json",
    ],
)
def test_an_id_that_is_no_documents_address_is_not_looked_up(server, site, client_id):
    refusal(PublicApp(server, client_id))
    assert site.lookups == []


def test_the_other_issuers_fetch_nothing(app, site):
    request = app.server.authorization_request(client_id=site.url)
    answer = app.server.http.get(app.server.oauth_path("authorize"), params=request)
    assert (answer.status_code, site.lookups) == (400, [])


def test_the_real_guard_never_connects_to_loopback_and_tells_nothing(app, site, monkeypatch):
    monkeypatch.setattr(fetching, "is_public", is_public)
    private = refusal(app)
    site.names.clear()
    assert private == refusal(app)
    assert (site.lookups, site.connections) == ([NAME, NAME], 0)


def test_one_private_address_among_public_ones_refuses_the_name(app, site):
    site.names[NAME] = [ADDRESS, "::1"]
    refusal(app)
    assert site.connections == 0


@pytest.mark.parametrize(
    "address",
    [
        *["127.0.0.2", "0.0.0.0", "10.1.2.3", "172.16.0.9", "192.168.1.9", "169.254.0.7"],
        *["100.64.0.9", "192.0.0.99", "198.18.0.9", "224.0.0.9", "240.0.0.9", "255.255.255.255"],
        *["::", "::1", "fe80::9", "fc00::9", "fec0::9", "ff0e::9", "2001:db8::9", "2001::9"],
        *["::ffff:127.0.0.1", "::127.0.0.1", "64:ff9b::10.1.2.3", "2002:a01:203::9"],
    ],
)
def test_an_address_of_an_inner_network_is_not_public(address):
    assert not is_public(ip_address(address))


@pytest.mark.parametrize("address", ["11.0.0.9", "2a00::9", "64:ff9b::11.0.0.9"])
def test_an_address_of_the_internet_is_public(address):
    assert is_public(ip_address(address))


def test_a_redirect_is_not_followed(app, site):
    site.answer = lambda request: request.reply(status=302, Location=f"{site.url}?moved")
    assert ("status 302" in refusal(app), len(site.requests)) == (True, 1)


def test_a_certificate_for_another_name_is_refused(start, site):
    site.names["other.example"] = [ADDRESS]
    refusal(PublicApp(start(), site.url.replace(NAME, "other.example")))
    assert (site.connections, site.requests) == (1, [])


def test_a_proxy_in_the_environment_is_not_used(app, site, monkeypatch):
    monkeypatch.setenv("https_proxy", f"http://{ADDRESS}:{site.server_port}")
    monkeypatch.setenv("no_proxy", "")
    assert app.ask().status_code == 200


@pytest.mark.parametrize("slow", ["resolver", "site"])
def test_the_time_limit_covers_the_whole_fetch(app, site, monkeypatch, slow):
    def trickle(request):
        request.reply()
        while not site.closing.wait(0.05):
            request.wfile.write(b" ")

    monkeypatch.setattr(fetching, "TOTAL_SECONDS", 0.5)
    site.answer = trickle
    if slow == "resolver":
        monkeypatch.setattr(fetching, "resolve", lambda name: site.closing.wait() and [])
    assert "within 0.5 seconds" in refusal(app)


def test_writes_go_on_while_a_consent_waits_for_a_document(app, site):
    asked, written, answer = Event(), Event(), site.answer

    def answer_only_after_the_write(request):
        asked.set()
        if written.wait(30):
            answer(request)

    site.answer = answer_only_after_the_write
    app.server.client("open")
    with ThreadPoolExecutor(1) as pool:
        code = pool.submit(app.code)
        assert asked.wait(30) and app.server.new_learner()
        written.set()
        assert code.result()


def test_failed_fetches_are_limited_and_stop_no_working_app(start, site, clock):
    server = start(rate_limit_enabled=True, rate_limit_registrations="2/hour")
    working = PublicApp(server, site.url)
    assert working.ask().status_code == 200
    answers = [PublicApp(server, f"{site.url}?{n}").ask().status_code for n in range(2)]
    assert (answers, len(site.requests)) == ([400, 429], 2)
    clock.shift(301)
    assert (working.ask().status_code, len(site.requests)) == (200, 3)
    assert server.register().status_code == 201
