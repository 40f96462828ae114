"""The operations on what a class asks of its exams."""

from skillpilot.coach.classroom import exams
from skillpilot.coach.classroom.visit import TeacherVisit
from skillpilot.typesetting.plain import with_plain_formulas
from skillpilot_generated.classroom_v1 import models as m


class ExamHandlers:
    def list_exams(self, visit: TeacherVisit, *, class_id: str) -> m.ExamList:
        listed = [
            m.ClassExam(
                goal_id=goal.id,
                title=with_plain_formulas(goal.title(visit.wording.language)),
                needs_receipt=terms.receipt_since is not None,
                opens_on=terms.opens_on,
                is_held=terms.held_until is not None and visit.now < terms.held_until,
            )
            for goal, terms in exams.listed(visit, visit.own_class(class_id))
        ]
        return m.ExamList(exams=listed)

    def set_exam_terms(
        self, visit: TeacherVisit, body: m.ExamTerms, *, class_id: str
    ) -> m.ExamList:
        hold = body.opens_on, body.time_zone
        exams.set_terms(visit, class_id, body.goal_id, *hold, needs_receipt=body.needs_receipt)
        return self.list_exams(visit, class_id=class_id)
