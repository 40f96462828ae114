from urllib.parse import parse_qs, urlsplit

import pytest

from tests.support.cockpit import Cockpit
from tests.support.own_computer import own_computer

LOGIN, OPEN = "/api/ui/owner/login", "/api/ui/owner/open"


@pytest.fixture(scope="module")
def computer(new_storage):
    with own_computer(**new_storage()) as running:
        yield running


def log_in(computer):
    response = computer.http.post(LOGIN, json={"ticket": computer.owner.new_ticket()})
    assert response.headers["cache-control"] == "no-store"
    return Cockpit(computer, response.json()["skillpilotId"])


def test_a_server_has_no_owner(server):
    assert "ownComputer" not in server.http.get("/api/ui/site").json()
    assert server.http.post(LOGIN, json={"ticket": "any"}).status_code == 503
    assert server.http.post(OPEN, json={}).status_code == 503


def test_only_a_ticket_gives_the_id(computer):
    assert log_in(computer).learner == computer.owner.id
    refused = computer.http.post(LOGIN, json={"ticket": "guessed"})
    assert (refused.status_code, refused.json()["error"]) == (403, "invalid_ticket")
    site = computer.http.get("/api/ui/site")
    assert site.json()["ownComputer"]["openCommand"] == "skillpilot open"
    assert computer.owner.id not in site.text
    assert computer.http.get("/api/ui/me").status_code == 401


def test_guessing_tickets_is_throttled_but_never_locks_the_owner_out(storage):
    limits = {"rate_limit_enabled": True, "rate_limit_guesses": "1/hour"}
    with own_computer(**storage | limits) as computer:
        guesses = [computer.http.post(LOGIN, json={"ticket": "guessed"}) for _ in range(2)]
        assert [each.status_code for each in guesses] == [403, 429]
        assert log_in(computer).get()["phase"] == "choosing_curriculum"


@pytest.mark.parametrize("body", [{}, {"reopenKey": "0"}])
def test_a_caller_without_the_reopen_key_opens_no_browser(computer, body):
    before = len(computer.owner.opened)
    assert computer.http.post(OPEN, json=body).status_code == 403
    assert len(computer.owner.opened) == before


def test_the_browser_gets_the_goal_as_text_and_the_caller_no_ticket(computer):
    link = {"curriculumId": "a&b=c", "goalId": "ü #login=x $(y)"}
    link["reopenKey"] = computer.owner.reopen_key
    assert computer.http.post(OPEN, json=link).json() == {"opened": True}
    query = urlsplit(computer.owner.opened[-1]).query
    assert parse_qs(query) == {"l": [link["curriculumId"]], "goal": [link["goalId"]]}
    assert computer.http.post(OPEN, json={"next": "elsewhere"}).status_code == 400


@pytest.mark.parametrize(
    "path",
    ["learners", "me/id/replace", "learners/{}/chat-start", "learners/{}/visible-chat-start"],
)
def test_there_is_no_second_id_and_no_session(computer, path):
    cockpit = log_in(computer)
    bearer = {"Authorization": f"Bearer {cockpit.learner}"}
    refused = computer.http.post(f"/api/ui/{path.format(cockpit.learner)}", headers=bearer)
    assert (refused.status_code, refused.json()["error"]) == (403, "own_computer")
    assert cockpit.get("account")["sessions"] == []


def test_an_export_outlives_a_deletion(computer):
    export = log_in(computer).choose("demo").export()
    log_in(computer).call("DELETE")
    cockpit = log_in(computer)
    assert cockpit.get()["phase"] == "choosing_curriculum"
    cockpit.call("POST", "import", export)
    assert cockpit.export() == export
