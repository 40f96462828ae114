"""Connections and transactions, the same on SQLite and PostgreSQL."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from datetime import datetime
from typing import Any

from sqlalchemy import URL, Connection, exc, make_url

from skillpilot.store.backends.faults import fault_of
from skillpilot.store.backends.protocol import Backend
from skillpilot.store.backends.sqlite import Sqlite
from skillpilot.store.backends.turns import Turns
from skillpilot.store.backends.watch import StorageWatch

_WAIT_SECONDS = 10
"""The longest that a call queues behind other writes before it fails as unavailable."""
_PURGE_WAIT_SECONDS = 1.0
_PURGE_RETRY_SECONDS = 2.0
_QUIET_HOUR = 3
_PURGES = "skillpilot_purges"
_OUTAGES = (exc.OperationalError, exc.InterfaceError, exc.TimeoutError)
_ENGINE_OPTIONS: dict[str, Any] = {
    # Reads need no transaction, and `write` begins its own.
    "isolation_level": "AUTOCOMMIT",
    "hide_parameters": True,
    "pool_use_lifo": True,
}


class DatabaseUnavailable(Exception):
    """The database is away, overloaded, full or damaged. Trying again later may work."""


class Database:
    def __init__(self, url: str) -> None:
        self._backend = _backend_for(make_url(url))
        self.is_sqlite = isinstance(self._backend, Sqlite)
        self.watch = StorageWatch(self._backend)
        self._sqlite_turns = Turns()
        self._next_purge: threading.Timer | None = None

    @contextmanager
    def read(self) -> Iterator[Connection]:
        try:
            with self._backend.engine.connect() as connection:
                yield connection
        except (exc.DBAPIError, exc.TimeoutError) as error:
            if fault := fault_of(error):
                self.watch.note(fault)
            elif not isinstance(error, _OUTAGES):
                raise
            raise DatabaseUnavailable from error

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """For several reads that must see a concurrent write either whole or not at all."""
        with self.read() as connection:
            isolation = "" if self.is_sqlite else " ISOLATION LEVEL REPEATABLE READ"
            connection.exec_driver_sql(f"BEGIN{isolation}")
            try:
                yield connection
            finally:
                connection.rollback()

    @contextmanager
    def write(self, *, is_long: bool = False) -> Iterator[Connection]:
        """A transaction. It is on disk when the block ends, and undone if the block raises.

        A long one is maintenance, for which no caller waits, and has no deadline.
        """
        with self._turn(), self.read() as connection, self._backend.sole_writer():
            self._backend.begin(connection, is_long=is_long)
            try:
                yield connection
            except BaseException:
                connection.rollback()
                raise
            connection.commit()
            if _PURGES in connection.get_execution_options():
                self._purge(_PURGE_WAIT_SECONDS)

    @staticmethod
    def purge_on_commit(transaction: Connection) -> None:
        """What this transaction deletes will have left SQLite's files when `write` ends."""
        transaction.execution_options(**{_PURGES: True})

    def finish_purges(self, local_time: datetime) -> None:
        """To be called every hour. It works at night, since writers wait for it."""
        self._backend.finish_purges(is_quiet=local_time.hour == _QUIET_HOUR)

    def is_healthy(self) -> bool:
        """Whether the database answers, takes writes, and has shown no damage."""
        try:
            with self.read() as connection:
                connection.exec_driver_sql("SELECT 1 FROM learner LIMIT 1").all()
        except (DatabaseUnavailable, exc.DBAPIError):
            self.watch.current_fault()  # The call logs a fault, and notices when it is over.
            return False
        return self.watch.current_fault() is None

    def close(self) -> None:
        if self._next_purge:
            self._next_purge.cancel()
        self._backend.engine.dispose()

    def _purge(self, wait_seconds: float) -> None:
        """Tries again later while a long reader, such as a backup, still needs the old pages."""
        if self._next_purge:
            self._next_purge.cancel()
        if not self._backend.purge(wait_seconds):
            self._next_purge = threading.Timer(_PURGE_RETRY_SECONDS, self._purge_again)
            self._next_purge.daemon = True
            self._next_purge.start()

    def _purge_again(self) -> None:
        with self._sqlite_turns.take():
            self._purge(_PURGE_WAIT_SECONDS / 20)

    def _turn(self) -> AbstractContextManager[None]:
        return self._sqlite_turn() if self.is_sqlite else nullcontext()

    @contextmanager
    def _sqlite_turn(self) -> Iterator[None]:
        """SQLite makes rival writers poll, and starves some. Within a process they queue."""
        with self._sqlite_turns.take(_WAIT_SECONDS) as has_come:
            if not has_come:
                raise DatabaseUnavailable
            yield


def _backend_for(url: URL) -> Backend:
    if url.get_backend_name() == "sqlite":
        return Sqlite(url, _WAIT_SECONDS, **_ENGINE_OPTIONS)
    if url.get_backend_name() not in {"postgres", "postgresql"}:
        raise exc.ArgumentError("only sqlite:// and postgresql:// are supported")
    from skillpilot.store.backends.postgresql import (
        Postgresql,  # The driver is an optional dependency.
    )

    return Postgresql(url, **_ENGINE_OPTIONS)
