"""What a class learns: a curriculum with the teacher's answers, opened one topic at a time."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from skillpilot.coach.classroom.visit import TeacherVisit
from skillpilot.coach.runtime.declined import Declined, Why
from skillpilot.coach.runtime.edition import Edition
from skillpilot.coach.texts.curricula import CurriculumView
from skillpilot.learning.classes.joining import ClassCourse
from skillpilot.learning.course.visibility import Course
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.learning.search.index import Found, search
from skillpilot.learning.setup import drafts
from skillpilot.learning.setup.personalization import Personalization
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import LearnerState
from skillpilot.store.classes.classes import StoredClass

PARTS_PER_PAGE = 60
_MAX_HITS = 20


class Wish(NamedTuple):
    curriculum_id: str
    draft: drafts.Draft
    area_ids: Sequence[str] | None = None
    """By default, the answers decide."""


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


def try_out(visit: TeacherVisit, wish: Wish) -> ClassCourse:
    """Answers and areas that do not fit are left out."""
    if (edition := edition_of(visit, wish.curriculum_id)) is None:
        raise Declined(Why.UNKNOWN_CURRICULUM)
    curriculum = edition.catalogue.curricula[wish.curriculum_id]
    form = drafts.filled_in(edition.courses.personalization(curriculum, ()), wish.draft)
    whole = _valid(ClassCourse(edition.courses, curriculum, form.answers))
    wanted = whole.answered_areas() if wish.area_ids is None else wish.area_ids
    return replace(whole, area_ids=tuple(e.id for e in whole.areas_on_offer() if e.id in wanted))


def chosen(visit: TeacherVisit, wish: Wish) -> ClassCourse:
    taught = try_out(visit, wish)
    has_areas = set(wish.area_ids or ()) <= set(taught.area_ids)
    if not (has_areas and drafts.has_taken(taught.personalization, wish.draft)):
        raise Declined(Why.ANSWER_DOES_NOT_FIT)
    if not taught.course.atomic:
        raise Declined(Why.COURSE_IS_EMPTY)
    return taught


def stored(visit: TeacherVisit, class_: StoredClass) -> ClassCourse | None:
    """None while the server lacks the curriculum."""
    edition = edition_of(visit, class_.curriculum_id)
    return _stored(edition, class_) if edition else None


def course_of(visit: TeacherVisit, class_: StoredClass) -> TaughtCourse:
    """Declines if an answer no longer fits, since ignoring it would widen the course."""
    if (edition := edition_of(visit, class_.curriculum_id)) is None:
        raise Declined(Why.CURRICULUM_GONE)
    taught = _valid(_stored(edition, class_))
    if taught.has_lost_an_answer or (taught.area_ids and not taught.areas()):
        raise Declined(Why.COURSE_GONE)
    if not taught.course.atomic:
        raise Declined(Why.COURSE_IS_EMPTY)
    return TaughtCourse(edition, taught.personalization, taught.course)


def find_topics(visit: TeacherVisit, taught: TaughtCourse, query: str) -> Found:
    edition, form, course = taught
    blank = Standing(edition.courses, form.curriculum, LearnerState(form.answers), visit.now)
    index = edition.search_index(form.curriculum)
    return search(index, blank, query, _MAX_HITS, among=set(course.goal_ids()))


def open_topic(course: Course, topic_id: str | None, page: int) -> OpenedTopic:
    """A page past the end is the last, since a topic may shrink under a link to it."""
    topic_id = topic_id or course.first_fork()
    if not course.shows(topic_id):
        raise Declined(Why.UNKNOWN_TOPIC)
    parts = course.tree.children.get(topic_id, (topic_id,))
    pages = ceil(len(parts) / PARTS_PER_PAGE)
    end = (page := min(page, pages)) * PARTS_PER_PAGE
    return OpenedTopic(topic_id, parts[end - PARTS_PER_PAGE : end], page, pages)


def edition_of(visit: TeacherVisit, curriculum_id: str) -> Edition | None:
    return visit.coach.library.edition_of(curriculum_id, teacher_key=visit.key)


def _stored(edition: Edition, class_: StoredClass) -> ClassCourse:
    curriculum = edition.catalogue.curricula[class_.curriculum_id]
    return ClassCourse(edition.courses, curriculum, class_.answers, class_.area_ids)


def _valid(taught: ClassCourse) -> ClassCourse:
    if taught.personalization.is_invalid:
        raise Refusal(Reason.FLOW_INVALID)
    return taught
