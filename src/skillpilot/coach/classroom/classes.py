"""Opening a class, letting pupils in, and ending it."""

import uuid
from collections.abc import Callable
from typing import NamedTuple

from skillpilot.access.join_codes import join_code_of, new_join_code
from skillpilot.coach.classroom import courses
from skillpilot.coach.classroom.visit import TeacherVisit
from skillpilot.coach.runtime.declined import Declined, Why
from skillpilot.coach.runtime.library import is_material
from skillpilot.learning.classes.joining import ClassCourse
from skillpilot.learning.typed_text import alphabetical, tidied
from skillpilot.store import materials
from skillpilot.store.classes.classes import Classes, Pupil, StoredClass

MAX_CLASSES = 50
"""One teacher can have this many."""


class Roster(NamedTuple):
    class_: StoredClass
    course: ClassCourse | None
    pupils: list[Pupil]


def listed(visit: TeacherVisit) -> list[StoredClass]:
    with visit.reading() as connection:
        return Classes(connection, visit.key).all()


def create(visit: TeacherVisit, name: str, wish: courses.Wish, request_id: str | None) -> Roster:
    name, course, curriculum_id = _tidy(name), courses.chosen(visit, wish), wish.curriculum_id
    class_id = _class_id(visit, request_id)
    classes = Classes(visit.transaction(), visit.key)
    if found := classes.find(class_id):
        return _roster(visit, class_id, courses.stored(visit, found))
    if is_material(curriculum_id) and not materials.find(
        visit.transaction(), curriculum_id=curriculum_id
    ):
        raise Declined(Why.UNKNOWN_CURRICULUM)  # It was deleted while this waited for the lock.
    if len(classes.all()) >= MAX_CLASSES:
        raise Declined(Why.TOO_MANY_CLASSES, limit=MAX_CLASSES)
    named = {"class_id": class_id, "name": name, "curriculum_id": curriculum_id}
    code, area_ids = _free_code(classes), list(course.area_ids)
    classes.add(course.answers, visit.now, join_code=code, area_ids=area_ids, **named)
    return _roster(visit, class_id, course)


def show(visit: TeacherVisit, class_id: str) -> Roster:
    return _roster(visit, class_id, _course(visit, class_id))


def change(visit: TeacherVisit, class_id: str, name: str | None, is_open: bool | None) -> Roster:
    course = _course(visit, class_id)
    name = name and _tidy(name)
    classes, class_ = visit.locked_class(class_id)
    is_open = class_.is_open if is_open is None else is_open
    classes.change(class_, visit.now, name=name or class_.name, is_open=is_open)
    return _roster(visit, class_id, course)


def renew_code(visit: TeacherVisit, class_id: str, old_code: str | None) -> Roster:
    course = _course(visit, class_id)
    classes, class_ = visit.locked_class(class_id)
    if old_code is None or join_code_of(old_code) == class_.join_code:
        classes.change(class_, visit.now, join_code=_free_code(classes))
    return _roster(visit, class_id, course)


def change_seat(
    visit: TeacherVisit, class_id: str, pupil_id: str, how: Callable[[TeacherVisit, str, str], None]
) -> Roster:
    course = _course(visit, class_id)
    how(visit, class_id, pupil_id)
    return _roster(visit, class_id, course)


def remove_pupil(visit: TeacherVisit, class_id: str, pupil_id: str) -> Roster:
    course = _course(visit, class_id)
    classes, class_ = visit.locked_class(class_id)
    if any(each.pupil_id == pupil_id for each in classes.pupils(class_)):
        classes.remove_pupil(class_, pupil_id)
    return _roster(visit, class_id, course)


def delete(visit: TeacherVisit, class_id: str) -> None:
    classes, class_ = visit.locked_class(class_id)
    classes.remove([class_], visit.now)


def join_link(visit: TeacherVisit, class_: StoredClass) -> str:
    """The code is in the fragment, which reaches no server's log."""
    return f"{visit.coach.deployment.base_url}/#join={class_.join_code}"


def _course(visit: TeacherVisit, class_id: str) -> ClassCourse | None:
    """Call this before taking a lock, because it may have to load material."""
    return courses.stored(visit, visit.own_class(class_id))


def _roster(visit: TeacherVisit, class_id: str, course: ClassCourse | None) -> Roster:
    class_ = visit.own_class(class_id)
    with visit.reading() as connection:
        pupils = Classes(connection, visit.key).pupils(class_)
    return Roster(class_, course, sorted(pupils, key=lambda each: alphabetical(each.nickname)))


def _class_id(visit: TeacherVisit, request_id: str | None) -> str:
    """The id is derived from the request's, so that a retry finds the class that it has made."""
    drawn = visit.coach.signer.derive("class", f"{visit.key}:{request_id or uuid.uuid4()}")
    return str(uuid.UUID(bytes=drawn[:16], version=4))


def _free_code(classes: Classes) -> str:
    return next(code for code in iter(new_join_code, None) if not classes.is_code_taken(code))


def _tidy(typed: str) -> str:
    if name := tidied(typed):
        return name
    raise Declined(Why.NAME_IS_BLANK)
