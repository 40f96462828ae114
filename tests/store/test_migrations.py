import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlmodel import SQLModel

from skillpilot import Settings
from skillpilot.deployment import ConfigurationError, deployment_of
from skillpilot.store.migrate import open_database


@pytest.fixture
def url(storage):
    return deployment_of(Settings(_env_file=None, **storage)).database_url


def test_the_migrations_build_exactly_the_tables(url):
    database = open_database(url)
    with database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), SQLModel.metadata) == []
    database.close()


def test_a_database_of_a_later_release_is_served_as_it_is(url, start):
    database = open_database(url)
    with database.write() as connection:
        connection.exec_driver_sql("ALTER TABLE learner ADD COLUMN later INTEGER")
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    database.close()
    assert start().chat().set_up_demo()["requiredAction"] == "setActiveGoal"


@pytest.mark.parametrize(
    "unusable", ["mysql://u:secret@h/d", "secret", "sqlite://", "sqlite:////secret/absent/x.db"]
)
def test_an_unusable_database_is_named_without_its_url(unusable):
    with pytest.raises(ConfigurationError, match="SKILLPILOT_DATABASE_URL") as raised:
        open_database(unusable)
    assert "secret" not in str(raised.value)
