"""Ending access wholesale, and forgetting what has long ended."""

from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection, delete, exists, or_, update

from skillpilot.store.tables import learning_session, oauth_grant, oauth_token, start_code

RETENTION = timedelta(days=7)
"""So long, an ended session or code still answers as expired, and a replay is recognised."""


class Revoked(NamedTuple):
    grants: int
    sessions: int
    start_codes: int


def revoke_all(connection: Connection, now: datetime) -> Revoked:
    grants = update(oauth_grant).where(oauth_grant.c.revoked_at.is_(None)).values(revoked_at=now)
    # Codes before sessions, so that one redeemed meanwhile has its session ended too.
    codes, sessions = (
        connection.execute(
            update(table).where(table.c.expires_at > now).values(expires_at=now)
        ).rowcount
        for table in (start_code, learning_session)
    )
    return Revoked(connection.execute(grants).rowcount, sessions, codes)


def clean_up(connection: Connection, now: datetime) -> None:
    long_ago = now - RETENTION
    for table in (learning_session, start_code):
        connection.execute(delete(table).where(table.c.expires_at < long_ago))
    connection.execute(delete(oauth_token).where(oauth_token.c.refresh_expires_at < now))
    has_tokens = exists().where(oauth_token.c.grant_key == oauth_grant.c.key)
    is_over = or_(
        oauth_grant.c.revoked_at < long_ago,
        (oauth_grant.c.code_expires_at < long_ago) & ~has_tokens,
    )
    connection.execute(delete(oauth_grant).where(is_over))
