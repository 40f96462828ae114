import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from itertools import count

import pytest
import time_machine
from starlette.testclient import TestClient

from skillpilot import Settings
from skillpilot.access.throttle import Limit, Throttle, Throttled, peer_key
from skillpilot_generated.cockpit_v2.routes import ROUTES
from tests.support.actions import Actions, Visible, new_start_code, visible
from tests.support.chat import TOOLS
from tests.support.cockpit import Cockpit
from tests.support.oauth import PublicApp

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
    "action key": (401, lambda server: server.http.get("/api/ai/en/landscapes")),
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


def test_strangers_and_faulty_files_use_up_no_imports(limited):
    server = limited(imports=1)
    assert (
        statuses(lambda: server.http.post("/api/ui/me/import", content=b" " * 300_000)) == [401] * 3
    )
    cockpit = Cockpit(server)
    assert statuses(lambda: cockpit.send("POST", "import", {"format": "none"})) == [400] * 3
    export = cockpit.get("export/v3")
    assert statuses(lambda: cockpit.send("POST", "import", export)) == [200, 429, 429]


def test_an_address_can_store_only_so_many_bytes(start, clock):
    server = start(rate_limit_enabled=True, rate_limit_imported_mb="1/day")
    small = json.dumps(Cockpit(server).get("export/v3")).encode()

    def bring(content):
        return Cockpit(server).send("POST", "import", content=content)

    large = small.ljust(400_000)
    assert [bring(large + b"x").status_code for _ in range(3)] == [400] * 3
    assert [bring(each).status_code for each in (large, large, large, small)] == [
        200,
        200,
        429,
        200,
    ]
    clock.shift(int(bring(large).headers["retry-after"]))
    assert bring(large).status_code == 200


def test_every_operation_that_takes_a_join_code_limits_guessing():
    taking = [route for route in ROUTES if "unknown_join_code" in route.errors]
    assert taking and all("join_code_guesses" in route.quotas for route in taking)


def test_refused_requests_spend_no_quota(limited):
    server = limited(new_learners=1, consents=1, registrations=1)
    authorize, request = server.oauth_path("authorize"), server.authorization_request()
    post = server.http.post
    assert statuses(lambda: post("/api/ui/learners", content=b"{")) == [400] * 3
    assert statuses(lambda: post(authorize, data=request | {"client_id": "x"})) == [400] * 3
    assert statuses(lambda: post(authorize, data=request | {"scope": "x"})) == [303] * 3
    assert statuses(lambda: post(authorize, data=request | {"deny": "1"})) == [303] * 3
    assert statuses(lambda: server.register(redirect_uris=[])) == [400] * 3
    assert server.new_learner() and server.authorize()["code"]
    assert server.register().status_code == 201


def test_a_flood_of_refused_requests_stops_only_refused_requests(limited):
    server = limited(public=2, mcp=2)
    assert statuses(lambda: server.http.get("/nothing")) == [404, 404, 429]
    assert statuses(lambda: server.http.get("/docs")) == [200, 200, 429]
    assert statuses(lambda: server.http.post("/mcp")) == [401] * 3
    assert server.rpc("tools/list").status_code == 200


@pytest.mark.parametrize(
    "foreign",
    [
        {"Origin": "https://other.example"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site", "Origin": "http://127.0.0.1:3000"},
    ],
)
def test_another_sites_page_spends_nothing_of_its_visitors(limited, foreign):
    server = limited(new_learners=1, consents=1, public=1, guesses=1, join_code_guesses=1)
    page = TestClient(server.http.app, str(server.http.base_url), headers=foreign)
    page.follow_redirects = False
    authorize, request = server.oauth_path("authorize"), server.authorization_request()
    assert statuses(lambda: page.post("/api/ui/learners")) == [403] * 3
    assert statuses(lambda: page.post(authorize, data=request)) == [303, 429, 429]
    assert statuses(lambda: page.get("/docs")) == [200, 429, 429]
    assert statuses(lambda: page.get("/api/ui/me")) == [401, 429, 429]
    assert server.new_learner() and server.authorize()["code"]
    link = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    assert server.http.get("/docs", headers=link).status_code == 200
    assert server.http.get("/api/ui/me").status_code == 401


@pytest.mark.parametrize(
    "own",
    [
        {"Sec-Fetch-Site": "same-origin", "Origin": "null"},
        {"Origin": "null", "Content-Type": "application/json"},
        {"Origin": "http://127.0.0.1:8000", "Host": "behind-a-proxy"},
        {"Origin": "http://localhost:8000", "Host": "localhost:8000"},
    ],
)
def test_our_own_page_is_known_in_older_browsers_too(server, own):
    assert server.http.post("/api/ui/learners", headers=own, content=b"{}").status_code == 200


def test_one_user_of_a_hosted_app_takes_no_answer_from_the_others(limited):
    server = limited(guesses=2)
    assert statuses(lambda: context_call(server, UNKNOWN_SESSION)) == [200, 200, 429]
    assert statuses(lambda: server.rpc("tools/list", token="wrong")) == [401] * 3
    assert statuses(lambda: Visible(server, UNKNOWN_SESSION).send("state")) == [401] * 3
    assert statuses(lambda: PublicApp(server, "app-ended").refresh("x")) == [401] * 3
    server.forget_tokens()
    assert "SESSION_REQUIRED" in context_call(server, UNKNOWN_SESSION).text


@pytest.mark.parametrize("quota", sorted(set(Limit) - {Limit.IMPORTED_MB}), ids=str)
def test_no_default_keeps_anybody_waiting_over_a_minute(quota, clock):
    throttle = Throttle(Settings())
    throttle.spend(quota, "school", 10**9)
    clock.shift(wait := wait_of(throttle, quota))
    assert 0 < wait <= 60 and wait_of(throttle, quota) == 0


def test_a_quota_refills_at_its_rate_and_no_further_than_its_amount(clock):
    throttle = Throttle(Settings(rate_limit_consents="120/hour"))

    def take_all():
        return next(n for n in count() if wait_of(throttle, Limit.CONSENTS))

    taken = []
    for seconds in (0, 29, 2, 600, 3000, 3000, 3 * 3600):
        clock.shift(seconds)
        taken.append(take_all())
    assert taken == [120, 0, 1, 20, 100, 100, 120]


def test_parallel_requests_cannot_overdraw(clock):
    throttle = Throttle(Settings(rate_limit_consents="50/hour"))
    with ThreadPoolExecutor(8) as pool:
        waits = list(pool.map(lambda _: wait_of(throttle, Limit.CONSENTS), range(400)))
    assert waits.count(0) == 50


def wait_of(throttle, quota):
    try:
        throttle.spend(quota, "school")
    except Throttled as error:
        return error.retry_after
    return 0
