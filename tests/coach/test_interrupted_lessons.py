"""Another chat meets a check, a review or a placement under way."""

import pytest

from tests.support.actions import legacy, visible
from tests.support.follower import follow_to_the_end

DETOURS = {"check": "math-extrema", "review": "math-derivative", "placement": "math"}


@pytest.fixture(params=DETOURS)
def interrupted(request, server):
    """The server and the chat, which has interrupted the lesson on zeros."""
    chat = server.chat()
    chat.set_up_demo()
    chat.master("math-derivative")
    chat.call("activate", goalId="math-zeros")
    context = chat.call("activate", goalId=DETOURS[request.param], purpose=request.param)
    assert context["activeGoal"]["purpose"] == request.param
    return server, chat


def test_a_new_chat_carries_it_through(interrupted):
    server, chat = interrupted
    assert follow_to_the_end(server.chat(chat.learner))["completion"]["curriculumComplete"]


def test_a_redirect_leaves_it(interrupted):
    _, chat = interrupted
    assert "math-zeros" in [each["id"] for each in chat.options("goal")]
    chat.call("activate", goalId="math-zeros", redirect=True)
    assert chat.call("mastery", goalId="math-zeros")["savedMastery"] == 1


@pytest.mark.parametrize("start_gpt", [visible, legacy])
def test_a_custom_gpt_goes_on_with_the_lesson_and_leaves_it_alone(interrupted, start_gpt):
    server, chat = interrupted
    gpt, before = start_gpt(server, chat.learner), chat.context()
    goal = gpt.call("state")["activeGoal"]
    assert goal.get("goalId", goal.get("id")) == "math-zeros"
    gpt.call("mastery", goalId="math-zeros")
    after = chat.context()
    assert after["activeGoal"] == before["activeGoal"]
    assert after["progress"]["masteredAtomic"] == 2
