import re

import pytest

from tests.support.chat import BEFORE_DEMO_EXAM, error_of
from tests.support.cockpit import Cockpit, demo_learner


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
    chat.set_up_demo()
    before = chat.context()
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


OPEN_LAUNCH = {"communicationLocale": "de", "providerEligibilityConfirmed": True}


def test_the_open_launch_gives_a_session_of_its_own_and_names_no_published_app(server):
    cockpit, chat = demo_learner(server)
    chat.master(*BEFORE_DEMO_EXAM)
    intent = {"launchIntent": {"type": "EXAM", "goalId": "math-exam"}}
    launch = cockpit.call("POST", "open/v1/launch", OPEN_LAUNCH | intent)
    assert launch["prompt"].startswith("Nutze SkillPilot und stell mir meine Prüfung.")
    assert launch["prompt"].count(launch["learningSessionId"]) == 1
    assert cockpit.get()["activeGoal"]["goalId"] == "math-exam"
    assert [each["provider"] for each in cockpit.get("account")["sessions"]] == ["open", "openai"]
    refused = server.resume(launch["learningSessionId"]).raw("context")
    assert error_of(refused)["code"] == "SESSION_REQUIRED"


@pytest.mark.parametrize(
    ("settings", "fields", "status"),
    [
        ({}, {"providerEligibilityConfirmed": False}, 403),
        ({}, {"selectedCurriculum": "absent"}, 404),
        ({"open_coach_v1_enabled": False}, {}, 503),
        ({"open_coach_v1_writes_enabled": False}, {"selectedCurriculum": "demo"}, 503),
    ],
)
def test_a_refused_open_launch_leaves_nothing_behind(start, settings, fields, status):
    cockpit = Cockpit(start(**settings))
    assert cockpit.send("POST", "open/v1/launch", OPEN_LAUNCH | fields).status_code == status
    assert cockpit.get("account")["sessions"] == []
    assert cockpit.get()["phase"] == "choosing_curriculum"
