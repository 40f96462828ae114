"""Reading how far a class is."""

from collections.abc import Iterator
from contextlib import contextmanager

from skillpilot.coach.classroom.courses import course_of
from skillpilot.coach.classroom.visit import TeacherVisit
from skillpilot.learning.classes.missed_exercises import MissedExercise, most_missed
from skillpilot.learning.classes.progress import ClassProgress
from skillpilot.learning.classes.records import UnmarkedExam
from skillpilot.learning.course.shared import Courses
from skillpilot.store.classes.classes import StoredClass
from skillpilot.store.classes.records import ClassRecords


def progress_of(visit: TeacherVisit, class_: StoredClass) -> ClassProgress:
    with _records(visit, class_) as (courses, records):
        pupils = records.load()
    return ClassProgress(courses, records.course, pupils, visit.today)


def missed_in(visit: TeacherVisit, class_: StoredClass, topic_id: str) -> list[MissedExercise]:
    with _records(visit, class_) as (_, records):
        return most_missed(records.course, topic_id, records.misses())


def unmarked_in(visit: TeacherVisit, class_: StoredClass, topic_id: str) -> list[UnmarkedExam]:
    with _records(visit, class_) as (_, records):
        goal_ids = set(records.course.goals_in(topic_id))
        return [each for each in records.unmarked_exams() if each.goal_id in goal_ids]


@contextmanager
def _records(visit: TeacherVisit, class_: StoredClass) -> Iterator[tuple[Courses, ClassRecords]]:
    edition, _, course = course_of(visit, class_)
    zone = edition.courses.zone
    with visit.reading() as connection:
        records = ClassRecords(connection, edition.catalogue, course, class_.key, zone, visit.now)
        yield edition.courses, records
