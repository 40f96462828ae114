"""A learner's running sessions, and how they end early."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Table, select, update

from skillpilot.store.tables import learning_session, start_code

_HANDLE_LENGTH = 16


class RunningSession(NamedTuple):
    handle: str
    """The start of the token's keyed hash: it tells sessions apart, and opens none."""
    provider: str
    started_at: datetime
    expires_at: datetime


def running(connection: Connection, learner_key: int, now: datetime) -> list[RunningSession]:
    query = select(learning_session).where(_valid(learning_session, learner_key, now))
    return [
        RunningSession(
            row.token_hash[:_HANDLE_LENGTH], row.provider, row.created_at, row.expires_at
        )
        for row in connection.execute(query.order_by(learning_session.c.key.desc()))
    ]


def end_one(connection: Connection, learner_key: int, handle: str, now: datetime) -> None:
    if any(session.handle == handle for session in running(connection, learner_key, now)):
        named = learning_session.c.token_hash.startswith(handle)
        ending = update(learning_session).where(_valid(learning_session, learner_key, now), named)
        connection.execute(ending.values(expires_at=now))


def end_all(connection: Connection, learner_key: int, now: datetime) -> None:
    """Start codes too, since each could still become a session."""
    for table in (learning_session, start_code):
        ending = update(table).where(_valid(table, learner_key, now))
        connection.execute(ending.values(expires_at=now))


def _valid(table: Table, learner_key: int, now: datetime) -> ColumnElement[bool]:
    return (table.c.learner_key == learner_key) & (table.c.expires_at > now)
