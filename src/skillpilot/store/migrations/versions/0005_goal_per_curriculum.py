"""The active goal of a curriculum that the learner has left."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("enrollment", sa.Column("active_goal_id", sa.String))
