"""A new key takes over the seat of a lost one, with a teacher's one-time code (rule 34)."""

from datetime import UTC, datetime
from functools import partial

from sqlalchemy import Connection

from skillpilot.access.join_codes import join_code_of
from skillpilot.coach.cockpit.classes import offered_course, take_up
from skillpilot.coach.runtime import exams
from skillpilot.coach.runtime.declined import Declined, Why
from skillpilot.coach.runtime.service import Coach
from skillpilot.coach.runtime.visit import Visit
from skillpilot.learning.classes.joining import MAX_CLASSES, ClassCourse
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.store.classes import recovery
from skillpilot.store.classes.memberships import FoundClass, Memberships, lock_class
from skillpilot.store.classes.records import ClassRecords
from skillpilot.store.classes.recovery import Seat


def preview(coach: Coach, code: str) -> tuple[FoundClass, ClassCourse]:
    """The class comes with the seat's nickname."""
    coach.require_classroom()
    with coach.database.read() as connection:
        seat = _seat(coach, connection, code, None)
        found = Memberships(connection, seat.learner_key).by_key(seat.class_key)
    return found, offered_course(coach, found)


def recover(coach: Coach, visit: Visit, code: str) -> str:
    """Returns the class's id."""
    coach.require_classroom()
    with visit.reading() as connection:  # A wrong code must not wait for a lock.
        class_key = _seat(coach, connection, code, visit.key).class_key
        found = Memberships(connection, visit.key).by_key(class_key)
    course = offered_course(coach, found)
    transaction = visit.transaction(lock_first=partial(lock_class, class_key=class_key))
    seat = _seat(coach, transaction, code, visit.key)
    if seat.learner_key != visit.key:
        if found.nickname is None and len(Memberships(transaction, visit.key).all()) >= MAX_CLASSES:
            raise Refusal(Reason.TOO_MANY_CLASSES)
        _take_over(coach, visit, seat, found, course)
        take_up(visit, found, course, may_switch=False)
    recovery.use_code(transaction, seat)
    return found.class_id


def _seat(coach: Coach, connection: Connection, code: str, learner_key: int | None) -> Seat:
    """A used code is known only to the learner who now has the seat."""
    seat = recovery.seat_of(connection, coach.signer.hash(join_code_of(code)))
    if seat:
        ends_at = seat.recovery_ends_at
        if ends_at > datetime.now(UTC) if ends_at else seat.learner_key == learner_key:
            return seat
    raise Declined(Why.UNKNOWN_RECOVERY_CODE)


def _take_over(
    coach: Coach, visit: Visit, seat: Seat, found: FoundClass, course: ClassCourse
) -> None:
    edition = coach.library.edition_of(found.curriculum_id, teacher_key=found.teacher_key)
    if edition is None or course.has_lost_an_answer:  # The teacher can see nothing then.
        raise Refusal(Reason.COURSE_UNAVAILABLE)
    transaction, catalogue, zone = visit.transaction(), edition.catalogue, edition.courses.zone
    recovery.lock_holder(transaction, seat)
    of_seat = course.course, found.key, zone, visit.now, seat.pupil_id
    record = next(iter(ClassRecords(transaction, catalogue, *of_seat).load()), None)
    if record is None:  # The old key has left while this waited for its lock.
        raise Declined(Why.UNKNOWN_RECOVERY_CODE)
    exams.leave_all(visit)
    copy = recovery.Copy(transaction, catalogue, course.curriculum, visit.key, zone)
    copy.write(record, visit.today)
    recovery.hand_over(transaction, seat, visit.key, visit.today)
    visit.reload()
