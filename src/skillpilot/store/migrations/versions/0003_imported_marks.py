"""Marks on progress that came from an import."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    for table in ("mastery", "card", "review"):
        mark = sa.Column("imported", sa.Boolean, nullable=False, server_default=sa.false())
        op.add_column(table, mark)
