"""The operations on assignments.

Each reads the class's progress before it writes, so that no pupil is locked during that slow read.
"""

from collections import Counter
from collections.abc import Sequence

from skillpilot.coach.classroom import assignments
from skillpilot.coach.classroom.progress import progress_of
from skillpilot.coach.classroom.visit import TeacherVisit
from skillpilot.learning.classes.progress import ClassProgress, summed
from skillpilot.learning.state import Assignment
from skillpilot.store.classes.classes import StoredClass
from skillpilot.surfaces.classroom.courses import Entries
from skillpilot_generated.classroom_v1 import models as m

_MAX_FOUNDATIONS = 5


class AssignmentHandlers:
    def list_assignments(self, visit: TeacherVisit, *, class_id: str) -> m.AssignmentList:
        class_ = visit.own_class(class_id)
        return _listed(visit, class_, progress_of(visit, class_))

    def add_assignment(
        self, visit: TeacherVisit, body: m.AssignmentChoice, *, class_id: str
    ) -> m.AssignmentList:
        return _put(visit, class_id, body, None)

    def change_assignment(
        self, visit: TeacherVisit, body: m.AssignmentChoice, *, class_id: str, assignment_id: str
    ) -> m.AssignmentList:
        return _put(visit, class_id, body, assignment_id)

    def remove_assignment(
        self, visit: TeacherVisit, *, class_id: str, assignment_id: str
    ) -> m.AssignmentList:
        progress = _progress(visit, class_id)
        assignments.remove(visit, class_id, assignment_id)
        return _listed(visit, visit.own_class(class_id), progress)

    def check_foundations(
        self, visit: TeacherVisit, body: m.TopicChoice, *, class_id: str
    ) -> m.MissingFoundations:
        progress = _progress(visit, class_id)
        topics = assignments.topics_in(progress.course, body.goal_ids)
        return _foundations(progress, Entries(progress.course, visit.wording.language), topics)


def _progress(visit: TeacherVisit, class_id: str) -> ClassProgress:
    return progress_of(visit, visit.own_class(class_id))


def _put(
    visit: TeacherVisit, class_id: str, body: m.AssignmentChoice, assignment_id: str | None
) -> m.AssignmentList:
    progress = _progress(visit, class_id)
    topics = assignments.topics_in(progress.course, body.goal_ids)
    assignments.put(visit, class_id, topics, body.due_date, assignment_id, body.needs_checks)
    return _listed(visit, visit.own_class(class_id), progress)


def _listed(visit: TeacherVisit, class_: StoredClass, progress: ClassProgress) -> m.AssignmentList:
    entries = Entries(progress.course, visit.wording.language)
    stored = assignments.listed(visit, class_)
    shown = [_assignment(progress, entries, id_, each) for id_, each in stored.items()]
    return m.AssignmentList(today=visit.today, assignments=shown)


def _assignment(
    progress: ClassProgress, entries: Entries, assignment_id: str, it: Assignment
) -> m.Assignment:
    shares = progress.shares(it)
    counts = Counter(share.status for share in shares.values())
    pupils = [
        m.AssignedPupil.model_validate(
            {"pupil_id": each.pupil_id, "nickname": each.nickname}
            | {"status": share.status, "open": share.open, "goals": share.total}
        )
        for each in progress.pupils
        if (share := shares.get(each.pupil_id))
    ]
    return m.Assignment(
        assignment_id=assignment_id,
        topics=entries.still_shown(it.goal_ids),
        goals=len(progress.goals_in(it.goal_ids)),
        due_date=it.due_on,
        set_on=it.set_on,
        needs_checks=it.needs_checks or None,
        done=counts["done"],
        done_assumed=counts["done_assumed"],
        done_imported=counts["done_imported"],
        on_track=counts["on_track"],
        behind=counts["behind"],
        overdue=counts["overdue"],
        pupils=pupils,
        tally=m.Tally(
            **summed(share.tally for share in shares.values())._asdict(),
            checked=sum(share.checked for share in shares.values()) or None,
        ),
        missing_foundations=_foundations(progress, entries, it.goal_ids),
    )


def _foundations(
    progress: ClassProgress, entries: Entries, goal_ids: Sequence[str]
) -> m.MissingFoundations:
    missing = progress.missing_foundations(goal_ids)
    first = [
        m.Foundation(
            goal=entries(id_), lacking=lacking, assumed=tally.assumed, imported=tally.imported
        )
        for id_, lacking, tally in missing[:_MAX_FOUNDATIONS]
    ]
    return m.MissingFoundations(
        pupils=len(progress.pupils), foundations=first, omitted=len(missing) - len(first)
    )
