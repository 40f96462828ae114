"""The operations on curricula and topics, and how a course's goals are named."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from skillpilot.coach.classroom import courses
from skillpilot.coach.classroom.visit import TeacherVisit
from skillpilot.coach.texts.setup import questions_of
from skillpilot.learning.course.visibility import Course
from skillpilot.serving.lines import line_of
from skillpilot.typesetting.plain import with_plain_formulas
from skillpilot_generated.classroom_v1 import models as m

_MAX_AREAS = 200


@dataclass(frozen=True)
class Entries:
    course: Course
    language: str

    def __call__(self, goal_id: str) -> m.CourseEntry:
        goal = self.course.curriculum.goals[goal_id]
        title = goal.title(self.language)
        line = line_of(goal.description(self.language)) if self._titles[title] > 1 else None
        return m.CourseEntry(
            goal_id=goal_id,
            title=with_plain_formulas(title),
            line=line or None,
            kind="topic" if self.course.is_topic(goal_id) else goal.kind.value,
            goals=len(self.course.goals_in(goal_id)),
        )

    def still_shown(self, goal_ids: Iterable[str]) -> list[m.CourseEntry]:
        return [self(id_) for id_ in goal_ids if self.course.shows(id_)]

    def above(self, goal_id: str) -> list[m.CourseEntry]:
        return [self(topic.id) for topic in self.course.topics_above(goal_id)]

    def opened(self, topic_id: str | None, page: str | None) -> m.OpenedTopic:
        opened = courses.open_topic(self.course, topic_id, int(page or 1))
        return m.OpenedTopic(
            topic=self(opened.topic_id),
            path=self.above(opened.topic_id),
            parts=list(map(self, opened.parts)),
            page=opened.page,
            pages=opened.pages,
        )

    @cached_property
    def _titles(self) -> Counter[str]:
        goals = self.course.curriculum.goals
        return Counter(goals[id_].title(self.language) for id_ in self.course.goal_ids())


class CourseHandlers:
    def list_teacher_curricula(self, visit: TeacherVisit) -> m.CurriculumList:
        return m.CurriculumList(
            curricula=[
                m.CurriculumSummary(
                    curriculum_id=each.id,
                    title=each.title,
                    description=each.description,
                    is_own=each.is_own,
                )
                for each in courses.on_offer(visit)
            ]
        )

    def preview_course(self, visit: TeacherVisit, body: m.CourseDraft) -> m.CourseForm:
        taught, language = courses.try_out(visit, wish_of(body)), visit.wording.language
        questions = questions_of(taught.relevant_form(), language)
        areas = [
            m.Area(
                goal_id=each.id,
                title=with_plain_formulas(each.title(language)),
                goals=len(taught.uncut.areas[each.id]),
                is_subject=each.landscape_id != taught.curriculum.id,
                is_chosen=each.id in taught.area_ids,
            )
            for each in taught.areas_on_offer()[:_MAX_AREAS]
        ]
        return m.CourseForm(
            questions=[m.FormQuestion.model_validate(q, from_attributes=True) for q in questions],
            areas=areas,
            is_complete=taught.personalization.is_complete,
            goals=len(taught.course.atomic),
        )

    def search_topics(
        self, visit: TeacherVisit, body: m.TopicQuery, *, class_id: str
    ) -> m.FoundTopics:
        taught = courses.course_of(visit, visit.own_class(class_id))
        found = courses.find_topics(visit, taught, body.query)
        entries = Entries(taught.course, visit.wording.language)
        ids = (each.goal.id for each in found.hits)
        hits = [m.FoundTopic(entry=entries(id_), path=entries.above(id_)) for id_ in ids]
        return m.FoundTopics(hits=hits, omitted=found.omitted)

    def open_topic(
        self, visit: TeacherVisit, *, class_id: str, topic_id: str | None, page: str | None
    ) -> m.OpenedTopic:
        course = courses.course_of(visit, visit.own_class(class_id)).course
        return Entries(course, visit.wording.language).opened(topic_id, page)


def wish_of(body: m.CourseDraft | m.NewClass) -> courses.Wish:
    draft = {each.question_id: each.values for each in body.answers or ()}
    return courses.Wish(body.curriculum_id, draft, body.area_ids)
