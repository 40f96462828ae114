"""The new release migrates a PostgreSQL database that the old one is still serving."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from skillpilot.store.database import Database
from skillpilot.store.migrate import migrate, open_database
from tests.support.faults import eventually


@pytest.fixture
def url(postgres):
    if not postgres:
        pytest.skip("needs --postgres")
    return postgres.new_database()


@pytest.fixture
def old(url):
    with closing(Database(url)) as database:
        migrate(database, "0010")
        yield database


def begin_migration(pool, url, database):
    """Starts the migration in a thread, and returns its future once it waits for a table."""

    def is_waiting():
        with database.read() as connection:
            return connection.exec_driver_sql("SELECT 1 FROM pg_locks WHERE NOT granted").first()

    migration = pool.submit(lambda: open_database(url).close())
    eventually(is_waiting)
    return migration


def test_a_write_under_way_and_the_migration_both_succeed(url, old):
    with ThreadPoolExecutor() as pool:
        with old.write() as lesson:
            lesson.exec_driver_sql("UPDATE learner SET version = version + 1")
            migration = begin_migration(pool, url, old)
            lesson.exec_driver_sql("SELECT * FROM learning_session")
        migration.result()


def test_lessons_go_on_while_the_migration_waits_for_a_backup(url, old):
    with ThreadPoolExecutor() as pool:
        with old.write() as backup:
            backup.exec_driver_sql("LOCK TABLE mastery IN ACCESS SHARE MODE")
            migration = begin_migration(pool, url, old)
            with old.write() as lesson:
                lesson.exec_driver_sql("UPDATE learner SET version = version + 1")
            assert not migration.done()
        migration.result()
