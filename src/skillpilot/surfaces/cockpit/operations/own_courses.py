"""The operations on a learner's own courses."""

from dataclasses import dataclass

from skillpilot.coach.cockpit import own_entries
from skillpilot.coach.material.own import OwnShelf
from skillpilot.coach.runtime.service import Coach
from skillpilot.coach.runtime.visit import Visit
from skillpilot.importing.editing.edits import Edit, Mend, Remove, Rename
from skillpilot.importing.limits import MIB
from skillpilot.serving.material import preview_of, submission_of
from skillpilot.store.materials import Material
from skillpilot_generated.cockpit_v2 import models as m
from skillpilot_generated.wire import Json


@dataclass(frozen=True)
class OwnCourseHandlers:
    coach: Coach

    def list_own_materials(self, visit: Visit) -> m.OwnMaterialList:
        shelf = OwnShelf(self.coach, visit)
        return m.OwnMaterialList(
            materials=list(map(_material, shelf.all())),
            most_materials=shelf.quota.materials,
            most_bytes=shelf.quota.megabytes * MIB,
            most_upload_bytes=self.coach.deployment.settings.material_mb_per_upload * MIB,
        )

    def preview_own_material(self, visit: Visit, body: Json) -> m.MaterialPreview:
        submission = submission_of(body, self.coach.deployment.settings)
        shelf, id_ = OwnShelf(self.coach, visit), body.get("curriculumId")
        found = shelf.preview(submission, id_)
        twin = None if id_ else shelf.twin_of(found)
        named = {"twin_id": twin and twin.curriculum_id}
        return m.MaterialPreview.model_validate(preview_of(found) | named)

    def publish_own_material(self, visit: Visit, body: Json) -> m.OwnMaterial:
        submission = submission_of(body, self.coach.deployment.settings)
        return _material(OwnShelf(self.coach, visit).publish(submission, body.get("requestId")))

    def replace_own_material(self, visit: Visit, body: Json, *, material_id: str) -> m.OwnMaterial:
        submission = submission_of(body, self.coach.deployment.settings)
        shelf = OwnShelf(self.coach, visit)
        return _material(shelf.replace(submission, material_id, body.get("revision"))[0])

    def delete_own_material(self, visit: Visit, *, material_id: str) -> m.OwnMaterialList:
        OwnShelf(self.coach, visit).delete(material_id)
        return self.list_own_materials(visit)

    def rename_own_material(
        self, visit: Visit, body: m.OwnTitle, *, material_id: str
    ) -> m.OwnMaterial:
        return self._edited(visit, material_id, Rename(body.title))

    def find_own_entries(
        self, visit: Visit, body: m.OwnEntrySearch, *, material_id: str
    ) -> m.OwnEntries:
        revision = OwnShelf(self.coach, visit).read_back(material_id)
        found, omitted = own_entries.find(revision, body.query or "")
        return m.OwnEntries(entries=[m.OwnEntry(**it._asdict()) for it in found], omitted=omitted)

    def mend_own_entry(
        self, visit: Visit, body: m.MendedEntry, *, material_id: str
    ) -> m.OwnMaterial:
        mend = Mend(body.goal_id, body.card_id, body.title, body.text)
        return self._edited(visit, material_id, mend)

    def remove_own_entry(
        self, visit: Visit, body: m.OwnEntryName, *, material_id: str
    ) -> m.OwnMaterial:
        return self._edited(visit, material_id, Remove(body.goal_id, body.card_id))

    def _edited(self, visit: Visit, material_id: str, edit: Edit) -> m.OwnMaterial:
        return _material(OwnShelf(self.coach, visit).edit(material_id, edit)[0])


def _material(it: Material) -> m.OwnMaterial:
    named = {name: getattr(it, name) for name in m.OwnMaterial.model_fields if name != "bytes"}
    return m.OwnMaterial(**named, bytes=it.size)
