"""Several processes on one database."""

import itertools
import re
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import httpx2

from tests.support.actions import Actions, new_start_code, visible
from tests.support.chat import error_of
from tests.support.follower import take_next_step
from tests.support.leaks import assert_no_leaks, metrics_of

ATTEMPTS = 50


def race(cluster, attempt):
    """The outcomes of parallel attempts, spread over the instances."""
    starting_line = threading.Barrier(ATTEMPTS)

    def run(number):
        starting_line.wait()
        return attempt(cluster[number % len(cluster)])

    with ThreadPoolExecutor(ATTEMPTS) as pool:
        return Counter(pool.map(run, range(ATTEMPTS)))


def race_tool(cluster, chat, tool, **arguments):
    def attempt(instance):
        result = instance.resume(chat.session).raw(tool, **arguments)
        return error_of(result)["code"] if result["isError"] else "saved"

    return race(cluster, attempt)


def test_one_option_one_mastery_and_one_card_each_take_effect_once(cluster):
    chat = cluster[0].chat()
    option = chat.call("curriculum", curriculumId="demo")["options"][0]["id"]
    assert race_tool(cluster, chat, "personalization", optionId=option) == {
        "saved": 1,
        "INVALID_INPUT": 49,
    }

    chat.set_up_demo()
    chat.call("activate", goalId="math-derivative")
    assert race_tool(cluster, chat, "mastery", goalId="math-derivative") == {
        "saved": 1,
        "STATE_CONFLICT": 49,
    }

    chat.call("activate", goalId="math-cards")
    card = {
        "goalId": "math-cards",
        "cardId": chat.call("recall", goalId="math-cards")["cards"][0]["cardId"],
    }
    assert race_tool(cluster, chat, "result", **card, passed=True) == {
        "saved": 1,
        "STATE_CONFLICT": 49,
    }
    assert chat.call("recall", goalId="math-cards")["verifiedCards"] == 1


def test_one_authorization_code_is_exchanged_once(cluster):
    code = cluster[0].authorize()["code"]
    assert race(cluster, lambda instance: instance.exchange(code).status_code) == {200: 1, 400: 49}


def test_every_process_sees_the_others_writes_and_revocations_at_once(cluster):
    token = cluster[0].sign_in()["access_token"]
    session = cluster[0].chat().session
    chats = itertools.cycle([instance.resume(session, token=token) for instance in cluster])
    context = next(chats).set_up_demo()
    for _ in range(20):
        context = take_next_step(next(chats), context)
        first, second = (next(chats).context() for _ in range(2))
        assert first == second and state_in(first) == state_in(context)
    cluster[0].as_client("revoke", token=token)
    assert race(cluster, lambda instance: instance.rpc("tools/list", token=token).status_code) == {
        401: 50
    }


def test_after_kill_9_every_acknowledged_write_is_there_and_none_is_half_done(cluster):
    chats = [cluster[number % len(cluster)].chat() for number in range(8)]
    acknowledged = {chat: chat.set_up_demo() for chat in chats}
    well_under_way = threading.Event()

    def learn(chat):
        try:
            while context := take_next_step(chat, acknowledged[chat]):
                acknowledged[chat] = context
                if context["progress"]["masteredAtomic"] >= 5:
                    well_under_way.set()
        except httpx2.TransportError:
            return "interrupted"

    with ThreadPoolExecutor(len(chats)) as pool:
        outcomes = pool.map(learn, chats)
        assert well_under_way.wait(60)
        for instance in cluster:
            instance.kill()
    assert "interrupted" in list(outcomes)
    for instance in cluster:
        instance.start()

    for chat, last in acknowledged.items():
        assert chat.context() in states_from(cluster[0], last, chat)


def states_from(server, last, chat):
    """The acknowledged state and the one after it, as an undisturbed learner reaches them."""
    writes = sum(tool.startswith(("set_", "record_")) for tool, _ in chat.results)
    twin = server.chat()
    context = twin.set_up_demo()
    for _ in range(writes - len(twin.results)):
        context = take_next_step(twin, context)
    assert state_in(context) == state_in(last)
    acknowledged = twin.context()
    take_next_step(twin, context)
    return [acknowledged, twin.context()]


def state_in(context):
    """What a read and the leaner result of a write both tell."""
    return (
        context["requiredAction"],
        context.get("activeGoal", {}).get("goalId"),
        context["progress"],
        [each["id"] for each in context["options"]],
    )


def test_one_start_code_is_redeemed_once(cluster):
    body = {"startCode": new_start_code(cluster[0], cluster[0].new_learner())}

    def attempt(instance):
        return Actions(instance, "/api/ai/en").send("chat-start/redeem", body).status_code

    assert race(cluster, attempt) == {200: 1, 409: 49}


def test_metrics_count_the_calls_of_every_worker(cluster):
    def counted():
        series = (
            r'skillpilot_calls_total{operation="get_skillpilot_navigation",outcome="ok".*} (\S+)'
        )
        return sum(
            float(count) for each in cluster for count in re.findall(series, metrics_of(each))
        )

    before = counted()
    assert race_tool(cluster, cluster[0].chat(), "navigation", target="curriculum") == {"saved": 50}
    assert [counted() - before for _ in range(5)] == [50] * 5


def test_no_secret_and_no_learners_words_are_written_whatever_is_sent(cluster, postgres):
    server, words = cluster[0], "the learner's own words"
    chat, gpt = server.chat(), visible(server)
    chat.set_up_demo()
    chat.master("math-derivative")
    chat.call("activate", goalId="math-cards")
    [card] = chat.call("recall", goalId="math-cards")["cards"]
    chat.call("result", goalId="math-cards", cardId=card["cardId"], passed=False, feedback=words)
    chat.raw("scope", goalIds=[words], **{words: chat.learner})
    gpt.call("verified-recall/result", 409, goalId="g", cardId=words, passed=True, feedback=words)
    server.http.post(f"/api/ui/learners/{chat.learner}/chat-start", json={"promptContext": words})
    server.http.get(
        f"/{chat.learner}/{gpt.token}?q={words}",
        headers={"Upgrade": "websocket", "Connection": "upgrade"},
    )
    server.rpc(words, {words: chat.session})
    server.rpc("tools/call", {"name": words, "arguments": words})
    server.rpc("tools/list", headers={"Host": chat.learner})
    server.http.post("/mcp", json={"jsonrpc": words}, headers=server.mcp_headers())
    assert_no_leaks(server, postgres, [words])
