"""A learner's time zone, the day's reviews, curricula that are put aside, and the coach's notes."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column("learner", sa.Column("zone", sa.String))
    op.add_column("agenda", sa.Column("reviews", sa.String))
    op.add_column(
        "agenda", sa.Column("is_put_aside", sa.Boolean, nullable=False, server_default=sa.false())
    )
    owner = sa.ForeignKey("learner.key", name="fk_note_learner_key", ondelete="CASCADE")
    op.create_table(
        "note",
        sa.Column("learner_key", sa.Integer, owner, primary_key=True),
        sa.Column("landscape_id", sa.String, primary_key=True),
        sa.Column("goal_id", sa.String, primary_key=True),
        sa.Column("was_unique", sa.Boolean, nullable=False),
        sa.Column("text", sa.String, nullable=False),
    )
