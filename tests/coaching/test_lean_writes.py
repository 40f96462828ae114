"""`thenStart`, and what a write leaves out."""

from datetime import timedelta

import pytest
import time_machine

from skillpilot_generated.mcp_v1.policy import POLICY
from tests.coaching.scene import MONDAY
from tests.support.cockpit import Cockpit

RULES = POLICY["en"]


@pytest.fixture
def chat(server):
    chat = server.chat(language="en")
    chat.set_up_demo()
    return chat


def finish(chat, goal_id, **more):
    chat.call("activate", goalId=goal_id)
    return chat.raw("mastery", goalId=goal_id, **more)


def active(context):
    return (goal := context.get("activeGoal")) and (goal["goalId"], goal["purpose"])


def test_the_goal_that_is_started_shows_its_picture(chat):
    result = finish(chat, "math-zeros", thenStart="math-derivative")
    picture = result["structuredContent"]["context"]["goalVisualization"]
    assert picture["imageUrl"].endswith("math-derivative.svg") and picture["altText"]


@pytest.mark.parametrize("wish", ["next", "math-vectors", "math-derivative", "math-zeros"])
def test_a_retry_ends_no_further_goal(chat, wish):
    chat.master("math-derivative")
    finish(chat, "math-zeros", thenStart=wish)
    before = chat.context()
    text = chat.refused("STATE_CONFLICT", "mastery", goalId="math-zeros", thenStart=wish)
    assert "already saved" in text and chat.context() == before


def test_a_goal_that_has_not_ended_stays(chat):
    saved = finish(chat, "math-zeros", outcome="not_yet", thenStart="next")["structuredContent"]
    assert active(saved["context"]) == ("math-zeros", "learn")
    assert "not applied" in saved["instruction"]


def test_a_locked_goal_costs_no_outcome_and_an_unknown_one_changes_nothing(chat):
    assert finish(chat, "math-zeros", thenStart="nonsense")["isError"]
    assert active(chat.context()) == ("math-zeros", "learn")
    saved = chat.call("mastery", goalId="math-zeros", thenStart="math-chain-rule")
    assert (saved["savedMastery"], active(saved["context"])) == (1, None)
    assert "still locked" in saved["instruction"]


def test_the_last_review_returns_to_the_interrupted_goal(server):
    with time_machine.travel(MONDAY) as clock:
        chat = server.chat(token=server.sign_in()["access_token"])
        chat.set_up_demo()
        chat.master("math-zeros")
        chat.call("activate", goalId="math-tree-diagrams")
        clock.shift(timedelta(days=8))
        chat = server.chat(chat.learner, token=server.sign_in()["access_token"])
        chat.call("activate", goalId="math-zeros", purpose="review")
        saved = chat.call("mastery", goalId="math-zeros", thenStart="next")
    assert active(saved["context"]) == ("math-tree-diagrams", "learn")


def test_a_write_repeats_nothing_and_a_read_is_complete(chat):
    started = chat.call("activate", goalId="math-zeros")
    assert set(started["policies"]) == set(RULES["learning"]) - set(RULES["choosing_goal"])
    going_on = chat.call("mastery", goalId="math-zeros", thenStart="next")["context"]
    assert going_on["policies"] == [] and "two independent" in going_on["instruction"]
    read = chat.context()
    assert read["policies"] == RULES["learning"] and read["activeGoal"] == going_on["activeGoal"]
    assert len(going_on["frontier"]) + going_on["frontierOmitted"] == len(read["frontier"])

    ended = chat.call("mastery", goalId=read["activeGoal"]["goalId"])["context"]
    assert ["description" in each for each in ended["options"]][2:4] == [True, False]
    assert (ended["frontier"], ended["frontierOmitted"]) == ([], len(ended["options"]))


def test_a_chat_gets_the_policies_that_it_cannot_have_read(server, chat):
    Cockpit(server, chat.learner).call("PUT", "active-goal", {"goalId": "math-zeros"})
    after_the_cockpit = chat.call("activate", goalId="math-vectors", redirect=True)
    after_a_lost_reply = chat.call("activate", goalId="math-vectors", redirect=True)
    without_a_read = server.chat(chat.learner, "en").call("activate", goalId="math-vectors")
    for context in (after_the_cockpit, after_a_lost_reply, without_a_read):
        assert context["policies"] == RULES["learning"]
