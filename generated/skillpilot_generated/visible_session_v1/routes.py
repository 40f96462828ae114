# Generated from contracts/ by `python -m codegen generate`. Do not edit.
"""The operations: what a surface must implement, and the table that dispatches to it."""

from collections.abc import Sequence
from typing import Any, Protocol, TypeVar

from skillpilot_generated.visible_session_v1 import models
from skillpilot_generated.wire import HttpError, Route

CallerT_contra = TypeVar("CallerT_contra", contravariant=True)


class VisibleSessionHandlers(Protocol[CallerT_contra]):
    def get_visible_state(self, caller: CallerT_contra, /) -> models.VisibleCoachStateResponse:
        """Load the learning state."""

    def apply_visible_choice(
        self, caller: CallerT_contra, body: models.VisibleChoiceRequest, /
    ) -> models.VisibleCoachStateResponse:
        """Apply a numbered choice."""

    def request_visible_navigation(
        self, caller: CallerT_contra, body: models.VisibleNavigationRequest, /
    ) -> models.VisibleCoachStateResponse:
        """List what can be changed."""

    def set_visible_active_goal(
        self, caller: CallerT_contra, body: models.VisibleActiveGoalRequest, /
    ) -> models.VisibleCoachStateResponse:
        """Start a goal by its ID."""

    def set_visible_mastery(
        self, caller: CallerT_contra, body: models.VisibleMasteryRequest, /
    ) -> models.VisibleCoachStateResponse:
        """Save the active goal as mastered."""

    def start_visible_verified_recall(
        self, caller: CallerT_contra, body: models.VisibleVerifiedRecallStartRequest, /
    ) -> models.VisibleVerifiedRecallPromptResponse:
        """Get flashcards to test."""

    def get_visible_verified_recall_answer(
        self, caller: CallerT_contra, body: models.VisibleVerifiedRecallAnswerRequest, /
    ) -> models.VisibleVerifiedRecallAnswerResponse:
        """Get a flashcard's answer."""

    def record_visible_verified_recall_result(
        self, caller: CallerT_contra, body: models.VisibleVerifiedRecallResultRequest, /
    ) -> models.VisibleVerifiedRecallResultResponse:
        """Save a flashcard result."""

    def get_visible_exam_evaluation(
        self, caller: CallerT_contra, body: models.VisibleExamEvaluationRequest, /
    ) -> models.VisibleExamEvaluationResponse:
        """Get the exam's solution and rubric."""


_ERRORS_1 = {
    "invalid_action_key": HttpError(401, "invalid_action_key"),
    "invalid_chat_session": HttpError(401, "invalid_chat_session"),
    "chat_session_expired": HttpError(410, "chat_session_expired"),
    "payload_too_large": HttpError(413, "payload_too_large"),
    "internal_error": HttpError(500, "internal_error"),
    "service_unavailable": HttpError(503, "service_unavailable"),
}
_ERRORS_2 = {
    "invalid_input": HttpError(400, "invalid_input"),
    "blank_selection": HttpError(400, "blank_selection"),
    "choice_number_needed": HttpError(400, "choice_number_needed"),
    "choice_number_unknown": HttpError(400, "choice_number_unknown"),
    "one_choice_only": HttpError(400, "one_choice_only"),
    "invalid_action_key": HttpError(401, "invalid_action_key"),
    "invalid_chat_session": HttpError(401, "invalid_chat_session"),
    "conflict": HttpError(409, "conflict"),
    "nothing_to_choose": HttpError(409, "nothing_to_choose"),
    "stale_selection": HttpError(409, "stale_selection"),
    "unknown_goal": HttpError(409, "conflict"),
    "memory_goal_needs_cards": HttpError(409, "conflict"),
    "chat_session_expired": HttpError(410, "chat_session_expired"),
    "payload_too_large": HttpError(413, "payload_too_large"),
    "internal_error": HttpError(500, "internal_error"),
    "service_unavailable": HttpError(503, "service_unavailable"),
}

ROUTES: Sequence[Route[VisibleSessionHandlers[Any]]] = (
    Route(
        operation_id="getVisibleState",
        handler="get_visible_state",
        method="GET",
        path="/api/ai/{lang}/sessions/{chatSessionToken}/visible/state",
        writes=False,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.VisibleCoachStateResponse,
            401: models.ErrorResponse,
            410: models.SessionExpiredResponse,
            413: models.ErrorResponse,
            429: models.ErrorResponse,
            500: models.ErrorResponse,
            503: models.ErrorResponse,
        },
        errors=_ERRORS_1,
        invoke=lambda handlers, caller, parameters, body: handlers.get_visible_state(
            caller,
        ),
    ),
    Route(
        operation_id="applyVisibleChoice",
        handler="apply_visible_choice",
        method="POST",
        path="/api/ai/{lang}/sessions/{chatSessionToken}/visible/choice",
        writes=True,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema="VisibleChoiceRequest",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.VisibleCoachStateResponse,
            400: models.VisibleCoachStateResponse,
            401: models.ErrorResponse,
            409: models.VisibleCoachStateResponse,
            410: models.SessionExpiredResponse,
            413: models.ErrorResponse,
            429: models.ErrorResponse,
            500: models.ErrorResponse,
            503: models.ErrorResponse,
        },
        errors=_ERRORS_2,
        invoke=lambda handlers, caller, parameters, body: handlers.apply_visible_choice(
            caller,
            models.VisibleChoiceRequest.model_validate(body),
        ),
    ),
    Route(
        operation_id="requestVisibleNavigation",
        handler="request_visible_navigation",
        method="POST",
        path="/api/ai/{lang}/sessions/{chatSessionToken}/visible/navigation",
        writes=False,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema="VisibleNavigationRequest",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.VisibleCoachStateResponse,
            400: models.ErrorResponse,
            401: models.ErrorResponse,
            409: models.VisibleCoachStateResponse,
            410: models.SessionExpiredResponse,
            413: models.ErrorResponse,
            429: models.ErrorResponse,
            500: models.ErrorResponse,
            503: models.ErrorResponse,
        },
        errors=_ERRORS_2,
        invoke=lambda handlers, caller, parameters, body: handlers.request_visible_navigation(
            caller,
            models.VisibleNavigationRequest.model_validate(body),
        ),
    ),
    Route(
        operation_id="setVisibleActiveGoal",
        handler="set_visible_active_goal",
        method="POST",
        path="/api/ai/{lang}/sessions/{chatSessionToken}/visible/active-goal",
        writes=True,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema="VisibleActiveGoalRequest",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.VisibleCoachStateResponse,
            400: models.ErrorResponse,
            401: models.ErrorResponse,
            409: models.VisibleCoachStateResponse,
            410: models.SessionExpiredResponse,
            413: models.ErrorResponse,
            429: models.ErrorResponse,
            500: models.ErrorResponse,
            503: models.ErrorResponse,
        },
        errors=_ERRORS_2,
        invoke=lambda handlers, caller, parameters, body: handlers.set_visible_active_goal(
            caller,
            models.VisibleActiveGoalRequest.model_validate(body),
        ),
    ),
    Route(
        operation_id="setVisibleMastery",
        handler="set_visible_mastery",
        method="POST",
        path="/api/ai/{lang}/sessions/{chatSessionToken}/visible/mastery",
        writes=True,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema="VisibleMasteryRequest",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.VisibleCoachStateResponse,
            400: models.VisibleCoachStateResponse,
            401: models.ErrorResponse,
            409: models.VisibleCoachStateResponse,
            410: models.SessionExpiredResponse,
            413: models.ErrorResponse,
            429: models.ErrorResponse,
            500: models.ErrorResponse,
            503: models.ErrorResponse,
        },
        errors=_ERRORS_2,
        invoke=lambda handlers, caller, parameters, body: handlers.set_visible_mastery(
            caller,
            models.VisibleMasteryRequest.model_validate(body),
        ),
    ),
    Route(
        operation_id="startVisibleVerifiedRecall",
        handler="start_visible_verified_recall",
        method="POST",
        path="/api/ai/{lang}/sessions/{chatSessionToken}/visible/verified-recall/start",
        writes=False,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema="VisibleVerifiedRecallStartRequest",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.VisibleVerifiedRecallPromptResponse,
            400: models.ErrorResponse,
            401: models.ErrorResponse,
            409: models.VisibleCoachStateResponse,
            410: models.SessionExpiredResponse,
            413: models.ErrorResponse,
            429: models.ErrorResponse,
            500: models.ErrorResponse,
            503: models.ErrorResponse,
        },
        errors=_ERRORS_2,
        invoke=lambda handlers, caller, parameters, body: handlers.start_visible_verified_recall(
            caller,
            models.VisibleVerifiedRecallStartRequest.model_validate(body),
        ),
    ),
    Route(
        operation_id="getVisibleVerifiedRecallAnswer",
        handler="get_visible_verified_recall_answer",
        method="POST",
        path="/api/ai/{lang}/sessions/{chatSessionToken}/visible/verified-recall/answer",
        writes=False,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema="VisibleVerifiedRecallAnswerRequest",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.VisibleVerifiedRecallAnswerResponse,
            400: models.ErrorResponse,
            401: models.ErrorResponse,
            409: models.VisibleCoachStateResponse,
            410: models.SessionExpiredResponse,
            413: models.ErrorResponse,
            429: models.ErrorResponse,
            500: models.ErrorResponse,
            503: models.ErrorResponse,
        },
        errors=_ERRORS_2,
        invoke=lambda handlers, caller, parameters, body: (
            handlers.get_visible_verified_recall_answer(
                caller,
                models.VisibleVerifiedRecallAnswerRequest.model_validate(body),
            )
        ),
    ),
    Route(
        operation_id="recordVisibleVerifiedRecallResult",
        handler="record_visible_verified_recall_result",
        method="POST",
        path="/api/ai/{lang}/sessions/{chatSessionToken}/visible/verified-recall/result",
        writes=True,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema="VisibleVerifiedRecallResultRequest",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.VisibleVerifiedRecallResultResponse,
            400: models.ErrorResponse,
            401: models.ErrorResponse,
            409: models.VisibleCoachStateResponse,
            410: models.SessionExpiredResponse,
            413: models.ErrorResponse,
            429: models.ErrorResponse,
            500: models.ErrorResponse,
            503: models.ErrorResponse,
        },
        errors=_ERRORS_2,
        invoke=lambda handlers, caller, parameters, body: (
            handlers.record_visible_verified_recall_result(
                caller,
                models.VisibleVerifiedRecallResultRequest.model_validate(body),
            )
        ),
    ),
    Route(
        operation_id="getVisibleExamEvaluation",
        handler="get_visible_exam_evaluation",
        method="POST",
        path="/api/ai/{lang}/sessions/{chatSessionToken}/visible/exam/evaluation",
        writes=False,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema="VisibleExamEvaluationRequest",
        body_required=True,
        max_body_bytes=None,
        queue=None,
        quotas=(),
        responses={
            200: models.VisibleExamEvaluationResponse,
            400: models.ErrorResponse,
            401: models.ErrorResponse,
            409: models.VisibleCoachStateResponse,
            410: models.SessionExpiredResponse,
            413: models.ErrorResponse,
            429: models.ErrorResponse,
            500: models.ErrorResponse,
            503: models.ErrorResponse,
        },
        errors=_ERRORS_2,
        invoke=lambda handlers, caller, parameters, body: handlers.get_visible_exam_evaluation(
            caller,
            models.VisibleExamEvaluationRequest.model_validate(body),
        ),
    ),
)
