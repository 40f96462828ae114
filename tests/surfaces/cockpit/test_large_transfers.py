"""Imports and deletions that take many transactions. Here a batch is three rows."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta
from threading import Barrier, Event

import pytest
from sqlalchemy import text

from skillpilot.coach.learner import Learner
from skillpilot.coach.service import Coach
from skillpilot.store import archive, batches, classes, learners, stand_ins
from skillpilot.store.database import Database
from tests.support.classroom import Teacher
from tests.support.cockpit import Cockpit, demo_learner
from tests.support.faults import eventually
from tests.support.learner_exports import CARD, EMPTY, ENROLLMENT, LOG, MASTERY, REVIEW, marked
from tests.support.material import convert_in_this_process, publish, sheet
from tests.support.server import Process

OWN = {"imported": False}
EXPORT = EMPTY | {
    "enrollments": [ENROLLMENT],
    "masteries": [MASTERY | OWN | {"goalId": f"g{n}"} for n in range(5)],
    "cards": [CARD | OWN | {"cardId": f"c{n}"} for n in range(4)],
    "reviewLogs": [LOG | {"reviews": [REVIEW | OWN] * 7}],
}
RECEIPT = {"masteries": 5, "cards": 4, "reviews": 7}
LATER = timedelta(minutes=6)


@pytest.fixture
def server(start, monkeypatch):
    monkeypatch.setattr(batches, "BATCH_ROWS", 3)
    return start()


@pytest.fixture
def database(server):
    with closing(Database(server.deployment.database_url)) as opened:
        yield opened


@pytest.fixture
def midway(monkeypatch):
    """Runs something once, between the second and third batch."""

    def arrange(action):
        upserts, calls = batches.upserts, []

        def interrupted(*arguments):
            calls.append(arguments)
            if len(calls) == 3:
                action()
            return upserts(*arguments)

        monkeypatch.setattr(batches, "upserts", interrupted)

    return arrange


@pytest.fixture
def overtaken(monkeypatch):
    """Lets an import end after the next caller was let in, and before their visit."""

    def arrange(cockpit):
        visit = Coach.visit

        def late(*arguments, **options):
            monkeypatch.setattr(Coach, "visit", visit)
            assert cockpit.call("POST", "import", EXPORT) == RECEIPT
            return visit(*arguments, **options)

        monkeypatch.setattr(Coach, "visit", late)

    return arrange


def rows(database, *tables):
    with database.read() as connection:
        return [connection.scalar(text(f"SELECT count(*) FROM {each}")) for each in tables]


def fail():
    raise OSError("disk full")


def test_the_later_entry_wins_across_batches(server, database):
    cockpit = Cockpit(server)
    earlier = [each | {"masteredAt": "2020-01-01T00:00:00Z"} for each in EXPORT["masteries"]]
    doubled = {"masteries": earlier + EXPORT["masteries"], "cards": EXPORT["cards"] * 2}
    assert cockpit.call("POST", "import", EXPORT | doubled) == RECEIPT
    assert cockpit.export() == marked(EXPORT)
    assert rows(database, "learner") == [1]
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
    export = EXPORT | {"enrollments": [own], "curriculumId": "gone", "activeGoalId": "g"}
    cockpit.call("POST", "import", export)
    assert cockpit.export() == marked(export)


def test_tables_and_columns_of_a_later_release_follow_the_learner(server, database):
    cockpit, member = Cockpit(server), "SELECT nick FROM seat JOIN learner ON pupil = learner.key"
    with database.write() as connection:
        for statement in (
            "ALTER TABLE learner ADD COLUMN nick TEXT",
            "CREATE TABLE seat (pupil INTEGER REFERENCES learner (key) ON DELETE CASCADE)",
            "UPDATE learner SET nick = 'Fox'",
            "INSERT INTO seat SELECT key FROM learner",
        ):
            connection.execute(text(statement))
    cockpit.call("POST", "import", EXPORT)
    with database.read() as connection:
        assert connection.scalars(text(member)).all() == ["Fox"]


def test_nothing_shows_before_the_end(server, database, midway):
    cockpit, seen = Cockpit(server), []
    midway(lambda: seen.extend([rows(database, "mastery"), cockpit.export()]))
    cockpit.call("POST", "import", EXPORT)
    assert seen == [[5], EMPTY]


def test_a_failure_midway_leaves_nothing(server, database, midway):
    cockpit = Cockpit(server)
    midway(fail)
    assert cockpit.send("POST", "import", EXPORT).status_code == 500
    assert rows(database, "learner", "enrollment", "mastery") == [1, 0, 0]


def test_a_failure_in_a_single_batch_leaves_nothing(server, monkeypatch):
    execute, cockpit = batches.execute, Cockpit(server)
    monkeypatch.setattr(batches, "execute", lambda *arguments: (execute(*arguments), fail()))
    export = EMPTY | {"curriculumId": "gone", "masteries": [MASTERY]}
    assert cockpit.send("POST", "import", export).status_code == 500
    assert cockpit.export() == EMPTY


def test_progress_made_meanwhile_refuses_the_import(server, database, midway):
    cockpit, chat = demo_learner(server)
    midway(lambda: chat.master("math-derivative"))
    assert cockpit.send("POST", "import", EXPORT).status_code == 409
    assert rows(database, "learner", "mastery", "review") == [1, 1, 0]


def test_a_learner_deleted_meanwhile_stays_deleted(server, database, midway):
    cockpit = Cockpit(server)
    midway(lambda: cockpit.call("DELETE"))
    assert cockpit.send("POST", "import", EXPORT).status_code == 401
    assert rows(database, "learner", "mastery") == [0, 0]


def test_of_a_double_tap_one_is_imported(server, database, monkeypatch):
    cockpit, both, fill = Cockpit(server), Barrier(2, timeout=30), archive._fill
    monkeypatch.setattr(archive, "_fill", lambda *arguments: (fill(*arguments), both.wait())[0])
    with ThreadPoolExecutor() as pool:
        statuses = pool.map(lambda _: cockpit.send("POST", "import", EXPORT).status_code, "ab")
        assert sorted(statuses) == [200, 409]
    assert rows(database, "learner", "review") == [1, 7]


@pytest.mark.parametrize("is_cached", [True, False])
def test_a_write_that_an_import_overtakes_is_saved(server, database, overtaken, is_cached):
    cockpit, _ = demo_learner(server)
    if not is_cached:
        with database.write() as connection:
            connection.execute(text("UPDATE learner SET version = version + 1"))
    overtaken(cockpit)
    cockpit.call("PUT", "active-goal", {"goalId": "math-zeros"})
    assert cockpit.statuses()["math-zeros"] == "active"
    assert len(cockpit.export()["masteries"]) == 5


def test_a_chat_goes_on_when_an_import_overtakes_its_write(server, overtaken):
    cockpit, chat = demo_learner(server)
    overtaken(cockpit)
    chat.master("math-zeros")
    assert cockpit.statuses()["math-zeros"] == "mastered"


def test_a_start_code_is_redeemed_when_an_import_overtakes_it(server, overtaken):
    cockpit, _ = demo_learner(server)
    code = server.http.post(f"/api/ui/learners/{cockpit.learner}/chat-start").json()["startCode"]
    overtaken(cockpit)
    key = {"Authorization": f"Bearer {server.deployment.action_key}"}
    sent = server.http.post("/api/ai/en/chat-start/redeem", json={"startCode": code}, headers=key)
    assert sent.status_code == 200, sent.text


def test_an_export_and_a_deletion_follow_the_import_that_overtakes_them(
    server, database, overtaken
):
    exporting, deleting = Cockpit(server), Cockpit(server)
    overtaken(exporting)
    assert exporting.export() == marked(EXPORT)
    overtaken(deleting)
    deleting.call("DELETE")
    assert rows(database, "learner", "mastery") == [1, 5]


@pytest.mark.parametrize("is_material", [False, True])
def test_an_uncached_read_follows_the_import_that_overtakes_it(
    server, start, overtaken, monkeypatch, is_material
):
    convert_in_this_process(monkeypatch)
    teacher = Teacher(server)
    curriculum_id = publish(teacher, sheet("Birds,Owls,,")) if is_material else "demo"
    pupil = teacher.open_class("10b", curriculum_id).join("Otter")
    before, elsewhere = pupil.statuses(), Cockpit(start(), pupil.learner)
    overtaken(pupil)
    assert elsewhere.statuses() == before != {}


def test_an_assignment_that_waits_for_an_imports_last_step_reaches_the_pupil(
    server, postgres, monkeypatch
):
    if not postgres:
        pytest.skip("SQLite has one writer at a time")
    maths, sent = Teacher(server).open_class(), []
    pupil = maths.join("Otter")
    take_over, raise_versions = stand_ins.take_over, classes.raise_versions
    waiting = "SELECT 1 FROM pg_locks WHERE NOT granted"

    def with_a_teacher_behind(*arguments):
        sent.append(pool.submit(maths.assign, "math-zeros"))
        eventually(lambda: postgres.sql(server.deployment.database_url, waiting))
        take_over(*arguments)

    def with_a_read_before_the_commit(*arguments):
        raise_versions(*arguments)
        assert pupil.get()["today"]["deadlines"] == []

    monkeypatch.setattr(stand_ins, "take_over", with_a_teacher_behind)
    monkeypatch.setattr(classes, "raise_versions", with_a_read_before_the_commit)
    with ThreadPoolExecutor() as pool:
        assert pupil.call("POST", "import", EXPORT) == RECEIPT
    sent[0].result()
    assert [each["classId"] for each in pupil.get()["today"]["deadlines"]] == [maths.id]


def test_a_write_that_waits_for_the_lock_of_an_imports_last_step_is_saved(server, monkeypatch):
    cockpit, _ = demo_learner(server)
    take_over, transaction = stand_ins.take_over, Learner.transaction
    is_waiting, sent = Event(), []

    def queue_up(learner):
        is_waiting.set()
        return transaction(learner)

    def with_a_write_behind(*arguments):
        sent.append(pool.submit(cockpit.call, "PUT", "active-goal", {"goalId": "math-zeros"}))
        assert is_waiting.wait(30)
        take_over(*arguments)

    monkeypatch.setattr(Learner, "transaction", queue_up)
    monkeypatch.setattr(stand_ins, "take_over", with_a_write_behind)
    with ThreadPoolExecutor() as pool:
        assert cockpit.call("POST", "import", EXPORT) == RECEIPT
    assert sent[0].result()["activeGoal"]["goalId"] == "math-zeros"
    assert cockpit.statuses()["math-zeros"] == "active"


def test_a_sweep_spares_a_running_import(server, database, midway):
    midway(lambda: stand_ins.sweep(database, datetime.now(UTC)))
    assert Cockpit(server).call("POST", "import", EXPORT) == RECEIPT


def test_an_import_that_was_swept_for_abandoned_fails_whole(server, database, midway):
    midway(lambda: stand_ins.sweep(database, datetime.now(UTC) + LATER))
    assert Cockpit(server).send("POST", "import", EXPORT).status_code == 503
    assert rows(database, "learner", "mastery", "review") == [1, 0, 0]


def test_a_killed_import_shows_nothing_and_is_swept(storage):
    export = EMPTY | {"reviewLogs": [LOG | {"reviews": [REVIEW] * 150_000}]}
    with (
        Process(**storage) as server,
        ThreadPoolExecutor() as pool,
        closing(Database(server.deployment.database_url)) as database,
    ):
        cockpit = Cockpit(server)
        sent = pool.submit(cockpit.send, "POST", "import", content=json.dumps(export))
        while not sent.done() and rows(database, "review") == [0]:
            time.sleep(0.01)
        server.kill()
        assert sent.exception()
        server.start()
        assert cockpit.export() == EMPTY
        assert cockpit.call("POST", "import", EXPORT) == RECEIPT
        assert rows(database, "learner") == [2]
        stand_ins.sweep(database, datetime.now(UTC) + LATER)
        assert rows(database, "learner", "review") == [1, 7]


def test_a_deletion_removes_every_row(server, database):
    cockpit, _ = demo_learner(server)
    cockpit.call("POST", "import", EXPORT)
    cockpit.call("DELETE")
    assert not any(rows(database, "learner", "enrollment", "mastery", "card", "review"))


def test_a_deletion_that_is_cut_short_has_ended_all_access_and_is_swept(
    server, database, monkeypatch
):
    cockpit, _ = demo_learner(server)
    cockpit.call("POST", "import", EXPORT)
    with monkeypatch.context() as patch:
        patch.setattr(stand_ins, "empty", lambda *arguments: fail())
        assert cockpit.send("DELETE").status_code == 500
    assert cockpit.send("GET").status_code == 401
    assert rows(database, "learning_session") == [0]
    stand_ins.sweep(database, datetime.now(UTC))
    assert rows(database, "learner", "review") == [0, 0]


def test_a_stand_in_is_never_taken_for_the_owner_of_a_computer(database):
    with database.write() as connection:
        stand_in = stand_ins.create(connection)
        learners.claim_only(connection, "hash", datetime.now(UTC))
        assert learners.find(connection, "hash").key != stand_in


def test_more_answers_than_a_batch_count_as_progress(server):
    cockpit, many = Cockpit(server), [ENROLLMENT | {"curriculumId": name} for name in "abcd"]
    cockpit.call("POST", "import", EMPTY | {"enrollments": many})
    assert cockpit.get("account")["hasImport"]
    assert cockpit.send("POST", "import", EXPORT).status_code == 409
