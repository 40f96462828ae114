"""A learner's own courses in an export."""

from skillpilot.curriculum.assets import image_type
from skillpilot.serving.material import content_of, pieces_of
from skillpilot.store.materials import Portable
from skillpilot_generated.cockpit_v2 import models as m
from skillpilot_generated.wire import Json


def exported_course(course: Portable) -> m.ExportedCourse:
    files = [
        m.ExportedFile(name=name, pieces=pieces_of(content))
        if image_type(name)
        else m.ExportedFile(name=name, text=content.decode())
        for name, content in sorted(course.files.items())
    ]
    return m.ExportedCourse.model_validate(course._asdict() | {"files": files})


def imported_course(course: Json) -> Portable:
    files = {
        each["name"]: each.get("text", "").encode() or content_of(each.get("pieces", ()))
        for each in course["files"]
    }
    marks = course["isModelWritten"], course["holdsKeptCards"]
    return Portable(course["curriculumId"], *marks, files)
