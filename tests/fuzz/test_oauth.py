"""The OAuth endpoints and registration. The server is in this process, with a stand-in resolver."""

import itertools
import json
from urllib.parse import quote

import pytest
from hypothesis import strategies as st

from skillpilot.access.oauth import grants
from skillpilot.access.oauth.client import Client
from tests.fuzz.budget import explore
from tests.fuzz.oauth import (
    ENDPOINTS,
    OAUTH_EXAMPLES,
    Approval,
    Exchange,
    Refresh,
    callback_fields,
    check_answer,
)
from tests.fuzz.oauth_inputs import CLAIM_CHANGES, CLIENT_ADDRESSES, NOT_METADATA
from tests.support.documents import NAME, app_site
from tests.support.oauth import works
from tests.support.server import CALLBACK, in_process


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Its resolver knows no name, so no drawn address leads to a connection."""
    with (
        pytest.MonkeyPatch.context() as patch,
        app_site(tmp_path_factory.mktemp("site"), patch) as running,
    ):
        running.own_names, running.names = running.names, {}
        yield running


@pytest.fixture(scope="module")
def server(new_storage, site):
    with in_process(**new_storage(), claude_coach_v1_enabled=True) as running:
        yield running


def ask(server, client_id, callback):
    request = server.authorization_request("open", client_id=client_id, redirect_uri=callback)
    return check_answer(server.http.get(server.oauth_path("authorize", "open"), params=request))


def sign_in(server, client_id, callback, secret=None):
    """An app that was accepted gets from the consent page to a token that works."""
    assert ask(server, client_id, callback).status_code == 200
    names = {"client_id": client_id, "redirect_uri": callback}
    request = server.authorization_request("open", **names)
    approved = check_answer(server.http.post(server.oauth_path("authorize", "open"), data=request))
    assert approved.headers["location"].startswith(callback), "Sent elsewhere"
    code = callback_fields(approved)["code"]
    exchanged = server.exchange(code, "open", auth=None, client_secret=secret, **names)
    token = check_answer(exchanged).raise_for_status().json()["access_token"]
    assert works(server, token, "open")
    return token


def bodies(valid):
    return CLAIM_CHANGES.map(lambda changes: json.dumps(valid | changes).encode())


@pytest.mark.parametrize("provider", ["openai", "claude", "open"])
@pytest.mark.parametrize("endpoint", ENDPOINTS)
def test_a_changed_request_gets_a_proper_answer_and_nothing_unproven(server, endpoint, provider):
    endpoint(server, provider).fuzz()


def test_an_app_is_refused_or_can_sign_in_and_unregister(server):
    registered = []

    def unregister(token):
        url, headers = server.oauth_path("registration", "open"), {"Authorization": token}
        return check_answer(server.http.delete(url, headers=headers)).status_code

    def attempt(drawn):
        body, surplus = drawn
        answer = check_answer(server.http.post(server.oauth_path("register", "open"), content=body))
        if answer.is_success:
            registered.append(app := answer.json())
            for callback in app["redirect_uris"]:
                token = sign_in(server, app["client_id"], callback, app.get("client_secret"))
            bearer = f"Bearer {app['registration_access_token']}"
            assert [unregister(bearer + quote(surplus)), unregister(bearer)] == [401, 204]
            assert not works(server, token, "open")

    valid = bodies({"redirect_uris": [CALLBACK]})
    explore("register", st.tuples(valid, st.binary(min_size=1)), attempt, 2 * OAUTH_EXAMPLES)
    explore("no metadata", st.tuples(NOT_METADATA, st.just(b"x")), attempt, OAUTH_EXAMPLES)
    assert registered


def test_a_document_is_refused_or_lets_its_app_sign_in(server, site, monkeypatch):
    """Here the resolver knows the test's own site, and the client's address is never drawn."""
    monkeypatch.setattr(site, "names", site.own_names)
    numbers, accepted = itertools.count(), []

    def attempt(drawn):
        client_id = f"{site.url}?{next(numbers)}"  # A new one, since documents are kept.
        is_metadata = isinstance(drawn, dict)
        document = site.document | {"client_id": client_id} | (drawn if is_metadata else {})
        body = json.dumps(document).encode() if is_metadata else drawn
        monkeypatch.setattr(site, "answer", lambda request: request.reply(body))
        listed = document["redirect_uris"]
        callback = listed[0] if isinstance(listed, list) and listed else CALLBACK
        if ask(server, client_id, ascii(callback).strip("'")).is_success:
            accepted.append(sign_in(server, client_id, callback))

    explore("document", CLAIM_CHANGES, attempt, OAUTH_EXAMPLES)
    explore("no document", NOT_METADATA, attempt, OAUTH_EXAMPLES // 2)
    assert accepted and NAME in site.lookups


def test_an_address_without_a_document_names_no_app(server, site):
    lookups, connections = len(site.lookups), site.connections

    def attempt(client_id):
        assert ask(server, client_id, CALLBACK).status_code == 400

    attempt("https://other.example/client.json")
    explore("client address", CLIENT_ADDRESSES, attempt, 2 * OAUTH_EXAMPLES)
    assert len(site.lookups) > lookups and site.connections == connections


@pytest.mark.parametrize(
    ("owner", "check", "endpoint", "complaint"),
    [
        (Client, "check_client_secret", Refresh, "without the right .*password"),
        (Client, "check_redirect_uri", Approval, "Sent elsewhere"),
        (grants.S256Only, "validate_code_verifier", Exchange, "without the right .*verifier"),
    ],
)
def test_a_check_that_is_left_out_is_found(server, monkeypatch, owner, check, endpoint, complaint):
    monkeypatch.setattr(owner, check, lambda *arguments: True)
    with pytest.raises(AssertionError, match=complaint):
        endpoint(server, "openai").fuzz()


def test_an_exchange_that_ignores_the_callback_is_found(server, monkeypatch):
    monkeypatch.setattr(grants.Code, "get_redirect_uri", lambda code: None)
    with pytest.raises(AssertionError, match=r"without the right .*redirect_uri"):
        Exchange(server, "openai").fuzz()
