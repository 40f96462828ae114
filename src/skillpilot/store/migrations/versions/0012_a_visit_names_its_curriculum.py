"""Chats and active goals belong to a curriculum, and a learner can own material."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    # An import or a deletion that was killed in release 1.1.0 has left these, which no ID opens.
    op.execute("DELETE FROM learner WHERE id_hash LIKE 'stand-in:%'")
    op.execute("UPDATE learner SET seen_on = NULL WHERE seen_version <> version")
    for table in ("learning_session", "start_code"):
        op.add_column(table, sa.Column("curriculum_id", sa.String))
        chosen = f"SELECT curriculum_id FROM learner WHERE learner.key = {table}.learner_key"
        op.execute(f"UPDATE {table} SET curriculum_id = ({chosen})")
    _move_active_goals()
    _let_learners_own_material()


def _move_active_goals() -> None:
    is_chosen = (
        "learner.key = enrollment.learner_key AND learner.curriculum_id = enrollment.curriculum_id"
    )
    # Every active goal has an enrollment, since it needs a scope.
    op.execute(
        f"UPDATE enrollment SET active_goal_id = (SELECT learner.active_goal_id FROM learner "
        f"WHERE {is_chosen}) WHERE EXISTS (SELECT 1 FROM learner WHERE {is_chosen})"
    )


def _let_learners_own_material() -> None:
    # SQLite has to build the table anew, and dropping the old one would take its files along.
    is_rebuilt = op.get_bind().dialect.name == "sqlite"
    if is_rebuilt:
        op.execute("CREATE TABLE kept_file AS SELECT * FROM material_file")
    owner = sa.ForeignKey("learner.key", name="fk_material_learner_key", ondelete="CASCADE")
    with op.batch_alter_table("material", table_kwargs={"sqlite_autoincrement": True}) as material:
        material.alter_column("teacher_key", existing_type=sa.Integer, nullable=True)
        material.add_column(sa.Column("learner_key", sa.Integer, owner))
        material.create_index("ix_material_learner_key", ["learner_key"])
    if is_rebuilt:
        op.execute("INSERT OR IGNORE INTO material_file SELECT * FROM kept_file")
        op.execute("DROP TABLE kept_file")
