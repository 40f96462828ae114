"""Start codes."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    learner = sa.ForeignKey("learner.key", name="fk_start_code_learner_key", ondelete="CASCADE")
    op.create_table(
        "start_code",
        sa.Column("code_hash", sa.String, primary_key=True),
        sa.Column("learner_key", sa.Integer, learner, nullable=False, index=True),
        sa.Column("expires_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("redeemed_at", sa.DateTime(timezone=True)),
    )
