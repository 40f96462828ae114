"""The use cases by which a learner joins and leaves classes (rule 34)."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from sqlalchemy.exc import IntegrityError

from skillpilot.access.join_codes import join_code_of
from skillpilot.coach.runtime.service import Coach
from skillpilot.coach.runtime.visit import Visit
from skillpilot.curriculum.index import Curriculum
from skillpilot.curriculum.model import Goal
from skillpilot.learning.classes.joining import Change, ClassCourse, nickname_of, require_room
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.learning.standing import Standing
from skillpilot.store.classes.memberships import (
    FoundClass,
    LostSeat,
    Memberships,
    OwnClass,
    lock_class,
)


class Fit(NamedTuple):
    """Which of the learner's own choices a switch to the class's course would change."""

    left_curriculum: Curriculum | None
    changes: list[Change]
    added_scope: Goal | None


class Preview(NamedTuple):
    found: FoundClass
    course: ClassCourse
    fit: Fit


class SeenClass(NamedTuple):
    found: OwnClass
    course: ClassCourse | None
    """This and `fit` are None while the server does not offer the class's curriculum."""
    fit: Fit | None


def preview(coach: Coach, visit: Visit | None, join_code: str) -> Preview:
    """`visit` is None for someone who has no ID yet."""
    coach.require_classroom()
    with coach.database.read() as connection:
        found = _admitting(Memberships(connection, visit.key if visit else None), join_code)
    course = offered_course(coach, found)
    return Preview(found, course, _fit(found, course, visit.standing_if_any if visit else None))


def classes_of(coach: Coach, visit: Visit) -> list[SeenClass]:
    standing = visit.standing_if_any
    return [_seen(each, _course(coach, each), standing) for each in _own(visit)]


def class_of(coach: Coach, visit: Visit, class_id: str) -> SeenClass:
    found = _own_by_id(visit, class_id)
    return _seen(found, _course(coach, found), visit.standing_if_any)


def join(coach: Coach, visit: Visit, join_code: str, typed: str, *, may_switch: bool) -> str:
    """Returns the class's id."""
    coach.require_classroom()
    with visit.reading() as connection:  # A wrong code must not wait for a lock.
        found = _admitting(Memberships(connection, visit.key), join_code)
    course, nickname = offered_course(coach, found), nickname_of(typed)
    # A teacher locks the class and then its pupils. The other order could deadlock with that.
    visit.transaction(lock_first=partial(lock_class, class_key=found.key))
    memberships = _for_writing(visit)
    if found.nickname is None:
        with _nickname_being_free():
            memberships.add(_admitting(memberships, join_code).key, nickname, visit.now)
        visit.reload()
    else:
        _rename(memberships, found, nickname)
    take_up(visit, found, course, may_switch=may_switch)
    return found.class_id


def set_nickname(visit: Visit, class_id: str, typed: str) -> None:
    found, nickname = _own_by_id(visit, class_id), nickname_of(typed)
    _rename(_for_writing(visit), found, nickname)


def confirm_notice(visit: Visit, class_id: str) -> None:
    if not (found := _own_by_id(visit, class_id)).knows_of_exercises:
        _for_writing(visit).note_told(found.key)
        visit.reload()


def switch_course(coach: Coach, visit: Visit, class_id: str) -> None:
    found = _own_by_id(visit, class_id)
    take_up(visit, found, offered_course(coach, found), may_switch=True)


def leave(visit: Visit, class_id: str) -> None:
    if found := next((each for each in _own(visit) if each.class_id == class_id), None):
        _for_writing(visit).remove(found.key)
        visit.reload()
    for seat in lost_seats(visit):
        if seat.class_id == class_id:
            _for_writing(visit).forget_lost_seat(seat.class_key)


def lost_seats(visit: Visit) -> list[LostSeat]:
    with visit.reading() as connection:
        return Memberships(connection, visit.key).lost_seats()


def _admitting(memberships: Memberships, join_code: str) -> FoundClass:
    found = memberships.by_code(join_code_of(join_code))
    if found is None:
        raise Refusal(Reason.UNKNOWN_JOIN_CODE)
    if found.nickname is None:
        # Without the lock, another tap of this learner may have joined since `found` was read.
        pupils = memberships.count_other_pupils(found.key)
        own = [each for each in memberships.all() if each.key != found.key]
        require_room(is_open=found.is_open, pupils=pupils, own_classes=len(own))
    return found


def take_up(visit: Visit, found: FoundClass, course: ClassCourse, *, may_switch: bool) -> None:
    standing = visit.standing_if_any
    if standing and standing.curriculum.id != course.curriculum.id:
        _for_writing(visit).note_earlier(found.key, standing.curriculum.id)
    if may_switch or standing is None or standing.curriculum.id == course.curriculum.id:
        visit.switch_to(course.curriculum.id)
        visit.make(lambda there: course.take_up(there, may_switch=may_switch))


def _rename(memberships: Memberships, found: FoundClass, nickname: str) -> None:
    if nickname != found.nickname or found.needs_nickname:
        with _nickname_being_free():
            memberships.rename(found.key, nickname)


@contextmanager
def _nickname_being_free() -> Iterator[None]:
    try:
        yield
    except IntegrityError:
        raise Refusal(Reason.NICKNAME_TAKEN) from None


def _for_writing(visit: Visit) -> Memberships:
    """Locks the learner. If their memberships have changed since the read, the visit restarts."""
    return Memberships(visit.transaction(), visit.key)


def _own(visit: Visit) -> list[OwnClass]:
    with visit.reading() as connection:
        return Memberships(connection, visit.key).all()


def _own_by_id(visit: Visit, class_id: str) -> OwnClass:
    for each in _own(visit):
        if each.class_id == class_id:
            return each
    raise Refusal(Reason.NOT_IN_CLASS)


def _course(coach: Coach, found: FoundClass) -> ClassCourse | None:
    edition = coach.library.edition_of(found.curriculum_id, teacher_key=found.teacher_key)
    if edition is None:
        return None
    curriculum = edition.catalogue.curricula[found.curriculum_id]
    return ClassCourse(edition.courses, curriculum, found.answers, found.area_ids)


def offered_course(coach: Coach, found: FoundClass) -> ClassCourse:
    if course := _course(coach, found):
        return course
    raise Refusal(Reason.COURSE_UNAVAILABLE)


def _seen(found: OwnClass, course: ClassCourse | None, standing: Standing | None) -> SeenClass:
    return SeenClass(found, course, _fit(found, course, standing) if course else None)


def _fit(found: FoundClass, course: ClassCourse, standing: Standing | None) -> Fit:
    changes = course.changes(found.own_answers)
    if standing and standing.curriculum.id == found.curriculum_id:
        return Fit(None, changes, course.added_scope(standing))
    return Fit(standing.curriculum if standing else None, changes, None)
