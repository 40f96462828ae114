"""The operations on classes, their join codes and their pupils."""

from skillpilot.coach.classroom import classes, courses, seats
from skillpilot.coach.classroom.visit import TeacherVisit
from skillpilot.coach.texts.classes import choices_of
from skillpilot.serving.qr_codes import qr_rows
from skillpilot.surfaces.classroom.courses import wish_of
from skillpilot_generated.classroom_v1 import models as m


class ClassHandlers:
    def list_classes(self, visit: TeacherVisit) -> m.ClassList:
        titles = {each.id: each.title for each in courses.on_offer(visit)}
        return m.ClassList(
            classes=[
                m.ClassSummary(
                    class_id=it.class_id,
                    name=it.name,
                    curriculum_id=it.curriculum_id,
                    curriculum_title=titles.get(it.curriculum_id),
                    is_joining_open=it.is_open,
                    pupil_count=it.pupil_count,
                )
                for it in classes.listed(visit)
            ]
        )

    def create_class(self, visit: TeacherVisit, body: m.NewClass) -> m.SchoolClass:
        return _shown(visit, classes.create(visit, body.name, wish_of(body), body.request_id))

    def get_class(self, visit: TeacherVisit, *, class_id: str) -> m.SchoolClass:
        return _shown(visit, classes.show(visit, class_id))

    def change_class(
        self, visit: TeacherVisit, body: m.ClassChange, *, class_id: str
    ) -> m.SchoolClass:
        return _shown(visit, classes.change(visit, class_id, body.name, body.is_joining_open))

    def delete_class(self, visit: TeacherVisit, *, class_id: str) -> m.Done:
        classes.delete(visit, class_id)
        return m.Done(done=True)

    def renew_join_code(
        self, visit: TeacherVisit, body: m.Renewal, *, class_id: str
    ) -> m.SchoolClass:
        return _shown(visit, classes.renew_code(visit, class_id, body.join_code))

    def get_join_qr_code(self, visit: TeacherVisit, *, class_id: str) -> m.QrCode:
        return m.QrCode(rows=qr_rows(classes.join_link(visit, visit.own_class(class_id))))

    def remove_pupil(self, visit: TeacherVisit, *, class_id: str, pupil_id: str) -> m.SchoolClass:
        return _shown(visit, classes.remove_pupil(visit, class_id, pupil_id))

    def reset_nickname(self, visit: TeacherVisit, *, class_id: str, pupil_id: str) -> m.SchoolClass:
        return _shown(visit, classes.change_seat(visit, class_id, pupil_id, seats.reset_nickname))

    def issue_recovery_code(
        self, visit: TeacherVisit, *, class_id: str, pupil_id: str
    ) -> m.RecoveryCode:
        code, link, ends_at = seats.issue_code(visit, class_id, pupil_id)
        qr_code = m.QrCode(rows=qr_rows(link))
        return m.RecoveryCode(code=code, link=link, qr_code=qr_code, valid_until=ends_at)

    def withdraw_recovery_code(
        self, visit: TeacherVisit, *, class_id: str, pupil_id: str
    ) -> m.SchoolClass:
        return _shown(visit, classes.change_seat(visit, class_id, pupil_id, seats.withdraw_code))


def _shown(visit: TeacherVisit, roster: classes.Roster) -> m.SchoolClass:
    (it, course, pupils), language = roster, visit.wording.language
    return m.SchoolClass(
        class_id=it.class_id,
        name=it.name,
        curriculum_id=it.curriculum_id,
        curriculum_title=course.curriculum.root.title(language) if course else None,
        choices=choices_of(course, language) if course else [],
        join_code=it.join_code,
        join_link=classes.join_link(visit, it),
        is_joining_open=it.is_open,
        pupils=[
            m.Pupil(
                pupil_id=each.pupil_id,
                nickname=each.nickname,
                joined_on=visit.day_of(each.joined_at),
                needs_nickname=each.needs_nickname or None,
                code_valid_until=seats.code_ends_at(visit, each),
            )
            for each in pupils
        ],
    )
