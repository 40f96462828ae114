"""The panel's tools do what the cockpit does, and the coach then learns of it from the server."""

import json

from tests.support.chat import BEFORE_DEMO_EXAM
from tests.support.cockpit import Cockpit
from tests.support.exams import write_course
from tests.support.exercises import demo_exercises
from tests.support.local import local_chat
from tests.support.panel import Panel


def key_of(shown):
    lesson = shown["lesson"]
    return demo_exercises()[lesson["goal"]["goalId"]][lesson["exercise"]["exerciseId"]].answer("en")


def test_from_the_first_question_to_a_goal_it_offers_what_the_coach_offers(server):
    panel = Panel(chat := server.chat())
    shown, titles = panel.get(), []
    while question := shown.get("question"):
        options = question["options"]
        assert [e["id"] for e in options] == [e["id"] for e in chat.context()["options"]]
        titles.append(question["title"])
        first, *_ = [each for each in options if each.get("endsQuestion")] or options
        shown = panel.act(first["reference"], "choose")
    assert titles[0] == "What would you like to learn?" and len(titles) > 3
    assert chat.context()["activeGoal"]["goalId"] == shown["goal"]["summary"]["goalId"]


def test_a_run_checks_the_goal_and_no_key_comes_before_its_answer(server, chat, panel):
    chat.call("activate", goalId="math-zeros")
    while "lesson" in (shown := panel.get()):
        assert not {"answerHtml", "workingHtml", "hintsHtml"} & set(json.dumps(shown).split('"'))
        marked = panel.act(shown["reference"], "answer", answer=key_of(shown))["marked"]
    assert marked["progress"]["reached"] == "checked"
    assert Cockpit(server, chat.learner).get("goal", goalId="math-zeros")["goal"]["checked"]
    assert [each["goalId"] for each in chat.context()["recap"]["mastered"]] == ["math-zeros"]


def test_a_miss_keeps_the_key_back_and_is_told_to_the_coach(chat, panel):
    chat.call("activate", goalId="math-zeros")
    shown = panel.get()
    marked = panel.act(shown["reference"], "answer", answer="987")["marked"]
    assert marked["verdict"] == "wrong" and "solution" not in marked
    assert "987" in str(chat.context()["missedExercises"])
    held = shown["lesson"]["exercise"]["exerciseId"]
    assert panel.get()["lesson"]["exercise"]["exerciseId"] != held
    assert panel.get(about=held)["lesson"]["exercise"]["exerciseId"] == held
    assert panel.act(shown["reference"], "hint")["hints"]["hintsHtml"]
    assert panel.act(shown["reference"], "solution")["shown"]["solution"]["answerHtml"]


def test_a_round_of_cards_with_an_undo(chat, panel):
    chat.master("math-derivative", "math-zeros", "math-power-rule")
    up, first = panel.get()["cardsUp"], panel.get("cards")
    undone = panel.act(panel.act(first["reference"], "again")["undoReference"], "undo")
    assert undone["round"]["card"]["cardId"] == first["round"]["card"]["cardId"]
    assert "cardsPractisedToday" not in chat.context()["recap"]
    shown = undone
    while "reference" in shown:
        shown = panel.act(shown["reference"], "easy")
    assert chat.context()["recap"]["cardsPractisedToday"] == up > 1
    assert "cardsUp" not in panel.get()


def test_a_placement_goes_from_goal_to_goal(chat, panel):
    chat.call("activate", goalId="math", purpose="placement")
    asked = set()
    while (lesson := (shown := panel.get()).get("lesson", {})).get("exercise"):
        asked.add(lesson["goal"]["goalId"])
        panel.act(shown["reference"], "answer", answer=key_of(shown))
    assert len(asked) > 1 and chat.context()["progress"]["assumedAtomic"]


def open_the_exam(chat, panel):
    chat.master(*BEFORE_DEMO_EXAM)
    chat.call("activate", goalId="math-exam")
    return panel.get()["reference"]


def test_the_coach_marks_exactly_what_was_handed_in(chat, panel):
    reference, answer = open_the_exam(chat, panel), "  f'(x) = 3x²\n\n\tso x = 2 \n"
    receipt = panel.act(reference, "hand_in", answer=answer)["handIn"]["receipt"]
    assert panel.refusal(reference, "hand_in", answer="x = 3") == "STATE_CONFLICT"
    shown = panel.get()
    assert shown["exam"]["handIn"]["receipt"] == receipt and "reference" not in shown
    handed_in = chat.call("evaluation", goalId="math-exam")["handIn"]
    assert handed_in["learnerAnswer"] == answer and receipt["attemptId"] in str(handed_in)


def test_a_retry_after_the_marking_is_no_new_attempt(chat, panel):
    reference = open_the_exam(chat, panel)
    on_paper = panel.act(reference, "on_paper")["handIn"]
    assert "receipt" not in on_paper and "on paper" in chat.context()["instruction"]
    chat.call("mastery", goalId="math-exam", outcome="not_yet")
    assert panel.act(reference, "on_paper")["handIn"] == on_paper | {"isWaiting": False}
    assert panel.get()["exam"]["canHandIn"]


def test_it_speaks_the_sessions_language_and_sends_texts_only_when_asked(server):
    panel = Panel(server.chat(language="de"))
    assert "texts" not in panel.get()
    shown = panel.get(withTexts=True)
    assert (shown["language"], shown["texts"]["rating_good"]) == ("de", "Gut")
    assert shown["question"]["title"] == "Was möchtest du lernen?"


def test_the_local_panel_stays_in_the_curriculum_that_its_chat_was_told_of(tmp_path):
    flags = tmp_path / "data", "--curricula", write_course(tmp_path / "courses")
    with local_chat(*flags) as chat, local_chat(*flags) as other:
        chat.call("curriculum", curriculumId="l")
        chat.call("scope", goalIds=["top"])
        other.call("curriculum", curriculumId="wider")
        reference = (panel := Panel(chat)).act(panel.option("e"), "choose")["reference"]
        assert "activeGoal" not in other.context()
        assert chat.context()["curriculum"]["curriculumId"] == "wider"
        assert panel.refusal(reference, "hand_in", answer="2") == "STATE_CONFLICT"
