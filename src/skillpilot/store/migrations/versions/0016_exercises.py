"""Work on exercises, checked goals, and what a class asks and sees of them."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.add_column("mastery", sa.Column("checked_at", sa.DateTime(timezone=True)))
    op.add_column("assignment", _switch("needs_checks"))
    op.add_column("membership", _switch("knows_of_exercises"))
    owner = sa.ForeignKey("learner.key", name="fk_exercise_try_learner_key", ondelete="CASCADE")
    op.create_table(
        "exercise_try",
        sa.Column("learner_key", sa.Integer, owner, primary_key=True),
        sa.Column("goal_id", sa.String, primary_key=True),
        sa.Column("landscape_id", sa.String, primary_key=True),
        sa.Column("exercise_id", sa.String, primary_key=True),
        sa.Column("day", sa.Date),
        *(sa.Column(name, sa.DateTime(timezone=True)) for name in ("begun_at", "missed_at")),
        *(sa.Column(name, sa.String) for name in ("stage", "run", "typed", "replies")),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("hints", "asked", "misses")),
        *(
            sa.Column(name, sa.Boolean, nullable=False)
            for name in ("was_unique", "was_right", "is_solved", "is_flagged")
        ),
        _switch("imported"),
    )


def _switch(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())
