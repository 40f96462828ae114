import re

import pytest

from tests.support.chat import BEFORE_DEMO_EXAM


@pytest.mark.parametrize(
    ("locale", "label"),
    [("de-DE", "SkillPilot-Lernsession:"), ("EN", "SkillPilot learning session:")],
)
def test_each_launch_puts_a_fresh_session_into_the_message_once(server, locale, label):
    learner = server.new_learner()
    first, second = (server.launch(learner, locale) for _ in range(2))
    session, prompt = first.json()["learningSessionId"], first.json()["prompt"]
    assert re.findall(r"sps_[\w-]{43}", prompt) == [session] != [second.json()["learningSessionId"]]
    assert f"\n\n{label} {session}\n" in prompt
    assert learner not in first.text
    assert first.headers["cache-control"] == "no-store"
    assert server.resume(session).context()["communicationLocale"] == locale[:2].lower()


@pytest.mark.parametrize(
    "body",
    [
        None,
        {},
        {"providerEligibilityConfirmed": False},
        {"providerEligibilityConfirmed": "true", "communicationLocale": "xx"},
    ],
)
def test_the_age_confirmation_is_checked_first(server, body):
    assert (
        server.http.post("/api/ui/learners/unknown/openai/v1/launch", json=body).status_code == 403
    )


@pytest.mark.parametrize(
    ("fields", "status"),
    [
        ({"communicationLocale": "fr"}, 400),
        ({"selectedCurriculum": "absent"}, 400),
        ({"launchIntent": {"type": "CURRENT_UNIT", "goalId": "math-cards"}}, 400),
        ({"launchIntent": {"type": "EXAM", "goalId": "math-cards"}}, 400),
        (
            {"launchIntent": {"type": "VERIFIED_RECALL", "goalId": "math-cards", "batchSize": 21}},
            400,
        ),
        ({"launchIntent": {"type": "EXAM", "goalId": "math-exam"}}, 409),
        ({"client": "x" * 300_000}, 413),
    ],
)
def test_a_bad_launch_is_refused(server, fields, status):
    chat = server.chat()
    before = chat.set_up_demo()
    assert server.launch(chat.learner, **fields).status_code == status
    assert chat.context() == before


def test_a_refused_intent_also_undoes_the_curriculum_choice(server):
    chat = server.chat()
    intent = {"type": "EXAM", "goalId": "math-exam"}
    assert (
        server.launch(chat.learner, selectedCurriculum="demo", launchIntent=intent).status_code
        == 409
    )
    assert chat.context()["requiredAction"] == "setCurriculum"


def test_an_intent_replaces_the_active_goal_and_is_worded_without_ids(server):
    chat = server.chat()
    chat.set_up_demo()
    chat.master(*BEFORE_DEMO_EXAM)
    chat.call("activate", goalId="math-exam")
    intent = {"type": "VERIFIED_RECALL", "goalId": "math-cards", "batchSize": 5}
    prompt = server.launch(chat.learner, launchIntent=intent).json()["prompt"]
    assert "5 at a time" in prompt and "math-cards" not in prompt
    assert chat.context()["activeGoal"]["goalId"] == "math-cards"


def test_an_id_is_found_as_people_type_it(server):
    learner = server.new_learner()
    for typed, status in [
        (f" {learner.upper()} ", 200),
        (learner.replace("-", " "), 200),
        (learner[:-1], 404),
    ]:
        response = server.http.put(
            f"/api/ui/learners/{typed}/curriculum", json={"curriculumId": "demo"}
        )
        assert response.status_code == status
