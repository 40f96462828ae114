"""The tables of teachers' and learners' material. Every change here needs a migration."""

from datetime import datetime

from sqlalchemy import UniqueConstraint, false
from sqlmodel import Field, SQLModel

from skillpilot.store.class_tables import teacher
from skillpilot.store.tables import part_of, table_of


class Material(SQLModel, table=True):
    __table_args__ = (
        UniqueConstraint("teacher_key", "request_id"),
        {"sqlite_autoincrement": True},
    )

    key: int | None = Field(default=None, primary_key=True)
    curriculum_id: str = Field(unique=True)
    teacher_key: int | None = part_of(teacher.name)
    learner_key: int | None = part_of("learner", index=True)
    """One of these two is the owner."""
    request_id: str
    """The id of the request that first published it, by which a repeat is recognized."""
    revision: int
    upload_digest: str
    """A hash of the files that this revision was made from."""
    title: str
    goals: int
    cards: int
    exams: int
    size: int
    """The bytes that count towards the owner's quota."""
    updated_at: datetime
    is_model_written: bool = Field(default=False, sa_column_kwargs={"server_default": false()})


class MaterialFile(SQLModel, table=True):
    """One file of the curriculum folder that an import has made."""

    __tablename__ = "material_file"

    material_key: int = part_of("material", primary_key=True)
    name: str = Field(primary_key=True)
    is_picture: bool
    content: bytes
    """It is compressed with zlib, unless it is a picture."""


material = table_of(Material)
material_file = table_of(MaterialFile)
