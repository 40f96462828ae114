"""Teachers, their classes, pupils and assignments, and what it takes to tell who is idle."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("learner", sa.Column("seen_on", sa.Date))
    op.add_column("learner", sa.Column("seen_version", sa.Integer))
    op.create_table("watched_day", sa.Column("day", sa.Date, primary_key=True))
    op.create_table(
        "teacher",
        sa.Column("key", sa.Integer, primary_key=True),
        sa.Column("key_hash", sa.String, nullable=False),
        sa.Column("label", sa.String),
        _time("created_at"),
        _time("last_seen_at"),
        _time("revoked_at", nullable=True),
        _unique("teacher", "key_hash"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "invitation",
        sa.Column("token_hash", sa.String, primary_key=True),
        sa.Column("label", sa.String),
        _time("expires_at"),
        _owner("invitation", "teacher_key", "teacher"),
    )
    op.create_table(
        "school_class",
        sa.Column("key", sa.Integer, primary_key=True),
        sa.Column("class_id", sa.String, nullable=False),
        _owner("school_class", "teacher_key", "teacher", nullable=False, index=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("curriculum_id", sa.String, nullable=False),
        sa.Column("answers", sa.JSON, nullable=False),
        sa.Column("join_code", sa.String, nullable=False),
        sa.Column("is_open", sa.Boolean, nullable=False),
        _time("created_at"),
        _time("last_active_at"),
        _unique("school_class", "class_id"),
        _unique("school_class", "join_code"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "membership",
        _owner("membership", "learner_key", "learner", primary_key=True),
        _owner("membership", "class_key", "school_class", primary_key=True),
        sa.Column("pupil_id", sa.String, nullable=False),
        sa.Column("nickname", sa.String, nullable=False),
        sa.Column("nickname_key", sa.String, nullable=False),
        _time("joined_at"),
        _unique("membership", "pupil_id"),
        _unique("membership", "class_key", "nickname_key"),
    )
    op.create_table(
        "assignment",
        sa.Column("key", sa.Integer, primary_key=True),
        sa.Column("assignment_id", sa.String, nullable=False),
        _owner("assignment", "class_key", "school_class", nullable=False, index=True),
        sa.Column("goal_ids", sa.JSON, nullable=False),
        sa.Column("due_on", sa.Date, nullable=False),
        sa.Column("set_on", sa.Date, nullable=False),
        _unique("assignment", "assignment_id"),
    )


def _time(name: str, *, nullable: bool = False) -> sa.Column[Any]:
    return sa.Column(name, sa.DateTime(timezone=True), nullable=nullable)


def _unique(table: str, *columns: str) -> sa.UniqueConstraint:
    return sa.UniqueConstraint(*columns, name=f"uq_{table}_{columns[0]}")


def _owner(table: str, name: str, owner: str, **options: Any) -> sa.Column[Any]:
    key = sa.ForeignKey(f"{owner}.key", name=f"fk_{table}_{name}", ondelete="CASCADE")
    return sa.Column(name, sa.Integer, key, **options)
