"""A teacher's own material, and what replacing or deleting it means for their classes."""

from typing import NamedTuple

from sqlalchemy import Connection

from skillpilot.access.throttle import Limit
from skillpilot.coach.classroom import courses, reassigning
from skillpilot.coach.classroom.visit import TeacherVisit
from skillpilot.coach.material import converter
from skillpilot.coach.material.orders import Content
from skillpilot.coach.material.plans import carry_over_plans
from skillpilot.coach.material.shelf import Quota, Shelf
from skillpilot.coach.runtime.declined import Why
from skillpilot.learning.classes.joining import ClassCourse
from skillpilot.store import materials
from skillpilot.store.classes.classes import Classes, StoredClass
from skillpilot.store.materials import Material


class ListedMaterial(NamedTuple):
    material: Material
    classes: int


class TeachersShelf(Shelf):
    owner, texts, lane = "teacher_key", "declined", converter.TEACHERS_UPLOADS
    _visit: TeacherVisit

    def __init__(self, visit: TeacherVisit) -> None:
        settings = visit.coach.deployment.settings
        quota = Quota(settings.materials_per_teacher, settings.material_mb_per_teacher)
        super().__init__(visit.coach, visit, quota)

    def listed(self, *own: Material) -> list[ListedMaterial]:
        with self._visit.reading() as connection:
            classes = materials.class_counts(connection, self._visit.key)
        return [ListedMaterial(each, classes.get(each.curriculum_id, 0)) for each in own]

    def endings(self, curriculum_id: str, content: Content) -> list[reassigning.Ending]:
        with self._visit.reading() as connection:
            classes = Classes(connection, self._visit.key)
            return list(reassigning.endings(classes, _taught(classes, curriculum_id), content))

    def course(self, curriculum_id: str) -> courses.TaughtCourse:
        id_ = self.own(curriculum_id).curriculum_id
        if (edition := courses.edition_of(self._visit, id_)) is None:
            raise self.decline(Why.UNKNOWN_MATERIAL)
        whole = ClassCourse(edition.courses, edition.catalogue.curricula[id_], ())
        return courses.TaughtCourse(edition, whole.personalization, whole.course)

    def files_with_pictures(self, material: Material) -> dict[str, bytes]:
        with self._visit.reading() as connection:
            stored = materials.content_of(connection, material.curriculum_id, with_pictures=True)
        if stored is None:
            raise self.decline(Why.UNKNOWN_MATERIAL)
        return stored.files

    def delete(self, curriculum_id: str) -> None:
        classes = Classes(self.lock(), self._visit.key)
        if _taught(classes, self.own(curriculum_id).curriculum_id):
            raise self.decline(Why.MATERIAL_IN_USE)
        super().delete(curriculum_id)

    def lock(self) -> Connection:
        return self._visit.transaction()

    def count_attempt(self) -> None:
        self._coach.throttle.spend(Limit.IMPORTS, f"teacher:{self._visit.key}")

    def saved(self, row: Material, content: Content, growth: int) -> None:
        classes = Classes(self.lock(), self._visit.key)
        if taught := _taught(classes, row.curriculum_id):
            classes.refresh_pupils(taught, self._visit.now)
        reassigning.carry_over(classes, taught, content, self._visit.now)
        carry_over_plans(self.lock(), row.curriculum_id, content)


def _taught(classes: Classes, curriculum_id: str) -> list[StoredClass]:
    return [each for each in classes.all() if each.curriculum_id == curriculum_id]
