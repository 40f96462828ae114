"""Lets a teacher in by their key, for the length of a request."""

from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, nullcontext, suppress
from datetime import UTC, date, datetime
from typing import TypeVar

from sqlalchemy import Connection

from skillpilot.access import teachers as keys
from skillpilot.access.teachers import UnknownTeacher
from skillpilot.access.throttle import Limit
from skillpilot.coach.runtime.declined import Declined, Why
from skillpilot.coach.runtime.service import Coach
from skillpilot.coach.texts.wording import Wording
from skillpilot.store.classes import teachers
from skillpilot.store.classes.classes import Classes, StoredClass
from skillpilot.store.classes.teachers import TeacherRef
from skillpilot.store.database import DatabaseUnavailable

T = TypeVar("T")


class TeacherVisit:
    """The lock is taken only for the first write. Do what is slow before it."""

    def __init__(
        self, coach: Coach, teacher: TeacherRef, wording: Wording, writing: ExitStack | None
    ) -> None:
        self.coach, self.teacher, self.wording = coach, teacher, wording
        self.key = teacher.key
        self.now = datetime.now(UTC)
        self._writing = writing
        self._transaction: Connection | None = None

    @property
    def today(self) -> date:
        return self.day_of(self.now)

    def day_of(self, moment: datetime) -> date:
        return moment.astimezone(self.coach.deployment.settings.time_zone).date()

    def reading(self) -> AbstractContextManager[Connection]:
        return nullcontext(self._transaction) if self._transaction else self.coach.database.read()

    def transaction(self) -> Connection:
        """Locks the teacher, and checks the key again, since the write may have had to queue."""
        if self._writing is None:
            raise RuntimeError("A reading visit may not write.")
        if self._transaction is None:
            self._transaction = self._writing.enter_context(self.coach.database.write())
            if not teachers.lock(self._transaction, self.teacher.key_hash, self.now):
                raise UnknownTeacher
        return self._transaction

    def own_class(self, class_id: str) -> StoredClass:
        """The one way from an id to a class. Another teacher's does not exist."""
        with self.reading() as connection:
            if found := Classes(connection, self.key).find(class_id):
                return found
        raise Declined(Why.UNKNOWN_CLASS)

    def locked_class(self, class_id: str) -> tuple[Classes, StoredClass]:
        classes = Classes(self.transaction(), self.key)
        found = self.own_class(class_id)
        classes.change(found, self.now)
        return classes, found


def find_teacher(coach: Coach, typed_key: str) -> TeacherRef:
    """Raises `UnknownTeacher`."""
    coach.require_classroom()
    with coach.database.read() as connection:
        return keys.find(connection, typed_key)


def visit_as_teacher(
    coach: Coach,
    teacher: TeacherRef,
    wording: Wording,
    work: Callable[[TeacherVisit], T],
    *,
    writes: bool,
) -> T:
    """`work` builds the whole response: if that fails, so does the write."""
    coach.throttle.spend(Limit.SESSION, f"teacher:{teacher.key}")
    with ExitStack() as writing:
        visit = TeacherVisit(coach, teacher, wording, writing if writes else None)
        if visit.day_of(teacher.last_seen_at) != visit.today:
            # A teacher who only looks is not idle. Looking must work on a full disk, too.
            with suppress(DatabaseUnavailable), coach.database.write() as transaction:
                teachers.lock(transaction, teacher.key_hash, visit.now)
        return work(visit)
