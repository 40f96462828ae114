"""Forgets what has long ended."""

from datetime import datetime, timedelta

from sqlalchemy import Connection, delete, exists, or_

from skillpilot.store.classes.teachers import forget_expired_invitations
from skillpilot.store.tables import (
    learning_session,
    oauth_client,
    oauth_grant,
    oauth_token,
    start_code,
)

RETENTION = timedelta(days=7)
"""For this long, an ended session or code still answers as expired, and a replay is recognized."""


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
    forget_expired_invitations(connection, now)
    connection.execute(delete(oauth_client).where(oauth_client.c.expires_at < now))
