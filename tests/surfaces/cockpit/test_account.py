"""The ID as a bearer token, sessions, and the end of an ID."""

import uuid
from contextlib import closing
from datetime import UTC, datetime

import pytest
from sqlalchemy import func, select

from skillpilot.access.keys import Signer
from skillpilot.access.start_codes import CodeRejected, StartCodes
from skillpilot.coach.runtime.service import Coach
from skillpilot.store import tables
from skillpilot.store.database import Database
from skillpilot_generated.cockpit_v2.routes import ROUTES
from tests.support.cockpit import Cockpit, demo_learner

PRIVATE = [route for route in ROUTES if route.path.startswith("/api/ui/me")]


def is_running(chat):
    return not chat.raw("context").get("isError")


def database_of(server):
    return closing(Database(server.deployment.database_url))


@pytest.mark.parametrize("route", PRIVATE, ids=lambda route: route.operation_id)
@pytest.mark.parametrize("authorization", ["", "Bearer nonsense", f"Bearer {uuid.UUID(int=1)}"])
def test_a_stranger_is_refused_before_the_body_is_looked_at(server, route, authorization):
    headers = {"Authorization": authorization}
    response = server.http.request(route.method, route.path, headers=headers, content=b"{")
    assert (response.status_code, response.headers["www-authenticate"]) == (401, "Bearer")


def test_a_session_is_no_key_to_the_cockpit(server):
    assert Cockpit(server, server.chat().session).send("GET").status_code == 401


def test_case_and_spaces_in_an_id_do_not_matter(server):
    cockpit, _ = demo_learner(server)
    assert Cockpit(server, cockpit.learner.upper().replace("-", " ")).get() == cockpit.get()


def test_revoking_ends_one_session_or_all(server):
    cockpit, older = demo_learner(server)
    newer, stranger = server.chat(cockpit.learner), server.chat()
    sessions = cockpit.get("account")["sessions"]
    left = cockpit.call("POST", "sessions/revoke", {"handle": sessions[0]["handle"]})
    assert left["sessions"] == sessions[1:]
    assert (is_running(older), is_running(newer)) == (True, False)
    assert cockpit.call("POST", "sessions/revoke", {})["sessions"] == []
    assert (is_running(older), is_running(stranger)) == (False, True)


def test_a_handle_ends_no_session_but_the_learners_own(server):
    (mine, my_chat), (theirs, their_chat) = demo_learner(server), demo_learner(server)
    for handle in [theirs.get("account")["sessions"][0]["handle"], "", "%", "\0"]:
        mine.call("POST", "sessions/revoke", {"handle": handle})
    assert is_running(my_chat) and is_running(their_chat)


def test_a_new_id_keeps_progress_and_ends_all_that_the_old_one_opened(server):
    old, chat = demo_learner(server)
    chat.master("math-zeros")
    code = server.http.post(f"/api/ui/learners/{old.learner}/chat-start").json()["startCode"]
    new = Cockpit(server, old.call("POST", "id/replace")["skillpilotId"])
    assert new.statuses()["math-zeros"] == "mastered"
    assert old.send("GET").status_code == 401
    assert not is_running(chat)
    codes = StartCodes(Signer(server.deployment.signing_secret))
    with (
        database_of(server) as database,
        pytest.raises(CodeRejected, match="expired"),
        database.write() as connection,
    ):
        codes.redeem(connection, code, datetime.now(UTC))


def test_a_launch_that_is_overtaken_by_a_new_id_opens_no_session(server, monkeypatch):
    old, replaced, find = Cockpit(server), [], Coach.find_learner

    def find_and_be_overtaken(coach, skillpilot_id):
        monkeypatch.undo()
        learner = find(coach, skillpilot_id)
        replaced.append(old.call("POST", "id/replace")["skillpilotId"])
        return learner

    monkeypatch.setattr(Coach, "find_learner", find_and_be_overtaken)
    assert server.launch(old.learner).status_code == 404
    assert Cockpit(server, replaced[0]).get("account")["sessions"] == []


def test_deleting_leaves_no_row_of_the_learner(start):
    server = start()
    cockpit, chat = demo_learner(server)
    chat.master("math-zeros")
    cockpit.rate("math-cards", "power", "good")
    server.http.post(f"/api/ui/learners/{cockpit.learner}/chat-start").raise_for_status()
    cockpit.call("DELETE")
    assert cockpit.send("GET").status_code == 401
    assert not is_running(chat)
    owned = [each for each in tables.learner.metadata.sorted_tables if "learner_key" in each.c]
    with database_of(server) as database, database.read() as connection:
        for table in [tables.learner, *owned]:
            assert connection.scalar(select(func.count()).select_from(table)) == 0, table.name


def test_a_request_that_lost_its_body_does_not_end_every_session(server):
    chat = server.chat()
    assert Cockpit(server, chat.learner).send("POST", "sessions/revoke").status_code == 400
    assert not chat.raw("context").get("isError")
