"""Writes many rows of one learner, in portions that hold the write lock only briefly."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, groupby
from operator import itemgetter
from typing import Any, NamedTuple

from sqlalchemy import Connection, Dialect, Table

from skillpilot.store.database import Database
from skillpilot.store.pace import paced

Row = dict[str, Any]
"""A row's values by column name, without the keys that tie it to one database."""
Batch = list[tuple[Table, Row]]

BATCH_ROWS = 10_000
BATCH_CHARACTERS = 2_000_000
_STATEMENT_ROWS = 1000
"""This keeps a statement below SQLite's limit of 32,766 parameters."""


class Statement(NamedTuple):
    sql: str
    parameters: tuple[Any, ...]


def batches(rows: Iterable[tuple[Table, Row]]) -> Iterator[tuple[Batch, bool]]:
    """Yields at least one batch, each with a flag that says whether it is the last."""
    batch: Batch = []
    characters = 0
    for entry in paced(rows):
        if len(batch) >= BATCH_ROWS or characters >= BATCH_CHARACTERS:
            yield batch, False
            batch, characters = [], 0
        batch.append(entry)
        characters += sum([len(value) for value in entry[1].values() if type(value) is str])
    yield batch, True


@contextmanager
def turn(database: Database) -> Iterator[Connection]:
    """A transaction in a long series.

    On SQLite a pause follows it, because other processes poll for the lock and need a gap.
    """
    with database.write() as connection:
        began = time.perf_counter()
        yield connection
    if database.is_sqlite:
        time.sleep(time.perf_counter() - began)


def upserts(database: Database, learner_key: int, batch: Batch) -> list[Statement]:
    """Builds the statements for a batch, so that this is done before the lock is taken.

    SQLAlchemy would convert the values inside the lock, and then run a statement for each row. Of
    two rows with one primary key, the later stays. A JSON column is given as text.
    """
    with database.read() as connection:
        dialect, statements = connection.dialect, []
    for table, entries in groupby(batch, itemgetter(0)):
        rows = _distinct(table, [row for _, row in entries])
        for start in paced(range(0, len(rows), _STATEMENT_ROWS)):
            some = rows[start : start + _STATEMENT_ROWS]
            columns = (_stored(dialect, table, name, some) for name in some[0])
            parameters = chain.from_iterable(zip([learner_key] * len(some), *columns, strict=True))
            sql = _upsert(dialect, table, ["learner_key", *some[0]], len(some))
            statements.append(Statement(sql, tuple(parameters)))
    return statements


def execute(connection: Connection, statements: list[Statement]) -> None:
    for each in statements:
        connection.exec_driver_sql(each.sql, each.parameters)


def _distinct(table: Table, rows: list[Row]) -> list[Row]:
    """PostgreSQL lets no statement touch a row twice."""
    if "learner_key" not in table.primary_key.columns:
        return rows
    key_of = itemgetter(*(c.name for c in table.primary_key if c.name != "learner_key"))
    return list({key_of(row): row for row in rows}.values())


def _stored(dialect: Dialect, table: Table, name: str, rows: list[Row]) -> Iterable[Any]:
    values = map(itemgetter(name), rows)
    convert = table.c[name].type.dialect_impl(dialect).bind_processor(dialect)
    return map(convert, values) if convert and type(rows[0][name]) is not str else values


def _upsert(dialect: Dialect, table: Table, names: list[str], count: int) -> str:
    def listed(columns: Iterable[str], form: str = "{0}") -> str:
        return ", ".join(form.format(dialect.identifier_preparer.quote(each)) for each in columns)

    row = f"({','.join(['?' if dialect.paramstyle == 'qmark' else '%s'] * len(names))})"
    sql = f"INSERT INTO {listed([table.name])} ({listed(names)}) VALUES {','.join([row] * count)}"
    key = table.primary_key.columns.keys()
    if "learner_key" not in key:
        return sql
    changes = listed((c.name for c in table.c if c.name not in key), "{0} = excluded.{0}")
    return f"{sql} ON CONFLICT ({listed(key)}) DO UPDATE SET {changes}"
