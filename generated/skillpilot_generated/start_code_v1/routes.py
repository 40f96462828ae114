# Generated from contracts/ by `python -m codegen generate`. Do not edit.
"""The operations: what a surface must implement, and the table that dispatches to it."""

from collections.abc import Sequence
from typing import Any, Protocol, TypeVar

from skillpilot_generated.start_code_v1 import models
from skillpilot_generated.wire import HttpError, Route

CallerT_contra = TypeVar("CallerT_contra", contravariant=True)
HostT_contra = TypeVar("HostT_contra", contravariant=True)
"""The GPT itself, as the caller of an operation that is about no known learner."""


class StartCodeHandlers(Protocol[CallerT_contra, HostT_contra]):
    def redeem_start_code(
        self, caller: HostT_contra, body: models.RedeemRequest, /
    ) -> models.RedeemResponse:
        """Redeem a start code."""

    def get_learner_state(self, caller: CallerT_contra, /) -> models.LearnerState:
        """Load the learning state."""

    def set_curriculum(
        self, caller: CallerT_contra, body: models.CurriculumRequest, /
    ) -> models.LearnerState:
        """Choose the curriculum."""

    def set_personalization(
        self, caller: CallerT_contra, body: models.PersonalizationRequest, /
    ) -> models.LearnerState:
        """Answer setup questions."""

    def set_scope(
        self, caller: CallerT_contra, body: models.ScopeRequest, /
    ) -> models.LearnerState:
        """Set the topics to learn."""

    def set_active_goal(
        self, caller: CallerT_contra, body: models.ActiveGoalRequest, /
    ) -> models.LearnerState:
        """Start a goal."""

    def set_mastery(
        self, caller: CallerT_contra, body: models.MasteryRequest, /
    ) -> models.MasteryResponse:
        """Save the active goal as mastered."""

    def start_verified_recall(
        self, caller: CallerT_contra, body: models.RecallStartRequest, /
    ) -> models.RecallPrompt:
        """Get flashcards to test."""

    def get_verified_recall_answer(
        self, caller: CallerT_contra, body: models.RecallAnswerRequest, /
    ) -> models.RecallAnswer:
        """Get a flashcard's answer."""

    def record_verified_recall_result(
        self, caller: CallerT_contra, body: models.RecallResultRequest, /
    ) -> models.RecallResult:
        """Save a flashcard result."""

    def get_exam_evaluation(
        self, caller: CallerT_contra, body: models.ExamEvaluationRequest, /
    ) -> models.ExamEvaluation:
        """Get the exam's solution and rubric."""

    def list_landscapes(self, caller: HostT_contra, /) -> models.LandscapeList:
        """List the curricula."""


_ERRORS_1 = {
    "invalid_input": HttpError(400, "invalid_input"),
    "curriculum_needed": HttpError(400, "curriculum_needed"),
    "one_goal_needed": HttpError(400, "one_goal_needed"),
    "start_code_blank": HttpError(400, "start_code_unknown"),
    "invalid_action_key": HttpError(401, "invalid_action_key"),
    "invalid_chat_session": HttpError(401, "invalid_chat_session"),
    "chat_session_expired": HttpError(401, "chat_session_expired"),
    "start_code_unknown": HttpError(404, "start_code_unknown"),
    "conflict": HttpError(409, "conflict"),
    "start_code_used": HttpError(409, "start_code_used"),
    "start_code_expired": HttpError(410, "start_code_expired"),
    "not_a_memory_goal": HttpError(400, "conflict"),
    "unknown_curriculum": HttpError(404, "invalid_input"),
    "unknown_goal": HttpError(404, "invalid_input"),
    "memory_goal_needs_cards": HttpError(409, "invalid_input"),
    "payload_too_large": HttpError(413, "payload_too_large"),
    "internal_error": HttpError(500, "internal_error"),
    "service_unavailable": HttpError(503, "service_unavailable"),
}
_ERRORS_2 = {
    "invalid_input": HttpError(400, "invalid_input"),
    "curriculum_needed": HttpError(400, "curriculum_needed"),
    "one_goal_needed": HttpError(400, "one_goal_needed"),
    "start_code_blank": HttpError(400, "start_code_unknown"),
    "invalid_action_key": HttpError(401, "invalid_action_key"),
    "invalid_chat_session": HttpError(401, "invalid_chat_session"),
    "chat_session_expired": HttpError(401, "chat_session_expired"),
    "not_a_memory_goal": HttpError(400, "conflict"),
    "payload_too_large": HttpError(413, "payload_too_large"),
    "internal_error": HttpError(500, "internal_error"),
    "service_unavailable": HttpError(503, "service_unavailable"),
}
_ERRORS_3 = {
    "invalid_input": HttpError(400, "invalid_input"),
    "curriculum_needed": HttpError(400, "curriculum_needed"),
    "one_goal_needed": HttpError(400, "one_goal_needed"),
    "start_code_blank": HttpError(400, "start_code_unknown"),
    "invalid_action_key": HttpError(401, "invalid_action_key"),
    "invalid_chat_session": HttpError(401, "invalid_chat_session"),
    "chat_session_expired": HttpError(401, "chat_session_expired"),
    "start_code_unknown": HttpError(404, "start_code_unknown"),
    "not_a_memory_goal": HttpError(400, "conflict"),
    "unknown_curriculum": HttpError(404, "invalid_input"),
    "unknown_goal": HttpError(404, "invalid_input"),
    "payload_too_large": HttpError(413, "payload_too_large"),
    "internal_error": HttpError(500, "internal_error"),
    "service_unavailable": HttpError(503, "service_unavailable"),
}
_ERRORS_4 = {
    "invalid_input": HttpError(400, "invalid_input"),
    "curriculum_needed": HttpError(400, "curriculum_needed"),
    "one_goal_needed": HttpError(400, "one_goal_needed"),
    "start_code_blank": HttpError(400, "start_code_unknown"),
    "invalid_action_key": HttpError(401, "invalid_action_key"),
    "invalid_chat_session": HttpError(401, "invalid_chat_session"),
    "chat_session_expired": HttpError(401, "chat_session_expired"),
    "conflict": HttpError(409, "conflict"),
    "start_code_used": HttpError(409, "start_code_used"),
    "not_a_memory_goal": HttpError(400, "conflict"),
    "unknown_goal": HttpError(409, "invalid_input"),
    "memory_goal_needs_cards": HttpError(409, "invalid_input"),
    "payload_too_large": HttpError(413, "payload_too_large"),
    "internal_error": HttpError(500, "internal_error"),
    "service_unavailable": HttpError(503, "service_unavailable"),
}
_ERRORS_5 = {
    "invalid_input": HttpError(400, "invalid_input"),
    "curriculum_needed": HttpError(400, "curriculum_needed"),
    "one_goal_needed": HttpError(400, "one_goal_needed"),
    "start_code_blank": HttpError(400, "start_code_unknown"),
    "invalid_action_key": HttpError(401, "invalid_action_key"),
    "invalid_chat_session": HttpError(401, "invalid_chat_session"),
    "chat_session_expired": HttpError(401, "chat_session_expired"),
    "start_code_unknown": HttpError(404, "start_code_unknown"),
    "conflict": HttpError(409, "conflict"),
    "start_code_used": HttpError(409, "start_code_used"),
    "not_a_memory_goal": HttpError(400, "conflict"),
    "unknown_curriculum": HttpError(404, "invalid_input"),
    "unknown_goal": HttpError(404, "invalid_input"),
    "memory_goal_needs_cards": HttpError(409, "invalid_input"),
    "payload_too_large": HttpError(413, "payload_too_large"),
    "internal_error": HttpError(500, "internal_error"),
    "service_unavailable": HttpError(503, "service_unavailable"),
}

ROUTES: Sequence[Route[StartCodeHandlers[Any, Any]]] = (
    Route(
        operation_id="redeemStartCode",
        handler="redeem_start_code",
        method="POST",
        path="/api/ai/{lang}/chat-start/redeem",
        writes=True,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema="RedeemRequest",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=("start_code_guesses",),
        responses={
            200: models.RedeemResponse,
            400: models.ErrorResponse,
            401: models.ErrorResponse,
            404: models.ErrorResponse,
            409: models.ErrorResponse,
            410: models.ErrorResponse,
            413: models.ErrorResponse,
            429: models.ErrorResponse,
            500: models.ErrorResponse,
            503: models.ErrorResponse,
        },
        errors=_ERRORS_1,
        invoke=lambda handlers, caller, parameters, body: handlers.redeem_start_code(
            caller,
            models.RedeemRequest.model_validate(body),
        ),
    ),
    Route(
        operation_id="getLearnerState",
        handler="get_learner_state",
        method="GET",
        path="/api/ai/{lang}/sessions/{chatSessionToken}/state",
        writes=False,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.LearnerState,
            400: models.ErrorResponse,
            401: models.ErrorResponse,
            413: models.ErrorResponse,
            429: models.ErrorResponse,
            500: models.ErrorResponse,
            503: models.ErrorResponse,
        },
        errors=_ERRORS_2,
        invoke=lambda handlers, caller, parameters, body: handlers.get_learner_state(
            caller,
        ),
    ),
    Route(
        operation_id="setCurriculum",
        handler="set_curriculum",
        method="POST",
        path="/api/ai/{lang}/sessions/{chatSessionToken}/curriculum",
        writes=True,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema="CurriculumRequest",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.LearnerState,
            400: models.ErrorResponse,
            401: models.ErrorResponse,
            404: models.ErrorResponse,
            413: models.ErrorResponse,
            429: models.ErrorResponse,
            500: models.ErrorResponse,
            503: models.ErrorResponse,
        },
        errors=_ERRORS_3,
        invoke=lambda handlers, caller, parameters, body: handlers.set_curriculum(
            caller,
            models.CurriculumRequest.model_validate(body),
        ),
    ),
    Route(
        operation_id="setPersonalization",
        handler="set_personalization",
        method="POST",
        path="/api/ai/{lang}/sessions/{chatSessionToken}/personalization",
        writes=True,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema="PersonalizationRequest",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.LearnerState,
            400: models.ErrorResponse,
            401: models.ErrorResponse,
            409: models.ErrorResponse,
            413: models.ErrorResponse,
            429: models.ErrorResponse,
            500: models.ErrorResponse,
            503: models.ErrorResponse,
        },
        errors=_ERRORS_4,
        invoke=lambda handlers, caller, parameters, body: handlers.set_personalization(
            caller,
            models.PersonalizationRequest.model_validate(body),
        ),
    ),
    Route(
        operation_id="setScope",
        handler="set_scope",
        method="POST",
        path="/api/ai/{lang}/sessions/{chatSessionToken}/scope",
        writes=True,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema="ScopeRequest",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.LearnerState,
            400: models.ErrorResponse,
            401: models.ErrorResponse,
            409: models.ErrorResponse,
            413: models.ErrorResponse,
            429: models.ErrorResponse,
            500: models.ErrorResponse,
            503: models.ErrorResponse,
        },
        errors=_ERRORS_4,
        invoke=lambda handlers, caller, parameters, body: handlers.set_scope(
            caller,
            models.ScopeRequest.model_validate(body),
        ),
    ),
    Route(
        operation_id="setActiveGoal",
        handler="set_active_goal",
        method="POST",
        path="/api/ai/{lang}/sessions/{chatSessionToken}/active-goal",
        writes=True,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema="ActiveGoalRequest",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.LearnerState,
            400: models.ErrorResponse,
            401: models.ErrorResponse,
            409: models.ErrorResponse,
            413: models.ErrorResponse,
            429: models.ErrorResponse,
            500: models.ErrorResponse,
            503: models.ErrorResponse,
        },
        errors=_ERRORS_4,
        invoke=lambda handlers, caller, parameters, body: handlers.set_active_goal(
            caller,
            models.ActiveGoalRequest.model_validate(body),
        ),
    ),
    Route(
        operation_id="setMastery",
        handler="set_mastery",
        method="POST",
        path="/api/ai/{lang}/sessions/{chatSessionToken}/mastery",
        writes=True,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema="MasteryRequest",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.MasteryResponse,
            400: models.ErrorResponse,
            401: models.ErrorResponse,
            409: models.LearnerState,
            413: models.ErrorResponse,
            429: models.ErrorResponse,
            500: models.ErrorResponse,
            503: models.ErrorResponse,
        },
        errors=_ERRORS_4,
        invoke=lambda handlers, caller, parameters, body: handlers.set_mastery(
            caller,
            models.MasteryRequest.model_validate(body),
        ),
    ),
    Route(
        operation_id="startVerifiedRecall",
        handler="start_verified_recall",
        method="POST",
        path="/api/ai/{lang}/sessions/{chatSessionToken}/verified-recall/start",
        writes=False,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema="RecallStartRequest",
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.RecallPrompt,
            400: models.ErrorResponse,
            401: models.ErrorResponse,
            404: models.ErrorResponse,
            409: models.ErrorResponse,
            413: models.ErrorResponse,
            429: models.ErrorResponse,
            500: models.ErrorResponse,
            503: models.ErrorResponse,
        },
        errors=_ERRORS_5,
        invoke=lambda handlers, caller, parameters, body: handlers.start_verified_recall(
            caller,
            models.RecallStartRequest.model_validate(body),
        ),
    ),
    Route(
        operation_id="getVerifiedRecallAnswer",
        handler="get_verified_recall_answer",
        method="POST",
        path="/api/ai/{lang}/sessions/{chatSessionToken}/verified-recall/answer",
        writes=False,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema="RecallAnswerRequest",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.RecallAnswer,
            400: models.ErrorResponse,
            401: models.ErrorResponse,
            404: models.ErrorResponse,
            409: models.ErrorResponse,
            413: models.ErrorResponse,
            429: models.ErrorResponse,
            500: models.ErrorResponse,
            503: models.ErrorResponse,
        },
        errors=_ERRORS_5,
        invoke=lambda handlers, caller, parameters, body: handlers.get_verified_recall_answer(
            caller,
            models.RecallAnswerRequest.model_validate(body),
        ),
    ),
    Route(
        operation_id="recordVerifiedRecallResult",
        handler="record_verified_recall_result",
        method="POST",
        path="/api/ai/{lang}/sessions/{chatSessionToken}/verified-recall/result",
        writes=True,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema="RecallResultRequest",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.RecallResult,
            400: models.ErrorResponse,
            401: models.ErrorResponse,
            404: models.ErrorResponse,
            409: models.ErrorResponse,
            413: models.ErrorResponse,
            429: models.ErrorResponse,
            500: models.ErrorResponse,
            503: models.ErrorResponse,
        },
        errors=_ERRORS_5,
        invoke=lambda handlers, caller, parameters, body: handlers.record_verified_recall_result(
            caller,
            models.RecallResultRequest.model_validate(body),
        ),
    ),
    Route(
        operation_id="getExamEvaluation",
        handler="get_exam_evaluation",
        method="POST",
        path="/api/ai/{lang}/sessions/{chatSessionToken}/exam/evaluation",
        writes=False,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema="ExamEvaluationRequest",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.ExamEvaluation,
            400: models.ErrorResponse,
            401: models.ErrorResponse,
            404: models.ErrorResponse,
            409: models.ErrorResponse,
            413: models.ErrorResponse,
            429: models.ErrorResponse,
            500: models.ErrorResponse,
            503: models.ErrorResponse,
        },
        errors=_ERRORS_5,
        invoke=lambda handlers, caller, parameters, body: handlers.get_exam_evaluation(
            caller,
            models.ExamEvaluationRequest.model_validate(body),
        ),
    ),
    Route(
        operation_id="listLandscapes",
        handler="list_landscapes",
        method="GET",
        path="/api/ai/{lang}/landscapes",
        writes=False,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.LandscapeList,
            400: models.ErrorResponse,
            401: models.ErrorResponse,
            413: models.ErrorResponse,
            429: models.ErrorResponse,
            500: models.ErrorResponse,
            503: models.ErrorResponse,
        },
        errors=_ERRORS_2,
        invoke=lambda handlers, caller, parameters, body: handlers.list_landscapes(
            caller,
        ),
    ),
)
