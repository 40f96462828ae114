import pytest

from tests.support.actions import Visible, legacy, visible
from tests.support.curricula import (
    deck,
    exam_goal,
    flow,
    goal,
    group,
    landscape,
    memory_goal,
    write,
)


def code_of(state):
    return state["selection"]["selectionReference"]


def test_a_selection_code_is_bound_to_its_session_and_its_list(server):
    gpt = visible(server)
    code = code_of(gpt.call("state"))
    visible(server, gpt.learner).call("choice", 409, selectionReference=code, choiceNumber=1)
    after = gpt.call("choice", selectionReference=f" {code.lower()}", choiceNumber=1)
    stale = gpt.call("choice", 409, selectionReference=code, choiceNumber=1)
    assert stale["selection"] == after["selection"]
    assert stale["instruction"].startswith("This selection is out of date")


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"choiceNumber": 3},
        {"choiceNumber": 10**30},
        {"choiceNumber": 1e19},
        {"choiceNumbers": [1e30]},
        {"choiceNumber": "1"},
        {"choiceNumbers": [1, 2]},
        {"choiceNumbers": [1, 1]},
        {"choiceNumber": 1, "choiceNumbers": [1]},
        {"choiceNumber": 1, "selectionReference": " "},
    ],
)
def test_a_bad_choice_gets_the_unchanged_state(server, body):
    gpt = visible(server)
    before = gpt.choose(1)
    refused = gpt.call("choice", 400, **{"selectionReference": code_of(before)} | body)
    assert refused["selection"] == before["selection"]


def test_navigation_changes_nothing_until_a_number_is_applied(server):
    gpt = visible(server)
    gpt.call("navigation", 409, target="goal")
    before = gpt.set_up_demo()
    menu = gpt.call("navigation", target="personalization")
    assert menu["allowedActions"] == [
        "getVisibleState",
        "requestVisibleNavigation",
        "applyVisibleChoice",
    ]
    assert gpt.call("state") == before
    state = gpt.choose("Basic course)", "Advanced course", state=menu)
    assert state["progress"]["totalAtomic"] == 33


def test_a_wrong_goal_is_a_conflict_that_carries_the_state(server):
    gpt = visible(server)
    gpt.set_up_demo()
    for route in ("active-goal", "mastery", "verified-recall/start", "exam/evaluation"):
        for goal_id in ("invented", "math-exam"):
            assert gpt.call(route, 409, goalId=goal_id)["requiredAction"] == "setActiveGoal"


@pytest.mark.parametrize(
    ("language", "word"),
    [("de", "ungültig"), ("en", "not valid"), ("EN-gb", "not valid"), ("fr", "ungültig")],
)
def test_bad_input_is_explained_in_the_paths_language_without_the_token(server, language, word):
    gpt = Visible(server, visible(server).token, language)
    for content in (b"", b"{", b'{"target": 1}', b"[]", b"[" * 99 + b"]" * 99):
        response = gpt.send("navigation", content=content)
        assert (response.status_code, word in response.json()["message"]) == (400, True)
        assert gpt.token not in response.text
    assert gpt.send("navigation", content=b" " * 300_000).status_code == 413


@pytest.mark.parametrize(
    "headers", [{}, {"Authorization": "Bearer wrong"}, {"Authorization": "Bearer"}]
)
def test_the_action_key_is_required(server, headers):
    for gpt in (visible(server), legacy(server)):
        assert gpt.send("state", headers=headers).status_code == 401


def test_without_an_action_key_the_actions_are_off(start):
    server = start(
        public_base_url="https://coach.example.org",
        signing_secret="s" * 32,
        openai_coach_v1_oauth_client_secret="c" * 32,
    )
    assert (
        server.http.post(f"/api/ui/learners/{server.new_learner()}/visible-chat-start").status_code
        == 503
    )
    assert (
        server.http.get(
            "/api/ai/en/landscapes", headers={"Authorization": "Bearer None"}
        ).status_code
        == 401
    )


def test_a_session_works_only_for_its_own_provider(server):
    chat = server.chat()
    for token in (chat.session, "sps_" + "A" * 43, "nonsense"):
        assert Visible(server, token).call("state", 401)["error"] == "invalid_chat_session"
    chat.refused("SESSION_REQUIRED", "context", learningSessionId=visible(server).token)
    assert Visible(server, legacy(server).token).call("state")["requiredAction"] == "setCurriculum"


def test_any_goal_id_works_and_any_curriculum_fits_the_size_limit(start, tmp_path):
    huge = 'ä"' * 60_000
    links = [
        {"url": f"https://example.org/{n}{'x' * (n % 3) * 1500}", "title": huge} for n in range(30)
    ]
    exam = exam_goal(
        "Prüfung 1/2",
        title=huge,
        description=huge,
        resourceLinks=links,
        examData={"taskContent": huge, "solutionContent": huge},
    )
    cards = {"cards": [card | {"front": huge} for card in deck(*"abcdefghij")["cards"]]}
    big = landscape(
        "l",
        goal("top", "Prüfung 1/2", "m", title=huge),
        exam,
        memory_goal("m", "cards.json"),
        title=huge,
    )
    server = start(curricula=write(tmp_path, big, cards=cards))
    gpt = visible(server)

    goal_id = gpt.choose(1, 3, 1)["activeGoal"]["goalId"]
    assert gpt.call("exam/evaluation", goalId=goal_id)["solutionContent"].endswith("[…]")
    old_gpt = legacy(server, gpt.learner)
    assert old_gpt.call("state")["activeGoal"]["id"] == "Prüfung 1/2"
    gpt.choose(1, state=gpt.call("mastery", goalId=goal_id))
    assert len(gpt.call("verified-recall/start", goalId="m")["cards"]) == 10
    assert max(len(each.text) for each in gpt.responses + old_gpt.responses) < 100_000


@pytest.mark.parametrize("language", ["de", "en"])
def test_the_documents_are_public_and_name_the_configured_origin(start, language):
    server = start(
        public_base_url="https://coach.example.org",
        signing_secret="s" * 32,
        openai_coach_v1_oauth_client_secret="c" * 32,
    )
    for path, count in (("openapi.json", 9), ("legacy/openapi.json", 12)):
        document = server.http.get(f"http://other.example/api/ai/{language}/{path}").json()
        assert document["servers"] == [{"url": "https://coach.example.org"}]
        assert [each.split("/")[3] for each in document["paths"]] == [language] * count


def test_a_faulty_flow_is_explained_without_its_ids(start, tmp_path):
    faulty = flow(group("g", 1, 1, "landscapes", landscapeIds=["internal-id"]))
    gpt = visible(
        start(curricula=write(tmp_path, landscape("l", goal("g"), personalizationFlow=faulty)))
    )
    state = gpt.choose(1)
    assert state["interactionMode"] == "cockpit" and "internal-id" not in str(state)
