"""Classes as one pupil finds, joins and leaves them."""

import uuid
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection, and_, delete, func, insert, select, update

from skillpilot.learning.state import Answer
from skillpilot.learning.typed_text import likeness
from skillpilot.store.class_tables import lost_seat, membership, recovery, school_class, teacher
from skillpilot.store.database import Database
from skillpilot.store.json_columns import answers_from_json
from skillpilot.store.material_tables import material
from skillpilot.store.tables import enrollment, learner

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
    needs_nickname: bool | None
    knows_of_exercises: bool | None
    recovered_on: date | None
    area_ids: tuple[str, ...]
    answers: tuple[Answer, ...]
    own_answers: tuple[Answer, ...]
    """The learner's own answers in the class's curriculum."""


@dataclass(frozen=True)
class OwnClass(FoundClass):
    """A class that the learner is in."""

    nickname: str
    joined_at: datetime


class LostSeat(NamedTuple):
    class_key: int
    class_id: str
    name: str
    lost_on: date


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

    def by_key(self, class_key: int) -> FoundClass:
        return self._found(FoundClass, _C.key == class_key)[0]

    def lost_seats(self) -> list[LostSeat]:
        query = select(_C.key, _C.class_id, _C.name, lost_seat.c.lost_on)
        mine = query.join_from(school_class, lost_seat).filter_by(learner_key=self.learner_key)
        return [LostSeat(*row) for row in self.connection.execute(mine.order_by(_C.key))]

    def forget_lost_seat(self, class_key: int) -> None:
        self.connection.execute(delete(lost_seat).filter_by(**self._place(class_key)))

    def note_earlier(self, class_key: int, curriculum_id: str) -> None:
        mine = update(membership).filter_by(**self._place(class_key))
        self.connection.execute(mine.values(earlier_curriculum_id=curriculum_id))

    def note_told(self, class_key: int) -> None:
        mine = update(membership).filter_by(**self._place(class_key))
        self.connection.execute(mine.values(knows_of_exercises=True))

    def count_other_pupils(self, class_key: int) -> int:
        is_other = membership.c.learner_key.is_distinct_from(self.learner_key)
        pupils = select(func.count()).where(membership.c.class_key == class_key, is_other)
        return self.connection.execute(pupils).scalar_one()

    def add(self, class_key: int, nickname: str, now: datetime) -> None:
        """Raises `IntegrityError` if the nickname is taken, and so does `rename`."""
        values = {"pupil_id": str(uuid.uuid4()), "joined_at": now, "knows_of_exercises": True}
        self.connection.execute(
            insert(membership), self._place(class_key) | named(nickname) | values
        )
        self.forget_lost_seat(class_key)
        joined = update(school_class).filter_by(key=class_key)
        self.connection.execute(joined.values(last_active_at=now))

    def rename(self, class_key: int, nickname: str) -> None:
        mine = update(membership).filter_by(**self._place(class_key))
        self.connection.execute(mine.values(named(nickname)))
        Database.purge_on_commit(self.connection)

    def remove(self, class_key: int) -> None:
        return_to_earlier(self.connection, class_key, learner_key=self.learner_key)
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
        is_recovered = and_(
            recovery.c.learner_key == key, recovery.c.curriculum_id == _C.curriculum_id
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
            .add_columns(membership.c.nickname, membership.c.joined_at, membership.c.needs_nickname)
            .add_columns(membership.c.knows_of_exercises)
            .add_columns(recovery.c.recovered_on, _C.area_ids, _C.answers, enrollment.c.answers)
            .select_from(school_class.join(teacher))
            .outerjoin(membership, is_mine)
            .outerjoin(enrollment, is_enrolled)
            .outerjoin(recovery, is_recovered)
            .where(condition)
            .order_by(membership.c.joined_at, _C.key)
        )
        return [kind(*_read(*row)) for row in rows]


def _read(*columns: Any) -> list[Any]:
    *plain, area_ids, answers, own_answers = columns
    return [*plain, tuple(area_ids or ()), *map(answers_from_json, (answers, own_answers))]


def lock_class(transaction: Connection, class_key: int) -> None:
    """Pupils who join together take turns, with each other and with the teacher's changes."""
    transaction.execute(select(_C.key).filter_by(key=class_key).with_for_update(key_share=True))


def return_to_earlier(transaction: Connection, class_key: int, **seat: object) -> None:
    """Pupils for whom the class's material is about to close go back to what they learned before.

    They must be locked, and their memberships not yet deleted.
    """
    its_material = select(material.c.curriculum_id).where(
        material.c.curriculum_id == _C.curriculum_id, _C.key == class_key
    )
    if (closing := transaction.scalar(its_material)) is None:
        return
    seats = select(membership.c.learner_key, membership.c.earlier_curriculum_id)
    in_other_classes = seats.join(school_class).where(
        _C.curriculum_id == closing, _C.key != class_key
    )
    staying = set(transaction.scalars(in_other_classes))
    for key, earlier in transaction.execute(seats.filter_by(class_key=class_key, **seat)).all():
        if earlier and key not in staying:
            there = update(learner).filter_by(key=key, curriculum_id=closing)
            transaction.execute(there.values(curriculum_id=earlier))


def named(nickname: str, *, is_chosen: bool = True) -> dict[str, Any]:
    likened = likeness(nickname)
    return {"nickname": nickname, "nickname_key": likened, "needs_nickname": not is_chosen}
