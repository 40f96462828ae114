"""Exams that were handed in, their receipts, and what a class asks of an exam."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"

_INSTANT = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.add_column("attempt", sa.Column("attempt_id", sa.String))
    op.add_column("attempt", sa.Column("receipt_at", _INSTANT))
    op.add_column("attempt", _switch("is_sealed"))
    op.add_column("sitting", sa.Column("opened_at", _INSTANT))
    _create_hand_in()
    _create_exam_terms()


def _create_hand_in() -> None:
    owner = sa.ForeignKey("learner.key", name="fk_hand_in_learner_key", ondelete="CASCADE")
    ids = ("attempt_id", "landscape_id", "goal_id")
    facts = ("was_unique", "is_on_paper", "opened_before", "is_sealed", "is_waiting")
    op.create_table(
        "hand_in",
        sa.Column("key", sa.Integer, primary_key=True),
        sa.Column("learner_key", sa.Integer, owner, nullable=False),
        *(sa.Column(name, sa.String, nullable=False) for name in ids),
        sa.Column("handed_in_at", _INSTANT, nullable=False),
        sa.Column("max_points", sa.Float, nullable=False),
        *(sa.Column(name, sa.Boolean, nullable=False) for name in facts),
        _switch("imported"),
        sa.Column("answer", sa.String),
    )
    op.create_index("ix_hand_in_learner_key", "hand_in", ["learner_key"])


def _create_exam_terms() -> None:
    owner = sa.ForeignKey("school_class.key", name="fk_exam_terms_class_key", ondelete="CASCADE")
    op.create_table(
        "exam_terms",
        sa.Column("class_key", sa.Integer, owner, primary_key=True),
        sa.Column("goal_id", sa.String, primary_key=True),
        sa.Column("landscape_id", sa.String, nullable=False),
        sa.Column("was_unique", sa.Boolean, nullable=False),
        sa.Column("opens_on", sa.Date),
        sa.Column("held_until", _INSTANT),
        sa.Column("receipt_since", _INSTANT),
    )


def _switch(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())
