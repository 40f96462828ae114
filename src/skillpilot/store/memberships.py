"""Classes as one pupil finds, joins and leaves them."""

import uuid
from dataclasses import dataclass
from datetime import datetime
from typing import Any, TypeVar

from sqlalchemy import Connection, and_, delete, func, insert, select, update

from skillpilot.learning.names import likeness
from skillpilot.learning.state import Answer
from skillpilot.store.class_tables import membership, school_class, teacher
from skillpilot.store.database import Database
from skillpilot.store.state import answers_from_json
from skillpilot.store.tables import enrollment

_C = school_class.c


@dataclass(frozen=True)
class FoundClass:
    key: int
    class_id: str
    teacher_key: int
    name: str
    curriculum_id: str
    is_open: bool
    nickname: str | None
    """This and `joined_at` are None unless the learner is in the class."""
    joined_at: datetime | None
    answers: tuple[Answer, ...]
    own_answers: tuple[Answer, ...]
    """The learner's own answers in the class's curriculum."""


@dataclass(frozen=True)
class OwnClass(FoundClass):
    """A class that the learner is in."""

    nickname: str
    joined_at: datetime


FoundT = TypeVar("FoundT", bound=FoundClass)


@dataclass(frozen=True)
class Memberships:
    connection: Connection
    learner_key: int | None
    """None for someone who has no ID yet."""

    def all(self) -> list[OwnClass]:
        if self.learner_key is None:
            return []  # After the outer join, IS NULL would match every class.
        return self._found(OwnClass, membership.c.learner_key == self.learner_key)

    def by_code(self, join_code: str) -> FoundClass | None:
        is_valid = and_(school_class.c.join_code == join_code, teacher.c.revoked_at.is_(None))
        return next(iter(self._found(FoundClass, is_valid)), None)

    def count_other_pupils(self, class_key: int) -> int:
        is_other = membership.c.learner_key.is_distinct_from(self.learner_key)
        pupils = select(func.count()).where(membership.c.class_key == class_key, is_other)
        return self.connection.execute(pupils).scalar_one()

    def add(self, class_key: int, nickname: str, now: datetime) -> None:
        """Raises `IntegrityError` if the nickname is taken, and so does `rename`."""
        values = {"pupil_id": str(uuid.uuid4()), "joined_at": now}
        self.connection.execute(
            insert(membership), self._place(class_key) | _named(nickname) | values
        )
        joined = update(school_class).filter_by(key=class_key)
        self.connection.execute(joined.values(last_active_at=now))

    def rename(self, class_key: int, nickname: str) -> None:
        mine = update(membership).filter_by(**self._place(class_key))
        self.connection.execute(mine.values(_named(nickname)))
        Database.purge_on_commit(self.connection)

    def remove(self, class_key: int) -> None:
        self.connection.execute(delete(membership).filter_by(**self._place(class_key)))
        Database.purge_on_commit(self.connection)

    def _place(self, class_key: int) -> dict[str, Any]:
        return {"learner_key": self.learner_key, "class_key": class_key}

    def _found(self, kind: type[FoundT], condition: Any) -> list[FoundT]:
        key = self.learner_key
        is_mine = and_(membership.c.class_key == _C.key, membership.c.learner_key == key)
        is_enrolled = and_(
            enrollment.c.learner_key == key, enrollment.c.curriculum_id == _C.curriculum_id
        )
        rows = self.connection.execute(
            select(
                _C.key,
                _C.class_id,
                _C.teacher_key,
                _C.name,
                _C.curriculum_id,
                _C.is_open,
            )
            .add_columns(membership.c.nickname, membership.c.joined_at)
            .add_columns(_C.answers, enrollment.c.answers)
            .select_from(school_class.join(teacher))
            .outerjoin(membership, is_mine)
            .outerjoin(enrollment, is_enrolled)
            .where(condition)
            .order_by(membership.c.joined_at, _C.key)
        )
        return [kind(*row[:-2], *map(answers_from_json, row[-2:])) for row in rows]


def lock_class(transaction: Connection, class_key: int) -> None:
    """Pupils who join together take turns, with each other and with the teacher's changes."""
    transaction.execute(select(_C.key).filter_by(key=class_key).with_for_update(key_share=True))


def _named(nickname: str) -> dict[str, Any]:
    return {"nickname": nickname, "nickname_key": likeness(nickname)}
