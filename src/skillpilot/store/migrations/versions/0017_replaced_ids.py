"""The IDs that a learner has replaced, and what tells their chats apart."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.add_column("learning_session", sa.Column("app_id", sa.String))
    op.add_column("learning_session", sa.Column("goal_id", sa.String))
    owner = sa.ForeignKey("learner.key", name="fk_replaced_id_learner_key", ondelete="CASCADE")
    op.create_table(
        "replaced_id",
        sa.Column("key", sa.Integer, primary_key=True),
        sa.Column("learner_key", sa.Integer, owner, nullable=False),
        sa.Column("id_hash", sa.String, nullable=False),
    )
    for column in ("learner_key", "id_hash"):
        op.create_index(f"ix_replaced_id_{column}", "replaced_id", [column])
