"""Time alone changes what a learner is told, whatever is cached."""

from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from sqlalchemy import select, update

from skillpilot.store.tables import learner, mastery
from tests.support.curricula import goal, landscape, load
from tests.support.direct import direct

MIDNIGHT_IN_BERLIN = datetime(2026, 3, 10, 23, tzinfo=UTC)
IDS = [f"g{number}" for number in range(8)]


@pytest.fixture
def clock():
    with time_machine.travel(MIDNIGHT_IN_BERLIN - timedelta(hours=2), tick=False) as clock:
        yield clock


@pytest.fixture
def server(tmp_path, storage, clock):
    files = landscape("l", goal("top", *IDS), *map(goal, IDS))
    with direct(load(tmp_path, files), storage) as server:
        yield server


@pytest.fixture
def chat(server):
    chat = server.chat()
    chat.call("curriculum", curriculumId="l")
    chat.call("scope", goalIds=["top"])
    return chat


def rewrite_masteries(server, **values):
    with server.coach.database.write() as connection:
        connection.execute(update(mastery).values(values))
        connection.execute(update(learner).values(version=learner.c.version + 1))


def suggested(chat):
    return [each["id"] for each in chat.options("review")]


def test_cached_results_lapse_at_local_midnight(server, chat, clock):
    newcomer = server.chat()
    chat.master("g0")
    rewrite_masteries(server, due_on="2026-03-11")
    for seconds, today, due in ((-1, "2026-03-10", []), (0, "2026-03-11", ["g0"])):
        clock.move_to(MIDNIGHT_IN_BERLIN + timedelta(seconds=seconds))
        assert chat.context()["today"] == newcomer.context()["today"] == today
        assert suggested(chat) == due


def test_a_mastery_has_the_time_of_its_own_call(server, chat, clock):
    chat.call("activate", goalId="g0")
    clock.shift(timedelta(minutes=40))
    chat.call("mastery", goalId="g0")
    with server.coach.database.read() as connection:
        assert connection.scalar(select(mastery.c.mastered_at)) == datetime.now(UTC)


def test_masteries_of_the_first_release_join_the_reviews_one_a_day(server, chat, clock):
    chat.master(*IDS[:6])
    unscheduled = dict.fromkeys(["stability", "difficulty", "reviewed_on", "due_on"])
    rewrite_masteries(server, mastered_at=datetime.now(UTC) - timedelta(days=90), **unscheduled)
    assert suggested(chat) == ["g0"]
    chat.call("activate", goalId="g0", purpose="review")
    chat.call("mastery", goalId="g0")
    assert suggested(chat) == []
    clock.move_to(MIDNIGHT_IN_BERLIN)
    assert suggested(chat) == ["g1"]


def test_the_recap_looks_past_masteries_that_have_left_the_files(tmp_path, storage, chat):
    chat.master(*IDS)
    files = landscape("l", goal("top", *IDS[:4]), *map(goal, IDS[:4]))
    with direct(load(tmp_path, files), storage) as edited:
        recap = edited.resume(chat.session).context()["recap"]
    assert str(recap).count("Title of g") == 3 and "g0" not in str(recap)
