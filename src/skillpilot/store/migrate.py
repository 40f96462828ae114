"""Brings a database to the current schema."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import exc, func, select

from skillpilot.deployment import ConfigurationError
from skillpilot.store.database import Database, DatabaseUnavailable

_MIGRATION_LOCK = 0x5350_4D49


def open_database(url: str) -> Database:
    """The migrated database. No failure quotes the URL, which may hold a password."""
    try:
        database = Database(url)
        migrate(database)
    except ModuleNotFoundError:
        cause = 'PostgreSQL needs the extra: pip install ".[postgres]"'
    except (exc.ArgumentError, ValueError):
        cause = "give sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME"
    except DatabaseUnavailable:
        cause = "it cannot be reached or opened, or it refuses the login"
    except exc.DatabaseError as error:
        cause = f"it cannot be migrated ({type(error.orig).__name__})"
    else:
        return database
    raise ConfigurationError(f"Cannot use the database (SKILLPILOT_DATABASE_URL): {cause}.")


def migrate(database: Database, revision: str = "head") -> None:
    """Instances that start together take turns, and all but the first find nothing to do."""
    config = Config()
    config.set_main_option(
        "script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%")
    )
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    with database.write(is_long=True) as connection:
        if not database.is_sqlite:
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        current = MigrationContext.configure(connection).get_current_revision()
        # An unknown revision is a later release's. Migrations expand before they contract, so
        # this release still runs on it, which is what makes a rollback possible.
        if current is None or current in known:
            config.attributes["connection"] = connection
            command.upgrade(config, revision)
