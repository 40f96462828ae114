"""All of the classroom's operations. Those on the teacher's key are here, and the rest mixed in."""

from dataclasses import dataclass

from skillpilot.coach.classroom import account
from skillpilot.coach.classroom.assignments import MAX_ASSIGNMENTS
from skillpilot.coach.classroom.classes import MAX_CLASSES
from skillpilot.coach.classroom.visit import TeacherVisit
from skillpilot.coach.runtime.service import Coach
from skillpilot.coach.texts.wording import wording_for
from skillpilot.learning.classes.joining import MAX_PUPILS
from skillpilot.serving.scripted_pages import language_names
from skillpilot.surfaces.classroom.assignments import AssignmentHandlers
from skillpilot.surfaces.classroom.classes import ClassHandlers
from skillpilot.surfaces.classroom.courses import CourseHandlers
from skillpilot.surfaces.classroom.exams import ExamHandlers
from skillpilot.surfaces.classroom.material import MaterialHandlers
from skillpilot.surfaces.classroom.page import page_texts
from skillpilot.surfaces.classroom.progress import ProgressHandlers
from skillpilot_generated.classroom_v1 import models as m


@dataclass(frozen=True)
class Handlers(
    CourseHandlers,
    ClassHandlers,
    AssignmentHandlers,
    ExamHandlers,
    ProgressHandlers,
    MaterialHandlers,
):
    """A handler with a visit ignores `lang`, which has already chosen the visit's wording."""

    coach: Coach

    def get_teacher_site(self, *, lang: str | None) -> m.TeacherSite:
        wording = wording_for(lang)
        return m.TeacherSite(
            language=wording.language,
            languages=language_names(),
            texts=page_texts(wording),
            links=self.coach.deployment.operator_links(),
        )

    def redeem_invitation(self, body: m.Redemption, *, lang: str | None) -> m.TeacherKey:
        return m.TeacherKey(teacher_key=account.redeem(self.coach, body.invitation, body.new_key))

    def get_teacher(self, visit: TeacherVisit) -> m.Teacher:
        quotas = m.Quotas(
            classes=MAX_CLASSES,
            pupils_per_class=MAX_PUPILS,
            assignments_per_class=MAX_ASSIGNMENTS,
        )
        return m.Teacher(created_at=visit.teacher.created_at, quotas=quotas)

    def replace_teacher_key(self, visit: TeacherVisit, body: m.KeyChoice) -> m.TeacherKey:
        return m.TeacherKey(teacher_key=account.replace_key(visit, body.new_key))

    def delete_teacher(self, visit: TeacherVisit) -> m.Done:
        account.delete(visit)
        return m.Done(done=True)
