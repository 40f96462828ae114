"""Due cards, whichever decks they are in (rule 21)."""

from datetime import UTC, datetime, timedelta

import pytest
import time_machine

from tests.support.cockpit import Cockpit
from tests.support.curricula import deck, goal, landscape, memory_goal, write
from tests.support.server import in_process


@pytest.fixture
def learner(tmp_path, new_storage):
    """Has practised two decks whose one card has the same id. The second deck is locked."""
    locked = memory_goal("locked", "two.json") | {"requires": ["lesson"]}
    goals = [goal("top", "free", "lesson", "locked"), memory_goal("free", "one.json"), locked]
    write(tmp_path, landscape("l", *goals, goal("lesson")), one=deck("c"), two=deck("c"))
    with (
        time_machine.travel(datetime(2027, 3, 1, 12, tzinfo=UTC), tick=False) as clock,
        in_process(**new_storage(), curricula=tmp_path) as server,
    ):
        cockpit = Cockpit(server).choose("l", "top")
        chat = server.chat(cockpit.learner)
        for goal_id in ("free", "locked"):
            cockpit.rate(goal_id, "c", "good")
        assert "dueCards" not in chat.context()
        clock.shift(timedelta(minutes=10))
        yield cockpit, chat


def test_a_pass_verifies_only_in_an_unlocked_deck_and_leaves_the_active_goal(learner):
    cockpit, chat = learner
    due = {"goalId": chat.call("activate", goalId="lesson")["dueCards"]["goalId"]}
    first, second = (each["cardId"] for each in chat.call("recall", **due, batchSize=5)["cards"])
    more = [{"cardId": second, "passed": True}]
    saved = chat.call("result", **due, cardId=first, passed=True, moreResults=more)
    assert (saved["masteryGoalId"], saved["context"]["activeGoal"]["goalId"]) == ("free", "lesson")
    assert [(each["verified"], each["due"]) for each in cockpit.get()["decks"]] == [(1, 0), (0, 0)]


def test_a_miss_leaves_the_active_goal_and_the_card_is_not_asked_again_today(learner):
    _, chat = learner
    due = {"goalId": chat.context()["dueCards"]["goalId"]}
    chat.call("activate", goalId="lesson")
    card = due | {"cardId": chat.call("recall", **due)["cards"][0]["cardId"]}
    context = chat.call("result", **card, passed=False)["context"]
    assert (context["activeGoal"]["goalId"], context["dueCards"]["count"]) == ("lesson", 1)
    assert "missed today" in chat.refused("STATE_CONFLICT", "result", **card, passed=True)
