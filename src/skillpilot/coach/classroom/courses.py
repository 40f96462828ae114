"""What a class learns: a curriculum with the teacher's answers, opened one topic at a time."""

from math import ceil
from typing import NamedTuple

from skillpilot.coach.classroom.visit import TeacherVisit
from skillpilot.coach.runtime.declined import Declined, Why
from skillpilot.coach.runtime.edition import Edition
from skillpilot.coach.texts.curricula import CurriculumView
from skillpilot.learning import setup_form
from skillpilot.learning.course import Course
from skillpilot.learning.personalization import Personalization
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.store.classes import StoredClass

PARTS_PER_PAGE = 60


class TaughtCourse(NamedTuple):
    edition: Edition
    form: Personalization
    course: Course


class OpenedTopic(NamedTuple):
    topic_id: str
    parts: tuple[str, ...]
    page: int
    pages: int


def on_offer(visit: TeacherVisit) -> list[CurriculumView]:
    return visit.coach.library.offered_to_teacher(visit.key, visit.wording)


def try_out(visit: TeacherVisit, curriculum_id: str, draft: setup_form.Draft) -> TaughtCourse:
    """Answers that do not fit are left out."""
    if (edition := _edition_of(visit, curriculum_id)) is None:
        raise Declined(Why.UNKNOWN_CURRICULUM)
    blank = edition.courses.personalization(edition.catalogue.curricula[curriculum_id], ())
    return _taught(edition, setup_form.filled_in(blank, draft))


def chosen(visit: TeacherVisit, curriculum_id: str, draft: setup_form.Draft) -> TaughtCourse:
    taught = try_out(visit, curriculum_id, draft)
    if not setup_form.has_taken(taught.form, draft):
        raise Declined(Why.ANSWER_DOES_NOT_FIT)
    if not taught.course.atomic:
        raise Declined(Why.COURSE_IS_EMPTY)
    return taught


def form_of(visit: TeacherVisit, class_: StoredClass) -> Personalization | None:
    """None while the server lacks the curriculum."""
    edition = _edition_of(visit, class_.curriculum_id)
    return _stored_form(edition, class_) if edition else None


def course_of(visit: TeacherVisit, class_: StoredClass) -> TaughtCourse:
    """Declines if an answer no longer fits, since ignoring it would widen the course.

    The teacher would then see more than the pupils have agreed to.
    """
    if (edition := _edition_of(visit, class_.curriculum_id)) is None:
        raise Declined(Why.CURRICULUM_GONE)
    taught = _taught(edition, _stored_form(edition, class_))
    given = {(each.group_id, each.landscape_id) for each in class_.answers if each.values}
    unchosen = (step.answer for step in taught.form.steps if not step.chosen)
    if any((each.group_id, each.landscape_id) in given for each in unchosen):
        raise Declined(Why.COURSE_GONE)
    if not taught.course.atomic:
        raise Declined(Why.COURSE_IS_EMPTY)
    return taught


def open_topic(course: Course, topic_id: str | None, page: int) -> OpenedTopic:
    """A page past the end is the last, since a topic may shrink under a link to it."""
    topic_id = topic_id or course.first_fork()
    if not course.shows(topic_id):
        raise Declined(Why.UNKNOWN_TOPIC)
    parts = course.tree.children.get(topic_id, (topic_id,))
    pages = ceil(len(parts) / PARTS_PER_PAGE)
    end = (page := min(page, pages)) * PARTS_PER_PAGE
    return OpenedTopic(topic_id, parts[end - PARTS_PER_PAGE : end], page, pages)


def _edition_of(visit: TeacherVisit, curriculum_id: str) -> Edition | None:
    return visit.coach.library.edition_of(curriculum_id, teacher_key=visit.key)


def _stored_form(edition: Edition, class_: StoredClass) -> Personalization:
    curriculum = edition.catalogue.curricula[class_.curriculum_id]
    return edition.courses.personalization(curriculum, class_.answers)


def _taught(edition: Edition, form: Personalization) -> TaughtCourse:
    if form.is_invalid:
        raise Refusal(Reason.FLOW_INVALID)
    return TaughtCourse(edition, form, edition.courses.course(form.curriculum, form.selection))
