"""No write may meet a checkpoint, which is what SQLite's WAL-reset bug needs."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import event

from skillpilot.store import database
from skillpilot.store.database import Database, DatabaseUnavailable
from skillpilot.store.migrate import open_database

pytestmark = pytest.mark.usefixtures("only_sqlite")


@pytest.fixture
def apps(tmp_path, monkeypatch):
    """Two that share nothing but the file, as two processes do."""
    monkeypatch.setattr(database, "_WAIT_SECONDS", 0.05)
    url = f"sqlite:///{tmp_path}/skillpilot.db"
    with closing(open_database(url)) as one, closing(Database(url)) as other:
        yield one, other


def can_write(app):
    try:
        with app.write():
            return True
    except DatabaseUnavailable:
        return False


def in_a_thread(work, *arguments):
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(work, *arguments).result()


def test_nobody_writes_between_a_commit_and_the_end_of_its_checkpoint(apps):
    one, other = apps
    with one.write() as connection:
        connection.commit()  # SQLite's own lock is free from here on.
        assert not in_a_thread(can_write, other)
    assert in_a_thread(can_write, other)


def test_neither_a_probe_nor_a_purge_touches_the_log_meanwhile(apps):
    one, other = apps
    statements = []
    event.listen(other._backend._unpooled, "before_cursor_execute", lambda *_: statements.append(_))
    with one.write() as connection:
        connection.commit()
        assert in_a_thread(other.is_healthy) and not in_a_thread(other._backend.purge, 0.05)
    assert not statements
    assert other._backend.purge(1) and statements


def test_a_lock_that_cannot_be_taken_fails_writes_and_readiness(apps, tmp_path):
    lock = tmp_path / "skillpilot.db-lock"
    lock.unlink(missing_ok=True)
    lock.mkdir()
    assert not can_write(apps[0]) and not apps[0].is_healthy()
    lock.rmdir()
    assert can_write(apps[0])
