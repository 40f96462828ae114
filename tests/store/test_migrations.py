from datetime import UTC, datetime, timedelta

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import MetaData
from sqlmodel import SQLModel

from skillpilot import Settings
from skillpilot.access.keys import Signer
from skillpilot.config.deployment import deployment_of
from skillpilot.config.errors import ConfigurationError
from skillpilot.curriculum.loader import DEMO_FOLDER, load_catalogue
from skillpilot.store import class_tables  # noqa: F401
from skillpilot.store.database import Database
from skillpilot.store.migrate import migrate, open_database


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


def test_a_populated_database_of_the_first_migration_is_upgraded_whole(url, start, storage):
    deployment = deployment_of(Settings(_env_file=None, **storage))
    token, now = "sps_" + "a" * 43, datetime.now(UTC)
    answers = [
        {"groupId": group, "landscapeId": landscape, "values": values, "completed": True}
        for group, landscape, values in [
            ("state", "demo", ["DE-HE"]),
            ("subjects", "", ["demo-math"]),
            ("course", "demo-math", ["GK"]),
            ("year", "demo", []),
        ]
    ]
    owner, goal = {"learner_key": 1}, {"landscape_id": "demo-math", "was_unique": True}
    schedule = {"phase": 2, "stability": 2.0, "difficulty": 5.0, "due_at": now, "reviewed_at": now}
    card_id = load_catalogue(DEMO_FOLDER).landscapes["demo-math"].goals["math-cards"].cards[0].id
    rows = {
        "learner": {
            "id_hash": "h",
            "version": 3,
            "curriculum_id": "demo",
            "active_goal_id": "math-cards",
            "created_at": now,
        },
        "enrollment": owner | {"curriculum_id": "demo", "answers": answers, "scope": ["math"]},
        "mastery": owner | goal | {"goal_id": "math-derivative", "mastered_at": now},
        "card": owner
        | goal
        | schedule
        | {"goal_id": "math-cards", "card_id": card_id, "verified_at": now},
        "learning_session": owner
        | {
            "token_hash": Signer(deployment.signing_secret).hash(token),
            "provider": "openai",
            "language": "de",
            "created_at": now,
            "expires_at": now + timedelta(hours=1),
        },
    }
    database = Database(url)
    migrate(database, "0001")
    with database.write() as connection:
        first_schema = MetaData()
        first_schema.reflect(connection)
        for name, row in rows.items():
            connection.execute(first_schema.tables[name].insert(), row)
    database.close()

    chat = start().resume(token)
    assert chat.context()["progress"]["scope"] == {"masteredAtomic": 1, "totalAtomic": 27}
    assert chat.call("recall", goalId="math-cards")["verifiedCards"] == 1

    # Expand before contract: the first release's statements still work on today's schema.
    database = Database(url)
    with database.write() as connection:
        connection.execute(
            first_schema.tables["mastery"].insert(), rows["mastery"] | {"goal_id": "math-zeros"}
        )
        for table in first_schema.tables.values():
            connection.execute(table.select()).all()
    database.close()
