# Generated from contracts/ by `python -m codegen generate`. Do not edit.
"""The operations: what a surface must implement, and the table that dispatches to it."""

from collections.abc import Sequence
from typing import Any, Protocol, TypeVar

from skillpilot_generated.cockpit_v2 import models
from skillpilot_generated.wire import HttpError, Route

CallerT_contra = TypeVar("CallerT_contra", contravariant=True)


class CockpitHandlers(Protocol[CallerT_contra]):
    def get_overview(self, caller: CallerT_contra, /) -> models.Overview:
        """Show where the learner stands."""

    def delete_learner(self, caller: CallerT_contra, /) -> models.Done:
        """Delete the learner for good."""

    def create_learner(self, body: models.IdChoice, /) -> models.NewLearner:
        """Create a learner."""

    def log_in_owner(self, body: models.OwnerTicket, /) -> models.OwnerLogin:
        """Trade a ticket for the owner's key."""

    def open_cockpit(self, body: models.CockpitLink, /) -> models.OpenedCockpit:
        """Open the cockpit in the owner's browser."""

    def get_account(self, caller: CallerT_contra, /) -> models.Account:
        """List the running chat sessions."""

    def revoke_sessions(self, caller: CallerT_contra, body: models.Revocation, /) -> models.Account:
        """End one chat session, or all."""

    def replace_id(self, caller: CallerT_contra, body: models.IdChoice, /) -> models.NewLearner:
        """Replace the permanent ID."""

    def make_qr_code(self, body: models.QrCodeRequest, /) -> models.QrCode:
        """Encode a link as a QR code."""

    def export_learner_v2(self, caller: CallerT_contra, /) -> models.LearnerExportV2:
        """Export the learner's data in format 2, which release 1.1.0 can import."""

    def export_learner_v3(self, caller: CallerT_contra, /) -> models.LearnerExportV3:
        """Export all of the learner's data, in format 3."""

    def import_learner(
        self, caller: CallerT_contra, body: dict[str, Any], /, *, course: str | None
    ) -> models.ImportReceipt:
        """Import an export."""

    def get_round(
        self,
        caller: CallerT_contra,
        /,
        *,
        goal_id: str | None,
        card_id: str | None,
        new_cards: str | None,
    ) -> models.Round:
        """Get the next card of today's round."""

    def rate_card(
        self,
        caller: CallerT_contra,
        body: models.RoundRating,
        /,
        *,
        reply: str | None,
        new_cards: str | None,
    ) -> models.Round:
        """Rate a card once, and get the next."""

    def undo_rating(
        self,
        caller: CallerT_contra,
        body: models.RatingChoice,
        /,
        *,
        reply: str | None,
        new_cards: str | None,
    ) -> models.Round:
        """Take back the last rating."""

    def launch_openai(self, caller: CallerT_contra, body: models.LaunchRequest, /) -> models.Launch:
        """Start learning in ChatGPT."""

    def launch_claude(self, caller: CallerT_contra, body: models.LaunchRequest, /) -> models.Launch:
        """Start learning in Claude."""

    def start_visible_chat(
        self, caller: CallerT_contra, body: models.GptStartRequest, /
    ) -> models.VisibleChatStart:
        """Start a Custom GPT with a visible session."""

    def start_chat_with_code(
        self, caller: CallerT_contra, body: models.GptStartRequest, /
    ) -> models.CodeChatStart:
        """Start a Custom GPT with a start code."""

    def end_chats(self, body: models.ChatStarts, /) -> models.Done:
        """End the chats that were started with these request ids."""

    def get_site(self, /, *, lang: str | None) -> models.Site:
        """Describe this deployment."""

    def launch_open(
        self, caller: CallerT_contra, body: models.LaunchRequest, /
    ) -> models.OpenLaunch:
        """Start learning in an app that uses the open endpoint."""

    def preview_class(self, body: models.JoinCode, /, *, lang: str | None) -> models.ClassPreview:
        """Show the class of a join code, before its pupil has an ID."""

    def preview_joining(
        self, caller: CallerT_contra, body: models.JoinCode, /
    ) -> models.ClassPreview:
        """Show the class of a join code, and what it means for the learner's course."""

    def join_class(self, caller: CallerT_contra, body: models.Joining, /) -> models.Membership:
        """Join a class."""

    def preview_recovery(self, body: models.RecoveryCode, /, *, lang: str | None) -> models.Seat:
        """Show the seat that a teacher's recovery code is for."""

    def recover_seat(
        self, caller: CallerT_contra, body: models.RecoveryCode, /
    ) -> models.Membership:
        """Take over the seat of a lost key."""

    def list_my_classes(self, caller: CallerT_contra, /) -> models.Memberships:
        """List the learner's classes."""

    def set_nickname(
        self, caller: CallerT_contra, body: models.NicknameChoice, /
    ) -> models.Membership:
        """Change the nickname in one class."""

    def switch_to_class_course(
        self, caller: CallerT_contra, body: models.ClassChoice, /
    ) -> models.Membership:
        """Switch to a class's course."""

    def confirm_class_notice(
        self, caller: CallerT_contra, body: models.ClassChoice, /
    ) -> models.Membership:
        """Confirm that the pupil has read a class's `notice`."""

    def leave_class(
        self, caller: CallerT_contra, body: models.ClassChoice, /
    ) -> models.Memberships:
        """Leave a class."""

    def get_exam(self, caller: CallerT_contra, /, *, goal_id: str) -> models.Exam:
        """Show an exam, and the hand-in that waits for its marking."""

    def hand_in_exam(self, caller: CallerT_contra, body: models.ExamAnswer, /) -> models.HandIn:
        """Hand an answer in."""

    def hand_in_on_paper(
        self, caller: CallerT_contra, body: models.ExamOnPaper, /
    ) -> models.HandIn:
        """Say that an exam was done on paper."""

    def list_exam_answers(self, caller: CallerT_contra, /) -> models.KeptAnswers:
        """List the answers that were handed in."""

    def delete_exam_answer(
        self, caller: CallerT_contra, body: models.AttemptChoice, /
    ) -> models.KeptAnswers:
        """Delete an answer that was handed in."""

    def next_exercise(
        self, caller: CallerT_contra, body: models.GoalInCurriculum, /
    ) -> models.NextExercise:
        """Get a goal's next exercise."""

    def preview_answer(
        self, caller: CallerT_contra, body: models.TypedAnswer, /
    ) -> models.AnswerPreview:
        """Show how a mathematical answer is read."""

    def answer_exercise(
        self, caller: CallerT_contra, body: models.ExerciseAnswer, /
    ) -> models.MarkedAnswer:
        """Have an answer marked."""

    def take_hint(self, caller: CallerT_contra, body: models.HintChoice, /) -> models.Hints:
        """Take a hint."""

    def show_solution(
        self, caller: CallerT_contra, body: models.ExerciseChoice, /
    ) -> models.ShownSolution:
        """Give up, and see the solution."""

    def flag_exercise(
        self, caller: CallerT_contra, body: models.ExerciseFlag, /
    ) -> models.ExerciseProgress:
        """Flag an exercise as faulty, or take that back."""

    def judge_goal(
        self, caller: CallerT_contra, body: models.OwnJudgement, /
    ) -> models.ExerciseProgress:
        """Go on without an exercise."""

    def list_kept_exercises(self, caller: CallerT_contra, /) -> models.KeptExercises:
        """List the missed exercises with what was typed, and the flagged ones."""

    def delete_typed_answers(
        self, caller: CallerT_contra, body: models.TypedAnswersChoice, /
    ) -> models.KeptExercises:
        """Delete typed answers."""

    def set_active_goal(
        self, caller: CallerT_contra, body: models.GoalChoice, /
    ) -> models.Overview:
        """Make a goal of the frontier the active one."""

    def undo_mastery(self, caller: CallerT_contra, body: models.GoalChoice, /) -> models.Overview:
        """Take back a mastery."""

    def get_areas(self, caller: CallerT_contra, /) -> models.Areas:
        """Show the course at a glance."""

    def list_goals(self, caller: CallerT_contra, body: models.GoalListing, /) -> models.GoalPage:
        """List a topic's parts, or the goals that have a status."""

    def search_goals(self, caller: CallerT_contra, body: models.GoalSearch, /) -> models.GoalPage:
        """Search the visible goals and topics."""

    def get_goal(self, caller: CallerT_contra, /, *, goal_id: str) -> models.GoalDetail:
        """Describe one visible goal."""

    def get_history(self, caller: CallerT_contra, /) -> models.History:
        """Show progress over time."""

    def list_own_materials(self, caller: CallerT_contra, /) -> models.OwnMaterialList:
        """List the learner's own courses, with the limits on them."""

    def publish_own_material(
        self, caller: CallerT_contra, body: dict[str, Any], /
    ) -> models.OwnMaterial:
        """Make files a course of the learner's own."""

    def preview_own_material(
        self, caller: CallerT_contra, body: dict[str, Any], /
    ) -> models.MaterialPreview:
        """Show what some files would become."""

    def replace_own_material(
        self, caller: CallerT_contra, body: dict[str, Any], /, *, material_id: str
    ) -> models.OwnMaterial:
        """Put files in place of an own course's content."""

    def delete_own_material(
        self, caller: CallerT_contra, /, *, material_id: str
    ) -> models.OwnMaterialList:
        """Delete an own course, with the progress in it."""

    def rename_own_material(
        self, caller: CallerT_contra, body: models.OwnTitle, /, *, material_id: str
    ) -> models.OwnMaterial:
        """Rename an own course."""

    def find_own_entries(
        self, caller: CallerT_contra, body: models.OwnEntrySearch, /, *, material_id: str
    ) -> models.OwnEntries:
        """List the topics, goals and cards of an own course."""

    def mend_own_entry(
        self, caller: CallerT_contra, body: models.MendedEntry, /, *, material_id: str
    ) -> models.OwnMaterial:
        """Correct a topic, goal or card, which keeps its progress."""

    def remove_own_entry(
        self, caller: CallerT_contra, body: models.OwnEntryName, /, *, material_id: str
    ) -> models.OwnMaterial:
        """Delete a goal or card, or a topic or deck with all that it holds."""

    def list_curricula(self, /, *, lang: str | None) -> models.CurriculumList:
        """List the curricula to choose from."""

    def set_curriculum(
        self, caller: CallerT_contra, body: models.CurriculumChoice, /
    ) -> models.ChosenCurriculum:
        """Choose the curriculum."""

    def preview_setup(self, caller: CallerT_contra, body: models.SetupDraft, /) -> models.SetupForm:
        """Show the form that follows from a draft."""

    def save_setup(self, caller: CallerT_contra, body: models.Setup, /) -> models.Overview:
        """Save answers and scope together."""

    def set_scope(self, caller: CallerT_contra, body: models.ScopeChoice, /) -> models.Overview:
        """Set the scope."""

    def get_day(self, caller: CallerT_contra, /) -> models.LearnerDay:
        """Show the whole day, across all curricula."""

    def set_time_zone(
        self, caller: CallerT_contra, body: models.TimeZoneChoice, /
    ) -> models.LearnerDay:
        """Say in which time zone the learner's days begin."""

    def set_aside(self, caller: CallerT_contra, body: models.AsideChoice, /) -> models.LearnerDay:
        """Put a curriculum aside, or take it up again."""

    def delete_note(self, caller: CallerT_contra, body: models.NotesChoice, /) -> models.Overview:
        """Delete the coach's note on a goal."""

    def begin_detour(self, caller: CallerT_contra, body: models.DetourChoice, /) -> models.Overview:
        """Begin a check, a review, a rehearsal or a placement."""

    def end_detour(
        self, caller: CallerT_contra, body: models.GoalInCurriculum, /
    ) -> models.Overview:
        """Leave the check, review or placement of this goal or topic."""

    def assume_known(
        self, caller: CallerT_contra, body: models.GoalInCurriculum, /
    ) -> models.Overview:
        """Mark a goal or a topic as known."""

    def undo_assumptions(
        self, caller: CallerT_contra, body: models.GoalInCurriculum, /
    ) -> models.Overview:
        """Open the assumed goals of a goal or topic again."""

    def undo_placement(
        self, caller: CallerT_contra, body: models.PlacementChoice, /
    ) -> models.Overview:
        """Take back all that one placement has credited."""

    def set_deadline(
        self, caller: CallerT_contra, body: models.DeadlineChoice, /
    ) -> models.Overview:
        """Add a deadline, or change its date."""

    def remove_deadline(
        self, caller: CallerT_contra, body: models.DeadlineGoals, /
    ) -> models.Overview:
        """Remove the deadline of these goals."""


_ERRORS_1 = {
    "invalid_input": HttpError(400, "invalid_input"),
    "answer_is_empty": HttpError(400, "invalid_input"),
    "unknown_learner": HttpError(401, "unknown_learner"),
    "payload_too_large": HttpError(413, "payload_too_large"),
    "internal_error": HttpError(500, "internal_error"),
    "service_unavailable": HttpError(503, "service_unavailable"),
}
_ERRORS_2 = {
    "invalid_input": HttpError(400, "invalid_input"),
    "answer_is_empty": HttpError(400, "invalid_input"),
    "eligibility_not_confirmed": HttpError(403, "eligibility_not_confirmed"),
    "invalid_ticket": HttpError(403, "invalid_ticket"),
    "own_computer": HttpError(403, "own_computer"),
    "payload_too_large": HttpError(413, "payload_too_large"),
    "internal_error": HttpError(500, "internal_error"),
    "service_unavailable": HttpError(503, "service_unavailable"),
}
_ERRORS_3 = {
    "invalid_input": HttpError(400, "invalid_input"),
    "answer_is_empty": HttpError(400, "invalid_input"),
    "unknown_learner": HttpError(401, "unknown_learner"),
    "eligibility_not_confirmed": HttpError(403, "eligibility_not_confirmed"),
    "invalid_ticket": HttpError(403, "invalid_ticket"),
    "own_computer": HttpError(403, "own_computer"),
    "conflict": HttpError(409, "conflict"),
    "payload_too_large": HttpError(413, "payload_too_large"),
    "internal_error": HttpError(500, "internal_error"),
    "service_unavailable": HttpError(503, "service_unavailable"),
}
_ERRORS_4 = {
    "invalid_input": HttpError(400, "invalid_input"),
    "answer_is_empty": HttpError(400, "invalid_input"),
    "payload_too_large": HttpError(413, "payload_too_large"),
    "internal_error": HttpError(500, "internal_error"),
    "service_unavailable": HttpError(503, "service_unavailable"),
}
_ERRORS_5 = {
    "invalid_input": HttpError(400, "invalid_input"),
    "answer_is_empty": HttpError(400, "invalid_input"),
    "unknown_learner": HttpError(401, "unknown_learner"),
    "conflict": HttpError(409, "conflict"),
    "payload_too_large": HttpError(413, "payload_too_large"),
    "internal_error": HttpError(500, "internal_error"),
    "service_unavailable": HttpError(503, "service_unavailable"),
}
_ERRORS_6 = {
    "invalid_input": HttpError(400, "invalid_input"),
    "answer_is_empty": HttpError(400, "invalid_input"),
    "unknown_learner": HttpError(401, "unknown_learner"),
    "not_offered": HttpError(404, "not_found"),
    "conflict": HttpError(409, "conflict"),
    "payload_too_large": HttpError(413, "payload_too_large"),
    "internal_error": HttpError(500, "internal_error"),
    "service_unavailable": HttpError(503, "service_unavailable"),
}
_ERRORS_7 = {
    "invalid_input": HttpError(400, "invalid_input"),
    "answer_is_empty": HttpError(400, "invalid_input"),
    "eligibility_not_confirmed": HttpError(403, "eligibility_not_confirmed"),
    "invalid_ticket": HttpError(403, "invalid_ticket"),
    "own_computer": HttpError(403, "own_computer"),
    "unknown_learner": HttpError(404, "unknown_learner"),
    "conflict": HttpError(409, "conflict"),
    "payload_too_large": HttpError(413, "payload_too_large"),
    "internal_error": HttpError(500, "internal_error"),
    "service_unavailable": HttpError(503, "service_unavailable"),
}
_ERRORS_8 = {
    "invalid_input": HttpError(400, "invalid_input"),
    "answer_is_empty": HttpError(400, "invalid_input"),
    "eligibility_not_confirmed": HttpError(403, "eligibility_not_confirmed"),
    "invalid_ticket": HttpError(403, "invalid_ticket"),
    "own_computer": HttpError(403, "own_computer"),
    "unknown_learner": HttpError(404, "unknown_learner"),
    "payload_too_large": HttpError(413, "payload_too_large"),
    "internal_error": HttpError(500, "internal_error"),
    "service_unavailable": HttpError(503, "service_unavailable"),
}
_ERRORS_9 = {
    "invalid_input": HttpError(400, "invalid_input"),
    "answer_is_empty": HttpError(400, "invalid_input"),
    "unknown_learner": HttpError(401, "unknown_learner"),
    "eligibility_not_confirmed": HttpError(403, "eligibility_not_confirmed"),
    "invalid_ticket": HttpError(403, "invalid_ticket"),
    "own_computer": HttpError(403, "own_computer"),
    "not_offered": HttpError(404, "not_found"),
    "conflict": HttpError(409, "conflict"),
    "payload_too_large": HttpError(413, "payload_too_large"),
    "internal_error": HttpError(500, "internal_error"),
    "service_unavailable": HttpError(503, "service_unavailable"),
}
_ERRORS_10 = {
    "invalid_input": HttpError(400, "invalid_input"),
    "answer_is_empty": HttpError(400, "invalid_input"),
    "unknown_learner": HttpError(404, "unknown_learner"),
    "unknown_join_code": HttpError(404, "unknown_join_code"),
    "class_closed": HttpError(409, "class_closed"),
    "class_full": HttpError(409, "class_full"),
    "too_many_classes": HttpError(409, "too_many_classes"),
    "course_unavailable": HttpError(409, "course_unavailable"),
    "nickname_taken": HttpError(409, "nickname_taken"),
    "conflict": HttpError(409, "conflict"),
    "payload_too_large": HttpError(413, "payload_too_large"),
    "internal_error": HttpError(500, "internal_error"),
    "service_unavailable": HttpError(503, "service_unavailable"),
}
_ERRORS_11 = {
    "invalid_input": HttpError(400, "invalid_input"),
    "answer_is_empty": HttpError(400, "invalid_input"),
    "unknown_learner": HttpError(401, "unknown_learner"),
    "unknown_join_code": HttpError(404, "unknown_join_code"),
    "class_closed": HttpError(409, "class_closed"),
    "class_full": HttpError(409, "class_full"),
    "too_many_classes": HttpError(409, "too_many_classes"),
    "course_unavailable": HttpError(409, "course_unavailable"),
    "nickname_taken": HttpError(409, "nickname_taken"),
    "conflict": HttpError(409, "conflict"),
    "payload_too_large": HttpError(413, "payload_too_large"),
    "internal_error": HttpError(500, "internal_error"),
    "service_unavailable": HttpError(503, "service_unavailable"),
}
_ERRORS_12 = {
    "invalid_input": HttpError(400, "invalid_input"),
    "answer_is_empty": HttpError(400, "invalid_input"),
    "unknown_learner": HttpError(401, "unknown_learner"),
    "not_offered": HttpError(404, "not_found"),
    "class_closed": HttpError(409, "class_closed"),
    "class_full": HttpError(409, "class_full"),
    "too_many_classes": HttpError(409, "too_many_classes"),
    "course_unavailable": HttpError(409, "course_unavailable"),
    "nickname_taken": HttpError(409, "nickname_taken"),
    "conflict": HttpError(409, "conflict"),
    "payload_too_large": HttpError(413, "payload_too_large"),
    "internal_error": HttpError(500, "internal_error"),
    "service_unavailable": HttpError(503, "service_unavailable"),
}
_ERRORS_13 = {
    "invalid_input": HttpError(400, "invalid_input"),
    "answer_is_empty": HttpError(400, "invalid_input"),
    "unknown_learner": HttpError(401, "unknown_learner"),
    "not_offered": HttpError(404, "not_found"),
    "payload_too_large": HttpError(413, "payload_too_large"),
    "internal_error": HttpError(500, "internal_error"),
    "service_unavailable": HttpError(503, "service_unavailable"),
}
_ERRORS_14 = {
    "invalid_input": HttpError(400, "invalid_input"),
    "answer_is_empty": HttpError(400, "invalid_input"),
    "unknown_learner": HttpError(404, "unknown_learner"),
    "payload_too_large": HttpError(413, "payload_too_large"),
    "internal_error": HttpError(500, "internal_error"),
    "service_unavailable": HttpError(503, "service_unavailable"),
}

ROUTES: Sequence[Route[CockpitHandlers[Any]]] = (
    Route(
        operation_id="getOverview",
        handler="get_overview",
        method="GET",
        path="/api/ui/me",
        writes=False,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.Overview,
            400: models.Problem,
            401: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_1,
        invoke=lambda handlers, caller, parameters, body: handlers.get_overview(
            caller,
        ),
    ),
    Route(
        operation_id="deleteLearner",
        handler="delete_learner",
        method="DELETE",
        path="/api/ui/me",
        writes=True,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue="transfers",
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
        errors=_ERRORS_1,
        invoke=lambda handlers, caller, parameters, body: handlers.delete_learner(
            caller,
        ),
    ),
    Route(
        operation_id="createLearner",
        handler="create_learner",
        method="POST",
        path="/api/ui/learners",
        writes=True,
        has_caller=False,
        parameters={"properties": {}, "required": []},
        body_schema="IdChoice",
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=("new_learners",),
        responses={
            200: models.NewLearner,
            400: models.Problem,
            403: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_2,
        invoke=lambda handlers, caller, parameters, body: handlers.create_learner(
            models.IdChoice.model_validate(body),
        ),
    ),
    Route(
        operation_id="logInOwner",
        handler="log_in_owner",
        method="POST",
        path="/api/ui/owner/login",
        writes=False,
        has_caller=False,
        parameters={"properties": {}, "required": []},
        body_schema="OwnerTicket",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.OwnerLogin,
            400: models.Problem,
            403: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_2,
        invoke=lambda handlers, caller, parameters, body: handlers.log_in_owner(
            models.OwnerTicket.model_validate(body),
        ),
    ),
    Route(
        operation_id="openCockpit",
        handler="open_cockpit",
        method="POST",
        path="/api/ui/owner/open",
        writes=False,
        has_caller=False,
        parameters={"properties": {}, "required": []},
        body_schema="CockpitLink",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.OpenedCockpit,
            400: models.Problem,
            403: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_2,
        invoke=lambda handlers, caller, parameters, body: handlers.open_cockpit(
            models.CockpitLink.model_validate(body),
        ),
    ),
    Route(
        operation_id="getAccount",
        handler="get_account",
        method="GET",
        path="/api/ui/me/account",
        writes=False,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.Account,
            400: models.Problem,
            401: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_1,
        invoke=lambda handlers, caller, parameters, body: handlers.get_account(
            caller,
        ),
    ),
    Route(
        operation_id="revokeSessions",
        handler="revoke_sessions",
        method="POST",
        path="/api/ui/me/sessions/revoke",
        writes=True,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema="Revocation",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.Account,
            400: models.Problem,
            401: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_1,
        invoke=lambda handlers, caller, parameters, body: handlers.revoke_sessions(
            caller,
            models.Revocation.model_validate(body),
        ),
    ),
    Route(
        operation_id="replaceId",
        handler="replace_id",
        method="POST",
        path="/api/ui/me/id/replace",
        writes=True,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema="IdChoice",
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.NewLearner,
            400: models.Problem,
            401: models.Problem,
            403: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_3,
        invoke=lambda handlers, caller, parameters, body: handlers.replace_id(
            caller,
            models.IdChoice.model_validate(body),
        ),
    ),
    Route(
        operation_id="makeQrCode",
        handler="make_qr_code",
        method="POST",
        path="/api/ui/qr-code",
        writes=False,
        has_caller=False,
        parameters={"properties": {}, "required": []},
        body_schema="QrCodeRequest",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.QrCode,
            400: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_4,
        invoke=lambda handlers, caller, parameters, body: handlers.make_qr_code(
            models.QrCodeRequest.model_validate(body),
        ),
    ),
    Route(
        operation_id="exportLearnerV2",
        handler="export_learner_v2",
        method="GET",
        path="/api/ui/me/export/v2",
        writes=False,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue="transfers",
        quotas=(),
        responses={
            200: models.LearnerExportV2,
            400: models.Problem,
            401: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_1,
        invoke=lambda handlers, caller, parameters, body: handlers.export_learner_v2(
            caller,
        ),
    ),
    Route(
        operation_id="exportLearnerV3",
        handler="export_learner_v3",
        method="GET",
        path="/api/ui/me/export/v3",
        writes=False,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue="transfers",
        quotas=(),
        responses={
            200: models.LearnerExportV3,
            400: models.Problem,
            401: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_1,
        invoke=lambda handlers, caller, parameters, body: handlers.export_learner_v3(
            caller,
        ),
    ),
    Route(
        operation_id="importLearner",
        handler="import_learner",
        method="POST",
        path="/api/ui/me/import",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {"course": {"type": "string", "enum": ["file", "own"]}},
            "required": [],
        },
        body_schema="LearnerImport",
        body_required=True,
        max_body_bytes=67108864,
        queue="transfers",
        quotas=("imports", "imported_mb"),
        responses={
            200: models.ImportReceipt,
            400: models.Problem,
            401: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_5,
        invoke=lambda handlers, caller, parameters, body: handlers.import_learner(
            caller,
            body,
            course=parameters.get("course"),
        ),
    ),
    Route(
        operation_id="getRound",
        handler="get_round",
        method="GET",
        path="/api/ui/me/round",
        writes=False,
        has_caller=True,
        parameters={
            "properties": {
                "goalId": {"type": "string", "minLength": 1},
                "cardId": {"type": "string", "minLength": 1},
                "newCards": {"type": "string", "pattern": "^[0-9]{1,6}$"},
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.Round,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_6,
        invoke=lambda handlers, caller, parameters, body: handlers.get_round(
            caller,
            goal_id=parameters.get("goalId"),
            card_id=parameters.get("cardId"),
            new_cards=parameters.get("newCards"),
        ),
    ),
    Route(
        operation_id="rateCard",
        handler="rate_card",
        method="POST",
        path="/api/ui/me/round",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "reply": {"type": "string", "enum": ["deck", "day"]},
                "newCards": {"type": "string", "pattern": "^[0-9]{1,6}$"},
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="RoundRating",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.Round,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_6,
        invoke=lambda handlers, caller, parameters, body: handlers.rate_card(
            caller,
            models.RoundRating.model_validate(body),
            reply=parameters.get("reply"),
            new_cards=parameters.get("newCards"),
        ),
    ),
    Route(
        operation_id="undoRating",
        handler="undo_rating",
        method="POST",
        path="/api/ui/me/round/undo",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "reply": {"type": "string", "enum": ["deck", "day"]},
                "newCards": {"type": "string", "pattern": "^[0-9]{1,6}$"},
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="RatingChoice",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.Round,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_6,
        invoke=lambda handlers, caller, parameters, body: handlers.undo_rating(
            caller,
            models.RatingChoice.model_validate(body),
            reply=parameters.get("reply"),
            new_cards=parameters.get("newCards"),
        ),
    ),
    Route(
        operation_id="launchOpenai",
        handler="launch_openai",
        method="POST",
        path="/api/ui/learners/{skillpilotId}/openai/v1/launch",
        writes=True,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema="LaunchRequest",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.Launch,
            400: models.Problem,
            403: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_7,
        invoke=lambda handlers, caller, parameters, body: handlers.launch_openai(
            caller,
            models.LaunchRequest.model_validate(body),
        ),
    ),
    Route(
        operation_id="launchClaude",
        handler="launch_claude",
        method="POST",
        path="/api/ui/learners/{skillpilotId}/claude/v1/launch",
        writes=True,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema="LaunchRequest",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.Launch,
            400: models.Problem,
            403: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_7,
        invoke=lambda handlers, caller, parameters, body: handlers.launch_claude(
            caller,
            models.LaunchRequest.model_validate(body),
        ),
    ),
    Route(
        operation_id="startVisibleChat",
        handler="start_visible_chat",
        method="POST",
        path="/api/ui/learners/{skillpilotId}/visible-chat-start",
        writes=True,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema="GptStartRequest",
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.VisibleChatStart,
            400: models.Problem,
            403: models.Problem,
            404: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_8,
        invoke=lambda handlers, caller, parameters, body: handlers.start_visible_chat(
            caller,
            models.GptStartRequest.model_validate(body),
        ),
    ),
    Route(
        operation_id="startChatWithCode",
        handler="start_chat_with_code",
        method="POST",
        path="/api/ui/learners/{skillpilotId}/chat-start",
        writes=True,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema="GptStartRequest",
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.CodeChatStart,
            400: models.Problem,
            403: models.Problem,
            404: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_8,
        invoke=lambda handlers, caller, parameters, body: handlers.start_chat_with_code(
            caller,
            models.GptStartRequest.model_validate(body),
        ),
    ),
    Route(
        operation_id="endChats",
        handler="end_chats",
        method="POST",
        path="/api/ui/chats/end",
        writes=True,
        has_caller=False,
        parameters={"properties": {}, "required": []},
        body_schema="ChatStarts",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.Done,
            400: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_4,
        invoke=lambda handlers, caller, parameters, body: handlers.end_chats(
            models.ChatStarts.model_validate(body),
        ),
    ),
    Route(
        operation_id="getSite",
        handler="get_site",
        method="GET",
        path="/api/ui/site",
        writes=False,
        has_caller=False,
        parameters={"properties": {"lang": {"type": "string"}}, "required": []},
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.Site,
            400: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_4,
        invoke=lambda handlers, caller, parameters, body: handlers.get_site(
            lang=parameters.get("lang"),
        ),
    ),
    Route(
        operation_id="launchOpen",
        handler="launch_open",
        method="POST",
        path="/api/ui/me/open/v1/launch",
        writes=True,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema="LaunchRequest",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.OpenLaunch,
            400: models.Problem,
            401: models.Problem,
            403: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_9,
        invoke=lambda handlers, caller, parameters, body: handlers.launch_open(
            caller,
            models.LaunchRequest.model_validate(body),
        ),
    ),
    Route(
        operation_id="previewClass",
        handler="preview_class",
        method="POST",
        path="/api/ui/classes/preview",
        writes=False,
        has_caller=False,
        parameters={
            "properties": {"lang": {"type": "string", "enum": ["de", "en"]}},
            "required": [],
        },
        body_schema="JoinCode",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=("join_code_guesses",),
        responses={
            200: models.ClassPreview,
            400: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_10,
        invoke=lambda handlers, caller, parameters, body: handlers.preview_class(
            models.JoinCode.model_validate(body),
            lang=parameters.get("lang"),
        ),
    ),
    Route(
        operation_id="previewJoining",
        handler="preview_joining",
        method="POST",
        path="/api/ui/me/classes/preview",
        writes=False,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="JoinCode",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=("join_code_guesses",),
        responses={
            200: models.ClassPreview,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_11,
        invoke=lambda handlers, caller, parameters, body: handlers.preview_joining(
            caller,
            models.JoinCode.model_validate(body),
        ),
    ),
    Route(
        operation_id="joinClass",
        handler="join_class",
        method="POST",
        path="/api/ui/me/classes/join",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="Joining",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=("join_code_guesses",),
        responses={
            200: models.Membership,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_11,
        invoke=lambda handlers, caller, parameters, body: handlers.join_class(
            caller,
            models.Joining.model_validate(body),
        ),
    ),
    Route(
        operation_id="previewRecovery",
        handler="preview_recovery",
        method="POST",
        path="/api/ui/classes/recovery/preview",
        writes=False,
        has_caller=False,
        parameters={
            "properties": {"lang": {"type": "string", "enum": ["de", "en"]}},
            "required": [],
        },
        body_schema="RecoveryCode",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=("join_code_guesses",),
        responses={
            200: models.Seat,
            400: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_10,
        invoke=lambda handlers, caller, parameters, body: handlers.preview_recovery(
            models.RecoveryCode.model_validate(body),
            lang=parameters.get("lang"),
        ),
    ),
    Route(
        operation_id="recoverSeat",
        handler="recover_seat",
        method="POST",
        path="/api/ui/me/classes/recovery",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="RecoveryCode",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=("join_code_guesses",),
        responses={
            200: models.Membership,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_11,
        invoke=lambda handlers, caller, parameters, body: handlers.recover_seat(
            caller,
            models.RecoveryCode.model_validate(body),
        ),
    ),
    Route(
        operation_id="listMyClasses",
        handler="list_my_classes",
        method="GET",
        path="/api/ui/me/classes",
        writes=False,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.Memberships,
            400: models.Problem,
            401: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_1,
        invoke=lambda handlers, caller, parameters, body: handlers.list_my_classes(
            caller,
        ),
    ),
    Route(
        operation_id="setNickname",
        handler="set_nickname",
        method="PUT",
        path="/api/ui/me/classes/nickname",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="NicknameChoice",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.Membership,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_12,
        invoke=lambda handlers, caller, parameters, body: handlers.set_nickname(
            caller,
            models.NicknameChoice.model_validate(body),
        ),
    ),
    Route(
        operation_id="switchToClassCourse",
        handler="switch_to_class_course",
        method="POST",
        path="/api/ui/me/classes/course",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="ClassChoice",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.Membership,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_6,
        invoke=lambda handlers, caller, parameters, body: handlers.switch_to_class_course(
            caller,
            models.ClassChoice.model_validate(body),
        ),
    ),
    Route(
        operation_id="confirmClassNotice",
        handler="confirm_class_notice",
        method="POST",
        path="/api/ui/me/classes/notice",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="ClassChoice",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.Membership,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_13,
        invoke=lambda handlers, caller, parameters, body: handlers.confirm_class_notice(
            caller,
            models.ClassChoice.model_validate(body),
        ),
    ),
    Route(
        operation_id="leaveClass",
        handler="leave_class",
        method="POST",
        path="/api/ui/me/classes/leave",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="ClassChoice",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.Memberships,
            400: models.Problem,
            401: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_1,
        invoke=lambda handlers, caller, parameters, body: handlers.leave_class(
            caller,
            models.ClassChoice.model_validate(body),
        ),
    ),
    Route(
        operation_id="getExam",
        handler="get_exam",
        method="GET",
        path="/api/ui/me/exam",
        writes=False,
        has_caller=True,
        parameters={
            "properties": {
                "goalId": {"type": "string", "minLength": 1},
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": ["goalId"],
        },
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.Exam,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_6,
        invoke=lambda handlers, caller, parameters, body: handlers.get_exam(
            caller,
            goal_id=parameters.get("goalId", ""),
        ),
    ),
    Route(
        operation_id="handInExam",
        handler="hand_in_exam",
        method="POST",
        path="/api/ui/me/exam/hand-in",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="ExamAnswer",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.HandIn,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_6,
        invoke=lambda handlers, caller, parameters, body: handlers.hand_in_exam(
            caller,
            models.ExamAnswer.model_validate(body),
        ),
    ),
    Route(
        operation_id="handInOnPaper",
        handler="hand_in_on_paper",
        method="POST",
        path="/api/ui/me/exam/on-paper",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="ExamOnPaper",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.HandIn,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_6,
        invoke=lambda handlers, caller, parameters, body: handlers.hand_in_on_paper(
            caller,
            models.ExamOnPaper.model_validate(body),
        ),
    ),
    Route(
        operation_id="listExamAnswers",
        handler="list_exam_answers",
        method="GET",
        path="/api/ui/me/exam-answers",
        writes=False,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.KeptAnswers,
            400: models.Problem,
            401: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_1,
        invoke=lambda handlers, caller, parameters, body: handlers.list_exam_answers(
            caller,
        ),
    ),
    Route(
        operation_id="deleteExamAnswer",
        handler="delete_exam_answer",
        method="POST",
        path="/api/ui/me/exam-answers/delete",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="AttemptChoice",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.KeptAnswers,
            400: models.Problem,
            401: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_1,
        invoke=lambda handlers, caller, parameters, body: handlers.delete_exam_answer(
            caller,
            models.AttemptChoice.model_validate(body),
        ),
    ),
    Route(
        operation_id="nextExercise",
        handler="next_exercise",
        method="POST",
        path="/api/ui/me/exercises/next",
        writes=False,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="GoalInCurriculum",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.NextExercise,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_6,
        invoke=lambda handlers, caller, parameters, body: handlers.next_exercise(
            caller,
            models.GoalInCurriculum.model_validate(body),
        ),
    ),
    Route(
        operation_id="previewAnswer",
        handler="preview_answer",
        method="POST",
        path="/api/ui/me/exercises/preview",
        writes=False,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="TypedAnswer",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.AnswerPreview,
            400: models.Problem,
            401: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_1,
        invoke=lambda handlers, caller, parameters, body: handlers.preview_answer(
            caller,
            models.TypedAnswer.model_validate(body),
        ),
    ),
    Route(
        operation_id="answerExercise",
        handler="answer_exercise",
        method="POST",
        path="/api/ui/me/exercises/answer",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="ExerciseAnswer",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.MarkedAnswer,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_6,
        invoke=lambda handlers, caller, parameters, body: handlers.answer_exercise(
            caller,
            models.ExerciseAnswer.model_validate(body),
        ),
    ),
    Route(
        operation_id="takeHint",
        handler="take_hint",
        method="POST",
        path="/api/ui/me/exercises/hint",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="HintChoice",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.Hints,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_6,
        invoke=lambda handlers, caller, parameters, body: handlers.take_hint(
            caller,
            models.HintChoice.model_validate(body),
        ),
    ),
    Route(
        operation_id="showSolution",
        handler="show_solution",
        method="POST",
        path="/api/ui/me/exercises/solution",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="ExerciseChoice",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.ShownSolution,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_6,
        invoke=lambda handlers, caller, parameters, body: handlers.show_solution(
            caller,
            models.ExerciseChoice.model_validate(body),
        ),
    ),
    Route(
        operation_id="flagExercise",
        handler="flag_exercise",
        method="POST",
        path="/api/ui/me/exercises/flag",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="ExerciseFlag",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.ExerciseProgress,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_6,
        invoke=lambda handlers, caller, parameters, body: handlers.flag_exercise(
            caller,
            models.ExerciseFlag.model_validate(body),
        ),
    ),
    Route(
        operation_id="judgeGoal",
        handler="judge_goal",
        method="POST",
        path="/api/ui/me/exercises/judge",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="OwnJudgement",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.ExerciseProgress,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_6,
        invoke=lambda handlers, caller, parameters, body: handlers.judge_goal(
            caller,
            models.OwnJudgement.model_validate(body),
        ),
    ),
    Route(
        operation_id="listKeptExercises",
        handler="list_kept_exercises",
        method="GET",
        path="/api/ui/me/exercises/kept",
        writes=False,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.KeptExercises,
            400: models.Problem,
            401: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_5,
        invoke=lambda handlers, caller, parameters, body: handlers.list_kept_exercises(
            caller,
        ),
    ),
    Route(
        operation_id="deleteTypedAnswers",
        handler="delete_typed_answers",
        method="POST",
        path="/api/ui/me/exercises/kept/delete",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="TypedAnswersChoice",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.KeptExercises,
            400: models.Problem,
            401: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_5,
        invoke=lambda handlers, caller, parameters, body: handlers.delete_typed_answers(
            caller,
            models.TypedAnswersChoice.model_validate(body),
        ),
    ),
    Route(
        operation_id="setActiveGoal",
        handler="set_active_goal",
        method="PUT",
        path="/api/ui/me/active-goal",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="GoalChoice",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.Overview,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_6,
        invoke=lambda handlers, caller, parameters, body: handlers.set_active_goal(
            caller,
            models.GoalChoice.model_validate(body),
        ),
    ),
    Route(
        operation_id="undoMastery",
        handler="undo_mastery",
        method="POST",
        path="/api/ui/me/mastery/undo",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="GoalChoice",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.Overview,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_6,
        invoke=lambda handlers, caller, parameters, body: handlers.undo_mastery(
            caller,
            models.GoalChoice.model_validate(body),
        ),
    ),
    Route(
        operation_id="getAreas",
        handler="get_areas",
        method="GET",
        path="/api/ui/me/areas",
        writes=False,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.Areas,
            400: models.Problem,
            401: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_1,
        invoke=lambda handlers, caller, parameters, body: handlers.get_areas(
            caller,
        ),
    ),
    Route(
        operation_id="listGoals",
        handler="list_goals",
        method="POST",
        path="/api/ui/me/goals/list",
        writes=False,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="GoalListing",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.GoalPage,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_6,
        invoke=lambda handlers, caller, parameters, body: handlers.list_goals(
            caller,
            models.GoalListing.model_validate(body),
        ),
    ),
    Route(
        operation_id="searchGoals",
        handler="search_goals",
        method="POST",
        path="/api/ui/me/goals/search",
        writes=False,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="GoalSearch",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.GoalPage,
            400: models.Problem,
            401: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_5,
        invoke=lambda handlers, caller, parameters, body: handlers.search_goals(
            caller,
            models.GoalSearch.model_validate(body),
        ),
    ),
    Route(
        operation_id="getGoal",
        handler="get_goal",
        method="GET",
        path="/api/ui/me/goal",
        writes=False,
        has_caller=True,
        parameters={
            "properties": {
                "goalId": {"type": "string", "minLength": 1},
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": ["goalId"],
        },
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.GoalDetail,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_6,
        invoke=lambda handlers, caller, parameters, body: handlers.get_goal(
            caller,
            goal_id=parameters.get("goalId", ""),
        ),
    ),
    Route(
        operation_id="getHistory",
        handler="get_history",
        method="GET",
        path="/api/ui/me/history",
        writes=False,
        has_caller=True,
        parameters={
            "properties": {"curriculumId": {"type": "string", "minLength": 1, "maxLength": 255}},
            "required": [],
        },
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.History,
            400: models.Problem,
            401: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_1,
        invoke=lambda handlers, caller, parameters, body: handlers.get_history(
            caller,
        ),
    ),
    Route(
        operation_id="listOwnMaterials",
        handler="list_own_materials",
        method="GET",
        path="/api/ui/me/materials",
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
            200: models.OwnMaterialList,
            400: models.Problem,
            401: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_1,
        invoke=lambda handlers, caller, parameters, body: handlers.list_own_materials(
            caller,
        ),
    ),
    Route(
        operation_id="publishOwnMaterial",
        handler="publish_own_material",
        method="POST",
        path="/api/ui/me/materials",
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
        quotas=("imports",),
        responses={
            200: models.OwnMaterial,
            400: models.Problem,
            401: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_5,
        invoke=lambda handlers, caller, parameters, body: handlers.publish_own_material(
            caller,
            body,
        ),
    ),
    Route(
        operation_id="previewOwnMaterial",
        handler="preview_own_material",
        method="POST",
        path="/api/ui/me/materials/preview",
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
        quotas=("imports",),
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
        errors=_ERRORS_6,
        invoke=lambda handlers, caller, parameters, body: handlers.preview_own_material(
            caller,
            body,
        ),
    ),
    Route(
        operation_id="replaceOwnMaterial",
        handler="replace_own_material",
        method="PUT",
        path="/api/ui/me/materials/{materialId}",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "materialId": {"type": "string", "minLength": 1, "maxLength": 255},
                "lang": {"type": "string", "enum": ["de", "en"]},
            },
            "required": ["materialId"],
        },
        body_schema="MaterialReplacement",
        body_required=True,
        max_body_bytes=100663296,
        queue="uploads",
        quotas=("imports",),
        responses={
            200: models.OwnMaterial,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_6,
        invoke=lambda handlers, caller, parameters, body: handlers.replace_own_material(
            caller,
            body,
            material_id=parameters.get("materialId", ""),
        ),
    ),
    Route(
        operation_id="deleteOwnMaterial",
        handler="delete_own_material",
        method="DELETE",
        path="/api/ui/me/materials/{materialId}",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "materialId": {"type": "string", "minLength": 1, "maxLength": 255},
                "lang": {"type": "string", "enum": ["de", "en"]},
            },
            "required": ["materialId"],
        },
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.OwnMaterialList,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_13,
        invoke=lambda handlers, caller, parameters, body: handlers.delete_own_material(
            caller,
            material_id=parameters.get("materialId", ""),
        ),
    ),
    Route(
        operation_id="renameOwnMaterial",
        handler="rename_own_material",
        method="PUT",
        path="/api/ui/me/materials/{materialId}/title",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "materialId": {"type": "string", "minLength": 1, "maxLength": 255},
                "lang": {"type": "string", "enum": ["de", "en"]},
            },
            "required": ["materialId"],
        },
        body_schema="OwnTitle",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.OwnMaterial,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_6,
        invoke=lambda handlers, caller, parameters, body: handlers.rename_own_material(
            caller,
            models.OwnTitle.model_validate(body),
            material_id=parameters.get("materialId", ""),
        ),
    ),
    Route(
        operation_id="findOwnEntries",
        handler="find_own_entries",
        method="POST",
        path="/api/ui/me/materials/{materialId}/entries",
        writes=False,
        has_caller=True,
        parameters={
            "properties": {
                "materialId": {"type": "string", "minLength": 1, "maxLength": 255},
                "lang": {"type": "string", "enum": ["de", "en"]},
            },
            "required": ["materialId"],
        },
        body_schema="OwnEntrySearch",
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.OwnEntries,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_13,
        invoke=lambda handlers, caller, parameters, body: handlers.find_own_entries(
            caller,
            models.OwnEntrySearch.model_validate(body),
            material_id=parameters.get("materialId", ""),
        ),
    ),
    Route(
        operation_id="mendOwnEntry",
        handler="mend_own_entry",
        method="PUT",
        path="/api/ui/me/materials/{materialId}/entries",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "materialId": {"type": "string", "minLength": 1, "maxLength": 255},
                "lang": {"type": "string", "enum": ["de", "en"]},
            },
            "required": ["materialId"],
        },
        body_schema="MendedEntry",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.OwnMaterial,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_6,
        invoke=lambda handlers, caller, parameters, body: handlers.mend_own_entry(
            caller,
            models.MendedEntry.model_validate(body),
            material_id=parameters.get("materialId", ""),
        ),
    ),
    Route(
        operation_id="removeOwnEntry",
        handler="remove_own_entry",
        method="POST",
        path="/api/ui/me/materials/{materialId}/entries/remove",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "materialId": {"type": "string", "minLength": 1, "maxLength": 255},
                "lang": {"type": "string", "enum": ["de", "en"]},
            },
            "required": ["materialId"],
        },
        body_schema="OwnEntryName",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.OwnMaterial,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_6,
        invoke=lambda handlers, caller, parameters, body: handlers.remove_own_entry(
            caller,
            models.OwnEntryName.model_validate(body),
            material_id=parameters.get("materialId", ""),
        ),
    ),
    Route(
        operation_id="listCurricula",
        handler="list_curricula",
        method="GET",
        path="/api/ui/curricula",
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
            200: models.CurriculumList,
            400: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_4,
        invoke=lambda handlers, caller, parameters, body: handlers.list_curricula(
            lang=parameters.get("lang"),
        ),
    ),
    Route(
        operation_id="setCurriculum",
        handler="set_curriculum",
        method="PUT",
        path="/api/ui/learners/{skillpilotId}/curriculum",
        writes=True,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema="CurriculumChoice",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.ChosenCurriculum,
            400: models.Problem,
            404: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_14,
        invoke=lambda handlers, caller, parameters, body: handlers.set_curriculum(
            caller,
            models.CurriculumChoice.model_validate(body),
        ),
    ),
    Route(
        operation_id="previewSetup",
        handler="preview_setup",
        method="POST",
        path="/api/ui/me/setup/preview",
        writes=False,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="SetupDraft",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.SetupForm,
            400: models.Problem,
            401: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_5,
        invoke=lambda handlers, caller, parameters, body: handlers.preview_setup(
            caller,
            models.SetupDraft.model_validate(body),
        ),
    ),
    Route(
        operation_id="saveSetup",
        handler="save_setup",
        method="PUT",
        path="/api/ui/me/setup",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="Setup",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.Overview,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_6,
        invoke=lambda handlers, caller, parameters, body: handlers.save_setup(
            caller,
            models.Setup.model_validate(body),
        ),
    ),
    Route(
        operation_id="setScope",
        handler="set_scope",
        method="PUT",
        path="/api/ui/me/scope",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="ScopeChoice",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.Overview,
            400: models.Problem,
            401: models.Problem,
            404: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_6,
        invoke=lambda handlers, caller, parameters, body: handlers.set_scope(
            caller,
            models.ScopeChoice.model_validate(body),
        ),
    ),
    Route(
        operation_id="getDay",
        handler="get_day",
        method="GET",
        path="/api/ui/me/day",
        writes=False,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.LearnerDay,
            400: models.Problem,
            401: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_1,
        invoke=lambda handlers, caller, parameters, body: handlers.get_day(
            caller,
        ),
    ),
    Route(
        operation_id="setTimeZone",
        handler="set_time_zone",
        method="PUT",
        path="/api/ui/me/time-zone",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {"lang": {"type": "string", "enum": ["de", "en"]}},
            "required": [],
        },
        body_schema="TimeZoneChoice",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.LearnerDay,
            400: models.Problem,
            401: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_1,
        invoke=lambda handlers, caller, parameters, body: handlers.set_time_zone(
            caller,
            models.TimeZoneChoice.model_validate(body),
        ),
    ),
    Route(
        operation_id="setAside",
        handler="set_aside",
        method="PUT",
        path="/api/ui/me/aside",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="AsideChoice",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.LearnerDay,
            400: models.Problem,
            401: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_5,
        invoke=lambda handlers, caller, parameters, body: handlers.set_aside(
            caller,
            models.AsideChoice.model_validate(body),
        ),
    ),
    Route(
        operation_id="deleteNote",
        handler="delete_note",
        method="POST",
        path="/api/ui/me/notes/delete",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="NotesChoice",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.Overview,
            400: models.Problem,
            401: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_5,
        invoke=lambda handlers, caller, parameters, body: handlers.delete_note(
            caller,
            models.NotesChoice.model_validate(body),
        ),
    ),
    Route(
        operation_id="beginDetour",
        handler="begin_detour",
        method="PUT",
        path="/api/ui/me/detour",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="DetourChoice",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.Overview,
            400: models.Problem,
            401: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_5,
        invoke=lambda handlers, caller, parameters, body: handlers.begin_detour(
            caller,
            models.DetourChoice.model_validate(body),
        ),
    ),
    Route(
        operation_id="endDetour",
        handler="end_detour",
        method="POST",
        path="/api/ui/me/detour/end",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="GoalInCurriculum",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.Overview,
            400: models.Problem,
            401: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_5,
        invoke=lambda handlers, caller, parameters, body: handlers.end_detour(
            caller,
            models.GoalInCurriculum.model_validate(body),
        ),
    ),
    Route(
        operation_id="assumeKnown",
        handler="assume_known",
        method="POST",
        path="/api/ui/me/assumptions",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="GoalInCurriculum",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.Overview,
            400: models.Problem,
            401: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_5,
        invoke=lambda handlers, caller, parameters, body: handlers.assume_known(
            caller,
            models.GoalInCurriculum.model_validate(body),
        ),
    ),
    Route(
        operation_id="undoAssumptions",
        handler="undo_assumptions",
        method="POST",
        path="/api/ui/me/assumptions/undo",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="GoalInCurriculum",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.Overview,
            400: models.Problem,
            401: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_5,
        invoke=lambda handlers, caller, parameters, body: handlers.undo_assumptions(
            caller,
            models.GoalInCurriculum.model_validate(body),
        ),
    ),
    Route(
        operation_id="undoPlacement",
        handler="undo_placement",
        method="POST",
        path="/api/ui/me/placements/undo",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="PlacementChoice",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.Overview,
            400: models.Problem,
            401: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_5,
        invoke=lambda handlers, caller, parameters, body: handlers.undo_placement(
            caller,
            models.PlacementChoice.model_validate(body),
        ),
    ),
    Route(
        operation_id="setDeadline",
        handler="set_deadline",
        method="PUT",
        path="/api/ui/me/deadline",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="DeadlineChoice",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.Overview,
            400: models.Problem,
            401: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_5,
        invoke=lambda handlers, caller, parameters, body: handlers.set_deadline(
            caller,
            models.DeadlineChoice.model_validate(body),
        ),
    ),
    Route(
        operation_id="removeDeadline",
        handler="remove_deadline",
        method="POST",
        path="/api/ui/me/deadline/remove",
        writes=True,
        has_caller=True,
        parameters={
            "properties": {
                "lang": {"type": "string", "enum": ["de", "en"]},
                "curriculumId": {"type": "string", "minLength": 1, "maxLength": 255},
            },
            "required": [],
        },
        body_schema="DeadlineGoals",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.Overview,
            400: models.Problem,
            401: models.Problem,
            409: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        errors=_ERRORS_5,
        invoke=lambda handlers, caller, parameters, body: handlers.remove_deadline(
            caller,
            models.DeadlineGoals.model_validate(body),
        ),
    ),
)
