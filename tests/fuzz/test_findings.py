"""What the fuzzing has found, kept so that it is checked whatever the seed."""

import pytest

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
