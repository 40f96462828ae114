"""A class for a part of a curriculum, and a seat that passes to a new key."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.add_column("school_class", sa.Column("area_ids", sa.JSON))
    for column in (
        sa.Column("needs_nickname", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("earlier_curriculum_id", sa.String),
        sa.Column("recovery_hash", sa.String),
        sa.Column("recovery_ends_at", sa.DateTime(timezone=True)),
    ):
        op.add_column("membership", column)
    op.create_index("ix_membership_recovery_hash", "membership", ["recovery_hash"])
    op.create_table(
        "lost_seat",
        _owner("lost_seat", "learner_key", "learner"),
        _owner("lost_seat", "class_key", "school_class"),
        sa.Column("lost_on", sa.Date, nullable=False),
    )
    op.create_table(
        "recovery",
        _owner("recovery", "learner_key", "learner"),
        sa.Column("curriculum_id", sa.String, primary_key=True),
        sa.Column("recovered_on", sa.Date, nullable=False),
    )


def _owner(table: str, name: str, owner: str) -> sa.Column[int]:
    key = sa.ForeignKey(f"{owner}.key", name=f"fk_{table}_{name}", ondelete="CASCADE")
    return sa.Column(name, sa.Integer, key, primary_key=True)
