"""A full disk or a damaged page turns readiness red, is logged by name, and may pass."""

import json
import resource
import sqlite3
from contextlib import closing

import psutil
import pytest

from tests.support.chat import error_of
from tests.support.faults import (
    becomes_ready,
    eventually,
    filled,
    on_a_small_disk,
    overwrite,
    seen_by,
)
from tests.support.server import Process

pytestmark = pytest.mark.usefixtures("only_sqlite")
PAGE = 4096


def logged(server, event):
    lines = (json.loads(line) for line in server.log.splitlines() if line.startswith("{"))
    return {line.get("database_error") for line in lines if line["event"] == event}


def fails_to_write(server):
    return server.http.post("/api/ui/learners").status_code == 503


def test_a_full_disk(storage, tmp_path):
    storage["database_url"] = f"sqlite:///{tmp_path}/skillpilot.db"
    with Process(launcher=on_a_small_disk(tmp_path, "8m"), **storage) as server:
        chat = server.chat()
        chat.set_up_demo()
        before = chat.context()
        with filled(seen_by(server.process, tmp_path)):
            becomes_ready(server, False)  # Before any learner has met it.
            eventually(lambda: fails_to_write(server))
            assert error_of(chat.raw("activate", goalId="math-derivative"))["retryable"]
            assert chat.context() == before
            assert server.http.get("/health/ready").status_code == 503
        assert logged(server, "storage_failed") == logged(server, "failure") == {"SQLITE_FULL"}
        becomes_ready(server)
        assert logged(server, "storage_recovered") == {"SQLITE_FULL"}
        chat.master("math-derivative")


@pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="needs Linux")
def test_a_limit_on_the_size_of_files(storage):
    with Process(**storage) as server:
        process, log = psutil.Process(server.process.pid), storage["data_dir"] / "skillpilot.db-wal"
        server.chat().set_up_demo()
        usual = process.rlimit(resource.RLIMIT_FSIZE)
        process.rlimit(resource.RLIMIT_FSIZE, (log.stat().st_size, usual[1]))
        eventually(lambda: fails_to_write(server))
        assert server.http.get("/health/ready").status_code == 503
        assert logged(server, "failure") == {"SQLITE_IOERR_WRITE"}
        process.rlimit(resource.RLIMIT_FSIZE, usual)
        becomes_ready(server)
        assert not fails_to_write(server)


def damage(file, name):
    """Overwrites the first page of a table or an index, and returns how to repair it."""
    with closing(sqlite3.connect(file)) as database:
        eventually(lambda: not database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0])
        [[page]] = database.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [name])
    sound = overwrite(file, (page - 1) * PAGE, b"\xff" * PAGE)
    return lambda: overwrite(file, (page - 1) * PAGE, sound)


def test_a_damaged_page_that_one_worker_meets_turns_all_red(storage):
    with Process(**storage) as one, Process(**storage) as other:
        chat = one.chat()
        chat.set_up_demo()
        chat.master("math-derivative")
        before = chat.context()
        repair = damage(storage["data_dir"] / "skillpilot.db", "mastery")
        bearer = {"Authorization": f"Bearer {chat.learner}"}
        assert one.http.get("/api/ui/me/export/v3", headers=bearer).status_code == 503
        assert one.http.get("/health/ready").status_code == 503
        becomes_ready(other, False)
        assert logged(one, "failure") == logged(other, "storage_failed") == {"SQLITE_CORRUPT"}
        repair()
        for server in (one, other):
            becomes_ready(server)
            assert server.http.get("/api/ui/me/export/v3", headers=bearer).json()["masteries"]
        assert chat.context() == before


def test_a_damaged_page_that_nobody_has_met_is_found_after_the_start(storage):
    server = Process(**storage)
    server.start()
    server.kill()
    repair = damage(storage["data_dir"] / "skillpilot.db", "review")
    with server:
        becomes_ready(server, False)
        assert logged(server, "storage_failed") == {"SQLITE_CORRUPT"}
        repair()
        becomes_ready(server)


def test_a_long_write_is_no_fault(start):
    server = start()
    with closing(sqlite3.connect(server.settings.data_dir / "skillpilot.db")) as rival:
        rival.execute("BEGIN IMMEDIATE")
        assert server.http.get("/health/ready").status_code == 200
