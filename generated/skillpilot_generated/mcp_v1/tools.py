# Generated from contracts/ by `python -m codegen generate`. Do not edit.
"""The tools: what a surface must implement, and the table that dispatches to it."""

from collections.abc import Mapping
from typing import Any, Protocol, TypeVar

from skillpilot_generated.mcp_v1 import models
from skillpilot_generated.wire import Tool

CallerT_contra = TypeVar("CallerT_contra", contravariant=True)

SESSION_ARGUMENT = "learningSessionId"
SCOPES = {
    "openai": {"read": "skillpilot.openai.v1.read", "write": "skillpilot.openai.v1.write"},
    "claude": {"read": "skillpilot.claude.v1.read", "write": "skillpilot.claude.v1.write"},
    "open": {"read": "skillpilot.open.v1.read", "write": "skillpilot.open.v1.write"},
}


class McpHandlers(Protocol[CallerT_contra]):
    def get_skillpilot_context(
        self, caller: CallerT_contra, arguments: models.GetSkillpilotContextInput, /
    ) -> models.Context:
        """Load the learning state."""

    def get_skillpilot_navigation(
        self, caller: CallerT_contra, arguments: models.GetSkillpilotNavigationInput, /
    ) -> models.Navigation:
        """Search, or list what can be changed."""

    def set_skillpilot_curriculum(
        self, caller: CallerT_contra, arguments: models.SetSkillpilotCurriculumInput, /
    ) -> models.Context:
        """Choose or write a curriculum."""

    def set_skillpilot_personalization(
        self, caller: CallerT_contra, arguments: models.SetSkillpilotPersonalizationInput, /
    ) -> models.Context:
        """Answer a setup question."""

    def set_skillpilot_scope(
        self, caller: CallerT_contra, arguments: models.SetSkillpilotScopeInput, /
    ) -> models.Context:
        """Set the topics to learn."""

    def set_skillpilot_active_goal(
        self, caller: CallerT_contra, arguments: models.SetSkillpilotActiveGoalInput, /
    ) -> models.Context:
        """Start a goal, a check, a review or a placement."""

    def set_skillpilot_mastery(
        self, caller: CallerT_contra, arguments: models.SetSkillpilotMasteryInput, /
    ) -> models.Mastery:
        """Save how the active goal went."""

    def start_skillpilot_verified_recall(
        self, caller: CallerT_contra, arguments: models.StartSkillpilotVerifiedRecallInput, /
    ) -> models.RecallPrompt:
        """Get flashcards to test."""

    def get_skillpilot_verified_recall_answer(
        self, caller: CallerT_contra, arguments: models.GetSkillpilotVerifiedRecallAnswerInput, /
    ) -> models.RecallAnswer:
        """Load the answers of flashcards."""

    def record_skillpilot_verified_recall_result(
        self, caller: CallerT_contra, arguments: models.RecordSkillpilotVerifiedRecallResultInput, /
    ) -> models.RecallResult:
        """Save the results of flashcards."""

    def get_skillpilot_exam_evaluation(
        self, caller: CallerT_contra, arguments: models.GetSkillpilotExamEvaluationInput, /
    ) -> models.ExamEvaluation:
        """Get an exam's solution and rubric."""


TOOLS: Mapping[str, Tool[McpHandlers[Any]]] = {
    "get_skillpilot_context": Tool(
        name="get_skillpilot_context",
        writes=False,
        offered_when=None,
        invoke=lambda handlers, caller, arguments: handlers.get_skillpilot_context(
            caller, models.GetSkillpilotContextInput.model_validate(arguments)
        ),
    ),
    "get_skillpilot_navigation": Tool(
        name="get_skillpilot_navigation",
        writes=False,
        offered_when=None,
        invoke=lambda handlers, caller, arguments: handlers.get_skillpilot_navigation(
            caller, models.GetSkillpilotNavigationInput.model_validate(arguments)
        ),
    ),
    "set_skillpilot_curriculum": Tool(
        name="set_skillpilot_curriculum",
        writes=True,
        offered_when="setCurriculum",
        invoke=lambda handlers, caller, arguments: handlers.set_skillpilot_curriculum(
            caller, models.SetSkillpilotCurriculumInput.model_validate(arguments)
        ),
    ),
    "set_skillpilot_personalization": Tool(
        name="set_skillpilot_personalization",
        writes=True,
        offered_when="personalize",
        invoke=lambda handlers, caller, arguments: handlers.set_skillpilot_personalization(
            caller, models.SetSkillpilotPersonalizationInput.model_validate(arguments)
        ),
    ),
    "set_skillpilot_scope": Tool(
        name="set_skillpilot_scope",
        writes=True,
        offered_when="setScope",
        invoke=lambda handlers, caller, arguments: handlers.set_skillpilot_scope(
            caller, models.SetSkillpilotScopeInput.model_validate(arguments)
        ),
    ),
    "set_skillpilot_active_goal": Tool(
        name="set_skillpilot_active_goal",
        writes=True,
        offered_when="activate",
        invoke=lambda handlers, caller, arguments: handlers.set_skillpilot_active_goal(
            caller, models.SetSkillpilotActiveGoalInput.model_validate(arguments)
        ),
    ),
    "set_skillpilot_mastery": Tool(
        name="set_skillpilot_mastery",
        writes=True,
        offered_when="master",
        invoke=lambda handlers, caller, arguments: handlers.set_skillpilot_mastery(
            caller, models.SetSkillpilotMasteryInput.model_validate(arguments)
        ),
    ),
    "start_skillpilot_verified_recall": Tool(
        name="start_skillpilot_verified_recall",
        writes=False,
        offered_when="recall",
        invoke=lambda handlers, caller, arguments: handlers.start_skillpilot_verified_recall(
            caller, models.StartSkillpilotVerifiedRecallInput.model_validate(arguments)
        ),
    ),
    "get_skillpilot_verified_recall_answer": Tool(
        name="get_skillpilot_verified_recall_answer",
        writes=False,
        offered_when="recall",
        invoke=lambda handlers, caller, arguments: handlers.get_skillpilot_verified_recall_answer(
            caller, models.GetSkillpilotVerifiedRecallAnswerInput.model_validate(arguments)
        ),
    ),
    "record_skillpilot_verified_recall_result": Tool(
        name="record_skillpilot_verified_recall_result",
        writes=True,
        offered_when="recall",
        invoke=lambda handlers, caller, arguments: (
            handlers.record_skillpilot_verified_recall_result(
                caller, models.RecordSkillpilotVerifiedRecallResultInput.model_validate(arguments)
            )
        ),
    ),
    "get_skillpilot_exam_evaluation": Tool(
        name="get_skillpilot_exam_evaluation",
        writes=False,
        offered_when="evaluate",
        invoke=lambda handlers, caller, arguments: handlers.get_skillpilot_exam_evaluation(
            caller, models.GetSkillpilotExamEvaluationInput.model_validate(arguments)
        ),
    ),
}
