"""The operations on a learner's classes."""

from skillpilot.coach.cockpit import classes, recovery
from skillpilot.coach.cockpit.classes import Fit, Preview, SeenClass
from skillpilot.coach.runtime.service import Coach
from skillpilot.coach.runtime.visit import Visit
from skillpilot.coach.texts.classes import choices_of
from skillpilot.coach.texts.curricula import describe
from skillpilot.coach.texts.wording import Wording, wording_for
from skillpilot.learning.classes.joining import Change, ClassCourse
from skillpilot.learning.setup.personalization import Step
from skillpilot.surfaces.cockpit.views.overview import curriculum_summary
from skillpilot.surfaces.cockpit.views.rendering import title_of
from skillpilot_generated.cockpit_v2 import models as m


class ClassHandlers:
    coach: Coach

    def preview_class(self, body: m.JoinCode, *, lang: str | None) -> m.ClassPreview:
        return _preview(classes.preview(self.coach, None, body.join_code), wording_for(lang))

    def preview_joining(self, visit: Visit, body: m.JoinCode) -> m.ClassPreview:
        return _preview(classes.preview(self.coach, visit, body.join_code), visit.wording)

    def join_class(self, visit: Visit, body: m.Joining) -> m.Membership:
        class_id = classes.join(
            self.coach, visit, body.join_code, body.nickname, may_switch=bool(body.switch_course)
        )
        return self._one(visit, class_id)

    def preview_recovery(self, body: m.RecoveryCode, *, lang: str | None) -> m.Seat:
        (found, course), wording = (
            recovery.preview(self.coach, body.recovery_code),
            wording_for(lang),
        )
        return m.Seat(
            name=found.name,
            nickname=found.nickname or "",
            course=_course(course, wording),
            disclosure=_disclosure(wording),
        )

    def recover_seat(self, visit: Visit, body: m.RecoveryCode) -> m.Membership:
        return self._one(visit, recovery.recover(self.coach, visit, body.recovery_code))

    def list_my_classes(self, visit: Visit) -> m.Memberships:
        own = [_membership(each, visit) for each in classes.classes_of(self.coach, visit)]
        lost = [
            m.LostSeat.model_validate(e, from_attributes=True) for e in classes.lost_seats(visit)
        ]
        return m.Memberships(classes=own, lost_seats=lost, disclosure=_disclosure(visit.wording))

    def set_nickname(self, visit: Visit, body: m.NicknameChoice) -> m.Membership:
        classes.set_nickname(visit, body.class_id, body.nickname)
        return self._one(visit, body.class_id)

    def confirm_class_notice(self, visit: Visit, body: m.ClassChoice) -> m.Membership:
        classes.confirm_notice(visit, body.class_id)
        return self._one(visit, body.class_id)

    def switch_to_class_course(self, visit: Visit, body: m.ClassChoice) -> m.Membership:
        classes.switch_course(self.coach, visit, body.class_id)
        return self._one(visit, body.class_id)

    def leave_class(self, visit: Visit, body: m.ClassChoice) -> m.Memberships:
        classes.leave(visit, body.class_id)
        return self.list_my_classes(visit)

    def _one(self, visit: Visit, class_id: str) -> m.Membership:
        return _membership(classes.class_of(self.coach, visit, class_id), visit)


def _preview(seen: Preview, wording: Wording) -> m.ClassPreview:
    return m.ClassPreview(
        name=seen.found.name,
        course=_course(seen.course, wording),
        course_fit=_fit(seen.fit, wording.language),
        disclosure=_disclosure(wording),
        nickname=seen.found.nickname,
    )


def _membership(seen: SeenClass, visit: Visit) -> m.Membership:
    found, course, fit = seen
    return m.Membership(
        class_id=found.class_id,
        name=found.name,
        nickname=found.nickname,
        needs_nickname=found.needs_nickname or None,
        notice=None if found.knows_of_exercises else _notice(visit.wording),
        recovered_on=found.recovered_on,
        joined_on=found.joined_at.astimezone(visit.zone).date(),
        course=_course(course, visit.wording) if course else None,
        course_fit=_fit(fit, visit.wording.language) if fit else None,
    )


def _course(course: ClassCourse, wording: Wording) -> m.ClassCourse:
    subjects = [each.title(wording.language) for each in course.subjects()]
    return m.ClassCourse(
        curriculum=curriculum_summary(describe(course.curriculum, wording.language)),
        answers=choices_of(course, wording.language),
        subjects=subjects if len(subjects) > 1 else None,
    )


def _fit(fit: Fit, language: str) -> m.CourseFit:
    return m.CourseFit(
        needs_switch=any(fit),
        left_curriculum=fit.left_curriculum.root.title(language) if fit.left_curriculum else None,
        added_scope=title_of(fit.added_scope, language) if fit.added_scope else None,
        changed_answers=[_change(each, language) for each in fit.changes],
    )


def _change(change: Change, language: str) -> m.ChangedAnswer:
    question = change.before.question
    names = (each(language) for each in (question.subject, question.label) if each)
    return m.ChangedAnswer(
        question=": ".join(dict.fromkeys(names)),
        before=_labels(change.before, language),
        after=_labels(change.after, language) if change.after else [],
    )


def _labels(step: Step, language: str) -> list[str]:
    return [choice.label(language) for choice in step.chosen]


def _notice(wording: Wording) -> list[str]:
    return [wording("teacher_sees", key) for key in ("checked", "exercises")]


def _disclosure(wording: Wording) -> m.Disclosure:
    return m.Disclosure(
        teacher_sees=list(wording.sections["teacher_sees"].values()),
        teacher_never_sees=list(wording.sections["teacher_never_sees"].values()),
    )
