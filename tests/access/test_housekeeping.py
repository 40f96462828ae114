from datetime import UTC, datetime, timedelta

import time_machine
from sqlalchemy import func, select

from skillpilot.access.housekeeping import clean_up
from skillpilot.store import tables
from skillpilot.store.migrate import open_database
from tests.support.actions import new_start_code, visible

TABLES = (
    tables.learning_session,
    tables.start_code,
    tables.oauth_grant,
    tables.oauth_token,
    tables.learner,
)


def test_what_has_ended_answers_as_expired_for_a_week_and_is_then_forgotten(start):
    server, began = start(), datetime.now(UTC)
    gpt = visible(server)
    new_start_code(server, gpt.learner)
    server.authorize()
    server.sign_in()
    database = open_database(server.deployment.database_url)

    def rows_after(days):
        with database.write() as connection:
            clean_up(connection, began + timedelta(days=days))
            return [connection.scalar(select(func.count()).select_from(each)) for each in TABLES]

    assert rows_after(6.9) == [1, 1, 2, 1, 1]
    assert rows_after(7.9) == [1, 0, 1, 1, 1]
    with time_machine.travel(began + timedelta(days=7.9)):
        gpt.call("state", 410)
    assert rows_after(8.1) == [0, 0, 1, 1, 1]
    assert rows_after(30.1) == [0, 0, 0, 0, 1]
    database.close()
