"""Connections and transactions, the same on SQLite and PostgreSQL."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, make_url

_WAIT_SECONDS = 10
"""The longest that a call queues behind other writes before it fails as unavailable."""
_LOCK_SECONDS = 5
_CONNECT_SECONDS = 3
_COMMON: dict[str, Any] = {
    # Reads need no transaction, and `write` begins its own.
    "isolation_level": "AUTOCOMMIT",
    "hide_parameters": True,
    "pool_use_lifo": True,
}


class DatabaseUnavailable(Exception):
    """The database is away or overloaded. Trying again later may work."""


class Database:
    def __init__(self, url: str) -> None:
        parsed = make_url(url)
        self.is_sqlite = parsed.get_backend_name() == "sqlite"
        self._engine = _sqlite(parsed) if self.is_sqlite else _postgresql(parsed)
        self._idle: list[Connection] = []
        self._sqlite_writer = threading.Lock()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        try:
            with self._connection() as connection:
                yield connection
        except (exc.OperationalError, exc.InterfaceError, exc.TimeoutError) as error:
            raise DatabaseUnavailable from error

    @contextmanager
    def write(self, *, is_long: bool = False) -> Iterator[Connection]:
        """A transaction. It is on disk when the block ends, and undone if the block raises.

        A long one is maintenance, for which no caller waits, and has no deadline.
        """
        with self._turn(), self.read() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN")
            if is_long and not self.is_sqlite:
                connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
                connection.connection.driver_connection.is_patient = True  # type: ignore[union-attr]
                connection.detach()  # No later call may inherit the patience.
            try:
                yield connection
            except BaseException:
                connection.rollback()
                raise
            connection.commit()

    def is_reachable(self) -> bool:
        try:
            with self.read() as connection:
                connection.exec_driver_sql("SELECT 1 FROM learner LIMIT 1").all()
        except (DatabaseUnavailable, exc.DBAPIError):
            return False
        return True

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()
        self._engine.dispose()

    def _connection(self) -> AbstractContextManager[Connection]:
        return self._kept_connection() if self.is_sqlite else self._engine.connect()

    @contextmanager
    def _kept_connection(self) -> Iterator[Connection]:
        """A file cannot drop a connection, so the pool's checks on each use would only cost."""
        try:
            connection = self._idle.pop()
        except IndexError:
            connection = self._engine.connect()
        try:
            yield connection
        except BaseException:
            connection.close()
            raise
        self._idle.append(connection)

    def _turn(self) -> AbstractContextManager[None]:
        return self._sqlite_turn() if self.is_sqlite else nullcontext()

    @contextmanager
    def _sqlite_turn(self) -> Iterator[None]:
        """SQLite makes rival writers poll, and starves some. Within a process they queue."""
        if not self._sqlite_writer.acquire(timeout=_WAIT_SECONDS):
            raise DatabaseUnavailable
        try:
            yield
        finally:
            self._sqlite_writer.release()


def _sqlite(url: URL) -> Engine:
    if url.database in {None, "", ":memory:"}:
        raise exc.ArgumentError("SQLite needs a file, since progress must outlive the process")
    engine = create_engine(
        url, connect_args={"timeout": _WAIT_SECONDS}, pool_size=8, max_overflow=-1, **_COMMON
    )

    @event.listens_for(engine, "connect")
    def configure(connection: Any, record: object) -> None:
        for pragma in (
            "journal_mode=WAL",
            "synchronous=FULL",
            "foreign_keys=ON",
            "secure_delete=ON",
        ):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgresql(url: URL) -> Engine:
    if url.get_backend_name() not in {"postgres", "postgresql"}:
        raise exc.ArgumentError("only sqlite:// and postgresql:// are supported")
    from skillpilot.store.postgresql import WatchfulConnection  # Needs the extra.

    defaults = {
        "connect_timeout": str(_CONNECT_SECONDS),
        # The second keeps a frozen instance from holding a learner's lock for good.
        "options": f"-c lock_timeout={_LOCK_SECONDS}s -c idle_in_transaction_session_timeout=60s"
        " -c timezone=UTC",
    }
    engine = create_engine(
        url.set(drivername="postgresql+psycopg", query={**defaults, **url.query}),
        pool_size=10,
        max_overflow=10,
        pool_timeout=_LOCK_SECONDS,
        pool_pre_ping=True,
        **_COMMON,
    )

    @event.listens_for(engine, "do_connect")
    def connect(dialect: object, record: object, arguments: Any, options: Any) -> Any:
        return WatchfulConnection.connect(*arguments, **options)

    return engine
