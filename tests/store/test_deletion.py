"""A deleted learner leaves SQLite's files, and not only its tables."""

import hashlib
import random
import sqlite3
import subprocess
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from skillpilot.access.keys import hash_skillpilot_id
from skillpilot.store import learners, tables
from skillpilot.store.backends import sqlite
from skillpilot.store.migrate import open_database
from tests.support.cockpit import demo_learner
from tests.support.faults import eventually

pytestmark = pytest.mark.usefixtures("only_sqlite")


def stored_bytes(folder):
    """Through another process, because closing a file would drop this one's locks on it."""
    empty = {folder / "skillpilot.db-rebuild", folder / "skillpilot.db-lock"}  # They come and go.
    files = sorted(set(folder.glob("skillpilot.db*")) - empty)
    return subprocess.run(["cat", *files], capture_output=True, check=True).stdout


@pytest.fixture
def learner(start):
    """Their cockpit, and a function that gives what the files hold of them."""
    server = start()
    cockpit, chat = demo_learner(server)
    chat.master("math-derivative")
    traces = {hash_skillpilot_id(chat.learner).encode(), b"math-derivative", b"DE-HE"}

    def found():
        return {each for each in traces if each in stored_bytes(server.settings.data_dir)}

    assert found() == traces
    return cockpit, found


@pytest.mark.parametrize("is_large", [False, True])
def test_nothing_is_left_when_the_answer_comes(learner, is_large, monkeypatch):
    if is_large:
        monkeypatch.setattr(sqlite, "_MAX_BYTES_TO_REBUILD", 0)
    cockpit, found = learner
    cockpit.call("DELETE")
    assert not found()


def test_a_running_backup_delays_the_purge_and_not_the_deletion(learner):
    cockpit, found = learner
    with closing(sqlite3.connect(cockpit.server.settings.data_dir / "skillpilot.db")) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM learner").fetchall()
        cockpit.call("DELETE")
        assert cockpit.send("GET").status_code == 401 and found()
    eventually(lambda: not found())


@pytest.mark.parametrize("when", ["at once", "at night", "after a day"])
def test_rows_that_moved_between_pages_leave_no_copies(tmp_path, monkeypatch, time_machine, when):
    if when != "at once":
        monkeypatch.setattr(sqlite, "_MAX_BYTES_TO_REBUILD", 0)
    database, now = open_database(f"sqlite:///{tmp_path}/skillpilot.db"), datetime.now(UTC)
    marks, chance = {}, random.Random(5)
    with database.write() as connection:
        for number in range(300):
            mark = hashlib.sha256(bytes(number)).hexdigest()[:12]
            marks[learners.create(connection, mark, now).key] = mark
        row = {"landscape_id": "l", "was_unique": True, "mastered_at": now}
        rows = [
            row | {"learner_key": key, "goal_id": f"{marks[key]}-{number}"}
            for number, key in enumerate(chance.choices(list(marks), k=10_000))
        ]
        connection.execute(tables.mastery.insert(), rows)
    kept, *deleted = marks
    with database.write() as connection:
        for key in deleted[::2]:
            learners.remove(connection, key)
    database.close()

    def left_after_clean_up(hour):
        with closing(open_database(f"sqlite:///{tmp_path}/skillpilot.db")) as restarted:
            restarted.finish_purges(now.replace(hour=hour))
            stored = stored_bytes(tmp_path)
        assert marks[kept].encode() in stored
        return [key for key in deleted[::2] if marks[key].encode() in stored]

    assert bool(left_after_clean_up(hour=10)) == (when != "at once")
    time_machine.move_to(now + timedelta(hours=25 if when == "after a day" else 1))
    assert not left_after_clean_up(hour=3 if when == "at night" else 10)
    assert not (tmp_path / "skillpilot.db-rebuild").exists()
