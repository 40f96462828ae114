"""Idle learners and classes are deleted, but only if asked for, and never early."""

from datetime import UTC, datetime, timedelta

import pytest
import time_machine

from skillpilot import app
from skillpilot.access.idleness import Idleness
from skillpilot.coach.runtime import service
from tests.support.classroom import Teacher
from tests.support.cockpit import Cockpit

DAYS = 7


@pytest.fixture
def calendar(start, monkeypatch):
    """Starts servers and lets days pass. The newest server looks for idle learners once a day."""
    started = []

    async def no_rounds(idleness):
        pass

    monkeypatch.setattr(app, "_keep_deleting_idle", no_rounds)
    monkeypatch.setattr(service, "Idleness", lambda *a: started.append(Idleness(*a)) or started[-1])

    class Calendar:
        def start(self, days=DAYS):
            return start(delete_idle_after_days=days)

        def wait(self, days, *, is_running=True):
            for _ in range(days):
                if is_running:
                    started[-1].run(datetime.now(UTC))
                clock.shift(timedelta(days=1))
            started[-1].run(datetime.now(UTC))

    with time_machine.travel(datetime(2031, 1, 6, 10, tzinfo=UTC)) as clock:
        Calendar.clock = clock
        yield Calendar()


def is_there(cockpit):
    """Asking counts as a use, so it also keeps the learner from being deleted."""
    return cockpit.send("GET", "account").status_code == 200


def test_a_learner_goes_after_so_many_whole_days_and_a_mere_look_keeps_them(calendar):
    server = calendar.start()
    gone, looks, chats, last_minute = (Cockpit(server) for _ in range(4))
    chat = server.chat(chats.learner)
    calendar.wait(0)
    calendar.clock.shift(timedelta(hours=20))
    chat.context()
    assert is_there(looks)
    calendar.wait(DAYS - 1)
    assert is_there(last_minute)
    calendar.wait(1)
    assert [is_there(each) for each in (gone, looks, chats, last_minute)] == [False, *[True] * 3]


def test_days_on_which_nobody_was_noted_do_not_count(calendar):
    first, second = Cockpit(server := calendar.start()), Cockpit(server)
    calendar.wait(DAYS)
    calendar.start(None)
    calendar.wait(2 * DAYS)
    calendar.start()
    calendar.wait(2)
    calendar.wait(400, is_running=False)
    calendar.wait(DAYS - 3)
    first.server = second.server = calendar.start()
    assert is_there(first)
    calendar.wait(1)
    assert [is_there(first), is_there(second)] == [True, False]


def test_a_write_counts_although_its_server_noted_nobody(calendar):
    older = calendar.start(None)
    writer = Cockpit(older)
    calendar.start()
    calendar.wait(DAYS)
    writer.choose("demo")
    calendar.wait(DAYS)
    assert is_there(writer)


def test_a_class_stays_while_its_teacher_or_a_pupil_comes(calendar):
    server = calendar.start()
    deserted, watched, used = (Teacher(server).open_class(answers=[]) for _ in range(3))
    _, absent, present = (each.join("Otter") for each in (deserted, watched, used))
    calendar.wait(DAYS)
    watched.get()
    assert is_there(present)
    calendar.wait(1)
    assert deserted.send("GET").status_code == 404
    assert (watched.get()["pupils"], is_there(absent)) == ([], False)
    assert len(used.get()["pupils"]) == 1
