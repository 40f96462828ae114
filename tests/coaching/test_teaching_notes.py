import json

import pytest

from tests.support.actions import visible
from tests.support.cockpit import demo_learner
from tests.support.curricula import ROOT

DEMO = ROOT / "src/skillpilot/curriculum/demo"
# From the notes of the first two goals.
OF_THE_DERIVATIVE, OF_THE_ZEROS = "before cancelling", "loses the zero"


@pytest.mark.parametrize("subject", ["mathematics", "physics"])
def test_every_lesson_of_the_demo_has_notes_in_both_languages(subject):
    goals = json.loads((DEMO / f"{subject}.json").read_text(encoding="utf-8"))["goals"]
    for goal in goals:
        is_lesson = not goal.keys() & {"contains", "nodeKind"}
        for field in ("teachingNotes", "teachingNotesEn"):
            assert sum(map(bool, goal.get(field, {}).values())) == 3 * is_lesson, goal["id"]


@pytest.mark.parametrize(
    ("language", "beginning"),
    [
        ("en", "Misconceptions:\n- Setting \\(h = 0\\) before cancelling.\nExamples:\n"),
        ("de", "Fehlvorstellungen:\n- \\(h = 0\\) wird vor dem Kürzen eingesetzt.\nBeispiele:\n"),
    ],
)
def test_the_coach_gets_them_in_the_language_of_the_chat(server, language, beginning):
    chat = server.chat(language=language)
    chat.set_up_demo()
    goal = chat.call("activate", goalId="math-derivative")["activeGoal"]
    assert goal["teachingNotes"].startswith(beginning)


def test_the_coach_gets_only_those_of_the_active_goal(server):
    _, chat = demo_learner(server)
    chat.options("goal")
    chat.call("navigation", target="goal", query="zeros")
    assert OF_THE_DERIVATIVE not in str(chat.results) and OF_THE_ZEROS not in str(chat.results)

    learning = str(chat.call("activate", goalId="math-derivative"))
    assert OF_THE_DERIVATIVE in learning and OF_THE_ZEROS not in learning
    checking = str(chat.call("activate", goalId="math-zeros", purpose="check"))
    assert OF_THE_ZEROS in checking and OF_THE_DERIVATIVE not in checking
    assert OF_THE_ZEROS not in str(chat.call("mastery", goalId="math-zeros"))


def test_the_learner_is_never_shown_them(server):
    cockpit, chat = demo_learner(server)
    chat.call("activate", goalId="math-derivative")
    for seen in (
        cockpit.get(),
        cockpit.goals(),
        cockpit.get("goal", goalId="math-derivative"),
        cockpit.export(),
        visible(server, chat.learner).call("state"),
    ):
        assert "derivative" in str(seen) and OF_THE_DERIVATIVE not in str(seen)
    assert chat.call("navigation", target="goal", query="cancelling")["matches"] == []
