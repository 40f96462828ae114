"""The operations on a teacher's own material."""

from itertools import islice
from urllib.parse import quote, urlencode

from skillpilot.coach.classroom.material import ListedMaterial, TeachersShelf
from skillpilot.coach.classroom.visit import TeacherVisit
from skillpilot.coach.material.shelf import Submission
from skillpilot.coach.runtime.library import TICKET_PARAMETER
from skillpilot.curriculum.text import Text
from skillpilot.importing.limits import MIB
from skillpilot.serving.material import pieces_of, preview_of, submission_of
from skillpilot.surfaces.classroom.courses import Entries
from skillpilot.surfaces.classroom.tables import file_name
from skillpilot.typesetting.page import as_html
from skillpilot_generated.classroom_v1 import models as m
from skillpilot_generated.wire import Json

_MAX_EXERCISES = 20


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
        twin = None if id_ else shelf.twin_of(found)
        named = {"twin_id": twin and twin.curriculum_id}
        return m.MaterialPreview.model_validate(preview_of(found, endings) | named)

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

    def view_material(
        self, visit: TeacherVisit, *, curriculum_id: str, topic_id: str | None, page: str | None
    ) -> m.MaterialView:
        edition, _, course = TeachersShelf(visit).course(curriculum_id)
        entries, language = Entries(course, visit.wording.language), visit.wording.language
        opened = entries.opened(topic_id, page)
        goal = course.curriculum.goals[opened.topic.goal_id]
        ticket = visit.coach.library.teachers_picture_ticket(curriculum_id, visit.key)
        query = urlencode({TICKET_PARAMETER: ticket})

        def html(text: Text) -> str:
            return as_html(
                text(language), edition.catalogue.assets, lambda p: f"{quote(p)}?{query}"
            )

        return m.MaterialView(
            opened=opened,
            description_html=html(goal.description),
            requires=entries.still_shown(course.tree.requires.get(goal.id, ())),
            cards=[
                m.ViewedCard(front_html=html(c.front), back_html=html(c.back)) for c in goal.cards
            ],
            exercises_html=[html(each.prompt) for each in islice(goal.exercises, _MAX_EXERCISES)],
            task_html=html(goal.exam.task) if goal.exam else None,
        )

    def download_material(self, visit: TeacherVisit, *, curriculum_id: str) -> m.MaterialTemplate:
        from skillpilot.importing.editing.workbook import (
            editable,
        )  # Its libraries would slow the start.

        shelf = TeachersShelf(visit)
        own = shelf.own(curriculum_id)
        shelf.count_attempt()
        suffix, content = editable(shelf.files_with_pictures(own), visit.wording.language)
        name = file_name(own.title, str(visit.today), suffix=suffix)
        return m.MaterialTemplate(name=name, pieces=pieces_of(content))

    def get_material_template(self, visit: TeacherVisit) -> m.MaterialTemplate:
        from skillpilot.importing.readers.sheets import (
            template,
        )  # Its libraries would slow the start.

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
