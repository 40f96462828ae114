"""The learners' journeys: the official client, a server process, both languages, both eras."""

import json

from tests.support.chat import BEFORE_DEMO_EXAM, TOOLS, frontier_of, pick, state_of
from tests.support.follower import follow_to_the_end

WORDS = {
    "de": {
        "state": "Hessen",
        "math": "Mathematik",
        "physics": "Physik",
        "basic": "Grundkurs",
        "advanced": "Leistungskurs",
        "saved": "bereits gespeichert",
        "equivalent": "leichwertige",
        "questions": "Rückfragen",
    },
    "en": {
        "state": "Hesse",
        "math": "Mathematics",
        "physics": "Physics",
        "basic": "Basic course",
        "advanced": "Advanced course",
        "saved": "already saved",
        "equivalent": "equivalent",
        "questions": "follow-up questions",
    },
}


def as_in_json(text):
    """A formula has backslashes, so it is found in a dumped result only in its escaped form."""
    return json.dumps(text)[1:-1]


def test_connecting_needs_a_session_as_well_and_a_new_start_resumes(start_chat, live):
    chat = start_chat()
    text = chat.refused("SESSION_REQUIRED", "context", learningSessionId="sps_" + "A" * 43)
    assert live.url in text
    chat.set_up_demo()
    before = chat.call("activate", goalId="math-derivative")
    assert state_of(start_chat(chat.learner).context()) == state_of(before)


def test_a_wish_resolves_so_that_only_the_course_is_left_to_ask(start_chat, language):
    """Does what the instructions say, knowing only the wish: mathematics, in Hesse."""
    words, chat, asked = WORDS[language], start_chat(), []
    wish = [words["math"], words["state"]]
    context = chat.call("curriculum", curriculumId=chat.context()["options"][0]["id"])
    while context["requiredAction"] == "setPersonalization":
        assert "COMPLETE_GROUP" in context["instruction"]
        options = context["options"]
        named = [each for each in options if each["label"] in wish]
        ending = [each for each in options if each.get("action") == "COMPLETE_GROUP"]
        if not named + ending:
            asked += [
                each for each in context["orientation"]["openQuestions"] if not each["optional"]
            ]
            named = [pick(options, words["basic"])]
        context = chat.call("personalization", optionId=(named + ending)[0]["id"])
    [scope] = [each["id"] for each in context["options"] if each["label"] in wish]
    context = chat.call("scope", goalIds=[scope])

    assert [each["answers"] for each in asked] == [[words["basic"], words["advanced"]]]
    assert context["requiredAction"] == "setActiveGoal"
    assert all(
        word in context["orientation"]["establishedContext"] for word in [*wish, words["basic"]]
    )


def test_profile_and_scope_can_be_changed(start_chat, language):
    words, chat = WORDS[language], start_chat()
    chat.set_up_demo()
    assert [each["id"] for each in chat.options("curriculum")] == ["demo"]
    chat.call("personalization", optionId=chat.options("personalization")[1]["id"])
    context = chat.choose(words["math"], words["physics"], words["advanced"], words["basic"])
    assert context["progress"]["personalized"]["totalAtomic"] == 33 + 21

    assert "physics-mechanics" in [each["id"] for each in chat.options("scope")]
    context = chat.call("scope", goalIds=["physics-mechanics"])
    assert frontier_of(context) == ["physics-motion", "physics-forces"]


def test_only_frontier_goals_can_be_chosen(start_chat):
    chat = start_chat()
    context = chat.set_up_demo()
    assert [each["id"] for each in chat.options("goal")] == frontier_of(context)
    for locked in ("math-power-rule", "math-differentiation", "physics-motion"):
        chat.refused("STATE_CONFLICT", "activate", goalId=locked)
    chat.refused("INVALID_INPUT", "activate", goalId="invented")


def test_teaching_comes_with_the_rules_and_the_picture(start_chat, live, language):
    chat = start_chat()
    chat.set_up_demo()
    context = chat.call("activate", goalId="math-derivative")
    goal = context["activeGoal"]
    assert (context["learningState"], context["interactionMode"]) == ("TEACHING", "chat")
    assert goal["title"] in context["instruction"]
    assert WORDS[language]["math"] in goal["parentTopics"]
    assert WORDS[language]["equivalent"] in " ".join(context["policies"])
    assert (
        goal["cockpitUrl"]
        == context["resources"][0]["url"]
        == f"{live.url}/?l=demo&goal=math-derivative"
    )
    assert live.http.get(context["goalVisualization"]["imageUrl"]).text.count("<svg") == 1


def test_mastery_is_saved_once_for_the_active_goal_and_unlocks_the_next(start_chat, language):
    chat = start_chat()
    chat.set_up_demo()
    chat.call("activate", goalId="math-derivative")
    chat.refused("STATE_CONFLICT", "mastery", goalId="math-zeros")
    saved = chat.call("mastery", goalId="math-derivative")
    assert (saved["savedGoalId"], saved["savedMastery"]) == ("math-derivative", 1.0)
    assert "math-power-rule" in frontier_of(saved["context"])
    assert WORDS[language]["saved"] in chat.refused(
        "STATE_CONFLICT", "mastery", goalId="math-derivative"
    )
    assert state_of(chat.context()) == state_of(saved["context"])


def test_following_the_offers_completes_scope_and_curriculum(start_chat):
    chat = start_chat()
    chat.set_up_demo()
    chat.call("scope", goalIds=["math-differentiation"])
    context = follow_to_the_end(chat)
    assert context["progress"]["personalized"] == {"masteredAtomic": 27, "totalAtomic": 27}
    assert (context["interactionMode"], context["options"]) == ("complete", [])


def test_verified_recall_masters_the_goal_with_its_last_card(start_chat, live, language):
    first = start_chat()
    first.set_up_demo()
    first.master("math-derivative")
    intent = {"type": "VERIFIED_RECALL", "goalId": "math-cards", "batchSize": 20}
    chat = start_chat(first.learner, launchIntent=intent)
    assert chat.context()["requiredAction"] == "chooseMemoryMode"

    batch = chat.call("recall", goalId="math-cards", batchSize=20)
    for card in batch["cards"]:
        ids = {"goalId": "math-cards", "cardId": card["cardId"]}
        answer = chat.call("answer", **ids)["expectedAnswer"]
        assert as_in_json(answer) not in json.dumps(batch)
        result = chat.call("result", **ids, passed=True, feedback="my own words")
    assert (result["masterySaved"], result["verifiedCards"], result["next"]["status"]) == (
        True,
        8,
        "complete",
    )
    assert WORDS[language]["saved"] in chat.refused("STATE_CONFLICT", "result", **ids, passed=False)
    assert "my own words" not in str(chat.results) + live.log


def test_a_failed_card_is_locked_for_the_day(start_chat):
    chat = start_chat()
    chat.set_up_demo()
    chat.master("math-derivative")
    chat.call("activate", goalId="math-cards")
    [card] = chat.call("recall", goalId="math-cards")["cards"]
    chat.call("result", goalId="math-cards", cardId=card["cardId"], passed=False)
    chat.refused(
        "STATE_CONFLICT", "result", goalId="math-cards", cardId=card["cardId"], passed=True
    )
    batch = chat.call("recall", goalId="math-cards", batchSize=20)
    assert (batch["blockedCards"], batch["batchSize"], card in batch["cards"]) == (1, 7, False)
    assert "nextEligibleAt" in batch


def test_an_exams_solution_comes_only_with_its_evaluation(start_chat, language):
    first = start_chat()
    first.set_up_demo()
    first.master(*BEFORE_DEMO_EXAM)
    first.refused("STATE_CONFLICT", "evaluation", goalId="math-exam")
    chat = start_chat(first.learner, launchIntent={"type": "EXAM", "goalId": "math-exam"})
    context = chat.context()
    assert (context["interactionMode"], context["activeGoal"]["exam"]["maxPoints"]) == ("exam", 20)
    assert TOOLS["evaluation"] in context["nextAllowedTools"]

    evaluation = chat.call("evaluation", goalId="math-exam")
    assert sum(step["points"] for step in evaluation["scoring"]["steps"]) == 20
    assert WORDS[language]["questions"] in evaluation["instruction"]
    after = chat.call("mastery", goalId="math-exam")
    solution = as_in_json(evaluation["solutionContent"][:60])
    assert solution not in json.dumps([first.results, context, after])
    chat.refused("STATE_CONFLICT", "evaluation", goalId="math-exam")


def test_parallel_chats_share_a_learner_and_never_mix_learners(start_chat):
    one, stranger = start_chat(), start_chat()
    two = start_chat(one.learner)
    assert one.session != two.session
    one.set_up_demo()
    one.call("activate", goalId="math-derivative")
    two.call("activate", goalId="math-zeros", redirect=True)

    assert TOOLS["context"] in one.refused("STATE_CONFLICT", "mastery", goalId="math-derivative")
    assert one.context()["activeGoal"]["goalId"] == "math-zeros"
    stranger.refused("STATE_CONFLICT", "mastery", goalId="math-zeros")
    assert stranger.context()["requiredAction"] == "setCurriculum"
