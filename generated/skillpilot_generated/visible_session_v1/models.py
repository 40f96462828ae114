# Generated from contracts/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import AwareDatetime, Field
from typing_extensions import TypeAliasType

from skillpilot_generated.wire import WireModel

ChoiceNumber = TypeAliasType("ChoiceNumber", Annotated[int, Field(ge=1)])


class VisibleChoiceRequest(WireModel):
    selection_reference: Annotated[str, Field(alias="selectionReference")]
    """The selection code of the list that is being answered, unchanged."""
    choice_number: Annotated[int | None, Field(alias="choiceNumber", ge=1)] = None
    """The one chosen number."""
    choice_numbers: Annotated[list[ChoiceNumber] | None, Field(alias="choiceNumbers")] = None
    """Several numbers, only when the list is a choice of scope. Never together with choiceNumber."""


class VisibleActiveGoalRequest(WireModel):
    goal_id: Annotated[str, Field(alias="goalId")]
    """The full learning goal ID, unchanged."""
    redirect: bool = False
    """True only if the learner asked to leave the active goal."""


class VisibleNavigationRequest(WireModel):
    target: Literal["curriculum", "personalization", "scope", "goal"]


class VisibleMasteryRequest(WireModel):
    goal_id: Annotated[str, Field(alias="goalId")]
    """The full learning goal ID, unchanged."""


class VisibleVerifiedRecallStartRequest(WireModel):
    goal_id: Annotated[str, Field(alias="goalId")]
    """The full learning goal ID, unchanged."""
    batch_size: Annotated[int, Field(alias="batchSize", ge=1, le=20)] = 10


class VisibleVerifiedRecallAnswerRequest(WireModel):
    goal_id: Annotated[str, Field(alias="goalId")]
    """The full learning goal ID, unchanged."""
    card_id: Annotated[str, Field(alias="cardId")]
    """The card ID shown with the card."""


class VisibleVerifiedRecallResultRequest(WireModel):
    goal_id: Annotated[str, Field(alias="goalId")]
    """The full learning goal ID, unchanged."""
    card_id: Annotated[str, Field(alias="cardId")]
    """The card ID shown with the card."""
    passed: bool
    """True only for an unaided answer that is correct in substance."""
    feedback: str | None = None
    """Leave it out. It is accepted and discarded."""


class VisibleExamEvaluationRequest(WireModel):
    goal_id: Annotated[str, Field(alias="goalId")]
    """The full learning goal ID, unchanged."""


class CurriculumSummary(WireModel):
    title: str | None = None
    subject: str | None = None


class VisibleChoiceOption(WireModel):
    choice_number: Annotated[int, Field(alias="choiceNumber", ge=1)]
    label: str
    description: str | None = None
    goal_id: Annotated[str | None, Field(alias="goalId")] = None
    """The full learning goal ID, unchanged."""


class GoalProgress(WireModel):
    mastered_atomic: Annotated[int, Field(alias="masteredAtomic", ge=0)]
    total_atomic: Annotated[int, Field(alias="totalAtomic", ge=0)]


class VisibleCompletion(WireModel):
    scope_complete: Annotated[bool, Field(alias="scopeComplete")]
    curriculum_complete: Annotated[bool, Field(alias="curriculumComplete")]


class VisibleResource(WireModel):
    type: str
    title: str
    url: str
    resource_type: Annotated[str | None, Field(alias="resourceType")] = None
    provider: str | None = None
    alt_text: Annotated[str | None, Field(alias="altText")] = None
    requires_cockpit: Annotated[bool, Field(alias="requiresCockpit")]


class VisibleExamPresentation(WireModel):
    task_content: Annotated[str, Field(alias="taskContent")]
    max_points: Annotated[float | None, Field(alias="maxPoints", ge=0.0)] = None
    has_image: Annotated[bool, Field(alias="hasImage")]


class VisibleExamScoringStep(WireModel):
    id: str
    points: Annotated[float, Field(ge=0.0)]
    description: str


class VisibleVerifiedRecallCard(WireModel):
    card_id: Annotated[str, Field(alias="cardId")]
    prompt: str
    category: str | None = None


class VisibleVerifiedRecallState(WireModel):
    status: Literal["ready", "waiting", "complete"]
    goal_id: Annotated[str, Field(alias="goalId")]
    """The full learning goal ID, unchanged."""
    goal_title: Annotated[str | None, Field(alias="goalTitle")] = None
    total_cards: Annotated[int, Field(alias="totalCards", ge=0)]
    verified_cards: Annotated[int, Field(alias="verifiedCards", ge=0)]
    pending_cards: Annotated[int, Field(alias="pendingCards", ge=0)]
    eligible_cards: Annotated[int, Field(alias="eligibleCards", ge=0)]
    blocked_cards: Annotated[int, Field(alias="blockedCards", ge=0)]
    next_eligible_at: Annotated[AwareDatetime | None, Field(alias="nextEligibleAt")] = None
    batch_size: Annotated[int, Field(alias="batchSize", ge=0, le=20)]
    cards: list[VisibleVerifiedRecallCard]


class VisibleVerifiedRecallPromptResponse(WireModel):
    relay_footer: Annotated[str, Field(alias="relayFooter")]
    """Must be the last line of your reply, unchanged."""
    status: Literal["ready", "waiting", "complete"]
    instruction: str
    """What to do now. Follow it; do not quote it."""
    goal_id: Annotated[str, Field(alias="goalId")]
    """The full learning goal ID, unchanged."""
    goal_title: Annotated[str | None, Field(alias="goalTitle")] = None
    total_cards: Annotated[int, Field(alias="totalCards", ge=0)]
    verified_cards: Annotated[int, Field(alias="verifiedCards", ge=0)]
    pending_cards: Annotated[int, Field(alias="pendingCards", ge=0)]
    eligible_cards: Annotated[int, Field(alias="eligibleCards", ge=0)]
    blocked_cards: Annotated[int, Field(alias="blockedCards", ge=0)]
    next_eligible_at: Annotated[AwareDatetime | None, Field(alias="nextEligibleAt")] = None
    batch_size: Annotated[int, Field(alias="batchSize", ge=0, le=20)]
    cards: list[VisibleVerifiedRecallCard]


class VisibleVerifiedRecallAnswerResponse(WireModel):
    relay_footer: Annotated[str, Field(alias="relayFooter")]
    """Must be the last line of your reply, unchanged."""
    instruction: str
    """What to do now. Follow it; do not quote it."""
    goal_id: Annotated[str, Field(alias="goalId")]
    """The full learning goal ID, unchanged."""
    card_id: Annotated[str, Field(alias="cardId")]
    prompt: str
    expected_answer: Annotated[str, Field(alias="expectedAnswer")]
    category: str | None = None


class VisibleVerifiedRecallResultResponse(WireModel):
    relay_footer: Annotated[str, Field(alias="relayFooter")]
    """Must be the last line of your reply, unchanged."""
    saved_card_id: Annotated[str, Field(alias="savedCardId")]
    passed: bool
    verified_cards: Annotated[int, Field(alias="verifiedCards", ge=0)]
    pending_cards: Annotated[int, Field(alias="pendingCards", ge=0)]
    mastery_saved: Annotated[bool, Field(alias="masterySaved")]
    mastery_goal_id: Annotated[str | None, Field(alias="masteryGoalId")] = None
    """The full learning goal ID, unchanged."""
    instruction: str
    """What to do now. Follow it; do not quote it."""
    next: VisibleVerifiedRecallState | None = None


class ErrorResponse(WireModel):
    error: str | None = None
    message: str | None = None


class SessionExpiredResponse(WireModel):
    error: Literal["chat_session_expired"]
    message: str
    recovery: str


class PublicActiveGoal(WireModel):
    goal_id: Annotated[str, Field(alias="goalId")]
    """The full learning goal ID, unchanged."""
    title: str
    description: str
    node_kind: Annotated[Literal["tutor", "memory", "exam"], Field(alias="nodeKind")]
    cockpit_url: Annotated[str, Field(alias="cockpitUrl")]
    exam_data: Annotated[VisibleExamPresentation | None, Field(alias="examData")] = None


class VisibleSelection(WireModel):
    selection_reference: Annotated[str, Field(alias="selectionReference")]
    question: str
    options: list[VisibleChoiceOption]


class VisibleProgress(WireModel):
    mastered_atomic: Annotated[int, Field(alias="masteredAtomic", ge=0)]
    total_atomic: Annotated[int, Field(alias="totalAtomic", ge=0)]
    personalized: GoalProgress | None = None
    scope: GoalProgress | None = None
    scope_completed: Annotated[bool, Field(alias="scopeCompleted")]


class VisibleExamScoring(WireModel):
    max_points: Annotated[float, Field(alias="maxPoints", ge=0.0)]
    passing_points: Annotated[float, Field(alias="passingPoints", ge=0.0)]
    steps: list[VisibleExamScoringStep]


class VisibleExamEvaluationResponse(WireModel):
    relay_footer: Annotated[str, Field(alias="relayFooter")]
    """Must be the last line of your reply, unchanged."""
    goal_id: Annotated[str, Field(alias="goalId")]
    """The full learning goal ID, unchanged."""
    solution_content: Annotated[str, Field(alias="solutionContent")]
    scoring: VisibleExamScoring
    instruction: str
    """What to do now. Follow it; do not quote it."""


class VisibleCoachStateResponse(WireModel):
    relay_footer: Annotated[str, Field(alias="relayFooter")]
    """Must be the last line of your reply, unchanged."""
    learning_state: Annotated[str, Field(alias="learningState")]
    required_action: Annotated[str, Field(alias="requiredAction")]
    interaction_mode: Annotated[
        Literal["selection", "chat", "cockpit", "exam", "verifiedRecall", "complete"],
        Field(alias="interactionMode"),
    ]
    curriculum: CurriculumSummary | None = None
    active_goal: Annotated[PublicActiveGoal | None, Field(alias="activeGoal")] = None
    resources: list[VisibleResource]
    selection: VisibleSelection | None = None
    progress: VisibleProgress
    completion: VisibleCompletion
    allowed_actions: Annotated[
        list[
            Literal[
                "getVisibleState",
                "applyVisibleChoice",
                "requestVisibleNavigation",
                "setVisibleActiveGoal",
                "setVisibleMastery",
                "startVisibleVerifiedRecall",
                "getVisibleVerifiedRecallAnswer",
                "recordVisibleVerifiedRecallResult",
                "getVisibleExamEvaluation",
            ]
        ],
        Field(alias="allowedActions"),
    ]
    instruction: str
    """What to do now. Follow it; do not quote it."""
