"""The tables of teachers and their classes. Every change here needs a migration."""

from datetime import date, datetime
from typing import Any

from sqlalchemy import JSON, UniqueConstraint, false
from sqlmodel import Field, SQLModel

from skillpilot.store.tables import part_of, table_of


class Teacher(SQLModel, table=True):
    # The operator names a teacher by this number, so it is never given out again.
    __table_args__ = ({"sqlite_autoincrement": True},)

    key: int | None = Field(default=None, primary_key=True)
    key_hash: str = Field(unique=True)
    label: str | None
    """The operator's note on who this is. No pupil sees it."""
    created_at: datetime
    last_seen_at: datetime
    revoked_at: datetime | None


class Invitation(SQLModel, table=True):
    token_hash: str = Field(primary_key=True)
    label: str | None
    expires_at: datetime
    teacher_key: int | None = part_of("teacher")
    """The teacher who has used it, or whom it leads back to their classes."""


class SchoolClass(SQLModel, table=True):
    __tablename__ = "school_class"
    __table_args__ = ({"sqlite_autoincrement": True},)

    key: int | None = Field(default=None, primary_key=True)
    class_id: str = Field(unique=True)
    teacher_key: int = part_of("teacher", index=True)
    name: str
    curriculum_id: str
    answers: list[dict[str, Any]] = Field(sa_type=JSON)
    """The teacher's answers, stored in the same form as an enrollment's."""
    area_ids: list[str] | None = Field(sa_type=JSON)
    """The areas to which the course is cut. Without any, it is all that the answers leave."""
    join_code: str = Field(unique=True)
    """It is not hashed, because the teacher shows it again and again."""
    is_open: bool
    """Whether pupils can join."""
    created_at: datetime
    last_active_at: datetime
    """When it was last changed or joined."""


class Membership(SQLModel, table=True):
    __table_args__ = (UniqueConstraint("class_key", "nickname_key"),)

    learner_key: int = part_of("learner", primary_key=True)
    class_key: int = part_of("school_class", primary_key=True)
    pupil_id: str = Field(unique=True)
    """It is random and new in each class, so that two teachers cannot match their pupils by it."""
    nickname: str
    nickname_key: str
    """Nicknames that a teacher could not tell apart have the same key."""
    joined_at: datetime
    needs_nickname: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    """The teacher has reset it, and the pupil has not chosen another yet."""
    earlier_curriculum_id: str | None
    """What the pupil learned before, and goes back to when the class's material closes."""
    recovery_hash: str | None = Field(index=True)
    recovery_ends_at: datetime | None
    """None once the code is used. Its hash stays, so that a retry is recognized."""
    knows_of_exercises: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    """The pupil was told what a teacher sees of exercises. Until then, the teacher sees none."""


class LostSeat(SQLModel, table=True):
    """Tells a learner that a teacher has given their seat to a new key."""

    __tablename__ = "lost_seat"

    learner_key: int = part_of("learner", primary_key=True)
    class_key: int = part_of("school_class", primary_key=True)
    lost_on: date


class Recovery(SQLModel, table=True):
    """Marks progress as copied from a lost key. Leaving the class does not take the mark off."""

    learner_key: int = part_of("learner", primary_key=True)
    curriculum_id: str = Field(primary_key=True)
    recovered_on: date


class Assignment(SQLModel, table=True):
    key: int | None = Field(default=None, primary_key=True)
    assignment_id: str = Field(unique=True)
    class_key: int = part_of("school_class", index=True)
    goal_ids: list[str] = Field(sa_type=JSON)
    due_on: date
    set_on: date
    needs_checks: bool = Field(default=False, sa_column_kwargs={"server_default": false()})


class ExamTerms(SQLModel, table=True):
    """It names the exam as progress does, so that no other curriculum is a way round it."""

    __tablename__ = "exam_terms"

    class_key: int = part_of("school_class", primary_key=True)
    goal_id: str = Field(primary_key=True)
    landscape_id: str
    was_unique: bool
    opens_on: date | None
    held_until: datetime | None
    """When that day begins for the teacher. No pupil's time zone moves it."""
    receipt_since: datetime | None


teacher = table_of(Teacher)
invitation = table_of(Invitation)
school_class = table_of(SchoolClass)
membership = table_of(Membership)
assignment = table_of(Assignment)
exam_terms = table_of(ExamTerms)
lost_seat = table_of(LostSeat)
recovery = table_of(Recovery)
