"""The class's progress. The CSV is made from the same figures as the screen."""

from typing import NamedTuple, Self

from skillpilot.coach.classroom import assignments
from skillpilot.coach.classroom.progress import missed_in, progress_of, unmarked_in
from skillpilot.coach.classroom.visit import TeacherVisit
from skillpilot.curriculum.model import Goal
from skillpilot.learning.classes import progress as rules
from skillpilot.learning.classes.progress import ClassProgress
from skillpilot.learning.classes.records import ExamResult, PupilRecord, UnmarkedExam
from skillpilot.learning.course.visibility import Course
from skillpilot.learning.plans.deadlines import Pace
from skillpilot.store.classes.classes import StoredClass
from skillpilot.surfaces.classroom.courses import Entries
from skillpilot.surfaces.classroom.exercises import exercise_table, missed_exercise
from skillpilot.surfaces.classroom.tables import download, exam_table, goal_table, pupil_table
from skillpilot_generated.classroom_v1 import models as m
from skillpilot_generated.wire import Download

_MAX_STRUGGLES = 5
_MAX_DIFFICULTIES = 10
_MAX_EXAMS = 200
_MAX_MISSED = 20


class ProgressHandlers:
    def get_progress(
        self, visit: TeacherVisit, *, class_id: str, topic_id: str | None, page: str | None
    ) -> m.Progress:
        it = visit.own_class(class_id)
        return _progress(visit, it, progress_of(visit, it), topic_id, page, _MAX_EXAMS)

    def download_progress(
        self,
        visit: TeacherVisit,
        *,
        class_id: str,
        topic_id: str | None,
        page: str | None,
        table: str | None,
    ) -> Download:
        it, wording = visit.own_class(class_id), visit.wording
        progress = progress_of(visit, it)
        shown = _progress(visit, it, progress, topic_id, page, None if table == "exams" else 0)
        entries = Entries(progress.course, wording.language)
        if table == "exercises":
            missed = missed_in(visit, it, shown.opened.topic.goal_id)
            return download(exercise_table(entries, missed, wording), it.name, shown, wording)
        if table == "goals":
            goals = list(map(entries, progress.course.goals_in(shown.opened.topic.goal_id)))
            return download(goal_table(progress.pupils, goals, wording), it.name, shown, wording)
        rows = (exam_table if table == "exams" else pupil_table)(shown, wording)
        return download(rows, it.name, shown, wording)


def _progress(
    visit: TeacherVisit,
    it: StoredClass,
    progress: ClassProgress,
    topic_id: str | None,
    page: str | None,
    most_exams: int | None,
) -> m.Progress:
    entries = Entries(progress.course, visit.wording.language)
    opened = entries.opened(topic_id, page)
    difficulties = progress.difficulties(opened.topic.goal_id)
    attempts = progress.exam_attempts(opened.topic.goal_id)
    exams = [_exam(entries, each) for each in attempts[:most_exams]]
    has_unmarked = any(each.has_unmarked for each in progress.pupils)
    unmarked = unmarked_in(visit, it, opened.topic.goal_id) if has_unmarked else []
    has_tries, language = any(each.has_tries for each in progress.pupils), visit.wording.language
    missed = missed_in(visit, it, opened.topic.goal_id) if has_tries else []
    return m.Progress(
        today=visit.today,
        note=visit.wording("classroom", "note"),
        thresholds=m.Thresholds(
            stuck_after_tries=rules.STUCK_AFTER_TRIES, absent_after_days=rules.ABSENT_AFTER_DAYS
        ),
        opened=opened,
        pupils=_rows(progress, entries, opened, progress.backlogs(assignments.listed(visit, it))),
        difficulties=[_difficulty(entries, each) for each in difficulties[:_MAX_DIFFICULTIES]],
        difficulties_omitted=len(difficulties[_MAX_DIFFICULTIES:]),
        missed_exercises=[missed_exercise(entries, e, language) for e in missed[:_MAX_MISSED]]
        or None,
        missed_exercises_omitted=len(missed[_MAX_MISSED:]) or None,
        exams=exams,
        exams_omitted=len(attempts) - len(exams),
        unmarked_exams=[_unmarked(entries, each) for each in unmarked] or None,
    )


class _Column(NamedTuple):
    goal_ids: frozenset[str]
    decks: list[Goal]

    @classmethod
    def of(cls, course: Course, topic_id: str) -> Self:
        goals = [course.curriculum.goals[id_] for id_ in course.goals_in(topic_id)]
        return cls(frozenset(each.id for each in goals), [each for each in goals if each.cards])

    def tally(self, pupil: PupilRecord) -> m.Tally:
        cards, placed = pupil.cards_in(self.decks), pupil.placed_in(self.goal_ids)
        return m.Tally(
            **pupil.tally(self.goal_ids)._asdict(),
            checked=len(pupil.checked & self.goal_ids) or None,
            cards=m.CardTally(**cards._asdict()) if cards else None,
            placement=m.PlacementTally(**placed._asdict()) if placed else None,
        )


def _rows(
    progress: ClassProgress,
    entries: Entries,
    opened: m.OpenedTopic,
    backlogs: dict[str, list[rules.Backlog]],
) -> list[m.PupilProgress]:
    columns = (opened.topic, *opened.parts)
    whole, *parts = (_Column.of(progress.course, each.goal_id) for each in columns)
    return [
        m.PupilProgress(
            pupil_id=pupil.pupil_id,
            nickname=pupil.nickname,
            joined_on=pupil.joined_on,
            recovered_on=pupil.recovered_on,
            awaits_notice=not pupil.is_told or None,
            last_active_on=pupil.last_active_on,
            total=whole.tally(pupil),
            cells=[each.tally(pupil) for each in parts],
            stuck_on=[
                m.Struggle(goal=entries(id_), tries=tries, last_tried_on=day)
                for id_, tries, day in progress.struggles(pupil)[:_MAX_STRUGGLES]
            ],
            behind_on=[_backlog(entries, e) for e in backlogs[pupil.pupil_id] if e.share.open],
            assumed_on=[_backlog(entries, e) for e in backlogs[pupil.pupil_id] if not e.share.open],
            is_absent=progress.is_absent(pupil),
        )
        for pupil in progress.pupils
    ]


def _backlog(entries: Entries, backlog: rules.Backlog) -> m.Backlog:
    id_, assignment, share = backlog
    return m.Backlog(
        assignment_id=id_,
        title="; ".join(each.title for each in entries.still_shown(assignment.goal_ids)),
        due_date=assignment.due_on,
        open=share.open,
        assumed=share.tally.assumed,
        goals=share.total,
        is_overdue=share.pace is Pace.OVERDUE,
    )


def _difficulty(entries: Entries, difficulty: rules.Difficulty) -> m.Difficulty:
    above = entries.course.topics_above(difficulty.goal_id)
    return m.Difficulty(
        goal=entries(difficulty.goal_id),
        topic=entries(above[-1].id) if above else None,
        pupil_ids=[each.pupil_id for each in difficulty.pupils],
        mastered=difficulty.tally.shown,
        assumed=difficulty.tally.assumed,
        imported=difficulty.tally.imported,
    )


def _exam(entries: Entries, attempt: rules.PupilAttempt) -> m.ExamAttempt:
    pupil, result, is_retake = attempt
    return m.ExamAttempt(
        pupil_id=pupil.pupil_id,
        goal=entries(result.goal_id),
        day=result.day,
        passed=result.passed,
        points=result.points,
        max_points=result.max_points,
        is_retake=is_retake,
        is_imported=result.imported,
        receipt=_receipt(result),
    )


def _unmarked(entries: Entries, exam: UnmarkedExam) -> m.UnmarkedExam:
    receipt = m.Receipt.model_validate(exam, from_attributes=True)
    return m.UnmarkedExam(pupil_id=exam.pupil_id, goal=entries(exam.goal_id), receipt=receipt)


def _receipt(result: ExamResult) -> m.Receipt | None:
    id_, at = result.attempt_id, result.receipt_at
    return (
        m.Receipt(attempt_id=id_, handed_in_at=at, is_sealed=result.is_sealed)
        if id_ and at
        else None
    )
