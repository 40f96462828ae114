"""Assumed masteries, reviews of goals, attempts, detours and deadlines."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    for name in ("assumed_by", "reviewed_on", "due_on"):
        op.add_column("mastery", sa.Column(name, sa.String))
    for name in ("stability", "difficulty"):
        op.add_column("mastery", sa.Column(name, sa.Float))
    op.create_table(
        "attempt",
        sa.Column("key", sa.Integer, primary_key=True),
        sa.Column("learner_key", sa.Integer, _learner("attempt"), nullable=False, index=True),
        sa.Column("landscape_id", sa.String, nullable=False),
        sa.Column("goal_id", sa.String, nullable=False),
        sa.Column("was_unique", sa.Boolean, nullable=False),
        sa.Column("day", sa.Date, nullable=False),
        sa.Column("purpose", sa.String, nullable=False),
        sa.Column("passed", sa.Boolean, nullable=False),
        sa.Column("points", sa.Float),
        sa.Column("max_points", sa.Float),
        sa.Column("imported", sa.Boolean, nullable=False, server_default=sa.false()),
    )
    op.create_table(
        "agenda",
        sa.Column("learner_key", sa.Integer, _learner("agenda"), primary_key=True),
        sa.Column("curriculum_id", sa.String, primary_key=True),
        sa.Column("detour", sa.String),
        sa.Column("deadlines", sa.String),
    )


def _learner(table: str) -> sa.ForeignKey:
    return sa.ForeignKey("learner.key", name=f"fk_{table}_learner_key", ondelete="CASCADE")
