"""Marks the material that a learner's chat has written."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    mark = sa.Column("is_model_written", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("material", mark)
