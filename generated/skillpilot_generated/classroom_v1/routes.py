# Generated from contracts/ by `python -m codegen generate`. Do not edit.
"""The operations: what a surface must implement, and the table that dispatches to it."""

from collections.abc import Sequence
from typing import Any, Protocol, TypeVar

from skillpilot_generated.classroom_v1 import models
from skillpilot_generated.wire import Download, HttpError, Route

CallerT_contra = TypeVar("CallerT_contra", contravariant=True)


class ClassroomHandlers(Protocol[CallerT_contra]):
    def get_teacher_site(self, /, *, lang: str | None) -> models.TeacherSite:
        """Give the texts and links of the teacher's page."""

    def list_assignments(
        self, caller: CallerT_contra, /, *, class_id: str
    ) -> models.AssignmentList:
        """List the class's assignments, and how far the pupils are."""

    def add_assignment(
        self, caller: CallerT_contra, body: models.AssignmentChoice, /, *, class_id: str
    ) -> models.AssignmentList:
        """Assign topics for a date."""

    def change_assignment(
        self,
        caller: CallerT_contra,
        body: models.AssignmentChoice,
        /,
        *,
        class_id: str,
        assignment_id: str,
    ) -> models.AssignmentList:
        """Change an assignment's topics or date."""

    def remove_assignment(
        self, caller: CallerT_contra, /, *, class_id: str, assignment_id: str
    ) -> models.AssignmentList:
        """Remove an assignment."""

    def check_foundations(
        self, caller: CallerT_contra, body: models.TopicChoice, /, *, class_id: str
    ) -> models.MissingFoundations:
        """Say which foundations of some topics the class lacks."""

    def list_classes(self, caller: CallerT_contra, /) -> models.ClassList:
        """List the teacher's classes."""

    def create_class(self, caller: CallerT_contra, body: models.NewClass, /) -> models.SchoolClass:
        """Open a class."""

    def get_class(self, caller: CallerT_contra, /, *, class_id: str) -> models.SchoolClass:
        """Show a class."""

    def change_class(
        self, caller: CallerT_contra, body: models.ClassChange, /, *, class_id: str
    ) -> models.SchoolClass:
        """Rename a class, or open or close joining."""

    def delete_class(self, caller: CallerT_contra, /, *, class_id: str) -> models.Done:
        """Delete a class."""

    def renew_join_code(
        self, caller: CallerT_contra, body: models.Renewal, /, *, class_id: str
    ) -> models.SchoolClass:
        """Give the class a new join code."""

    def get_join_qr_code(self, caller: CallerT_contra, /, *, class_id: str) -> models.QrCode:
        """Encode the join link as a QR code."""

    def remove_pupil(
        self, caller: CallerT_contra, /, *, class_id: str, pupil_id: str
    ) -> models.SchoolClass:
        """Remove a pupil from the class."""

    def reset_nickname(
        self, caller: CallerT_contra, /, *, class_id: str, pupil_id: str
    ) -> models.SchoolClass:
        """Replace a nickname by a neutral one."""

    def issue_recovery_code(
        self, caller: CallerT_contra, /, *, class_id: str, pupil_id: str
    ) -> models.RecoveryCode:
        """Give a one-time code for a pupil who has lost their key."""

    def withdraw_recovery_code(
        self, caller: CallerT_contra, /, *, class_id: str, pupil_id: str
    ) -> models.SchoolClass:
        """Make a pupil's unused code invalid."""

    def list_teacher_curricula(self, caller: CallerT_contra, /) -> models.CurriculumList:
        """List the curricula that a class can have."""

    def preview_course(
        self, caller: CallerT_contra, body: models.CourseDraft, /
    ) -> models.CourseForm:
        """Show the setup questions that follow from some answers."""

    def open_topic(
        self, caller: CallerT_contra, /, *, class_id: str, topic_id: str | None, page: str | None
    ) -> models.OpenedTopic:
        """List the parts of one topic of the class's course."""

    def search_topics(
        self, caller: CallerT_contra, body: models.TopicQuery, /, *, class_id: str
    ) -> models.FoundTopics:
        """Find topics and goals of the class's course by words."""

    def list_exams(self, caller: CallerT_contra, /, *, class_id: str) -> models.ExamList:
        """List the course's exams, and what the class asks of each."""

    def set_exam_terms(
        self, caller: CallerT_contra, body: models.ExamTerms, /, *, class_id: str
    ) -> models.ExamList:
        """Demand a receipt for an exam, or hold it back."""

    def view_material(
        self,
        caller: CallerT_contra,
        /,
        *,
        curriculum_id: str,
        topic_id: str | None,
        page: str | None,
    ) -> models.MaterialView:
        """Show one topic or goal of the material as a pupil sees it."""

    def download_material(
        self, caller: CallerT_contra, /, *, curriculum_id: str
    ) -> models.MaterialTemplate:
        """Give the material as a workbook that can be edited and uploaded again."""

    def list_materials(self, caller: CallerT_contra, /) -> models.MaterialList:
        """List the teacher's own material, with the limits on it."""

    def publish_material(self, caller: CallerT_contra, body: dict[str, Any], /) -> models.Material:
        """Publish files as new material."""

    def preview_material(
        self, caller: CallerT_contra, body: dict[str, Any], /
    ) -> models.MaterialPreview:
        """Show what publishing some files would do."""

    def get_material_template(self, caller: CallerT_contra, /) -> models.MaterialTemplate:
        """Give a workbook with an example to start from."""

    def replace_material(
        self, caller: CallerT_contra, body: dict[str, Any], /, *, curriculum_id: str
    ) -> models.Material:
        """Publish files in place of a material's content."""

    def delete_material(self, caller: CallerT_contra, /, *, curriculum_id: str) -> models.Done:
        """Delete material."""

    def get_progress(
        self, caller: CallerT_contra, /, *, class_id: str, topic_id: str | None, page: str | None
    ) -> models.Progress:
        """Show the class's progress in one topic."""

    def download_progress(
        self,
        caller: CallerT_contra,
        /,
        *,
        class_id: str,
        topic_id: str | None,
        page: str | None,
        table: str | None,
    ) -> Download:
        """Give the same figures as a table for a spreadsheet."""

    def redeem_invitation(
        self, body: models.Redemption, /, *, lang: str | None
    ) -> models.TeacherKey:
        """Trade an invitation for a teacher's key."""

    def get_teacher(self, caller: CallerT_contra, /) -> models.Teacher:
        """Check the key, and give the teacher's quotas."""

    def delete_teacher(self, caller: CallerT_contra, /) -> models.Done:
        """Delete the teacher for good."""

    def replace_teacher_key(
        self, caller: CallerT_contra, body: models.KeyChoice, /
    ) -> models.TeacherKey:
        """Replace the teacher's key."""


_ERRORS_1 = {
    "invalid_input": HttpError(400, "invalid_input"),
    "payload_too_large": HttpError(413, "payload_too_large"),
    "internal_error": HttpError(500, "internal_error"),
    "service_unavailable": HttpError(503, "service_unavailable"),
}
_ERRORS_2 = {
    "invalid_input": HttpError(400, "invalid_input"),
    "unknown_teacher": HttpError(401, "unknown_teacher"),
    "not_offered": HttpError(404, "not_found"),
    "quota_reached": HttpError(409, "quota_reached"),
    "conflict": HttpError(409, "conflict"),
    "payload_too_large": HttpError(413, "payload_too_large"),
    "internal_error": HttpError(500, "internal_error"),
    "service_unavailable": HttpError(503, "service_unavailable"),
}
_ERRORS_3 = {
    "invalid_input": HttpError(400, "invalid_input"),
    "unknown_teacher": HttpError(401, "unknown_teacher"),
    "payload_too_large": HttpError(413, "payload_too_large"),
    "internal_error": HttpError(500, "internal_error"),
    "service_unavailable": HttpError(503, "service_unavailable"),
}
_ERRORS_4 = {
    "invalid_input": HttpError(400, "invalid_input"),
    "unknown_teacher": HttpError(401, "unknown_teacher"),
    "not_offered": HttpError(404, "not_found"),
    "payload_too_large": HttpError(413, "payload_too_large"),
    "internal_error": HttpError(500, "internal_error"),
    "service_unavailable": HttpError(503, "service_unavailable"),
}
_ERRORS_5 = {
    "invalid_input": HttpError(400, "invalid_input"),
    "unknown_teacher": HttpError(401, "unknown_teacher"),
    "quota_reached": HttpError(409, "quota_reached"),
    "conflict": HttpError(409, "conflict"),
    "payload_too_large": HttpError(413, "payload_too_large"),
    "internal_error": HttpError(500, "internal_error"),
    "service_unavailable": HttpError(503, "service_unavailable"),
}
_ERRORS_6 = {
    "invalid_input": HttpError(400, "invalid_input"),
    "invalid_invitation": HttpError(403, "invalid_invitation"),
    "quota_reached": HttpError(409, "quota_reached"),
    "conflict": HttpError(409, "conflict"),
    "payload_too_large": HttpError(413, "payload_too_large"),
    "internal_error": HttpError(500, "internal_error"),
    "service_unavailable": HttpError(503, "service_unavailable"),
}

ROUTES: Sequence[Route[ClassroomHandlers[Any]]] = (
    Route(
        operation_id="getTeacherSite",
        handler="get_teacher_site",
        method="GET",
        path="/api/classroom/site",
        writes=False,
        has_caller=False,
        parameters={
            "properties": {"lang": {"type": "string", "enum": ["de", "en"]}},
            "required": [],
        },
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.TeacherSite,
            400: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_1,
        invoke=lambda handlers, caller, parameters, body: handlers.get_teacher_site(
            lang=parameters.get("lang"),
        ),
    ),
    Route(
        operation_id="listAssignments",
        handler="list_assignments",
        method="GET",
        path="/api/classroom/classes/{classId}/assignments",
        writes=False,
        has_caller=True,
        parameters={
            "properties": {
                "classId": {"type": "string", "minLength": 1, "maxLength": 64},
                "lang": {"type": "string", "enum": ["de", "en"]},
            },
            "required": ["classId"],
        },
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.AssignmentList,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_2,
        invoke=lambda handlers, caller, parameters, body: handlers.list_assignments(
            caller,
            class_id=parameters.get("classId", ""),
        ),
    ),
    Route(
        operation_id="addAssignment",
        handler="add_assignment",
        method="POST",
        path="/api/classroom/classes/{classId}/assignments",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "classId": {"type": "string", "minLength": 1, "maxLength": 64},
                "lang": {"type": "string", "enum": ["de", "en"]},
            },
            "required": ["classId"],
        },
        body_schema="AssignmentChoice",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.AssignmentList,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_2,
        invoke=lambda handlers, caller, parameters, body: handlers.add_assignment(
            caller,
            models.AssignmentChoice.model_validate(body),
            class_id=parameters.get("classId", ""),
        ),
    ),
    Route(
        operation_id="changeAssignment",
        handler="change_assignment",
        method="PUT",
        path="/api/classroom/classes/{classId}/assignments/{assignmentId}",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "classId": {"type": "string", "minLength": 1, "maxLength": 64},
                "assignmentId": {"type": "string", "minLength": 1, "maxLength": 64},
                "lang": {"type": "string", "enum": ["de", "en"]},
            },
            "required": ["classId", "assignmentId"],
        },
        body_schema="AssignmentChoice",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.AssignmentList,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_2,
        invoke=lambda handlers, caller, parameters, body: handlers.change_assignment(
            caller,
            models.AssignmentChoice.model_validate(body),
            class_id=parameters.get("classId", ""),
            assignment_id=parameters.get("assignmentId", ""),
        ),
    ),
    Route(
        operation_id="removeAssignment",
        handler="remove_assignment",
        method="DELETE",
        path="/api/classroom/classes/{classId}/assignments/{assignmentId}",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "classId": {"type": "string", "minLength": 1, "maxLength": 64},
                "assignmentId": {"type": "string", "minLength": 1, "maxLength": 64},
                "lang": {"type": "string", "enum": ["de", "en"]},
            },
            "required": ["classId", "assignmentId"],
        },
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.AssignmentList,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_2,
        invoke=lambda handlers, caller, parameters, body: handlers.remove_assignment(
            caller,
            class_id=parameters.get("classId", ""),
            assignment_id=parameters.get("assignmentId", ""),
        ),
    ),
    Route(
        operation_id="checkFoundations",
        handler="check_foundations",
        method="POST",
        path="/api/classroom/classes/{classId}/foundations",
        writes=False,
        has_caller=True,
        parameters={
            "properties": {
                "classId": {"type": "string", "minLength": 1, "maxLength": 64},
                "lang": {"type": "string", "enum": ["de", "en"]},
            },
            "required": ["classId"],
        },
        body_schema="TopicChoice",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.MissingFoundations,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_2,
        invoke=lambda handlers, caller, parameters, body: handlers.check_foundations(
            caller,
            models.TopicChoice.model_validate(body),
            class_id=parameters.get("classId", ""),
        ),
    ),
    Route(
        operation_id="listClasses",
        handler="list_classes",
        method="GET",
        path="/api/classroom/classes",
        writes=False,
        has_caller=True,
        parameters={
            "properties": {"lang": {"type": "string", "enum": ["de", "en"]}},
            "required": [],
        },
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.ClassList,
            400: models.Problem,
            401: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_3,
        invoke=lambda handlers, caller, parameters, body: handlers.list_classes(
            caller,
        ),
    ),
    Route(
        operation_id="createClass",
        handler="create_class",
        method="POST",
        path="/api/classroom/classes",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {"lang": {"type": "string", "enum": ["de", "en"]}},
            "required": [],
        },
        body_schema="NewClass",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.SchoolClass,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_2,
        invoke=lambda handlers, caller, parameters, body: handlers.create_class(
            caller,
            models.NewClass.model_validate(body),
        ),
    ),
    Route(
        operation_id="getClass",
        handler="get_class",
        method="GET",
        path="/api/classroom/classes/{classId}",
        writes=False,
        has_caller=True,
        parameters={
            "properties": {
                "classId": {"type": "string", "minLength": 1, "maxLength": 64},
                "lang": {"type": "string", "enum": ["de", "en"]},
            },
            "required": ["classId"],
        },
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.SchoolClass,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_4,
        invoke=lambda handlers, caller, parameters, body: handlers.get_class(
            caller,
            class_id=parameters.get("classId", ""),
        ),
    ),
    Route(
        operation_id="changeClass",
        handler="change_class",
        method="PATCH",
        path="/api/classroom/classes/{classId}",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "classId": {"type": "string", "minLength": 1, "maxLength": 64},
                "lang": {"type": "string", "enum": ["de", "en"]},
            },
            "required": ["classId"],
        },
        body_schema="ClassChange",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.SchoolClass,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_4,
        invoke=lambda handlers, caller, parameters, body: handlers.change_class(
            caller,
            models.ClassChange.model_validate(body),
            class_id=parameters.get("classId", ""),
        ),
    ),
    Route(
        operation_id="deleteClass",
        handler="delete_class",
        method="DELETE",
        path="/api/classroom/classes/{classId}",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "classId": {"type": "string", "minLength": 1, "maxLength": 64},
                "lang": {"type": "string", "enum": ["de", "en"]},
            },
            "required": ["classId"],
        },
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.Done,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_4,
        invoke=lambda handlers, caller, parameters, body: handlers.delete_class(
            caller,
            class_id=parameters.get("classId", ""),
        ),
    ),
    Route(
        operation_id="renewJoinCode",
        handler="renew_join_code",
        method="POST",
        path="/api/classroom/classes/{classId}/join-code/renew",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "classId": {"type": "string", "minLength": 1, "maxLength": 64},
                "lang": {"type": "string", "enum": ["de", "en"]},
            },
            "required": ["classId"],
        },
        body_schema="Renewal",
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.SchoolClass,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_4,
        invoke=lambda handlers, caller, parameters, body: handlers.renew_join_code(
            caller,
            models.Renewal.model_validate(body),
            class_id=parameters.get("classId", ""),
        ),
    ),
    Route(
        operation_id="getJoinQrCode",
        handler="get_join_qr_code",
        method="GET",
        path="/api/classroom/classes/{classId}/qr-code",
        writes=False,
        has_caller=True,
        parameters={
            "properties": {
                "classId": {"type": "string", "minLength": 1, "maxLength": 64},
                "lang": {"type": "string", "enum": ["de", "en"]},
            },
            "required": ["classId"],
        },
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.QrCode,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_4,
        invoke=lambda handlers, caller, parameters, body: handlers.get_join_qr_code(
            caller,
            class_id=parameters.get("classId", ""),
        ),
    ),
    Route(
        operation_id="removePupil",
        handler="remove_pupil",
        method="DELETE",
        path="/api/classroom/classes/{classId}/pupils/{pupilId}",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "classId": {"type": "string", "minLength": 1, "maxLength": 64},
                "pupilId": {"type": "string", "minLength": 1, "maxLength": 64},
                "lang": {"type": "string", "enum": ["de", "en"]},
            },
            "required": ["classId", "pupilId"],
        },
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.SchoolClass,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_4,
        invoke=lambda handlers, caller, parameters, body: handlers.remove_pupil(
            caller,
            class_id=parameters.get("classId", ""),
            pupil_id=parameters.get("pupilId", ""),
        ),
    ),
    Route(
        operation_id="resetNickname",
        handler="reset_nickname",
        method="DELETE",
        path="/api/classroom/classes/{classId}/pupils/{pupilId}/nickname",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "classId": {"type": "string", "minLength": 1, "maxLength": 64},
                "pupilId": {"type": "string", "minLength": 1, "maxLength": 64},
                "lang": {"type": "string", "enum": ["de", "en"]},
            },
            "required": ["classId", "pupilId"],
        },
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.SchoolClass,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_4,
        invoke=lambda handlers, caller, parameters, body: handlers.reset_nickname(
            caller,
            class_id=parameters.get("classId", ""),
            pupil_id=parameters.get("pupilId", ""),
        ),
    ),
    Route(
        operation_id="issueRecoveryCode",
        handler="issue_recovery_code",
        method="PUT",
        path="/api/classroom/classes/{classId}/pupils/{pupilId}/recovery-code",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "classId": {"type": "string", "minLength": 1, "maxLength": 64},
                "pupilId": {"type": "string", "minLength": 1, "maxLength": 64},
                "lang": {"type": "string", "enum": ["de", "en"]},
            },
            "required": ["classId", "pupilId"],
        },
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.RecoveryCode,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_4,
        invoke=lambda handlers, caller, parameters, body: handlers.issue_recovery_code(
            caller,
            class_id=parameters.get("classId", ""),
            pupil_id=parameters.get("pupilId", ""),
        ),
    ),
    Route(
        operation_id="withdrawRecoveryCode",
        handler="withdraw_recovery_code",
        method="DELETE",
        path="/api/classroom/classes/{classId}/pupils/{pupilId}/recovery-code",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "classId": {"type": "string", "minLength": 1, "maxLength": 64},
                "pupilId": {"type": "string", "minLength": 1, "maxLength": 64},
                "lang": {"type": "string", "enum": ["de", "en"]},
            },
            "required": ["classId", "pupilId"],
        },
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.SchoolClass,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_4,
        invoke=lambda handlers, caller, parameters, body: handlers.withdraw_recovery_code(
            caller,
            class_id=parameters.get("classId", ""),
            pupil_id=parameters.get("pupilId", ""),
        ),
    ),
    Route(
        operation_id="listTeacherCurricula",
        handler="list_teacher_curricula",
        method="GET",
        path="/api/classroom/curricula",
        writes=False,
        has_caller=True,
        parameters={
            "properties": {"lang": {"type": "string", "enum": ["de", "en"]}},
            "required": [],
        },
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.CurriculumList,
            400: models.Problem,
            401: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_3,
        invoke=lambda handlers, caller, parameters, body: handlers.list_teacher_curricula(
            caller,
        ),
    ),
    Route(
        operation_id="previewCourse",
        handler="preview_course",
        method="POST",
        path="/api/classroom/curricula/preview",
        writes=False,
        has_caller=True,
        parameters={
            "properties": {"lang": {"type": "string", "enum": ["de", "en"]}},
            "required": [],
        },
        body_schema="CourseDraft",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.CourseForm,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_2,
        invoke=lambda handlers, caller, parameters, body: handlers.preview_course(
            caller,
            models.CourseDraft.model_validate(body),
        ),
    ),
    Route(
        operation_id="openTopic",
        handler="open_topic",
        method="GET",
        path="/api/classroom/classes/{classId}/topics",
        writes=False,
        has_caller=True,
        parameters={
            "properties": {
                "classId": {"type": "string", "minLength": 1, "maxLength": 64},
                "topicId": {"type": "string", "minLength": 1},
                "page": {"type": "string", "pattern": "^[1-9][0-9]{0,5}$"},
                "lang": {"type": "string", "enum": ["de", "en"]},
            },
            "required": ["classId"],
        },
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.OpenedTopic,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_2,
        invoke=lambda handlers, caller, parameters, body: handlers.open_topic(
            caller,
            class_id=parameters.get("classId", ""),
            topic_id=parameters.get("topicId"),
            page=parameters.get("page"),
        ),
    ),
    Route(
        operation_id="searchTopics",
        handler="search_topics",
        method="POST",
        path="/api/classroom/classes/{classId}/topics/search",
        writes=False,
        has_caller=True,
        parameters={
            "properties": {
                "classId": {"type": "string", "minLength": 1, "maxLength": 64},
                "lang": {"type": "string", "enum": ["de", "en"]},
            },
            "required": ["classId"],
        },
        body_schema="TopicQuery",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.FoundTopics,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_2,
        invoke=lambda handlers, caller, parameters, body: handlers.search_topics(
            caller,
            models.TopicQuery.model_validate(body),
            class_id=parameters.get("classId", ""),
        ),
    ),
    Route(
        operation_id="listExams",
        handler="list_exams",
        method="GET",
        path="/api/classroom/classes/{classId}/exams",
        writes=False,
        has_caller=True,
        parameters={
            "properties": {
                "classId": {"type": "string", "minLength": 1, "maxLength": 64},
                "lang": {"type": "string", "enum": ["de", "en"]},
            },
            "required": ["classId"],
        },
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.ExamList,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_2,
        invoke=lambda handlers, caller, parameters, body: handlers.list_exams(
            caller,
            class_id=parameters.get("classId", ""),
        ),
    ),
    Route(
        operation_id="setExamTerms",
        handler="set_exam_terms",
        method="PUT",
        path="/api/classroom/classes/{classId}/exams",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "classId": {"type": "string", "minLength": 1, "maxLength": 64},
                "lang": {"type": "string", "enum": ["de", "en"]},
            },
            "required": ["classId"],
        },
        body_schema="ExamTerms",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.ExamList,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_2,
        invoke=lambda handlers, caller, parameters, body: handlers.set_exam_terms(
            caller,
            models.ExamTerms.model_validate(body),
            class_id=parameters.get("classId", ""),
        ),
    ),
    Route(
        operation_id="viewMaterial",
        handler="view_material",
        method="GET",
        path="/api/classroom/materials/{curriculumId}/view",
        writes=False,
        has_caller=True,
        parameters={
            "properties": {
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
                "topicId": {"type": "string", "minLength": 1},
                "page": {"type": "string", "pattern": "^[1-9][0-9]{0,5}$"},
                "lang": {"type": "string", "enum": ["de", "en"]},
            },
            "required": ["curriculumId"],
        },
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.MaterialView,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_4,
        invoke=lambda handlers, caller, parameters, body: handlers.view_material(
            caller,
            curriculum_id=parameters.get("curriculumId", ""),
            topic_id=parameters.get("topicId"),
            page=parameters.get("page"),
        ),
    ),
    Route(
        operation_id="downloadMaterial",
        handler="download_material",
        method="GET",
        path="/api/classroom/materials/{curriculumId}/file",
        writes=False,
        has_caller=True,
        parameters={
            "properties": {
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
                "lang": {"type": "string", "enum": ["de", "en"]},
            },
            "required": ["curriculumId"],
        },
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.MaterialTemplate,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_4,
        invoke=lambda handlers, caller, parameters, body: handlers.download_material(
            caller,
            curriculum_id=parameters.get("curriculumId", ""),
        ),
    ),
    Route(
        operation_id="listMaterials",
        handler="list_materials",
        method="GET",
        path="/api/classroom/materials",
        writes=False,
        has_caller=True,
        parameters={
            "properties": {"lang": {"type": "string", "enum": ["de", "en"]}},
            "required": [],
        },
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.MaterialList,
            400: models.Problem,
            401: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_3,
        invoke=lambda handlers, caller, parameters, body: handlers.list_materials(
            caller,
        ),
    ),
    Route(
        operation_id="publishMaterial",
        handler="publish_material",
        method="POST",
        path="/api/classroom/materials",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {"lang": {"type": "string", "enum": ["de", "en"]}},
            "required": [],
        },
        body_schema="NewMaterial",
        body_required=True,
        max_body_bytes=100663296,
        queue="uploads",
        quotas=(),
        responses={
            200: models.Material,
            400: models.Problem,
            401: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_5,
        invoke=lambda handlers, caller, parameters, body: handlers.publish_material(
            caller,
            body,
        ),
    ),
    Route(
        operation_id="previewMaterial",
        handler="preview_material",
        method="POST",
        path="/api/classroom/materials/preview",
        writes=False,
        has_caller=True,
        parameters={
            "properties": {"lang": {"type": "string", "enum": ["de", "en"]}},
            "required": [],
        },
        body_schema="MaterialDraft",
        body_required=True,
        max_body_bytes=100663296,
        queue="uploads",
        quotas=(),
        responses={
            200: models.MaterialPreview,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_2,
        invoke=lambda handlers, caller, parameters, body: handlers.preview_material(
            caller,
            body,
        ),
    ),
    Route(
        operation_id="getMaterialTemplate",
        handler="get_material_template",
        method="GET",
        path="/api/classroom/materials/template",
        writes=False,
        has_caller=True,
        parameters={
            "properties": {"lang": {"type": "string", "enum": ["de", "en"]}},
            "required": [],
        },
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.MaterialTemplate,
            400: models.Problem,
            401: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_3,
        invoke=lambda handlers, caller, parameters, body: handlers.get_material_template(
            caller,
        ),
    ),
    Route(
        operation_id="replaceMaterial",
        handler="replace_material",
        method="PUT",
        path="/api/classroom/materials/{curriculumId}",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
                "lang": {"type": "string", "enum": ["de", "en"]},
            },
            "required": ["curriculumId"],
        },
        body_schema="MaterialReplacement",
        body_required=True,
        max_body_bytes=100663296,
        queue="uploads",
        quotas=(),
        responses={
            200: models.Material,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_2,
        invoke=lambda handlers, caller, parameters, body: handlers.replace_material(
            caller,
            body,
            curriculum_id=parameters.get("curriculumId", ""),
        ),
    ),
    Route(
        operation_id="deleteMaterial",
        handler="delete_material",
        method="DELETE",
        path="/api/classroom/materials/{curriculumId}",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
                "lang": {"type": "string", "enum": ["de", "en"]},
            },
            "required": ["curriculumId"],
        },
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.Done,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_2,
        invoke=lambda handlers, caller, parameters, body: handlers.delete_material(
            caller,
            curriculum_id=parameters.get("curriculumId", ""),
        ),
    ),
    Route(
        operation_id="getProgress",
        handler="get_progress",
        method="GET",
        path="/api/classroom/classes/{classId}/progress",
        writes=False,
        has_caller=True,
        parameters={
            "properties": {
                "classId": {"type": "string", "minLength": 1, "maxLength": 64},
                "topicId": {"type": "string", "minLength": 1},
                "page": {"type": "string", "pattern": "^[1-9][0-9]{0,5}$"},
                "lang": {"type": "string", "enum": ["de", "en"]},
            },
            "required": ["classId"],
        },
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.Progress,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_2,
        invoke=lambda handlers, caller, parameters, body: handlers.get_progress(
            caller,
            class_id=parameters.get("classId", ""),
            topic_id=parameters.get("topicId"),
            page=parameters.get("page"),
        ),
    ),
    Route(
        operation_id="downloadProgress",
        handler="download_progress",
        method="GET",
        path="/api/classroom/classes/{classId}/progress.csv",
        writes=False,
        has_caller=True,
        parameters={
            "properties": {
                "classId": {"type": "string", "minLength": 1, "maxLength": 64},
                "topicId": {"type": "string", "minLength": 1},
                "page": {"type": "string", "pattern": "^[1-9][0-9]{0,5}$"},
                "table": {"type": "string", "enum": ["pupils", "goals", "exams", "exercises"]},
                "lang": {"type": "string", "enum": ["de", "en"]},
            },
            "required": ["classId"],
        },
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: Download,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_2,
        invoke=lambda handlers, caller, parameters, body: handlers.download_progress(
            caller,
            class_id=parameters.get("classId", ""),
            topic_id=parameters.get("topicId"),
            page=parameters.get("page"),
            table=parameters.get("table"),
        ),
    ),
    Route(
        operation_id="redeemInvitation",
        handler="redeem_invitation",
        method="POST",
        path="/api/classroom/teachers",
        writes=True,
        has_caller=False,
        parameters={
            "properties": {"lang": {"type": "string", "enum": ["de", "en"]}},
            "required": [],
        },
        body_schema="Redemption",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.TeacherKey,
            400: models.Problem,
            403: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_6,
        invoke=lambda handlers, caller, parameters, body: handlers.redeem_invitation(
            models.Redemption.model_validate(body),
            lang=parameters.get("lang"),
        ),
    ),
    Route(
        operation_id="getTeacher",
        handler="get_teacher",
        method="GET",
        path="/api/classroom/me",
        writes=False,
        has_caller=True,
        parameters={
            "properties": {"lang": {"type": "string", "enum": ["de", "en"]}},
            "required": [],
        },
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.Teacher,
            400: models.Problem,
            401: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_3,
        invoke=lambda handlers, caller, parameters, body: handlers.get_teacher(
            caller,
        ),
    ),
    Route(
        operation_id="deleteTeacher",
        handler="delete_teacher",
        method="DELETE",
        path="/api/classroom/me",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {"lang": {"type": "string", "enum": ["de", "en"]}},
            "required": [],
        },
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.Done,
            400: models.Problem,
            401: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_3,
        invoke=lambda handlers, caller, parameters, body: handlers.delete_teacher(
            caller,
        ),
    ),
    Route(
        operation_id="replaceTeacherKey",
        handler="replace_teacher_key",
        method="POST",
        path="/api/classroom/me/key/replace",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {"lang": {"type": "string", "enum": ["de", "en"]}},
            "required": [],
        },
        body_schema="KeyChoice",
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.TeacherKey,
            400: models.Problem,
            401: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_5,
        invoke=lambda handlers, caller, parameters, body: handlers.replace_teacher_key(
            caller,
            models.KeyChoice.model_validate(body),
        ),
    ),
)
