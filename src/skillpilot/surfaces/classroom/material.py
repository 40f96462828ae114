"""The operations on a teacher's own material."""

from skillpilot.coach.classroom.material import ListedMaterial, TeachersShelf
from skillpilot.coach.classroom.visit import TeacherVisit
from skillpilot.coach.material.shelf import Submission
from skillpilot.importing.limits import MIB
from skillpilot.serving.material import pieces_of, preview_of, submission_of
from skillpilot_generated.classroom_v1 import models as m
from skillpilot_generated.wire import Json


class MaterialHandlers:
    def list_materials(self, visit: TeacherVisit) -> m.MaterialList:
        shelf = TeachersShelf(visit)
        return m.MaterialList(
            materials=list(map(_material, shelf.listed(*shelf.all()))),
            most_materials=shelf.quota.materials,
            most_bytes=shelf.quota.megabytes * MIB,
            most_upload_bytes=visit.coach.deployment.settings.material_mb_per_upload * MIB,
        )

    def preview_material(self, visit: TeacherVisit, body: Json) -> m.MaterialPreview:
        shelf, id_ = TeachersShelf(visit), body.get("curriculumId")
        found = shelf.preview(_submission(visit, body), id_)
        ending = shelf.endings(id_, found.content) if id_ and found.content else []
        endings = [
            {"class_name": name, "title": title, "due_date": due_on, "kept_by": keys}
            for name, title, due_on, keys in ending
        ]
        return m.MaterialPreview.model_validate(preview_of(found, endings))

    def publish_material(self, visit: TeacherVisit, body: Json) -> m.Material:
        shelf = TeachersShelf(visit)
        published = shelf.publish(_submission(visit, body), body.get("requestId"))
        return _material(*shelf.listed(published))

    def replace_material(
        self, visit: TeacherVisit, body: Json, *, curriculum_id: str
    ) -> m.Material:
        shelf = TeachersShelf(visit)
        replaced, _ = shelf.replace(_submission(visit, body), curriculum_id, body.get("revision"))
        return _material(*shelf.listed(replaced))

    def delete_material(self, visit: TeacherVisit, *, curriculum_id: str) -> m.Done:
        TeachersShelf(visit).delete(curriculum_id)
        return m.Done(done=True)

    def get_material_template(self, visit: TeacherVisit) -> m.MaterialTemplate:
        from skillpilot.importing.sheets import template  # Its libraries would slow the start.

        pieces = pieces_of(template(visit.wording.language))
        return m.MaterialTemplate(name=visit.wording("material", "template_file"), pieces=pieces)


def _submission(visit: TeacherVisit, body: Json) -> Submission:
    return submission_of(body, visit.coach.deployment.settings)


def _material(listed: ListedMaterial) -> m.Material:
    it = listed.material
    return m.Material(
        curriculum_id=it.curriculum_id,
        title=it.title,
        revision=it.revision,
        goals=it.goals,
        cards=it.cards,
        exams=it.exams,
        bytes=it.size,
        classes=listed.classes,
        updated_at=it.updated_at,
    )
