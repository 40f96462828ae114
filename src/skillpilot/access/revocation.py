"""Running sessions, and how access ends early."""

from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Table, select, update

from skillpilot.store.tables import learning_session, oauth_grant, start_code

_HANDLE_LENGTH = 16
_BACKDATING = timedelta(minutes=10)
"""An end is backdated, so that it holds for a request under way and on a clock that is behind."""


class RunningSession(NamedTuple):
    handle: str
    """The start of the token's keyed hash: it tells sessions apart, and opens none."""
    provider: str
    started_at: datetime
    expires_at: datetime
    app_id: str | None
    curriculum_id: str | None
    goal_id: str | None


def running(connection: Connection, learner_key: int, now: datetime) -> list[RunningSession]:
    query = select(learning_session).where(_valid(learning_session, learner_key, now))
    return [
        RunningSession(
            row.token_hash[:_HANDLE_LENGTH],
            row.provider,
            row.created_at,
            row.expires_at,
            row.app_id,
            row.curriculum_id,
            row.goal_id,
        )
        for row in connection.execute(query.order_by(learning_session.c.key.desc()))
    ]


def end_one(connection: Connection, learner_key: int, handle: str, now: datetime) -> None:
    if any(session.handle == handle for session in running(connection, learner_key, now)):
        named = learning_session.c.token_hash.startswith(handle)
        ending = update(learning_session).where(_valid(learning_session, learner_key, now), named)
        connection.execute(ending.values(expires_at=now - _BACKDATING))


def end_all(connection: Connection, learner_key: int | None, now: datetime) -> list[int]:
    """Ends one learner's start codes and sessions, or everyone's, and counts both.

    Codes come first, so that one which is being redeemed has its session ended too.
    """
    return [
        connection.execute(
            update(table)
            .where(_valid(table, learner_key, now))
            .values(expires_at=now - _BACKDATING)
        ).rowcount
        for table in (start_code, learning_session)
    ]


def end_by_hash(
    connection: Connection, code_hashes: list[str], token_hashes: list[str], now: datetime
) -> None:
    """Codes come first, as in `end_all`."""
    for table, named in (
        (start_code, start_code.c.code_hash.in_(code_hashes)),
        (learning_session, learning_session.c.token_hash.in_(token_hashes)),
    ):
        ending = update(table).where(_valid(table, None, now), named)
        connection.execute(ending.values(expires_at=now - _BACKDATING))


def end_grants(connection: Connection, now: datetime) -> int:
    in_force = update(oauth_grant).where(oauth_grant.c.revoked_at.is_(None))
    return connection.execute(in_force.values(revoked_at=now)).rowcount


def _valid(table: Table, learner_key: int | None, now: datetime) -> ColumnElement[bool]:
    is_running = table.c.expires_at > now
    return is_running if learner_key is None else is_running & (table.c.learner_key == learner_key)
