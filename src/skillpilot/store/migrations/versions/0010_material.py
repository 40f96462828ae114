"""Teachers' own material."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "material",
        sa.Column("key", sa.Integer, primary_key=True),
        sa.Column("curriculum_id", sa.String, nullable=False),
        sa.Column("teacher_key", sa.Integer, _owner("material", "teacher"), nullable=False),
        sa.Column("request_id", sa.String, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("upload_digest", sa.String, nullable=False),
        sa.Column("title", sa.String, nullable=False),
        sa.Column("goals", sa.Integer, nullable=False),
        sa.Column("cards", sa.Integer, nullable=False),
        sa.Column("exams", sa.Integer, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("updated_at", sa.DateTime(timezone=True), nullable=False),
        sa.UniqueConstraint("curriculum_id", name="uq_material_curriculum_id"),
        sa.UniqueConstraint("teacher_key", "request_id", name="uq_material_teacher_key"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "material_file",
        sa.Column(
            "material_key", sa.Integer, _owner("material_file", "material"), primary_key=True
        ),
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("is_picture", sa.Boolean, nullable=False),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )


def _owner(table: str, owner: str) -> sa.ForeignKey:
    return sa.ForeignKey(f"{owner}.key", name=f"fk_{table}_{owner}_key", ondelete="CASCADE")
