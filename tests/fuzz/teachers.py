"""A teacher with all that an operation can name. Each part is made when it is first needed."""

from functools import cached_property

from tests.support.classroom import Teacher
from tests.support.material import publish, sheet

PATH_PARAMETERS = {
    "classId": "class_id",
    "pupilId": "pupil_id",
    "assignmentId": "assignment_id",
    "curriculumId": "material_id",
}
_GONE_AFTER = {
    "deleteTeacher": ["teacher", "school_class", "pupil_id", "assignment_id", "material_id"],
    "deleteClass": ["school_class", "pupil_id", "assignment_id"],
    "removePupil": ["school_class", "pupil_id", "assignment_id"],
    "removeAssignment": ["assignment_id"],
    "deleteMaterial": ["material_id"],
}


class Desk:
    def __init__(self, server, new_pupil):
        self._server, self._new_pupil = server, new_pupil
        self.pupil = self.pupil_as_joined = None
        """The class's one pupil, who has progress."""

    @cached_property
    def teacher(self):
        return Teacher(self._server)

    @cached_property
    def school_class(self):
        school_class = self.teacher.open_class(answers=[])
        self.pupil = self._new_pupil()
        school_class.join("Otter", self.pupil.id)
        self.pupil_as_joined = self.pupil.export()
        return school_class

    @property
    def class_id(self):
        return self.school_class.id

    @cached_property
    def pupil_id(self):
        return self.school_class.pupil_id("Otter")

    @cached_property
    def assignment_id(self):
        return self.school_class.assign("math")["assignmentId"]

    @cached_property
    def material_id(self):
        return publish(self.teacher, sheet("Rocks,Magma,magma,"))

    def has_changed_the_pupil(self):
        return self.pupil is not None and self.pupil.export() != self.pupil_as_joined

    def note_success(self, operation, body):
        if operation == "replaceTeacherKey":
            self.teacher.key = body["teacherKey"]
        for name in _GONE_AFTER.get(operation, ()):
            vars(self).pop(name, None)
