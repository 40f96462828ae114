from datetime import UTC, datetime

import pytest
import time_machine
from starlette.testclient import TestClient

from skillpilot.access.throttle import peer_key
from skillpilot.serving.binding import QUOTAS
from skillpilot_generated.cockpit_v1.routes import ROUTES
from tests.support.actions import Actions, Visible, new_start_code, visible
from tests.support.chat import TOOLS
from tests.support.cockpit import Cockpit

UNKNOWN_SESSION = "sps_" + "A" * 43


@pytest.fixture
def clock():
    """It stands still, so that a limit's minute cannot run out on a slow machine."""
    with time_machine.travel(datetime.now(UTC), tick=False) as clock:
        yield clock


@pytest.fixture
def limited(start, clock):
    return lambda **rates: start(
        rate_limit_enabled=True,
        **{f"rate_limit_{name}": f"{count}/minute" for name, count in rates.items()},
    )


def statuses(attempt, times=3):
    responses = [attempt() for _ in range(times)]
    for response in responses:
        assert (response.status_code == 429) == (
            0 < int(response.headers.get("retry-after", 0)) <= 60
        )
    return [response.status_code for response in responses]


def context_call(server, session):
    return server.rpc(
        "tools/call", {"name": TOOLS["context"], "arguments": {"learningSessionId": session}}
    )


def test_each_group_of_routes_has_its_own_limit_which_passes(limited, clock):
    server = limited(mcp=2, actions=2, public=2)
    gpt = visible(server, language="de")
    assert statuses(lambda: server.rpc("tools/list")) == [200, 200, 429]
    assert statuses(lambda: gpt.send("state")) == [200, 200, 429]
    assert "Zu viele" in gpt.responses[-1].json()["message"]
    assert statuses(lambda: server.http.get("/docs")) == [200, 200, 429]
    assert statuses(lambda: server.http.get("/health/ready")) == [200, 200, 200]
    clock.shift(61)
    assert server.rpc("tools/list").status_code == 200


@pytest.mark.parametrize(
    ("proxy", "expected"), [("127.0.0.1", [200, 200, 200]), ("192.0.2.1", [200, 429, 429])]
)
def test_a_forwarded_address_counts_only_from_a_configured_proxy(limited, proxy, expected):
    http = TestClient(limited(public=1).http.app, client=(proxy, 1))
    chains = iter(f"198.51.100.1, 203.0.113.{number}" for number in range(3))
    assert (
        statuses(lambda: http.get("/docs", headers={"X-Forwarded-For": next(chains)})) == expected
    )


def test_an_ipv6_network_is_one_peer():
    assert peer_key("2001:db8::1") == peer_key("2001:db8::ffff:2") != peer_key("2001:db8:0:1::1")
    assert peer_key("::ffff:192.0.2.1") == "192.0.2.1"


def test_one_busy_session_does_not_slow_another(limited):
    server = limited(session=2)
    chat, gpt = server.chat(), visible(server)
    assert statuses(lambda: context_call(server, chat.session)) == [200, 200, 429]
    assert statuses(lambda: gpt.send("mastery", {"goalId": "g"})) == [409, 409, 429]
    assert server.chat(chat.learner).context()["requiredAction"] == "setCurriculum"


GUESSES = {
    "id": (404, lambda server: server.launch("00000000-0000-4000-8000-000000000000")),
    "id as bearer": (
        401,
        lambda server: server.http.get("/api/ui/me", headers={"Authorization": "Bearer x"}),
    ),
    "mcp session": (200, lambda server: context_call(server, UNKNOWN_SESSION)),
    "gpt session": (401, lambda server: Visible(server, UNKNOWN_SESSION).send("state")),
    "action key": (401, lambda server: server.http.get("/api/ai/en/landscapes")),
    "access token": (401, lambda server: server.rpc("tools/list", token="wrong")),
    "client secret": (
        401,
        lambda server: server.refresh("x", auth=(server.host().client_id, "wrong")),
    ),
    "metrics token": (401, lambda server: server.http.get("/metrics")),
}


@pytest.mark.parametrize("kind", GUESSES)
def test_wrong_guesses_are_limited_and_valid_credentials_still_work(limited, kind):
    server, (status, guess) = limited(guesses=2), GUESSES[kind]
    assert statuses(lambda: guess(server)) == [status, status, 429]
    assert server.chat().context()["requiredAction"] == "setCurriculum"
    assert visible(server).call("state")["requiredAction"] == "setCurriculum"


def test_an_expired_token_is_no_guess_so_its_host_always_hears_that_it_must_refresh(limited, clock):
    server = limited(guesses=1)
    token = server.sign_in()["access_token"]
    clock.shift(3600)
    assert statuses(lambda: server.rpc("tools/list", token=token)) == [401, 401, 401]


def test_the_start_code_budget_is_checked_before_the_lookup(limited, clock):
    server = limited(start_code_guesses=2)
    door, code = Actions(server, "/api/ai/en"), new_start_code(server, server.new_learner())
    assert statuses(lambda: door.send("chat-start/redeem", {"startCode": "SP-0000-0000"})) == [
        404,
        404,
        429,
    ]
    door.call("chat-start/redeem", 429, startCode=code)
    clock.shift(61)
    door.call("chat-start/redeem", startCode=code)


def test_creating_learners_and_granting_consent_have_quotas(limited):
    server = limited(new_learners=2, consents=2)
    assert statuses(lambda: server.http.post("/api/ui/learners")) == [200, 200, 429]
    assert statuses(
        lambda: server.http.post(
            server.oauth_path("authorize"), data=server.authorization_request()
        )
    ) == [303, 303, 429]


def test_a_revoked_token_is_no_guess_either(limited):
    server = limited(guesses=1)
    tokens = server.sign_in()
    server.as_client("revoke", token=tokens["refresh_token"])
    assert statuses(lambda: server.rpc("tools/list", token=tokens["access_token"])) == [401] * 3


def test_strangers_use_up_no_quota_and_every_quota_has_its_operation(limited):
    server = limited(imports=1)
    assert (
        statuses(lambda: server.http.post("/api/ui/me/import", content=b" " * 300_000)) == [401] * 3
    )
    cockpit = Cockpit(server)
    export = cockpit.get("export")
    assert statuses(lambda: cockpit.send("POST", "import", export)) == [200, 429, 429]
    assert QUOTAS.keys() <= {route.operation_id for route in ROUTES}
