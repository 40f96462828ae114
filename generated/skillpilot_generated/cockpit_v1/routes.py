# Generated from contracts/ by `python -m codegen generate`. Do not edit.
"""The operations: what a surface must implement, and the table that dispatches to it."""

from collections.abc import Sequence
from typing import Any, Protocol, TypeVar

from skillpilot_generated.cockpit_v1 import models
from skillpilot_generated.wire import Route

CallerT_contra = TypeVar("CallerT_contra", contravariant=True)


class CockpitHandlers(Protocol[CallerT_contra]):
    def list_curricula(self, /, *, lang: str | None) -> models.CurriculumList:
        """List the curricula to choose from."""

    def create_learner(self, /) -> models.NewLearner:
        """Create a learner."""

    def set_curriculum(
        self, caller: CallerT_contra, body: models.CurriculumChoice, /
    ) -> models.ChosenCurriculum:
        """Choose the curriculum."""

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


ROUTES: Sequence[Route[CockpitHandlers[Any]]] = (
    Route(
        operation_id="listCurricula",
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
        responses={
            200: models.CurriculumList,
            400: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        invoke=lambda handlers, caller, parameters, body: handlers.list_curricula(
            lang=parameters.get("lang"),
        ),
    ),
    Route(
        operation_id="createLearner",
        method="POST",
        path="/api/ui/learners",
        writes=True,
        has_caller=False,
        parameters={"properties": {}, "required": []},
        body_schema=None,
        body_required=False,
        max_body_bytes=None,
        responses={
            200: models.NewLearner,
            400: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        invoke=lambda handlers, caller, parameters, body: handlers.create_learner(),
    ),
    Route(
        operation_id="setCurriculum",
        method="PUT",
        path="/api/ui/learners/{skillpilotId}/curriculum",
        writes=True,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema="CurriculumChoice",
        body_required=True,
        max_body_bytes=None,
        responses={
            200: models.ChosenCurriculum,
            400: models.Problem,
            404: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        invoke=lambda handlers, caller, parameters, body: handlers.set_curriculum(
            caller,
            models.CurriculumChoice.model_validate(body),
        ),
    ),
    Route(
        operation_id="launchOpenai",
        method="POST",
        path="/api/ui/learners/{skillpilotId}/openai/v1/launch",
        writes=True,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema="LaunchRequest",
        body_required=True,
        max_body_bytes=None,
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
        invoke=lambda handlers, caller, parameters, body: handlers.launch_openai(
            caller,
            models.LaunchRequest.model_validate(body),
        ),
    ),
    Route(
        operation_id="launchClaude",
        method="POST",
        path="/api/ui/learners/{skillpilotId}/claude/v1/launch",
        writes=True,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema="LaunchRequest",
        body_required=True,
        max_body_bytes=None,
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
        invoke=lambda handlers, caller, parameters, body: handlers.launch_claude(
            caller,
            models.LaunchRequest.model_validate(body),
        ),
    ),
    Route(
        operation_id="startVisibleChat",
        method="POST",
        path="/api/ui/learners/{skillpilotId}/visible-chat-start",
        writes=True,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema="GptStartRequest",
        body_required=False,
        max_body_bytes=None,
        responses={
            200: models.VisibleChatStart,
            400: models.Problem,
            404: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        invoke=lambda handlers, caller, parameters, body: handlers.start_visible_chat(
            caller,
            models.GptStartRequest.model_validate(body),
        ),
    ),
    Route(
        operation_id="startChatWithCode",
        method="POST",
        path="/api/ui/learners/{skillpilotId}/chat-start",
        writes=True,
        has_caller=True,
        parameters={"properties": {}, "required": []},
        body_schema="GptStartRequest",
        body_required=False,
        max_body_bytes=None,
        responses={
            200: models.CodeChatStart,
            400: models.Problem,
            404: models.Problem,
            413: models.Problem,
            429: models.Problem,
            500: models.Problem,
            503: models.Problem,
        },
        invoke=lambda handlers, caller, parameters, body: handlers.start_chat_with_code(
            caller,
            models.GptStartRequest.model_validate(body),
        ),
    ),
)
