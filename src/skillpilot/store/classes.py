"""Classes as their teacher keeps them, with their pupils and assignments."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from skillpilot.learning.state import Answer, Assignment
from skillpilot.store.class_tables import assignment, membership, school_class
from skillpilot.store.database import Database
from skillpilot.store.pupil_versions import raise_versions
from skillpilot.store.state import answer_as_json, answers_from_json

_C, _M, _A = school_class.c, membership.c, assignment.c


class StoredClass(NamedTuple):
    key: int
    class_id: str
    name: str
    curriculum_id: str
    join_code: str
    is_open: bool
    pupil_count: int
    answers: tuple[Answer, ...]


class Member(NamedTuple):
    pupil_id: str
    nickname: str
    joined_at: datetime


@dataclass(frozen=True)
class Classes:
    """Finds only this teacher's classes. Whatever takes a class takes one that was found here."""

    connection: Connection
    teacher_key: int

    def all(self) -> list[StoredClass]:
        return self._found()

    def find(self, class_id: str) -> StoredClass | None:
        # PostgreSQL takes no NUL, not even for a comparison.
        return None if "\0" in class_id else next(iter(self._found(class_id=class_id)), None)

    def is_code_taken(self, join_code: str) -> bool:
        return self.connection.scalar(select(_C.key).filter_by(join_code=join_code)) is not None

    def add(self, answers: Sequence[Answer], now: datetime, **columns: str) -> None:
        values = {"teacher_key": self.teacher_key, "created_at": now, "last_active_at": now}
        stored = {"answers": list(map(answer_as_json, answers)), "is_open": True}
        self.connection.execute(insert(school_class), values | stored | columns)

    def change(self, it: StoredClass, now: datetime, **columns: Any) -> None:
        """Also takes the class's lock, for which pupils who are joining wait."""
        row = update(school_class).filter_by(key=it.key)
        self.connection.execute(row.values(last_active_at=now, **columns))

    def remove(self, doomed: Sequence[StoredClass], now: datetime) -> None:
        """Nicknames and assignments go with them, by cascade."""
        for it in doomed:
            self.change(it, now)
        for it in doomed:
            raise_versions(self.connection, it.key)
            self.connection.execute(delete(school_class).filter_by(key=it.key))
        Database.purge_on_commit(self.connection)

    def members(self, it: StoredClass) -> list[Member]:
        query = select(_M.pupil_id, _M.nickname, _M.joined_at).filter_by(class_key=it.key)
        return [Member(*row) for row in self.connection.execute(query)]

    def remove_member(self, it: StoredClass, pupil_id: str) -> None:
        raise_versions(self.connection, it.key, pupil_id)
        self.connection.execute(delete(membership).filter_by(class_key=it.key, pupil_id=pupil_id))
        Database.purge_on_commit(self.connection)

    def assignments(self, it: StoredClass) -> dict[str, Assignment]:
        """By their ids, the earliest first."""
        query = select(_A.assignment_id, _A.goal_ids, _A.due_on, _A.set_on)
        rows = self.connection.execute(
            query.filter_by(class_key=it.key).order_by(_A.due_on, _A.key)
        )
        return {
            id_: Assignment(tuple(ids), due, set_on, it.class_id) for id_, ids, due, set_on in rows
        }

    def put_assignment(self, it: StoredClass, assignment_id: str, new: Assignment) -> None:
        place = {"class_key": it.key, "assignment_id": assignment_id}
        values = {"goal_ids": list(new.goal_ids), "due_on": new.due_on, "set_on": new.set_on}
        if not self.connection.execute(update(assignment).filter_by(**place), values).rowcount:
            self.connection.execute(insert(assignment), place | values)
        raise_versions(self.connection, it.key)

    def remove_assignment(self, it: StoredClass, assignment_id: str) -> None:
        named = delete(assignment).filter_by(class_key=it.key, assignment_id=assignment_id)
        self.connection.execute(named)
        raise_versions(self.connection, it.key)

    def _found(self, **columns: str) -> list[StoredClass]:
        pupils = select(func.count()).where(_M.class_key == _C.key).scalar_subquery()
        query = select(
            _C.key,
            _C.class_id,
            _C.name,
            _C.curriculum_id,
            _C.join_code,
            _C.is_open,
            pupils,
            _C.answers,
        )
        own = query.filter_by(teacher_key=self.teacher_key, **columns).order_by(_C.key)
        return [
            StoredClass._make([*rest, answers_from_json(answers)])
            for *rest, answers in self.connection.execute(own)
        ]
