"""The operations on a teacher's own material."""

import base64
import binascii
import io
from collections.abc import Iterator

from skillpilot.coach.classroom import material
from skillpilot.coach.classroom.conversion import Content, EncodingChoice
from skillpilot.coach.classroom.declined import Declined, Why
from skillpilot.coach.classroom.reassigning import Ending
from skillpilot.coach.classroom.visit import TeacherVisit
from skillpilot.importing.draft import Upload
from skillpilot.importing.limits import MIB
from skillpilot.serving.inputs import BodyTooLarge
from skillpilot_generated.classroom_v1 import models as m
from skillpilot_generated.wire import Json

_PIECE_BYTES = 45_000
_MAX_PAIRS = 2_000


class MaterialHandlers:
    def list_materials(self, visit: TeacherVisit) -> m.MaterialList:
        settings = visit.coach.deployment.settings
        return m.MaterialList(
            materials=list(map(_material, material.listed(visit))),
            most_materials=settings.materials_per_teacher,
            most_bytes=settings.material_mb_per_teacher * MIB,
            most_upload_bytes=settings.material_mb_per_upload * MIB,
        )

    def preview_material(self, visit: TeacherVisit, body: Json) -> m.MaterialPreview:
        found = material.preview(visit, _submission(visit, body), body.get("curriculumId"))
        content, revision = found.content, found.replaced_revision
        return m.MaterialPreview(
            can_publish=not any(each.is_fault for each in found.findings),
            findings=[
                m.MaterialFinding(
                    severity="fault" if is_fault else "remark", place=place, message=message
                )
                for is_fault, place, message in found.findings
            ],
            content=_content(content, found.size) if content else None,
            changes=_changes(content, revision, found.endings) if content and revision else None,
            encoding_choice=_encoding_choice(found.encodings) if found.encodings else None,
        )

    def publish_material(self, visit: TeacherVisit, body: Json) -> m.Material:
        return _material(material.publish(visit, _submission(visit, body), body.get("requestId")))

    def replace_material(
        self, visit: TeacherVisit, body: Json, *, curriculum_id: str
    ) -> m.Material:
        submission = _submission(visit, body)
        return _material(material.replace(visit, submission, curriculum_id, body.get("revision")))

    def delete_material(self, visit: TeacherVisit, *, curriculum_id: str) -> m.Done:
        material.delete(visit, curriculum_id)
        return m.Done(done=True)

    def get_material_template(self, visit: TeacherVisit) -> m.MaterialTemplate:
        from skillpilot.importing.sheets import template  # Its libraries would slow the start.

        workbook = template(visit.wording.language)
        starts = range(0, len(workbook), _PIECE_BYTES)
        return m.MaterialTemplate(
            name=visit.wording("material", "template_file"),
            pieces=[base64.b64encode(workbook[at : at + _PIECE_BYTES]).decode() for at in starts],
        )


def _submission(visit: TeacherVisit, body: Json) -> material.Submission:
    most = visit.coach.deployment.settings.material_mb_per_upload * MIB
    confirmed = frozenset(body.get("confirmedPairs", ()))
    return material.Submission(_uploads(body["files"], most), body.get("title", ""), confirmed)


def _uploads(files: list[Json], most_bytes: int) -> Iterator[Upload]:
    size = 0
    for file in files:
        content = io.BytesIO()
        for piece in file["pieces"]:
            try:
                size += content.write(base64.b64decode(piece, validate=True))
            except (binascii.Error, ValueError):
                raise Declined(Why.BROKEN_PIECE) from None
            if size > most_bytes:
                raise BodyTooLarge(most_bytes)
        yield Upload(file["name"], content.getvalue(), file.get("encoding", ""))


def _material(listed: material.ListedMaterial) -> m.Material:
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


def _content(content: Content, size: int) -> m.MaterialContent:
    return m.MaterialContent(
        title=content.title,
        goals=content.goals,
        cards=content.cards,
        exams=content.exams,
        bytes=size,
        outline=[m.OutlineEntry(**each._asdict()) for each in content.outline],
        outline_omitted=content.outline_omitted,
    )


def _changes(content: Content, revision: int, endings: list[Ending]) -> m.MaterialChanges:
    states = {state: m.ChangedEntries(**each._asdict()) for state, each in content.changes.items()}
    return m.MaterialChanges(
        revision=revision,
        doubtful_pairs=[m.DoubtfulPair(**each._asdict()) for each in content.doubts[:_MAX_PAIRS]],
        doubtful_pairs_omitted=len(content.doubts[_MAX_PAIRS:]),
        ending_assignments=[
            m.EndingAssignment(class_name=name, title=title, due_date=due_on, kept_by=keys)
            for name, title, due_on, keys in endings
        ],
        **states,
    )


def _encoding_choice(choice: EncodingChoice) -> m.EncodingChoice:
    encodings = [m.TextEncoding(name=name, label=label) for name, label in choice.labels.items()]
    return m.EncodingChoice(files=choice.files, encodings=encodings)
