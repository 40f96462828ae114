import logging
from datetime import UTC, datetime, timedelta

import pytest
import time_machine

from skillpilot.coach.chat.projection import Projection
from skillpilot.monitoring import logs
from tests.support.chat import error_of, state_of


@pytest.fixture(scope="module")
def session(server):
    """Its learner is set up. A refused call changes nothing, so all cases share it."""
    chat = server.chat()
    chat.set_up_demo()
    return chat.session


@pytest.mark.parametrize(
    ("tool", "arguments", "cause"),
    [
        ("navigation", {}, "target is missing"),
        ("navigation", {"target": "my words"}, '"curriculum", "personalization"'),
        ("context", {"my words": 1}, "allowed are learningSessionId"),
        ("scope", {"goalIds": "my words"}, "goalIds must be an array."),
        ("scope", {"goalIds": []}, "it needs at least 1."),
        ("scope", {"goalIds": ["math", " math"]}, "must not list anything twice"),
        ("scope", {"goalIds": ["math", "my words\0"]}, "visible"),
        ("curriculum", {"curriculumId": "my words"}, "no such curriculum"),
        ("activate", {"goalId": "math-zeros", "redirect": "True"}, "boolean"),
        ("activate", {"goalId": "math-zeros", "redirect": " true"}, "boolean"),
        ("activate", {"goalId": "math-zeros", "redirect": "1"}, "boolean"),
        ("activate", {"goalId": "math-zeros", "redirect": "null"}, "boolean"),
        ("activate", {"goalId": None}, "string"),
        ("activate", {"goalId": "math-zeros", "my words": None}, "allowed are"),
        ("scope", {"goalIds": '"math"'}, "array"),
        ("scope", {"goalIds": "['math']"}, "array"),
        ("scope", {"goalIds": "[1]"}, "string"),
        ("scope", {"goalIds": "[" * 5000}, "array"),
        ("scope", {"goalIds": ["math", None]}, "string"),
        ("recall", {"goalId": "math-cards", "batchSize": 21}, "may be at most 20."),
        ("recall", {"goalId": "math-cards", "batchSize": "21"}, "may be at most 20."),
        ("recall", {"goalId": "math-cards", "batchSize": "3.5"}, "integer"),
        ("recall", {"goalId": "math-cards", "batchSize": "03"}, "integer"),
        ("recall", {"goalId": "math-cards", "batchSize": "true"}, "integer"),
        ("result", {"goalId": "math-cards", "cardId": "c", "passed": None}, "boolean"),
        ("result", {"goalId": "math-cards", "cardId": "c", "passed": 1}, "boolean"),
    ],
)
def test_bad_input_is_named_without_being_quoted_and_changes_nothing(
    server, session, tool, arguments, cause
):
    chat = server.resume(session)
    before = chat.context()
    text = chat.refused("INVALID_INPUT", tool, **arguments)
    assert cause in text
    assert "my words" not in str(chat.results)
    assert chat.context() == before


def test_ids_are_trimmed(server):
    chat = server.chat()
    context = chat.call("curriculum", learningSessionId=f" {chat.session}\n", curriculumId=" demo ")
    assert context["curriculum"]["curriculumId"] == "demo"


def test_what_hosts_make_of_arguments_is_read_as_it_was_meant(server):
    chat = server.chat()
    chat.set_up_demo()
    chat.master("math-derivative", "math-power-rule")
    as_text, as_array = chat.call("scope", goalIds='["math"]'), chat.call("scope", goalIds=["math"])
    assert state_of(as_text) == state_of(as_array)
    chat.call("activate", goalId="math-zeros", redirect=None)
    chat.refused("STATE_CONFLICT", "activate", goalId="math-cards", redirect="false")
    chat.call("activate", goalId="math-cards", redirect="true")
    assert len(chat.call("recall", goalId="math-cards", batchSize=None)["cards"]) == 1
    card, _ = chat.call("recall", goalId="math-cards", batchSize="2")["cards"]
    ids = {"goalId": "math-cards", "cardId": card["cardId"]}
    saved = chat.call("result", **ids, passed="false", feedback=None)
    assert (saved["passed"], saved["next"]["blockedCards"]) == (False, 1)


def test_a_session_ends_after_exactly_24_hours_however_it_is_used(server):
    with time_machine.travel(datetime.now(UTC), tick=False) as clock:
        session = server.launch(server.new_learner()).json()["learningSessionId"]
        clock.shift(timedelta(hours=24, seconds=-1))
        chat = server.resume(session, token=server.sign_in()["access_token"])
        chat.set_up_demo()
        clock.shift(1)
        result = chat.raw("context")
    assert error_of(result)["startUrl"] == server.url
    assert result["content"][0]["text"].startswith("SESSION_REQUIRED: ")
    assert "mcp/www_authenticate" not in result["_meta"]


def test_a_read_only_token_reads_and_is_challenged_to_write(server):
    chat = server.chat(token=server.sign_in(scope=server.host().read_scope)["access_token"])
    result = chat.raw("curriculum", curriculumId="demo")
    [challenge] = result["_meta"]["mcp/www_authenticate"]
    assert error_of(result)["code"] == "INSUFFICIENT_SCOPE"
    assert 'error="insufficient_scope", error_description=' in challenge
    assert chat.context()["requiredAction"] == "setCurriculum"


def test_another_app_at_that_endpoint_gets_the_status_of_the_specification(server):
    callback = {"redirect_uri": "http://127.0.0.1:8765/callback"}
    code = server.authorize(scope=server.host().read_scope, **callback)["code"]
    token = server.exchange(code, **callback).json()["access_token"]
    arguments = {"learningSessionId": server.chat().session, "curriculumId": "demo"}
    call = {"name": "set_skillpilot_curriculum", "arguments": arguments}
    response = server.rpc("tools/call", call, token=token)
    assert response.status_code == 403
    assert 'error="insufficient_scope"' in response.headers["www-authenticate"]


def test_a_failing_projection_undoes_the_write_and_logs_no_message(server, monkeypatch, caplog):
    chat = server.chat()
    chat.set_up_demo()
    chat.call("activate", goalId="math-derivative")
    before = chat.context()

    def fail(*arguments):
        raise ValueError(chat.session)

    with monkeypatch.context() as patch, caplog.at_level(logging.INFO, "skillpilot"):
        patch.setattr(Projection, "context", fail)
        result = chat.raw("mastery", goalId="math-derivative")
    logged = "\n".join(map(logs.formatter().format, caplog.records))
    reference = error_of(result)["reference"]
    assert result["content"][0]["text"].endswith(reference)
    assert reference in logged and "ValueError" in logged
    assert chat.session not in logged + str(result)
    assert chat.context() == before
    assert (
        chat.call("mastery", goalId="math-derivative")["context"]["progress"]["masteredAtomic"] == 1
    )
