"""What the server keeps is bounded, and nobody waits while it works out another's course."""

import gc
import threading
import tracemalloc
import weakref
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from skillpilot.coach.runtime import cache
from skillpilot.coach.runtime.edition import Edition
from skillpilot.learning.course import scope
from tests.benchmarks.population import generated
from tests.support.actions import Actions, visible
from tests.support.chat import frontier_of
from tests.support.cockpit import Cockpit, pass_all_cards
from tests.support.curricula import deck, goal, landscape, load, memory_goal
from tests.support.direct import direct


def held_by(edition, fill):
    """The bytes that are freed with the edition's cache, once `fill` has run."""
    tracemalloc.start()
    try:
        fill()
        gc.collect()
        counted, full = edition.learners.bytes, tracemalloc.get_traced_memory()[0]
        edition.learners = None
        gc.collect()
        return full - tracemalloc.get_traced_memory()[0], counted
    finally:
        tracemalloc.stop()


def test_learners_with_a_scope_each_stay_within_the_bound(tmp_path, storage, monkeypatch):
    monkeypatch.setattr(cache, "CAPACITY_BYTES", 2_000_000)
    topics, random = [f"big-topic-{number}" for number in range(60)], Random(1)
    with direct(load(tmp_path, generated("big", 600)), storage) as server:

        def fill():
            for _ in range(30):
                chat = server.chat()
                chat.call("curriculum", curriculumId="big")
                chat.master(frontier_of(chat.call("scope", goalIds=random.sample(topics, 50)))[0])
                chat.context()

        held, counted = held_by(server.coach.edition, fill)
    assert 1_000_000 < held <= counted <= 2_000_000


def test_cards_are_counted(tmp_path, storage):
    files = landscape("l", goal("top", "m"), memory_goal("m", "cards.json"))
    with direct(load(tmp_path, files, cards=deck(*map(str, range(200)))), storage) as server:

        def fill():
            chat = server.chat()
            chat.call("curriculum", curriculumId="l")
            chat.call("scope", goalIds=["top"])
            for _ in range(10):
                pass_all_cards(chat, "m")

        held, counted = held_by(server.coach.edition, fill)
    assert 50_000 < held <= counted


def test_a_new_edition_frees_the_old_catalogue_and_serves_the_same_chat(tmp_path, storage):
    with direct(load(tmp_path), storage) as server:
        coach, chat = server.coach, server.chat()
        coach.edition = Edition(load(tmp_path, generated("big", 30)), coach.deployment)
        chat.call("curriculum", curriculumId="big")
        chat.master(frontier_of(chat.call("scope", goalIds=["big-top"]))[0])
        chat.context()
        old = weakref.ref(coach.edition.catalogue.curricula["big"])

        coach.edition = Edition(load(tmp_path, generated("big", 40)), coach.deployment)

        progress = chat.context()["progress"]
        assert (progress["masteredAtomic"], progress["totalAtomic"]) == (1, 40)
        gc.collect()
        assert old() is None


@pytest.mark.parametrize("way", ["new scope", "cold tool", "cold action", "cold cockpit"])
def test_others_read_and_write_while_a_scope_is_worked_out(start, monkeypatch, way):
    earlier = start()
    slow, gpt = earlier.chat(), visible(earlier)
    slow.set_up_demo()
    earlier.chat(gpt.learner).set_up_demo()
    server = start()
    other = server.chat()
    other.set_up_demo()
    other.call("scope", goalIds=["math-zeros", "math-derivative"])
    has_begun, may_end, work = threading.Event(), threading.Event(), scope.conditions_of

    def held_up(graph):
        has_begun.set()
        assert may_end.wait(60)
        return work(graph)

    monkeypatch.setattr(scope, "conditions_of", held_up)
    calls = {
        "new scope": lambda: server.resume(other.session).call("scope", goalIds=["math-zeros"]),
        "cold tool": server.resume(slow.session).context,
        "cold action": lambda: Actions(server, gpt.prefix).call("state"),
        "cold cockpit": lambda: Cockpit(server, slow.learner).get(),
    }
    with ThreadPoolExecutor(2) as pool:
        try:
            waiting = pool.submit(calls[way])
            assert has_begun.wait(60)
            meanwhile = pool.submit(other.master, "math-derivative")
            assert meanwhile.result(30)["progress"]["masteredAtomic"] == 1
        finally:
            may_end.set()
        waiting.result()
