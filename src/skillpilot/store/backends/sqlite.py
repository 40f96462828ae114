"""SQLite: one file and its write-ahead log, which several processes may share."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from errno import EACCES, ENOSPC, EROFS
from functools import partial
from pathlib import Path
from stat import S_IRWXU
from typing import Any

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, NullPool, create_engine, event, exc

from skillpilot.store.backends.faults import StorageFault, Trouble
from skillpilot.store.backends.protocol import PROBE_BYTES

_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")
_PROBE_WAIT_SECONDS = 0.25
_LOCK_POLL_SECONDS = 0.003
_MAX_BYTES_TO_REBUILD = 32 * 1024 * 1024
_DAY_SECONDS = 24 * 3600
_REBUILD_REST = 20
"""Rebuilds may take only a twentieth of the time, since anyone can create and delete learners."""
_TROUBLES: dict[int | None, str] = {ENOSPC: "FULL", EACCES: "READONLY", EROFS: "READONLY"}
_DAMAGE = StorageFault(Trouble.DAMAGED, "SQLITE_CORRUPT")


class Sqlite:
    def __init__(self, url: URL, wait_seconds: float, **options: Any) -> None:
        if url.database in {None, "", ":memory:"}:
            raise exc.ArgumentError("SQLite needs a file, since progress must outlive the process")
        self.engine = create_engine(
            url, connect_args={"timeout": wait_seconds}, pool_size=8, max_overflow=-1, **options
        )
        file = Path(str(url.database))
        event.listen(self.engine, "connect", partial(_configure, file))
        self._unpooled = create_engine(url, poolclass=NullPool, isolation_level="AUTOCOMMIT")
        self._next_rebuild = 0.0
        self._damage_note = Path(f"{file}-damaged")
        self._rebuild_note = Path(f"{file}-rebuild")
        self._wait_seconds = wait_seconds
        self._writer_lock = FileLock(f"{file.resolve()}-lock", mode=0o600)

    @contextmanager
    def sole_writer(self, wait_seconds: float | None = None) -> Iterator[None]:
        """Keeps every other write and checkpoint away, in all processes.

        SQLite's own lock has ended when a commit's checkpoint begins. Up to version 3.51.2, a write
        at that instant can be lost and damage the file: https://sqlite.org/wal.html#walresetbug
        """
        try:
            held = self._writer_lock.acquire(wait_seconds or self._wait_seconds, _LOCK_POLL_SECONDS)
        except OSError as error:
            cause = _as_sqlite_error(error)
            raise exc.OperationalError(None, None, cause) from cause
        with held:
            yield

    def begin(self, connection: Connection, *, is_long: bool) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def purge(self, wait_seconds: float) -> bool:
        """`secure_delete` blanks the new pages, but the file and the log still hold the old."""
        with suppress(OSError):  # The note outlasts a restart, and dates from the first deletion.
            self._rebuild_note.touch(0o600, exist_ok=False)
        with suppress(exc.DBAPIError), self._own_writer(wait_seconds) as connection:
            return _empty_log(connection) and self._rebuild_if_small(connection)
        return False

    def finish_purges(self, *, is_quiet: bool) -> None:
        """A file that is never served at a quiet hour waits a day for its rebuild."""
        with suppress(FileNotFoundError):
            waited = time.time() - self._rebuild_note.stat().st_mtime
            if is_quiet or waited > _DAY_SECONDS:
                with self._own_writer(self._wait_seconds) as connection:
                    if self._rebuild_note.exists():  # Another worker may have come first.
                        self._rebuild(connection)

    def _rebuild_if_small(self, connection: Connection) -> bool:
        """Returns False if it must be tried again soon."""
        size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        if connection.exec_driver_sql(size).scalar_one() > _MAX_BYTES_TO_REBUILD:
            return True
        if (began := time.monotonic()) < self._next_rebuild:
            return False
        with suppress(exc.DBAPIError):  # Trying again and again would keep a full disk full.
            connection.exec_driver_sql("PRAGMA temp_store=MEMORY")
            self._rebuild(connection)
        self._next_rebuild = began + _REBUILD_REST * (time.monotonic() - began)
        return _empty_log(connection)

    def _rebuild(self, connection: Connection) -> None:
        """Removes the copies that moved rows have left in unused space. Writers wait for it."""
        connection.exec_driver_sql("VACUUM")
        if _empty_log(connection):
            self._rebuild_note.unlink(missing_ok=True)

    def try_writing(self, *, has_failed: bool) -> None:
        """Probes even without a failure, so that a worker knows of a full disk before a learner."""
        with self._own_writer(_PROBE_WAIT_SECONDS) as connection:
            # A tiny cache makes the pages reach the disk without a commit.
            connection.exec_driver_sql("PRAGMA cache_size=1")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            connection.exec_driver_sql(f"CREATE TABLE probe AS SELECT zeroblob({PROBE_BYTES})")
            connection.rollback()

    def find_damage(self, *, has_failed: bool) -> StorageFault | None:
        # Only the slower check compares the indexes with their tables.
        check = "integrity_check" if has_failed else "quick_check"
        with self._own_connection(_PROBE_WAIT_SECONDS) as connection:
            verdict = connection.exec_driver_sql(f"PRAGMA {check}(1)").scalar()
        return None if verdict == "ok" else _DAMAGE

    def shared_damage(self) -> StorageFault | None:
        return _DAMAGE if self._damage_note.exists() else None

    def share_damage(self, fault: StorageFault | None) -> None:
        with suppress(OSError):
            if fault:
                self._damage_note.touch()
            else:
                self._damage_note.unlink()

    @contextmanager
    def _own_writer(self, wait_seconds: float) -> Iterator[Connection]:
        with self.sole_writer(wait_seconds), self._own_connection(wait_seconds) as connection:
            yield connection

    @contextmanager
    def _own_connection(self, wait_seconds: float) -> Iterator[Connection]:
        """A connection outside the pool.

        It has cached no page, and no call inherits its settings.
        """
        with self._unpooled.connect() as connection:
            connection.exec_driver_sql(f"PRAGMA busy_timeout={wait_seconds * 1000:.0f}")
            connection.exec_driver_sql("PRAGMA synchronous=FULL")
            yield connection


def _as_sqlite_error(error: OSError) -> sqlite3.OperationalError:
    """The lock's file fails for the same reasons as the database, and is reported in its terms."""
    cause = sqlite3.OperationalError()
    trouble = "BUSY" if isinstance(error, Timeout) else _TROUBLES.get(error.errno, "IOERR")
    cause.sqlite_errorname = f"SQLITE_{trouble}"
    return cause


def _empty_log(connection: Connection) -> bool:
    return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one().busy


def _configure(file: Path, connection: Any, record: object) -> None:
    with suppress(OSError):  # SQLite lets every user read a new file, and gives its log that mode.
        file.chmod(file.stat().st_mode & S_IRWXU)
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")
