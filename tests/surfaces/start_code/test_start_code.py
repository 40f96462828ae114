from datetime import UTC, datetime, timedelta

import pytest
import time_machine

from tests.support.actions import Actions, legacy, new_start_code
from tests.support.curricula import deck, exam_goal, goal, landscape, memory_goal, write

REDEEM = "chat-start/redeem"


@pytest.fixture
def door(server):
    return Actions(server, "/api/ai/de")


@pytest.fixture
def gpt(server):
    gpt = legacy(server)
    gpt.call("curriculum", curriculumId="demo")
    return gpt


@pytest.mark.parametrize(
    "typed",
    [
        str.lower,
        lambda code: f" {code.replace('-', ' ')}.",
        lambda code: code.replace("-", "–"),
        lambda code: code[3:],
    ],
)
def test_a_code_is_redeemed_as_people_type_it_and_only_once(server, door, typed):
    learner = server.new_learner()
    code = new_start_code(server, learner)
    redeemed = door.call(REDEEM, startCode=typed(code))
    assert redeemed["state"]["skillpilotId"] is None
    assert "Lernstand" in redeemed["assistantMessage"] and learner not in str(redeemed)
    door.call(REDEEM, 409, startCode=code)


def test_blank_unknown_and_expired_codes_and_sessions(server, door):
    door.call(REDEEM, 400, startCode=" ")
    door.call(REDEEM, 404, startCode="SP-0000-0000")
    with time_machine.travel(datetime.now(UTC), tick=False) as clock:
        in_time, late = (new_start_code(server, server.new_learner()) for _ in range(2))
        gpt = legacy(server)
        clock.shift(299)
        door.call(REDEEM, startCode=in_time)
        clock.shift(1)
        door.call(REDEEM, 410, startCode=late)
        door.call(REDEEM, 409, startCode=in_time)
        clock.shift(timedelta(hours=24))
        assert gpt.call("state", 401)["error"] == "chat_session_expired"


def test_a_gpt_that_knows_only_goal_options_gets_through_the_flow(gpt):
    state = gpt.call("state")
    while state["stateMachine"]["requiredAction"] == "setPersonalization":
        state = gpt.call("personalization", goalIds=[state["stateMachine"]["goalOptions"][0]["id"]])
    assert (state["activeFilters"], state["goals"]["total_count"]) == (["DE-HE", "GK"], 27)
    assert [each["id"] for each in state["frontier"]] == ["math", "demo-top"]


def test_later_wishes_keep_the_subjects_and_courses_that_they_do_not_name(gpt):
    gpt.call(
        "personalization",
        config={"demo": {"filterId": "de-he"}, "demo-math": {"selected": True, "filterId": "LK"}},
    )
    assert (
        gpt.call("personalization", goalIds=["physics"], filters=["GK"])["goals"]["total_count"]
        == 33 + 21
    )
    assert (
        gpt.call("personalization", config={"demo-math": {"selected": False}})["goals"][
            "total_count"
        ]
        == 21
    )


@pytest.mark.parametrize(
    "body",
    [
        {"goalIds": ["demo-math"], "filters": ["DE-HE", "absent"]},
        {"goalIds": ["demo-math"], "filters": ["GK", "LK"]},
        {"config": {"demo-math": {"filterId": "DE-HE"}}},
        {"config": {"demo-math": {}, "absent": {}}},
        {"filters": ["DE-HE", "GK"]},
    ],
)
def test_wishes_are_applied_together_or_not_at_all(gpt, body):
    before = gpt.call("state")
    gpt.call("personalization", 400, **body)
    assert gpt.call("state") == before


def test_without_a_flow_a_filter_alone_applies(start, tmp_path):
    goals = [goal(id_, tags=[id_]) for id_ in ("f1", "f2")]
    gpt = legacy(start(curricula=write(tmp_path, landscape("l", *goals, filters=["f1", "f2"]))))
    assert len(gpt.call("curriculum", curriculumId="l")["curriculum"]["filters"]) == 2
    assert gpt.call("personalization", filters=["F2"])["goals"]["total_count"] == 1


def test_the_rules_override_the_old_shortcuts(gpt):
    gpt.call("curriculum", 404, curriculumId="absent")
    gpt.call("personalization", goalIds=["demo-math"], filters=["DE-HE", "GK"])
    gpt.call("scope", goalIds=["math"])
    assert gpt.call("mastery", 409, goalId="math-derivative")["goals"]["mastered_count"] == 0
    gpt.call("verified-recall/start", 400)
    gpt.call("verified-recall/start", 404, goalId="invented")
    gpt.call("verified-recall/start", 409, goalId="math-cards")

    gpt.call("active-goal", goalId="math-derivative")
    gpt.call("mastery", 400, mastery={"math-derivative": 0.5})
    assert gpt.call("mastery", mastery={"math-derivative": 1})["savedMastery"] == 1.0
    modes = gpt.call("active-goal", goalId="math-cards")["stateMachine"]["modeOptions"]
    assert [each["target"] for each in modes] == ["cockpit", "gpt"]
    prompt = gpt.send("verified-recall/start").json()
    assert (prompt["skillpilotId"], prompt["cardId"]) == (None, prompt["cards"][0]["cardId"])
    gpt.call("verified-recall/result", cardId=prompt["cardId"], passed=True)
    gpt.call("verified-recall/result", 409, cardId=prompt["cardId"], passed=True)


def test_no_action_takes_the_permanent_id_whatever_an_old_env_file_says(start, monkeypatch):
    monkeypatch.setenv("SKILLPILOT_ACTION_ID_ROUTES_ENABLED", "true")
    server = start()
    by_id = Actions(server, f"/api/ai/en/learners/{server.new_learner()}")
    assert by_id.send("state").status_code == 404
    assert Actions(server, "/api/ai/en").send("learners").status_code == 404


def test_a_complaint_never_quotes_a_key_of_the_callers(gpt):
    assert "config.* must" in gpt.call("personalization", 400, config={gpt.token: 5})["message"]
    assert gpt.learner not in str(gpt.call("mastery", 400, mastery={gpt.learner: 0}))


def test_the_state_names_the_ids_that_change_or_clear_an_answer(gpt):
    state = gpt.call("personalization", goalIds=["demo-math"], filters=["DE-HE", "GK", "11"])
    _, subjects, _, year = state["stateMachine"]["changeableQuestions"]
    assert state["goals"]["total_count"] < 27
    assert "demo-physics" in [each["id"] for each in subjects["answers"]]
    assert (
        gpt.call("personalization", goalIds=[year["answers"][-1]["id"]])["goals"]["total_count"]
        == 27
    )


def test_repeating_the_last_card_without_its_goal_hears_that_it_is_saved(start, tmp_path):
    curricula = write(tmp_path, landscape("l", memory_goal("m", "cards.json")), cards=deck("c"))
    gpt = legacy(start(curricula=curricula))
    gpt.call("curriculum", curriculumId="l")
    gpt.call("scope", goalIds=["m"])
    gpt.call("active-goal", goalId="m")
    assert gpt.call("verified-recall/result", cardId="c", passed=True)["masterySaved"]
    assert (
        "already saved"
        in gpt.call("verified-recall/result", 409, cardId="c", passed=True)["message"]
    )


def test_only_the_evaluation_of_the_active_exam_has_its_solution(start, tmp_path):
    exam = exam_goal("e", examData={"taskContent": "Count.", "solutionContent": "Quokka"})
    server = start(
        curricula=write(tmp_path, landscape("l", goal("top", "a", "e"), goal("a"), exam))
    )
    gpt = legacy(server)
    gpt.call("curriculum", curriculumId="l")
    gpt.call("scope", goalIds=["top"])
    gpt.call("exam/evaluation", 409, goalId="e")
    gpt.call("exam/evaluation", 404, goalId="gone")
    gpt.call("active-goal", goalId="a")
    gpt.call("exam/evaluation", 409, goalId="a")
    state = gpt.call("active-goal", goalId="e", redirect=True)
    gpt.call("mastery", 409, goalId="a")
    assert state["activeGoal"]["examTask"]["taskContent"] == "Count."
    assert "getExamEvaluation" in state["nextAllowedActions"]
    door = Actions(server, "/api/ai/en")
    door.call(REDEEM, startCode=new_start_code(server, gpt.learner))
    sent = "".join(each.text for each in [*gpt.responses, *door.responses])
    assert not [each for each in ("Quokka", "passingPoints", "examData") if each in sent]
    assert gpt.call("exam/evaluation", goalId="e")["solutionContent"] == "Quokka"
