"""A write needs a reference, which is good for one thing, one session and a short time."""

import base64
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
import time_machine

from tests.support.chat import BEFORE_DEMO_EXAM, error_of
from tests.support.cockpit import Cockpit
from tests.support.panel import ACT, GET, Panel

BEFORE_CARDS = BEFORE_DEMO_EXAM[:3]


def stored(server, chat):
    return Cockpit(server, chat.learner).export()


def writes(chat):
    """A reference of each kind, and what to do with it."""
    panel = Panel(chat)
    chat.master(*BEFORE_CARDS)
    yield panel.get("cards")["reference"], "good", {}
    yield panel.get("cards")["undoReference"], "undo", {}
    yield panel.option("math-vectors"), "choose", {}
    yield panel.get()["reference"], "answer", {"answer": "987"}
    yield panel.get()["reference"], "hint", {}
    yield panel.get()["reference"], "solution", {}
    yield panel.get()["reference"], "flag", {}
    chat.call("mastery", goalId="math-vectors")
    chat.master(*BEFORE_DEMO_EXAM[3:])
    chat.call("activate", goalId="math-exam")
    yield panel.get()["reference"], "hand_in", {"answer": "x = 2"}


def test_a_retry_has_no_further_effect(server, chat, panel):
    for reference, action, values in writes(chat):
        before = stored(server, chat)
        panel.act(reference, action, **values)
        once = stored(server, chat)
        panel.raw(ACT, reference=reference, action=action, **values)
        assert stored(server, chat) == once != before, action


def test_of_many_taps_at_once_one_option_counts(live):
    chat = live.chat()
    chat.set_up_demo()
    panel = Panel(chat)
    options = panel.get()["question"]["options"] * 3

    def tap(option):
        return panel.raw(ACT, reference=option["reference"], action="choose")

    with ThreadPoolExecutor(len(options)) as pool:
        results = zip(options, pool.map(tap, options), strict=True)
    # A second tap on the winner may find its goal active already, and then writes nothing.
    taken = {option["id"] for option, result in results if not result.get("isError")}
    assert taken == {chat.context()["activeGoal"]["goalId"]}


def test_it_opens_nothing_elsewhere_altered_or_for_another_action(server, chat, panel):
    stranger = server.chat()
    stranger.set_up_demo()
    others = Panel(stranger), Panel(server.chat(chat.learner))
    for reference, action, values in writes(chat):
        before = stored(server, chat)
        assert b"math" not in base64.urlsafe_b64decode(reference)
        for other in others:
            assert other.refusal(reference, action, **values) == "STATE_CONFLICT"
        for altered in ("", "ä", reference[:-8], reference.swapcase()):
            assert panel.refusal(altered, action, **values) == "STATE_CONFLICT"
        assert panel.refusal(reference, "good" if action != "good" else "undo") == "STATE_CONFLICT"
        assert stored(server, chat) == before
        panel.act(reference, action, **values)


def test_it_lasts_a_quarter_of_an_hour(chat, panel):
    chat.call("activate", goalId="math-zeros")
    reference, now = panel.get()["reference"], datetime.now(UTC)
    with time_machine.travel(now + timedelta(minutes=14)):
        panel.act(reference, "hint")
    with time_machine.travel(now + timedelta(minutes=16)):
        assert panel.refusal(reference, "solution") == "STATE_CONFLICT"


def test_a_choice_is_refused_once_the_chat_has_moved_on(chat, panel):
    reference = panel.option("math-vectors")
    chat.master("math-zeros")
    assert panel.refusal(reference, "choose") == "STATE_CONFLICT"
    assert "activeGoal" not in chat.context()


@pytest.mark.parametrize("limit", ["kill switch", "scope"])
def test_whoever_may_not_write_is_offered_nothing(start, limit):
    chat = (server := start()).chat()
    chat.set_up_demo()
    chat.call("activate", goalId="math-derivative")
    reference = Panel(chat).get()["reference"]
    if limit == "scope":
        token = server.sign_in(scope="skillpilot.openai.v1.read")["access_token"]
        reader, code = server.resume(chat.session, token=token), "INSUFFICIENT_SCOPE"
    else:
        reader = start(openai_coach_v1_writes_enabled=False).resume(chat.session)
        code = "SERVICE_UNAVAILABLE"
    assert Panel(reader).get().keys() == {"language", "goal", "progress"}
    assert Panel(reader).refusal(reference, "solution") == code


def test_it_needs_a_session_and_shares_its_rate_limit(start):
    chat = (server := start(rate_limit_enabled=True, rate_limit_session="3/minute")).chat()
    assert error_of(Panel(server.resume("none")).raw(GET))["code"] == "SESSION_REQUIRED"
    call = {"name": GET, "arguments": {"learningSessionId": chat.session}}
    assert [server.rpc("tools/call", call).status_code for _ in range(4)] == [200, 200, 200, 429]
