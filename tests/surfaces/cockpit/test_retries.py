"""A request that is sent again after a lost reply has the effect of one."""

import uuid

import pytest

from tests.support.actions import Actions
from tests.support.cockpit import Cockpit, demo_learner


def fresh():
    return str(uuid.uuid4())


def end_chats(server, *request_ids):
    server.http.post("/api/ui/chats/end", json={"requestIds": request_ids}).raise_for_status()


def test_creating_a_learner_again_changes_nothing(server):
    chosen = {"newId": fresh()}
    server.http.post("/api/ui/learners", json=chosen).raise_for_status()
    cockpit = Cockpit(server, chosen["newId"]).choose("demo")
    again = server.http.post("/api/ui/learners", json=chosen)
    assert again.json() == {"skillpilotId": cockpit.learner}
    assert cockpit.get()["curriculum"]["curriculumId"] == "demo"


def test_a_chosen_id_must_be_free_and_a_random_uuid(server):
    cockpit, other = demo_learner(server)[0], server.new_learner()
    for new_id, status in {other: 409, str(uuid.UUID(int=0)): 400, fresh() + "\n": 400}.items():
        assert cockpit.send("POST", "id/replace", {"newId": new_id}).status_code == status
    assert len(cockpit.get("account")["sessions"]) == 1


def test_a_request_id_gives_its_session_to_its_learner_alone(server):
    first, second, request_id = Cockpit(server), Cockpit(server), fresh()
    one, again, others = (
        server.launch(each.learner, requestId=request_id).json() for each in (first, first, second)
    )
    assert one == again
    assert one["learningSessionId"] != others["learningSessionId"]
    end_chats(server, request_id, fresh())
    server.launch(first.learner, requestId=request_id)
    assert [len(each.get("account")["sessions"]) for each in (first, second)] == [0, 1]


@pytest.mark.parametrize("is_redeemed", [False, True])
def test_ending_a_start_ends_its_code_or_the_session_that_it_became(server, is_redeemed):
    cockpit, start = Cockpit(server), {"requestId": fresh()}
    url = f"/api/ui/learners/{cockpit.learner}/chat-start"
    one, again = (server.http.post(url, json=start).json() for _ in range(2))
    assert one == again

    door, typed = Actions(server, "/api/ai/en"), one["startCode"].lower()
    if is_redeemed:
        door.call("chat-start/redeem", startCode=typed)
    end_chats(server, start["requestId"])
    door.call("chat-start/redeem", 409 if is_redeemed else 410, startCode=typed)
    assert cockpit.get("account")["sessions"] == []
