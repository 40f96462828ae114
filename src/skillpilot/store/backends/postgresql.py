"""PostgreSQL, reached directly or through a pooler such as PgBouncer."""

import time
from collections.abc import Generator
from contextlib import AbstractContextManager, nullcontext
from typing import Any

import psycopg
from sqlalchemy import URL, Connection, column, create_engine, event, func, inspect, select, table

from skillpilot.store.backends.faults import StorageFault
from skillpilot.store.backends.protocol import PROBE_BYTES

SILENCE_SECONDS = 8
_LOCK_SECONDS = 5
_CONNECT_SECONDS = 3
_TIMEOUTS = {
    "lock_timeout": f"{_LOCK_SECONDS}s",
    # Keeps a frozen instance from holding a learner's lock for good.
    "idle_in_transaction_session_timeout": "60s",
}


class Postgresql:
    def __init__(self, url: URL, **options: Any) -> None:
        # With UTF-8 asked for, a database in SQL_ASCII also gives text, and not bytes.
        query = {"connect_timeout": str(_CONNECT_SECONDS), **url.query, "client_encoding": "utf8"}
        self.engine = create_engine(
            url.set(drivername="postgresql+psycopg", query=query),
            pool_size=10,
            max_overflow=10,
            pool_timeout=_LOCK_SECONDS,
            pool_pre_ping=True,
            **options,
        )
        event.listen(self.engine, "do_connect", self._connect)
        operators_own = str(url.query.get("options", "")).lower().replace("-", "_")
        self._timeouts = [
            f"{name} = '{value}'" for name, value in _TIMEOUTS.items() if name not in operators_own
        ]

    def _connect(self, dialect: object, record: object, arguments: Any, options: Any) -> Any:
        """Applies the settings by statements, because PgBouncer refuses startup options."""
        connection = WatchfulConnection.connect(*arguments, **options, autocommit=True)
        settings = (f"SET {each}" for each in [*self._timeouts, "timezone = 'UTC'"])
        answer = connection.execute("; ".join(["SELECT pg_backend_pid()", *settings]))
        if answer.fetchone() != (connection.info.backend_pid,):
            # A different process id reveals a pooler, whose next server would lack our prepared
            # statements.
            connection.prepare_threshold = None
        return connection

    def sole_writer(self) -> AbstractContextManager[None]:
        return nullcontext()

    def begin(self, connection: Connection, *, is_long: bool) -> None:
        """A pooler may give each transaction another server, so each brings its timeouts."""
        timeouts = [*self._timeouts, "lock_timeout = 0"] if is_long else self._timeouts
        connection.exec_driver_sql("; SET LOCAL ".join(["BEGIN", *timeouts]))
        if is_long:
            connection.connection.driver_connection.is_patient = True  # type: ignore[union-attr]
            connection.detach()  # It leaves the pool, so that later calls keep their time limit.

    def purge(self, wait_seconds: float) -> bool:
        """Deleted rows are for the server's own vacuum to remove."""
        return True

    def finish_purges(self, *, is_quiet: bool) -> None:
        """`purge` leaves nothing to do."""

    def try_writing(self, *, has_failed: bool) -> None:
        """Runs only after a failure, since each attempt leaves dead rows in the system catalogs."""
        if not has_failed:
            return
        with self.engine.connect() as connection:
            self.begin(connection, is_long=False)
            rows = f"SELECT repeat('x', 1024) FROM generate_series(1, {PROBE_BYTES // 1024})"
            connection.exec_driver_sql(f"CREATE TEMPORARY TABLE probe AS {rows}")
            connection.rollback()

    def find_damage(self, *, has_failed: bool) -> StorageFault | None:
        """Runs only after a failure, or every instance would search the same server."""
        if has_failed:
            with self.engine.connect() as connection:
                for name in inspect(connection).get_table_names():
                    whole_rows = func.count(column(name))  # No index can answer this.
                    connection.execute(select(whole_rows).select_from(table(name)))
        return None

    def shared_damage(self) -> StorageFault | None:
        return None

    def share_damage(self, fault: StorageFault | None) -> None:
        """Instances share only the database, so each has to meet the damage for itself."""


class WatchfulConnection(psycopg.Connection[Any]):
    """Gives up on a server that has stopped answering.

    A frozen server keeps its sockets open, so neither its timeouts nor TCP's would end the wait.
    """

    is_patient = False

    def wait(self, gen: Generator[Any, Any, Any], *arguments: Any, **options: Any) -> Any:
        return super().wait(gen if self.is_patient else self._watched(gen), *arguments, **options)

    def _watched(self, exchange: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
        heard_at = time.monotonic()
        try:
            wanted = next(exchange)
            while True:
                if ready := (yield wanted):
                    heard_at = time.monotonic()
                elif time.monotonic() - heard_at > SILENCE_SECONDS:
                    self.pgconn.finish()
                    raise psycopg.OperationalError("The server has stopped answering.")
                wanted = exchange.send(ready)
        except StopIteration as end:
            return end.value
