"""What the fuzzing has found, kept so that it is checked whatever the seed."""

import pytest

from tests.fuzz.learners import Learner
from tests.support.cockpit import Cockpit
from tests.support.oauth import PublicApp


def test_a_request_that_lost_its_body_does_not_end_every_session(server):
    chat = server.chat()
    assert Cockpit(server, chat.learner).send("POST", "sessions/revoke").status_code == 400
    assert not chat.raw("context").get("isError")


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


def test_a_local_chat_leaves_its_curriculum_once_it_is_told_of_none(stage):
    """It stayed in that of a learner who had since deleted everything."""
    focus = {"name": "set_skillpilot_scope", "arguments": {"goalIds": ["math"]}}
    stage.mirror.become(Learner(stage, "choosing"))
    stage.mirror.become(Learner(stage, "new"))
    before = stage.mirror.cockpit.export()
    goals = {"name": "get_skillpilot_navigation", "arguments": {"target": "personalization"}}
    assert "demo" not in str(stage.mirror.request("tools/call", goals))
    assert stage.mirror.request("tools/call", focus)["result"].get("isError")
    assert stage.mirror.cockpit.export() == before
