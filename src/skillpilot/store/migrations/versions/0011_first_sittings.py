"""The exams that a learner has opened, and the attempts that came after the first sitting."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    owner = sa.ForeignKey("learner.key", name="fk_sitting_learner_key", ondelete="CASCADE")
    op.create_table(
        "sitting",
        sa.Column("learner_key", sa.Integer, owner, primary_key=True),
        sa.Column("landscape_id", sa.String, primary_key=True),
        sa.Column("goal_id", sa.String, primary_key=True),
        sa.Column("was_unique", sa.Boolean, nullable=False),
        sa.Column("ends_at", sa.DateTime(timezone=True)),
        sa.Column("awaits_chat_until", sa.DateTime(timezone=True)),
    )
    op.add_column(
        "attempt", sa.Column("opened_before", sa.Boolean, nullable=False, server_default=sa.false())
    )
