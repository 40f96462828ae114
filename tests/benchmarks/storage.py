"""`python -m tests.benchmarks.storage [stop] [upkeep]`. See docs/performance.md."""

import socket
import sys
import tempfile
import time
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from skillpilot.store import learners, tables
from skillpilot.store.migrate import open_database
from tests.support.server import Process

HALF_A_REQUEST = b"POST /api/ui/learners HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 9\r\n\r\n{"
MASTERIES_EACH = 100


def seconds_for(action):
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def stop(folder):
    for workers in (1, 4):
        with (
            Process(workers, data_dir=folder / f"stop-{workers}") as server,
            socket.create_connection(("127.0.0.1", server.settings.port)) as client,
        ):
            client.sendall(HALF_A_REQUEST)
            time.sleep(0.5)
            server.process.terminate()
            seconds = seconds_for(server.process.wait)
        print(f"Half a request, then SIGTERM, {workers} workers: ended after {seconds:.1f} s")


def upkeep(folder):
    """The first database is just small enough to be rebuilt after a deletion."""
    for count in (2_400, 10_000):
        _measure_upkeep(folder / f"{count}.db", count)


def _measure_upkeep(file, count):
    def delete_one():
        with database.write() as connection:
            learners.remove(connection, 1)

    with closing(open_database(f"sqlite:///{file}")) as database:
        _populate(database, count)
        print(
            f"{count} learners in {file.stat().st_size / 2**20:.0f} MiB:",
            f"readiness {1000 * seconds_for(database.is_healthy):.0f} ms,",
            f"search for damage {1000 * seconds_for(database.watch.search_for_damage):.0f} ms,",
            f"deleting one {1000 * seconds_for(delete_one):.0f} ms",
        )


def _populate(database, count):
    now = datetime.now(UTC)
    row = {"landscape_id": "l" * 36, "was_unique": True, "mastered_at": now}
    with database.write() as connection:
        for number in range(count):
            owner = {"learner_key": learners.create(connection, f"{number:064}", now).key}
            rows = [row | owner | {"goal_id": f"{goal:036}"} for goal in range(MASTERIES_EACH)]
            connection.execute(tables.mastery.insert(), rows)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (stop, upkeep)}
    with tempfile.TemporaryDirectory() as scratch:
        for name in sys.argv[1:] or parts:
            parts[name](Path(scratch))
