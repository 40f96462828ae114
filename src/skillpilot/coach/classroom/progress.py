"""Reading how far a class is."""

from skillpilot.coach.classroom.courses import course_of
from skillpilot.coach.classroom.visit import TeacherVisit
from skillpilot.learning.classes.missed_exercises import MissedExercise, most_missed
from skillpilot.learning.classes.progress import ClassProgress
from skillpilot.store.classes.classes import StoredClass
from skillpilot.store.classes.records import ClassRecords


def progress_of(visit: TeacherVisit, class_: StoredClass) -> ClassProgress:
    edition, _, course = course_of(visit, class_)
    zone = edition.courses.zone
    with visit.reading() as connection:
        records = ClassRecords(
            connection, edition.catalogue, course, class_.key, zone, visit.now
        ).load()
    return ClassProgress(edition.courses, course, records, visit.today)


def missed_in(visit: TeacherVisit, class_: StoredClass, topic_id: str) -> list[MissedExercise]:
    edition, _, course = course_of(visit, class_)
    zone = edition.courses.zone
    with visit.reading() as connection:
        records = ClassRecords(connection, edition.catalogue, course, class_.key, zone, visit.now)
        return most_missed(course, topic_id, records.misses())
