# Generated from contracts/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import Annotated

from pydantic import AwareDatetime, Field
from typing_extensions import TypeAliasType

from skillpilot_generated.wire import WireModel


class RedeemRequest(WireModel):
    start_code: Annotated[str, Field(alias="startCode")]
    """As the learner gave it, such as SP-7KQ9-M2PA."""


class CurriculumRequest(WireModel):
    curriculum_id: Annotated[str, Field(alias="curriculumId")]


class LandscapeSetting(WireModel):
    selected: bool = True
    filter_id: Annotated[str | None, Field(alias="filterId")] = None


class ScopeRequest(WireModel):
    goal_ids: Annotated[list[str], Field(alias="goalIds")]


class ActiveGoalRequest(WireModel):
    goal_id: Annotated[str, Field(alias="goalId")]
    """The goal's id, unchanged."""
    redirect: bool = False
    """True only if the learner asked to leave the active goal."""


MasteryAdditionalProperty = TypeAliasType(
    "MasteryAdditionalProperty", Annotated[float, Field(ge=0.9, le=1.0)]
)


class MasteryRequest(WireModel):
    goal_id: Annotated[str | None, Field(alias="goalId")] = None
    """The goal's id, unchanged."""
    mastery: dict[str, MasteryAdditionalProperty] | None = None
    """An older way to name the goal. Send goalId instead."""


class RecallStartRequest(WireModel):
    goal_id: Annotated[str | None, Field(alias="goalId")] = None
    """The active goal's id. It may be left out."""
    retest: bool | None = None
    """Has no effect."""
    batch_size: Annotated[int, Field(alias="batchSize", ge=1, le=20)] = 1


class RecallAnswerRequest(WireModel):
    goal_id: Annotated[str | None, Field(alias="goalId")] = None
    """The active goal's id. It may be left out."""
    card_id: Annotated[str, Field(alias="cardId")]


class RecallResultRequest(WireModel):
    goal_id: Annotated[str | None, Field(alias="goalId")] = None
    """The active goal's id. It may be left out."""
    card_id: Annotated[str, Field(alias="cardId")]
    passed: bool
    """True only for an unaided answer that is correct in substance."""
    feedback: str | None = None
    """Leave it out. It is accepted and discarded."""


class OpenAnswer(WireModel):
    id: str
    label: str


class ModeOption(WireModel):
    id: str
    title: str
    description: str | None = None
    action: str | None = None
    target: str
    goal_id: Annotated[str | None, Field(alias="goalId")] = None


class GoalStats(WireModel):
    mastered_atomic: Annotated[int, Field(ge=0)]
    total_atomic: Annotated[int, Field(ge=0)]


class ResourceLink(WireModel):
    type: str
    title: str
    url: str
    resource_type: Annotated[str | None, Field(alias="resourceType")] = None
    provider: str | None = None
    alt_text: Annotated[str | None, Field(alias="altText")] = None


class ExamTask(WireModel):
    task_content: Annotated[str, Field(alias="taskContent")]
    has_image: Annotated[bool, Field(alias="hasImage")]
    max_points: Annotated[float, Field(alias="maxPoints")]


class ExamEvaluationRequest(WireModel):
    goal_id: Annotated[str, Field(alias="goalId")]
    """The goal's id, unchanged."""


class ExamScoringStep(WireModel):
    id: str
    points: Annotated[float, Field(ge=0.0)]
    description: str


class Filter(WireModel):
    id: str
    label: str


class RecallCard(WireModel):
    card_id: Annotated[str, Field(alias="cardId")]
    prompt: str
    category: str | None = None


class RecallPrompt(WireModel):
    skillpilot_id: Annotated[str | None, Field(alias="skillpilotId")]
    """Null in a chat session."""
    status: str
    instruction: str
    """What to do now. Follow it; do not quote it."""
    goal_id: Annotated[str, Field(alias="goalId")]
    goal_title: Annotated[str | None, Field(alias="goalTitle")] = None
    total_cards: Annotated[int, Field(alias="totalCards", ge=0)]
    verified_cards: Annotated[int, Field(alias="verifiedCards", ge=0)]
    pending_cards: Annotated[int, Field(alias="pendingCards", ge=0)]
    eligible_cards: Annotated[int, Field(alias="eligibleCards", ge=0)]
    blocked_cards: Annotated[int, Field(alias="blockedCards", ge=0)]
    next_eligible_at: Annotated[AwareDatetime | None, Field(alias="nextEligibleAt")] = None
    batch_size: Annotated[int, Field(alias="batchSize", ge=0, le=20)]
    cards: list[RecallCard]
    card_id: Annotated[str | None, Field(alias="cardId")] = None
    prompt: str | None = None
    category: str | None = None


class RecallAnswer(WireModel):
    instruction: str
    """What to do now. Follow it; do not quote it."""
    goal_id: Annotated[str, Field(alias="goalId")]
    card_id: Annotated[str, Field(alias="cardId")]
    prompt: str
    expected_answer: Annotated[str, Field(alias="expectedAnswer")]
    category: str | None = None


class RecallResult(WireModel):
    saved_card_id: Annotated[str, Field(alias="savedCardId")]
    passed: bool
    verified_cards: Annotated[int, Field(alias="verifiedCards", ge=0)]
    pending_cards: Annotated[int, Field(alias="pendingCards", ge=0)]
    mastery_saved: Annotated[bool, Field(alias="masterySaved")]
    mastery_goal_id: Annotated[str | None, Field(alias="masteryGoalId")] = None
    instruction: str
    """What to do now. Follow it; do not quote it."""
    next: RecallPrompt


class ErrorResponse(WireModel):
    error: str
    message: str
    recovery: str | None = None


class PersonalizationRequest(WireModel):
    goal_ids: Annotated[list[str] | None, Field(alias="goalIds")] = None
    """Ids of chosen answers, such as subjects, from goalOptions or openQuestions."""
    filters: list[str] | None = None
    """Ids of chosen courses or other filters. They apply to the subjects named in goalIds, or else to the current question."""
    config: dict[str, LandscapeSetting] | None = None
    """Settings by landscape id. Use it to deselect a subject."""


class OpenQuestion(WireModel):
    question: str
    optional: bool
    answers: list[OpenAnswer]


class ExamScoring(WireModel):
    max_points: Annotated[float, Field(alias="maxPoints", ge=0.0)]
    passing_points: Annotated[float, Field(alias="passingPoints", ge=0.0)]
    steps: list[ExamScoringStep]


class LandscapeSummary(WireModel):
    curriculum_id: Annotated[str, Field(alias="curriculumId")]
    title: str
    description: str | None = None
    subject: str | None = None
    filters: list[Filter]


class ExamData(WireModel):
    task_content: Annotated[str, Field(alias="taskContent")]
    has_image: Annotated[bool, Field(alias="hasImage")]
    solution_content: Annotated[str, Field(alias="solutionContent")]
    scoring: ExamScoring


class ExamEvaluation(WireModel):
    goal_id: Annotated[str, Field(alias="goalId")]
    solution_content: Annotated[str, Field(alias="solutionContent")]
    """One correct solution, to grade against."""
    scoring: ExamScoring
    instruction: str
    """What to do now. Follow it; do not quote it."""


class LandscapeList(WireModel):
    summaries: list[LandscapeSummary]


class FrontierGoal(WireModel):
    id: str
    title: str
    description: str | None = None
    type: str
    node_kind: Annotated[str, Field(alias="nodeKind")]
    cockpit_url: Annotated[str | None, Field(alias="cockpitUrl")] = None
    resource_links: Annotated[list[ResourceLink] | None, Field(alias="resourceLinks")] = None
    exam_task: Annotated[ExamTask | None, Field(alias="examTask")] = None
    exam_data: Annotated[ExamData | None, Field(alias="examData", deprecated=True)] = None
    """Never sent. Read examTask."""


class StateMachine(WireModel):
    state: str
    required_action: Annotated[str, Field(alias="requiredAction")]
    goal_options: Annotated[list[FrontierGoal], Field(alias="goalOptions")]
    curriculum_options: Annotated[list[LandscapeSummary], Field(alias="curriculumOptions")]
    active_goal: Annotated[FrontierGoal | None, Field(alias="activeGoal")] = None
    mode_options: Annotated[list[ModeOption], Field(alias="modeOptions")]
    open_questions: Annotated[list[OpenQuestion], Field(alias="openQuestions")]
    changeable_questions: Annotated[list[OpenQuestion], Field(alias="changeableQuestions")]
    """Settled or optional questions, with the ids that setPersonalization takes to change or clear them."""


class LearnerGoals(WireModel):
    planned: list[FrontierGoal]
    mastered_count: Annotated[int, Field(ge=0)]
    total_count: Annotated[int, Field(ge=0)]
    personalized: GoalStats | None = None
    scope: GoalStats | None = None
    scope_completed: bool


class LearnerState(WireModel):
    skillpilot_id: Annotated[str | None, Field(alias="skillpilotId")]
    """Null in a chat session."""
    curriculum: LandscapeSummary | None = None
    frontier: list[FrontierGoal]
    goals: LearnerGoals
    next_allowed_actions: Annotated[list[str], Field(alias="nextAllowedActions")]
    active_filters: Annotated[list[str], Field(alias="activeFilters")]
    copy_sources: Annotated[list[str], Field(alias="copySources")]
    learning_state: Annotated[str, Field(alias="learningState")]
    active_goal: Annotated[FrontierGoal | None, Field(alias="activeGoal")] = None
    state_machine: Annotated[StateMachine, Field(alias="stateMachine")]
    instruction: str
    """What to do now. Follow it; do not quote it."""


class MasteryResponse(WireModel):
    saved: bool
    saved_goal_id: Annotated[str, Field(alias="savedGoalId")]
    saved_mastery: Annotated[float, Field(alias="savedMastery", ge=0.0)]
    frontier: list[FrontierGoal]
    next_allowed_actions: Annotated[list[str], Field(alias="nextAllowedActions")]
    learning_state: Annotated[str, Field(alias="learningState")]
    state_machine: Annotated[StateMachine, Field(alias="stateMachine")]
    goals: LearnerGoals
    instruction: str
    """What to do now. Follow it; do not quote it."""


class RedeemResponse(WireModel):
    assistant_message: Annotated[str, Field(alias="assistantMessage")]
    """Markdown to begin your reply with, unchanged."""
    chat_session_token: Annotated[str, Field(alias="chatSessionToken")]
    expires_at: Annotated[AwareDatetime, Field(alias="expiresAt")]
    state: LearnerState
