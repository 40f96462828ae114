"""The curricula that the server has offered, so that it can miss one."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "offered_curriculum",
        sa.Column("curriculum_id", sa.String, primary_key=True),
        sa.Column("title", sa.String),
        sa.Column("file", sa.String),
    )
    # Of the time before, only the learners' choices tell.
    op.execute(
        "INSERT INTO offered_curriculum (curriculum_id) "
        "SELECT DISTINCT curriculum_id FROM learner WHERE curriculum_id IS NOT NULL"
    )
