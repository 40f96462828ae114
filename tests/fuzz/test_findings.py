"""What the fuzzing has found, kept so that it is checked whatever the seed."""

from tests.support.cockpit import Cockpit


def test_a_request_that_lost_its_body_does_not_end_every_session(server):
    chat = server.chat()
    assert Cockpit(server, chat.learner).send("POST", "sessions/revoke").status_code == 400
    assert not chat.raw("context").get("isError")
