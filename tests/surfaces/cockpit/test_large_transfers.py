"""An import or a deletion is all or nothing, and others only wait for it."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

import pytest
from sqlalchemy import text

from skillpilot.store.database import Database
from skillpilot.store.progress import archive
from tests.support.classroom import Teacher
from tests.support.cockpit import Cockpit, demo_learner
from tests.support.learner_exports import CARD, EMPTY_V3, ENROLLMENT, LOG, MASTERY, REVIEW, marked

OWN = {"imported": False}
EXPORT = EMPTY_V3 | {
    "enrollments": [ENROLLMENT],
    "masteries": [MASTERY | OWN | {"goalId": f"g{n}"} for n in range(5)],
    "cards": [CARD | OWN | {"cardId": f"c{n}"} for n in range(4)],
    "reviewLogs": [LOG | {"reviews": [REVIEW | OWN] * 7}],
}
LARGE = json.dumps(EXPORT) + " " * 300_000


@pytest.fixture
def server(start, monkeypatch):
    monkeypatch.setattr(archive, "_ROWS_AT_ONCE", 3)
    return start()


@pytest.fixture
def midway(monkeypatch):
    """Runs something in each import, between its masteries and its cards."""

    def arrange(action):
        insert = archive._insert

        def interrupted(transaction, table, *rows, **shared):
            if table.name == "card":
                action()
            return insert(transaction, table, *rows, **shared)

        monkeypatch.setattr(archive, "_insert", interrupted)

    return arrange


def rows(server, *tables):
    with closing(Database(server.deployment.database_url)) as database, database.read() as reading:
        return [reading.scalar(text(f"SELECT count(*) FROM {each}")) for each in tables]


def fail():
    raise OSError("disk full")


def test_the_later_of_two_entries_wins(server):
    cockpit = Cockpit(server)
    earlier = [each | {"masteredAt": "2020-01-01T00:00:00Z"} for each in EXPORT["masteries"]]
    doubled = {"masteries": earlier + EXPORT["masteries"], "cards": EXPORT["cards"] * 2}
    receipt = cockpit.call("POST", "import", EXPORT | doubled)
    assert [receipt[name] for name in ("masteries", "cards", "reviews")] == [5, 4, 7]
    assert cockpit.export() == marked(EXPORT)
    assert cockpit.send("POST", "import", EXPORT).status_code == 409


def test_chats_and_other_answers_are_kept(server):
    cockpit, chat = demo_learner(server)
    before, sessions = cockpit.export(), cockpit.get("account")["sessions"]
    cockpit.call("POST", "import", EXPORT)
    assert cockpit.get("account")["sessions"] == sessions
    assert cockpit.export()["curriculumId"] == before["curriculumId"]
    assert before["enrollments"][0] in cockpit.export()["enrollments"]
    chat.master("math-derivative")
    assert cockpit.statuses()["math-derivative"] == "mastered"


def test_answers_and_position_are_replaced(server):
    cockpit, _ = demo_learner(server)
    own = ENROLLMENT | {"curriculumId": cockpit.export()["curriculumId"]}
    export = EXPORT | {
        "enrollments": [own, ENROLLMENT],
        "curriculumId": "gone",
        "activeGoalId": "g",
    }
    cockpit.call("POST", "import", export)
    assert cockpit.export() == marked(export)


def test_nothing_shows_before_the_end(server, midway):
    cockpit, seen = Cockpit(server), []
    midway(lambda: seen.extend([rows(server, "mastery"), cockpit.get("account")["canImport"]]))
    cockpit.call("POST", "import", EXPORT)
    assert seen == [[0], True]


def test_a_failure_midway_leaves_nothing(server, midway):
    cockpit = Cockpit(server)
    midway(fail)
    assert cockpit.send("POST", "import", EXPORT | {"curriculumId": "gone"}).status_code == 500
    assert cockpit.export() == EMPTY_V3


def test_of_a_double_tap_one_is_imported(server):
    cockpit = Cockpit(server)
    with ThreadPoolExecutor() as pool:
        statuses = pool.map(lambda _: cockpit.send("POST", "import", EXPORT).status_code, "ab")
        assert sorted(statuses) == [200, 409]
    assert rows(server, "learner", "review") == [1, 7]


def test_writes_that_wait_for_an_import_are_saved(server, midway):
    maths, sent = Teacher(server).open_class(), []
    pupil = maths.join("Otter")

    def queue_up():
        sent.append(pool.submit(maths.assign, "math-zeros"))
        sent.append(pool.submit(pupil.call, "PUT", "scope", {"goalIds": ["math"]}))

    midway(queue_up)
    with ThreadPoolExecutor() as pool:
        pupil.call("POST", "import", EXPORT)
    assert all(each.result() for each in sent)
    overview = pupil.get()
    assert [each["classId"] for each in overview["today"]["deadlines"]] == [maths.id]
    assert [each["goalId"] for each in overview["scope"]] == ["math"]
    assert len(pupil.export()["masteries"]) == 5


def test_a_second_large_transfer_waits_for_the_first_and_other_requests_do_not(server, midway):
    first, second, sent, has_ended = Cockpit(server), Cockpit(server), [], Event()

    def send_others():
        sent.append(pool.submit(second.export))
        sent[0].add_done_callback(lambda _: has_ended.set())
        assert second.get()["phase"] == "choosing_curriculum"
        assert not has_ended.wait(0.3)

    midway(send_others)
    with ThreadPoolExecutor() as pool:
        assert first.send("POST", "import", content=LARGE).status_code == 200
    assert sent[0].result() == EMPTY_V3


def test_a_deletion_removes_every_row(server):
    cockpit, _ = demo_learner(server)
    cockpit.call("POST", "import", EXPORT)
    cockpit.call("DELETE")
    tables = ("learner", "learning_session", "enrollment", "mastery", "card", "review")
    assert not any(rows(server, *tables))
