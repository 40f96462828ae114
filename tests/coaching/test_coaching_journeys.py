import pytest

from tests.coaching.journeys import JOURNEYS, ON_REAL_CURRICULA
from tests.support.curricula import needs_shared


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize(
    "journey", [*JOURNEYS, *(pytest.param(each, marks=needs_shared) for each in ON_REAL_CURRICULA)]
)
def test_the_coach_answers(play, journey, language):
    play(journey, language)


@pytest.mark.parametrize(("language", "word"), [("de", "angenommen"), ("en", "assumed")])
def test_leaving_a_placement_in_a_new_chat_says_what_it_credited(server, language, word):
    chat = server.chat(language=language)
    chat.set_up_demo()
    context = chat.call("activate", goalId="math", purpose="placement")
    for _ in range(3):
        context = chat.call("mastery", goalId=context["activeGoal"]["goalId"])["context"]

    chat = server.chat(chat.learner, language)
    assert chat.context()["activeGoal"] == context["activeGoal"]
    left = chat.raw("activate", goalId=context["frontier"][0]["goalId"], redirect=True)
    assumed = left["structuredContent"]["progress"]["assumedAtomic"]
    for text in (left["structuredContent"]["instruction"], left["content"][0]["text"]):
        assert word in text and f": {assumed}." in text
    assert word not in chat.context()["instruction"]
