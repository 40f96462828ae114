"""When a card was first seen, for the day's portion, and what undoing a rating needs."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("card", sa.Column("first_reviewed_at", sa.DateTime(timezone=True)))
    op.add_column("learner", sa.Column("last_rating", sa.String))
