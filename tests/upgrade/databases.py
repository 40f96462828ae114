"""A release's database on either kind of storage. It is kept as an SQLite file and as a dump."""

import shutil
from contextlib import closing
from datetime import UTC, datetime

import psycopg
from sqlalchemy import MetaData, NullPool, create_engine, func, select

from skillpilot.store.database import Database
from skillpilot.store.migrate import migrate

DUMP = "postgresql.sql"
_NO_STATEMENT = ("--", "\\", "SET ")
"""Comments, psql's own commands, and settings that only some versions of PostgreSQL know."""


def rows_of(file):
    """The rows of each table in an SQLite file. A table follows those that it refers to."""
    with create_engine(f"sqlite:///{file}", poolclass=NullPool).connect() as connection:
        return _rows(connection)


def rows_at(url):
    with closing(Database(url)) as database, database.read() as connection:
        return _rows(connection)


def restore(file, storage):
    if not storage["database_url"]:
        shutil.copy(file, storage["data_dir"] / "skillpilot.db")
    elif (dump := file.with_name(DUMP)).exists():
        with psycopg.connect(storage["database_url"]) as connection:
            connection.execute(dump.read_text(encoding="utf-8"))
    else:
        _copy(file, storage["database_url"])


def keep_as_dump(file, postgres, url):
    """Keeps the file's rows in PostgreSQL's tables as this release makes them."""
    _copy(file, url)
    lines = postgres.dump(url, "--inserts", "--no-owner", "--no-privileges").splitlines(True)
    statements = (each for each in lines if each.strip() and not each.startswith(_NO_STATEMENT))
    file.with_name(DUMP).write_text("".join(statements), encoding="utf-8")


def _copy(file, url):
    rows = rows_of(file)
    [version] = rows.pop("alembic_version")
    with closing(Database(url)) as database:
        migrate(database, version["version_num"])
        with database.write() as connection:
            for table in _tables(connection):
                if rows.get(table.name):
                    _fill(connection, table, rows[table.name])


def _fill(connection, table, rows):
    connection.execute(table.insert(), rows)
    if "key" in table.c:
        sequence = func.pg_get_serial_sequence(table.name, "key")
        connection.execute(select(func.setval(sequence, func.max(table.c.key))))


def _tables(connection):
    metadata = MetaData()
    metadata.reflect(connection)
    return metadata.sorted_tables


def _rows(connection):
    return {
        table.name: [
            {name: _with_zone(value) for name, value in row.items()}
            for row in connection.execute(select(table).order_by(*table.primary_key)).mappings()
        ]
        for table in _tables(connection)
    }


def _with_zone(value):
    """SQLite stores UTC without saying so."""
    is_naive = isinstance(value, datetime) and not value.tzinfo
    return value.replace(tzinfo=UTC) if is_naive else value
