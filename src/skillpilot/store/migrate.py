"""Brings a database to the current schema."""

import re
import time
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, exc, func, inspect, make_url, select
from sqlmodel import SQLModel

from skillpilot.config.errors import ConfigurationError
from skillpilot.monitoring.logs import database_error_name, log
from skillpilot.store import class_tables, material_tables  # noqa: F401 (they join the metadata)
from skillpilot.store.backends.emptied import refuse_if_emptied
from skillpilot.store.backends.faults import fault_of
from skillpilot.store.database import Database, DatabaseUnavailable

_MIGRATION_LOCK = 0x5350_4D49
_TABLES_WAIT = "500ms"
"""This is below PostgreSQL's `deadlock_timeout` of a second, so that it never picks a victim."""
_TABLES_RETRY_SECONDS = 1.0
_TABLES_ARE_BUSY = {"57014", "40P01"}
"""The states of a statement that has timed out, and of one that has lost a deadlock."""
_NO_PRIVILEGE = "42501"
_FAILED_CONNECTIONS = {
    "database .* does not exist": "the server has no database of that name",
    "role .* does not exist": "the server has no user of that name",
    "password authentication failed|no password supplied": "the user or the password is wrong",
    "(Peer|Ident) authentication failed": "it admits only the system user of the same name",
    "pg_hba.conf": "the server's pg_hba.conf does not admit this user from here",
    "failed to resolve host": "the host's name is unknown. In a password, write @ as %40",
    "Is the server running|timeout expired": "no server answers at that host and port",
}
"""A failed connection has no SQLSTATE, and its message may quote a part of the password."""


def open_database(url: str) -> Database:
    """Opens and migrates the database. No failure quotes the URL, which may hold a password."""
    try:
        if file := sqlite_file(url):
            refuse_if_emptied(file)
        database = Database(url)
        migrate(database)
    except ModuleNotFoundError:
        cause = 'PostgreSQL needs the extra: pip install ".[postgres]"'
    except (exc.ArgumentError, ValueError):
        cause = "give sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME"
    except (DatabaseUnavailable, exc.DatabaseError) as error:
        database.close()
        cause = _cause(error)
        if file and file.parent.is_dir():  # Whoever runs `skillpilot mcp` has set no URL.
            raise ConfigurationError(f"Cannot use the database {file}: {cause}.") from None
    else:
        return database
    raise ConfigurationError(f"Cannot use the database (SKILLPILOT_DATABASE_URL): {cause}.")


def sqlite_file(url: str) -> Path | None:
    parsed = make_url(url)
    is_file = parsed.get_backend_name() == "sqlite" and parsed.database
    return Path(str(parsed.database)) if is_file else None


def _cause(error: Exception) -> str:
    name = database_error_name(error)
    if fault := fault_of(error):
        cause = fault.trouble.value
    elif name == "SQLITE_CANTOPEN":
        cause = "it cannot be opened. Its folder must exist, and both must be writable"
    elif name == _NO_PRIVILEGE:
        cause = "the user may not create or change its tables. Make them the database's owner"
    elif isinstance(error, exc.DatabaseError):
        cause, name = "it cannot be migrated", name or type(error.orig).__name__
    else:
        said = str(error.__cause__)
        causes = (cause for words, cause in _FAILED_CONNECTIONS.items() if re.search(words, said))
        cause = next(causes, "it cannot be reached or opened, or it refuses the login")
    return f"{cause} ({name})" if name else cause


def migrate(database: Database, revision: str = "head") -> None:
    """Instances that start together take turns, and all but the first find nothing to do."""
    config = Config()
    config.set_main_option(
        "script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%")
    )
    scripts = ScriptDirectory.from_config(config)
    known = {script.revision for script in scripts.walk_revisions()}
    with database.write(is_long=True) as connection:
        if not database.is_sqlite:
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        current = MigrationContext.configure(connection).get_current_revision()
        # An unknown revision is a later release's. Migrations expand before they contract, so
        # this release still runs on it, which is what makes a rollback possible.
        if current is None or current in known:
            if not database.is_sqlite and current not in {None, scripts.get_current_head()}:
                _lock_tables(connection)
            config.attributes["connection"] = connection
            command.upgrade(config, revision)
        # SQLite opens a read-only file without complaint, so this tries a write.
        if database.is_sqlite:
            connection.exec_driver_sql("DELETE FROM alembic_version WHERE 0")


def _lock_tables(connection: Connection) -> None:
    """Locks all tables or none, because the release before this one may still be serving.

    A migration that took them one by one would deadlock with a write that takes them in another
    order, and would hold up every lesson while it waits for a backup to end.
    """
    names = SQLModel.metadata.tables.keys() & inspect(connection).get_table_names()
    while not _try_to_lock(connection, sorted(names)):
        log.info("migration_waits_for_tables")
        time.sleep(_TABLES_RETRY_SECONDS)


def _try_to_lock(connection: Connection, tables: list[str]) -> bool:
    run = connection.exec_driver_sql
    run(f"SAVEPOINT unlocked; SET LOCAL statement_timeout = '{_TABLES_WAIT}'")
    try:
        run(f"LOCK TABLE {', '.join(tables)}")
        run("SET LOCAL statement_timeout TO DEFAULT")
    except exc.OperationalError as error:
        if getattr(error.orig, "sqlstate", None) not in _TABLES_ARE_BUSY:
            raise
        run("ROLLBACK TO unlocked")
        return False
    return True
