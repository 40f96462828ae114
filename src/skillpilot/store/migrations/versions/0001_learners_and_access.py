"""Learners, their progress, learning sessions and OAuth grants."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_INSTANT = sa.DateTime(timezone=True)


def upgrade() -> None:
    _create_learning_tables()
    _create_access_tables()


def _required(name: str, type_: Any = sa.String, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, type_, nullable=False, **options)


def _learner_key(table: str, **options: Any) -> sa.Column[int]:
    parent = sa.ForeignKey("learner.key", name=f"fk_{table}_learner_key", ondelete="CASCADE")
    return sa.Column("learner_key", sa.Integer, parent, nullable=False, **options)


def _create_learning_tables() -> None:
    op.create_table(
        "learner",
        _required("key", sa.Integer, primary_key=True),
        _required("id_hash"),
        _required("version", sa.Integer),
        sa.Column("curriculum_id", sa.String),
        sa.Column("active_goal_id", sa.String),
        _required("created_at", _INSTANT),
        sa.UniqueConstraint("id_hash", name="uq_learner_id_hash"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "enrollment",
        _learner_key("enrollment", primary_key=True),
        _required("curriculum_id", primary_key=True),
        _required("answers", sa.JSON),
        _required("scope", sa.JSON),
    )
    op.create_table(
        "mastery",
        _learner_key("mastery", primary_key=True),
        _required("landscape_id", primary_key=True),
        _required("was_unique", sa.Boolean, primary_key=True),
        _required("goal_id", primary_key=True),
        _required("mastered_at", _INSTANT),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "card",
        _learner_key("card", primary_key=True),
        _required("landscape_id", primary_key=True),
        _required("goal_id", primary_key=True),
        _required("card_id", primary_key=True),
        _required("was_unique", sa.Boolean),
        sa.Column("verified_at", _INSTANT),
        sa.Column("blocked_until", _INSTANT),
        _required("phase", sa.Integer),
        sa.Column("step", sa.Integer),
        _required("stability", sa.Float),
        _required("difficulty", sa.Float),
        _required("due_at", _INSTANT),
        _required("reviewed_at", _INSTANT),
    )
    op.create_table(
        "review",
        _required("key", sa.Integer, primary_key=True),
        _learner_key("review", index=True),
        _required("landscape_id"),
        _required("goal_id"),
        _required("card_id"),
        _required("rating", sa.Integer),
        _required("verified", sa.Boolean),
        _required("reviewed_at", _INSTANT),
    )


def _create_access_tables() -> None:
    op.create_table(
        "learning_session",
        _required("key", sa.Integer, primary_key=True),
        _required("token_hash"),
        _learner_key("learning_session", index=True),
        _required("provider"),
        _required("language"),
        _required("created_at", _INSTANT),
        _required("expires_at", _INSTANT, index=True),
        sa.UniqueConstraint("token_hash", name="uq_learning_session_token_hash"),
    )
    op.create_table(
        "oauth_grant",
        _required("key", sa.Integer, primary_key=True),
        _required("provider"),
        _required("client_id"),
        _required("resource"),
        _required("scope"),
        _required("redirect_uri"),
        _required("code_hash"),
        _required("code_challenge"),
        _required("code_expires_at", _INSTANT),
        sa.Column("code_used_at", _INSTANT),
        sa.Column("revoked_at", _INSTANT),
        sa.UniqueConstraint("code_hash", name="uq_oauth_grant_code_hash"),
    )
    grant = sa.ForeignKey("oauth_grant.key", name="fk_oauth_token_grant_key", ondelete="CASCADE")
    op.create_table(
        "oauth_token",
        _required("access_hash", primary_key=True),
        _required("refresh_hash"),
        sa.Column("grant_key", sa.Integer, grant, nullable=False, index=True),
        _required("scope"),
        _required("access_expires_at", _INSTANT),
        _required("refresh_expires_at", _INSTANT, index=True),
        sa.Column("first_refreshed_at", _INSTANT),
        sa.UniqueConstraint("refresh_hash", name="uq_oauth_token_refresh_hash"),
    )
