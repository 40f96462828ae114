"""Whatever the files hold and whatever was called before, following the coach reaches 100 %."""

from datetime import UTC, datetime, time, timedelta
from random import Random

import pytest
import time_machine

from tests.coach.eventful_life import Life
from tests.learning.random_curricula import MANIFEST, random_landscapes
from tests.support.chat import TOOLS
from tests.support.curricula import deck, load
from tests.support.direct import direct
from tests.support.follower import apply, take_next_step

MIDNIGHT_IN_BERLIN = datetime(2026, 3, 10, 23, tzinfo=UTC)


@pytest.mark.parametrize("seed", range(40))
def test_after_any_calls_a_learner_who_follows_the_coach_finishes(tmp_path, storage, seed):
    random = Random(seed)
    landscapes = random_landscapes(random, with_assessments=True)
    goal_ids = [goal["id"] for each in landscapes for goal in each["goals"]]
    catalogue = load(tmp_path, *landscapes, cards=deck("c1", "c2"), curriculum_manifest=MANIFEST)
    with (
        time_machine.travel(MIDNIGHT_IN_BERLIN - timedelta(hours=1), tick=False) as clock,
        direct(catalogue, storage) as server,
    ):
        chat = server.chat()
        chat.call("curriculum", curriculumId="root")
        for _ in range(60):
            make_a_random_call(chat, random, goal_ids)
        with direct(catalogue, storage) as restarted:
            assert restarted.resume(chat.session).context() == chat.context()
        follow(chat, random, clock, MIDNIGHT_IN_BERLIN)
    for tool, result in chat.results:
        assert tool == TOOLS["evaluation"] or "Secret" not in str(result)


@pytest.mark.parametrize("seed", range(12))
def test_after_an_eventful_life_a_new_chat_finishes(tmp_path, storage, seed):
    """On the way, each write is sent twice, and the cache is held against the database."""
    random = Random(seed)
    with (
        time_machine.travel(MIDNIGHT_IN_BERLIN - timedelta(hours=1), tick=False) as clock,
        direct(load(tmp_path), storage) as server,
    ):
        life = Life(server, tmp_path, random, clock)
        for _ in range(70):
            clock.shift(timedelta(seconds=1))
            life.go_on()
            life.assert_cache_is_true()
        life.interrupt()
        life.start_a_chat()
        chat, zone = server.resume(life.chat.session), server.coach.edition.courses.zone
        tomorrow = life.standing.today + timedelta(days=1)
        follow(chat, random, clock, datetime.combine(tomorrow, time(), zone))
    assert "Secret" not in str(life.chat.results)


def make_a_random_call(chat, random, goal_ids):
    before = chat.context()
    active = before.get("activeGoal", {}).get("goalId")
    if random.random() < 0.45 and not (active and random.random() < 0.5):
        take_next_step(chat, before, random.choice)
    elif random.random() < 0.2:
        if options := chat.options(random.choice(["personalization", "scope", "goal"])):
            apply(chat, random.choice(options))  # An offered option must not be refused.
    else:
        goal = {"goalId": active if active and random.random() < 0.7 else random.choice(goal_ids)}
        card = goal | {"cardId": random.choice(["c1", "c2", "c3"])}
        calls = {
            "personalization": {"optionId": "po_stale"},
            "scope": {"goalIds": random.sample(goal_ids, 2)},
            "activate": goal | {"redirect": random.random() < 0.5},
            "mastery": goal | {"thenStart": random.choice(["next", *goal_ids])},
            "recall": goal,
            "answer": card,
            "result": card | {"passed": random.random() < 0.3},
            "evaluation": goal,
        }
        name = random.choice([*calls, "result", "result"])
        result = chat.raw(name, **calls[name])
        if result["isError"]:
            assert result["content"][0]["text"].startswith(("INVALID_INPUT", "STATE_CONFLICT"))
            assert chat.context() == before
        else:
            assert TOOLS[name] in before["nextAllowedTools"]


def follow(chat, random, clock, midnight):
    context = chat.context()
    for _ in range(300):
        progress = context["progress"].get("personalized", {})
        if context["completion"]["curriculumComplete"]:
            assert progress["masteredAtomic"] == progress["totalAtomic"]
            return
        if "nextEligibleAt" in context:
            assert datetime.fromisoformat(context["nextEligibleAt"]) == midnight
            clock.move_to(midnight.astimezone(UTC))
            context = chat.context()
            assert context["frontier"]
        elif progress["totalAtomic"] == 0 and "decision" not in context:
            assert any(each.get("action") == "REOPEN_GROUP" for each in context["options"])
            return
        then = random.choice([{}, {"thenStart": "next"}])
        context = take_next_step(chat, context, random.choice, **then)
        assert context, "neither a next step nor a time for one"
    raise AssertionError("the learner goes round in circles")
