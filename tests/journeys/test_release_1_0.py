"""The pinned client succeeds at every operation that 1.0.0 published, and notices a break."""

import httpx2
import pytest
from jsonschema import ValidationError

from tests.journeys.pinned import PinnedClient, operations_in
from tests.support.actions import Actions, legacy, visible
from tests.support.chat import BEFORE_DEMO_EXAM, TOOLS
from tests.support.cockpit import Cockpit
from tests.support.server import in_process


@pytest.fixture(scope="module")
def with_claude(new_storage):
    with in_process(**new_storage(), claude_coach_v1_enabled=True) as running:
        yield running


@pytest.fixture
def missed(with_claude):
    """Knows its `server`, and gives a document's operations that have not yet succeeded there."""

    def missed(name):
        return operations_in(name) - client.succeeded[name]

    client, missed.server = PinnedClient(), with_claude
    with client.using(missed.server.http):
        yield missed


@pytest.mark.parametrize("provider", ["openai", "claude"])
def test_every_tool(missed, provider):
    chat = missed.server.chat(provider=provider)
    assert chat.context()["options"] and chat.options("curriculum")
    chat.set_up_demo()
    chat.master(*BEFORE_DEMO_EXAM)
    chat.call("activate", goalId="math-cards")
    for card in chat.call("recall", goalId="math-cards", batchSize=20)["cards"]:
        chat.call("answer", goalId="math-cards", cardId=card["cardId"])
        chat.call("result", goalId="math-cards", cardId=card["cardId"], passed=True)
    chat.call("activate", goalId="math-exam")
    chat.call("evaluation", goalId="math-exam")
    assert not missed(f"mcp-{provider}-v1")


def learn_up_to_the_exam(gpt):
    for goal_id in BEFORE_DEMO_EXAM:
        gpt.call("active-goal", goalId=goal_id, redirect=True)
        gpt.call("mastery", goalId=goal_id)
    gpt.call("active-goal", goalId="math-cards", redirect=True)
    for card in gpt.call("verified-recall/start", goalId="math-cards", batchSize=20)["cards"]:
        ids = {"goalId": "math-cards", "cardId": card["cardId"]}
        gpt.call("verified-recall/answer", **ids)
        result = gpt.call("verified-recall/result", **ids, passed=True)
    assert result["masterySaved"]
    gpt.call("active-goal", goalId="math-exam", redirect=True)


def test_every_action_of_a_visible_session(missed, language):
    gpt = visible(missed.server, language=language)
    gpt.set_up_demo()
    learn_up_to_the_exam(gpt)
    gpt.call("exam/evaluation", goalId="math-exam")
    gpt.call("navigation", target="scope")
    assert not missed(f"visible-session-{language}-v1")


def test_every_action_after_a_start_code(missed, language):
    gpt = legacy(missed.server, language=language)
    Actions(missed.server, f"/api/ai/{language}").call("landscapes")
    gpt.call("curriculum", curriculumId="demo")
    gpt.call("personalization", goalIds=["demo-math"], filters=["DE-HE", "GK"])
    gpt.call("scope", goalIds=["math"])
    learn_up_to_the_exam(gpt)
    assert gpt.call("state")["activeGoal"]["nodeKind"] == "exam"
    assert not missed(f"start-code-{language}-v1")


def set_up(cockpit):
    overview = cockpit.call("POST", "personalization/reset")
    while current := [each for each in overview["questions"] if each["isCurrent"]]:
        option = current[0].get("completeOptionId") or current[0]["options"][0]["optionId"]
        overview = cockpit.call("POST", "personalization", {"optionId": option})
    cockpit.call("PUT", "scope", {"goalIds": ["math"]})


def test_every_operation_of_the_cockpit(missed, language):
    server = missed.server
    server.http.get("/api/ui/site", params={"lang": language})
    [offered] = server.http.get("/api/ui/curricula").json()["curricula"]
    cockpit = Cockpit(server).choose(offered["curriculumId"])
    set_up(cockpit)
    cockpit.call("PUT", "active-goal", {"goalId": "math-zeros"})
    server.chat(cockpit.learner, language).call("mastery", goalId="math-zeros")
    server.chat(cockpit.learner, language, "claude").master("math-derivative")
    for start_gpt in (visible, legacy):
        start_gpt(server, cockpit.learner, language)

    cockpit.call("POST", "mastery/undo", {"goalId": "math-zeros"})
    cockpit.rate(
        "math-cards", cockpit.get("practice", goalId="math-cards")["cards"][0]["cardId"], "good"
    )
    assert cockpit.get(lang=language)["progress"]["mastered"] == 1
    assert cockpit.get("goal", goalId="math-derivative")["masteredAt"]
    assert cockpit.get("history")["days"]

    copy = Cockpit(server)
    copy.call("POST", "import", cockpit.get("export"))
    assert copy.statuses() == cockpit.statuses()
    session, *others = cockpit.get("account")["sessions"]
    assert (
        cockpit.call("POST", "sessions/revoke", {"handle": session["handle"]})["sessions"] == others
    )
    Cockpit(server, cockpit.call("POST", "id/replace")["skillpilotId"]).call("DELETE")
    assert not missed("cockpit-v1")


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("POST", "/api/ui/me/open/v1/launch", {}),
        ("GET", "/api/ui/me?later=1", None),
        ("GET", "/api/ui/me/goal", None),
        ("PUT", "/api/ui/me/scope", None),
        ("PUT", "/api/ui/me/scope", {"goalIds": ["math"], "later": 1}),
        ("POST", "/api/ai/de/chat-start/redeem", {}),
    ],
)
def test_the_client_sends_nothing_that_the_release_did_not_allow(server, method, path, body):
    with pytest.raises((AssertionError, ValidationError)) as raised:
        server.http.request(method, path, json=body)
    assert "check_request" in [entry.name for entry in raised.traceback]


def test_the_client_notices_a_broken_promise(server, pinned):
    chat = server.chat()
    with pytest.raises(ValueError, match="later"):
        chat.raw("context", later=1)
    context = chat.context()
    del context["requiredAction"]
    with pytest.raises(ValueError, match="requiredAction"):
        pinned.check_result("mcp-openai-v1", TOOLS["context"], {"structuredContent": context})
    request = httpx2.Request("POST", f"{server.url}/api/ui/learners")
    with pytest.raises(ValidationError, match="skillpilotId"):
        pinned.check_response(httpx2.Response(200, json={"id": "renamed"}, request=request))
