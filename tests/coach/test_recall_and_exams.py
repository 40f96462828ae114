from datetime import UTC, datetime, timedelta

import pytest
import time_machine

from skillpilot.coach.texts.markup import with_chat_math
from tests.support.chat import frontier_of
from tests.support.curricula import deck, exam_goal, goal, landscape, memory_goal

EVENING = datetime(2026, 6, 1, 20, tzinfo=UTC)
CARDS = landscape(
    "l",
    goal("top", "here", "elsewhere"),
    goal("here", "m", "after"),
    memory_goal("m", "cards.json"),
    goal("after", requires=["m"]),
    goal("elsewhere"),
)


def record(chat, card_id, passed):
    return chat.call("result", goalId="m", cardId=card_id, passed=passed)


def test_a_goal_with_only_blocked_cards_waits_until_midnight_and_blocks_its_dependants(open_chat):
    with time_machine.travel(EVENING, tick=False) as clock:
        chat = open_chat(CARDS, cards=deck("c1", "c2"), scope=["here"])
        chat.call("activate", goalId="m")
        record(chat, "c1", False)
        assert "missed today" in chat.refused("STATE_CONFLICT", "answer", goalId="m", cardId="c1")
        result = record(chat, "c2", True)

        context = result["context"]
        assert (result["next"]["status"], result["masterySaved"]) == ("waiting", False)
        assert "activeGoal" not in context
        assert (context["frontier"], context["nextEligibleAt"]) == ([], "2026-06-01T22:00:00Z")
        assert [each["id"] for each in context["options"]] == ["elsewhere", "top"]
        chat.refused("STATE_CONFLICT", "activate", goalId="m")
        chat.refused("STATE_CONFLICT", "activate", goalId="after")

        clock.shift(timedelta(hours=2))
        assert frontier_of(chat.context()) == ["m"]
        chat.call("activate", goalId="m")
        assert [
            card["cardId"] for card in chat.call("recall", goalId="m", batchSize=20)["cards"]
        ] == ["c1"]
        assert frontier_of(record(chat, "c1", True)["context"]) == ["after"]


def test_a_deck_that_shrinks_to_its_verified_cards_reads_as_mastered_only_for_so_long(open_chat):
    chat = open_chat(CARDS, cards=deck("c1", "c2"), scope=["here"])
    chat.call("activate", goalId="m")
    record(chat, "c1", True)
    shrunk = open_chat(CARDS, cards=deck("c1"), resume=chat)
    assert frontier_of(shrunk.context()) == ["after"]
    shrunk.call("activate", goalId="after")
    grown = open_chat(CARDS, cards=deck("c1", "c2", "c3"), resume=chat)
    assert (grown.context()["progress"]["masteredAtomic"], frontier_of(grown.context())) == (
        0,
        ["m"],
    )


def test_recall_needs_the_active_memory_goal_and_one_of_its_cards(open_chat):
    chat = open_chat(CARDS, cards=deck("c1"), scope=["top"])
    chat.refused("STATE_CONFLICT", "recall", goalId="m")
    chat.refused("STATE_CONFLICT", "answer", goalId="m", cardId="c1")
    chat.call("activate", goalId="elsewhere")
    chat.refused("STATE_CONFLICT", "recall", goalId="elsewhere")
    chat.call("activate", goalId="m", redirect=True)
    chat.refused("INVALID_INPUT", "result", goalId="m", cardId="foreign", passed=True)
    chat.refused("INVALID_INPUT", "mastery", goalId="m")


def test_an_exam_loses_its_images_and_says_that_it_has_one(open_chat):
    task = "IMAGE_PATH: /assets/a.png\nLook: ![graph](/assets/b.png) at $x$."
    chat = open_chat(landscape("l", exam_goal("e", examData={"taskContent": task})), scope=["e"])
    exam = chat.call("activate", goalId="e")["activeGoal"]["exam"]
    assert exam == {"taskContent": r"Look:  at \(x\).", "maxPoints": 4, "hasImage": True}


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("$a$ and $$b\n$$", "\\(a\\) and \\[b\n\\]"),
        ("It costs $5, or $6 with tax.", "It costs $5, or $6 with tax."),
        ("`$a$` and \\$b\\$", "`$a$` and \\$b\\$"),
    ],
)
def test_only_tex_is_converted_for_the_chat(written, shown):
    assert with_chat_math(written) == shown
