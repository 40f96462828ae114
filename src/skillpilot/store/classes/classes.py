"""Classes as their teacher keeps them, with their pupils and assignments."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from skillpilot.learning.state import Answer, Assignment
from skillpilot.store.class_tables import assignment, membership, school_class
from skillpilot.store.classes.memberships import named, return_to_earlier
from skillpilot.store.classes.pupil_versions import raise_versions
from skillpilot.store.database import Database
from skillpilot.store.json_columns import answer_as_json, answers_from_json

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
    area_ids: tuple[str, ...]


class Pupil(NamedTuple):
    pupil_id: str
    nickname: str
    joined_at: datetime
    needs_nickname: bool
    recovery_ends_at: datetime | None


@dataclass(frozen=True)
class Classes:
    """Finds only this teacher's classes. Its methods take only a class that it has found."""

    connection: Connection
    teacher_key: int

    def all(self) -> list[StoredClass]:
        return self._found()

    def find(self, class_id: str) -> StoredClass | None:
        # PostgreSQL takes no NUL, not even for a comparison.
        return None if "\0" in class_id else next(iter(self._found(class_id=class_id)), None)

    def is_code_taken(self, join_code: str) -> bool:
        return self.connection.scalar(select(_C.key).filter_by(join_code=join_code)) is not None

    def add(self, answers: Sequence[Answer], now: datetime, **columns: Any) -> None:
        values = {"teacher_key": self.teacher_key, "created_at": now, "last_active_at": now}
        stored = {"answers": list(map(answer_as_json, answers)), "is_open": True}
        self.connection.execute(insert(school_class), values | stored | columns)

    def change(self, class_: StoredClass, now: datetime, **columns: Any) -> None:
        """Also takes the class's lock, for which pupils who are joining wait."""
        row = update(school_class).filter_by(key=class_.key)
        self.connection.execute(row.values(last_active_at=now, **columns))

    def refresh_pupils(self, changed: Sequence[StoredClass], now: datetime) -> None:
        """Locks these classes, and makes every instance read their pupils anew."""
        for class_ in changed:
            self.change(class_, now)
        raise_versions(self.connection, [class_.key for class_ in changed])

    def remove(self, doomed: Sequence[StoredClass], now: datetime) -> None:
        """Nicknames and assignments go with them, by cascade."""
        self.refresh_pupils(doomed, now)
        for class_ in doomed:
            return_to_earlier(self.connection, class_.key)
            self.connection.execute(delete(school_class).filter_by(key=class_.key))
        Database.purge_on_commit(self.connection)

    def pupils(self, class_: StoredClass) -> list[Pupil]:
        query = select(*(_M[name] for name in Pupil._fields)).filter_by(class_key=class_.key)
        return [Pupil(*row) for row in self.connection.execute(query)]

    def reset_nickname(self, class_: StoredClass, pupil_id: str, neutral: str) -> None:
        self._change_pupil(class_, pupil_id, **named(neutral, is_chosen=False))
        Database.purge_on_commit(self.connection)

    def set_recovery_code(
        self, class_: StoredClass, pupil_id: str, code_hash: str | None, ends_at: datetime | None
    ) -> None:
        self._change_pupil(class_, pupil_id, recovery_hash=code_hash, recovery_ends_at=ends_at)

    def remove_pupil(self, class_: StoredClass, pupil_id: str) -> None:
        raise_versions(self.connection, [class_.key], pupil_id)
        return_to_earlier(self.connection, class_.key, pupil_id=pupil_id)
        self.connection.execute(
            delete(membership).filter_by(class_key=class_.key, pupil_id=pupil_id)
        )
        Database.purge_on_commit(self.connection)

    def assignments(self, class_: StoredClass) -> dict[str, Assignment]:
        """The class's assignments by id, the earliest due first."""
        query = select(_A.assignment_id, _A.goal_ids, _A.due_on, _A.set_on, _A.needs_checks)
        rows = self.connection.execute(
            query.filter_by(class_key=class_.key).order_by(_A.due_on, _A.key)
        )
        return {
            id_: Assignment(tuple(ids), due, set_on, class_.class_id, needs_checks)
            for id_, ids, due, set_on, needs_checks in rows
        }

    def put_assignment(self, class_: StoredClass, assignment_id: str, new: Assignment) -> None:
        place = {"class_key": class_.key, "assignment_id": assignment_id}
        values = {"goal_ids": list(new.goal_ids), "due_on": new.due_on, "set_on": new.set_on}
        values |= {"needs_checks": new.needs_checks}
        if not self.connection.execute(update(assignment).filter_by(**place), values).rowcount:
            self.connection.execute(insert(assignment), place | values)
        raise_versions(self.connection, [class_.key])

    def remove_assignment(self, class_: StoredClass, assignment_id: str) -> None:
        doomed = delete(assignment).filter_by(class_key=class_.key, assignment_id=assignment_id)
        self.connection.execute(doomed)
        raise_versions(self.connection, [class_.key])

    def _change_pupil(self, class_: StoredClass, pupil_id: str, **columns: Any) -> None:
        seat = update(membership).filter_by(class_key=class_.key, pupil_id=pupil_id)
        self.connection.execute(seat.values(columns))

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
            _C.area_ids,
        )
        own = query.filter_by(teacher_key=self.teacher_key, **columns).order_by(_C.key)
        return [
            StoredClass._make([*rest, answers_from_json(answers), tuple(area_ids or ())])
            for *rest, answers, area_ids in self.connection.execute(own)
        ]
