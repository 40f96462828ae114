"""All that a chat may learn. What has no field here cannot reach one."""

from collections.abc import Sequence
from datetime import date, datetime
from enum import StrEnum
from typing import Literal, NamedTuple

from skillpilot.coach.texts.curricula import CurriculumView as CurriculumView
from skillpilot.curriculum.model import GoalKind
from skillpilot.importing.editing.outline import Outline as Outline
from skillpilot.importing.editing.outline import OutlineExercise as OutlineExercise
from skillpilot.importing.editing.outline import OutlineGoal as OutlineGoal
from skillpilot.importing.editing.outline import OutlineTopic as OutlineTopic
from skillpilot.learning.plans.deadlines import Pace
from skillpilot.learning.standing import Count as Count
from skillpilot.learning.standing import Phase
from skillpilot.learning.state import Purpose as Purpose
from skillpilot.marking import Verdict


class RequiredAction(StrEnum):
    SET_CURRICULUM = "setCurriculum"
    SET_PERSONALIZATION = "setPersonalization"
    SET_SCOPE = "setScope"
    SET_ACTIVE_GOAL = "setActiveGoal"
    TEACH_ACTIVE_GOAL = "teachActiveGoal"
    CHOOSE_MEMORY_MODE = "chooseMemoryMode"
    NOTHING = "getFrontier"
    """Existing clients know it by this name."""


class Ability(StrEnum):
    """A kind of call that can succeed now. Each surface has its own names for them."""

    SET_CURRICULUM = "setCurriculum"
    PERSONALIZE = "personalize"
    SET_SCOPE = "setScope"
    ACTIVATE = "activate"
    MASTER = "master"
    RECALL = "recall"
    EVALUATE = "evaluate"


class OptionKind(StrEnum):
    CURRICULUM = "curriculum"
    PERSONALIZATION = "personalization"
    SCOPE = "scope"
    GOAL = "goal"
    MEMORY_MODE = "memoryMode"


PRACTICE, VERIFY = "practice", "verify"
"""The ids of the two ways to work on a deck."""
DUE_CARDS = "due-cards"
"""It takes the place of a goal's id, since the cards may be in many decks."""
Target = Literal["curriculum", "personalization", "scope", "goal"]
OptionAction = Literal[
    "COMPLETE_GROUP", "REOPEN_GROUP", "openCockpitPractice", "startVerifiedRecall"
]
RecallStatus = Literal["ready", "waiting", "complete"]
HandInState = Literal["needed", "kept", "on_paper"]
InteractionMode = Literal["selection", "chat", "exam", "complete"]


class Option(NamedTuple):
    kind: OptionKind
    id: str
    label: str
    description: str | None = None
    goal_id: str | None = None
    action: OptionAction | None = None


class Decision(NamedTuple):
    stage_label: str
    group_label: str
    group_instance: str
    minimum: int
    maximum: int
    selected: int


class OpenQuestion(NamedTuple):
    topic: str
    question: str
    optional: bool
    answers: dict[str, str]
    """Labels by value."""


class GoalBrief(NamedTuple):
    id: str
    title: str
    description: str | None
    kind: GoalKind
    is_topic: bool


class Setup(NamedTuple):
    """For a surface without navigation: what is chosen, and what can be changed."""

    filter_ids: Sequence[str] = ()
    scope_ids: Sequence[str] = ()
    changeable: Sequence[OpenQuestion] = ()
    """Each question's answers include the option that reopens it."""


class ExamTask(NamedTuple):
    content: str
    max_points: float
    has_image: bool
    hand_in: HandInState | None = None


class ResourceView(NamedTuple):
    type: str
    title: str
    url: str
    resource_type: str | None
    provider: str | None
    alt_text: str | None
    requires_cockpit: bool = False


class Picture(NamedTuple):
    url: str
    alt_text: str
    caption: str | None


class ActiveGoal(NamedTuple):
    id: str
    title: str
    description: str
    kind: GoalKind
    parent_topics: list[str]
    cockpit_url: str
    exam: ExamTask | None
    resources: list[ResourceView]
    picture: Picture | None
    teaching_notes: str | None


class FrontierGoal(NamedTuple):
    id: str
    title: str
    kind: GoalKind


class LockedGoal(NamedTuple):
    title: str
    waits_for: str


class Context(NamedTuple):
    phase: str
    """The key of its texts in each language's wording."""
    required_action: RequiredAction
    interaction_mode: InteractionMode
    summary: str
    instruction: str
    abilities: frozenset[Ability]
    options: list[Option]
    decision: Decision | None = None
    curriculum: CurriculumView | None = None
    established: str | None = None
    open_questions: Sequence[OpenQuestion] = ()
    active_goal: ActiveGoal | None = None
    frontier: Sequence[FrontierGoal] = ()
    frontier_omitted: int = 0
    return_at: datetime | None = None
    progress: Count | None = None
    scope_progress: Count | None = None
    curriculum_complete: bool = False

    @property
    def has_nothing_to_learn(self) -> bool:
        return not self.curriculum or self.phase in {Phase.FLOW_INVALID, Phase.NOTHING_VISIBLE}

    @property
    def learning_state(self) -> Literal["TEACHING", "FRONTIER"]:
        return "TEACHING" if self.active_goal else "FRONTIER"

    @property
    def headline_progress(self) -> Count:
        return self.scope_progress or self.progress or Count(0, 0)

    @property
    def scope_complete(self) -> bool:
        return bool(self.scope_progress and self.scope_progress.is_complete)


class Navigation(NamedTuple):
    target: Target
    required_action: RequiredAction
    decision: Decision | None
    options: list[Option]
    instruction: str


class RecallCard(NamedTuple):
    id: str
    prompt: str
    category: str | None


class RecallPrompt(NamedTuple):
    status: RecallStatus
    instruction: str
    goal_id: str
    goal_title: str
    verified: int
    eligible: int
    blocked: int
    next_eligible_at: datetime | None
    cards: list[RecallCard]

    @property
    def pending(self) -> int:
        return self.eligible + self.blocked

    @property
    def total(self) -> int:
        return self.verified + self.pending


class RecallAnswer(NamedTuple):
    instruction: str
    card: RecallCard
    expected_answer: str


class RecallResult(NamedTuple):
    instruction: str
    mastered_id: str | None
    """The memory goal that the results have completed."""
    next: RecallPrompt

    @property
    def mastery_saved(self) -> bool:
        return self.mastered_id is not None


class RubricStep(NamedTuple):
    id: str
    points: float
    description: str


class HandIn(NamedTuple):
    attempt_id: str
    receipt_at: datetime | None
    answer: str | None
    """None for work on paper."""


class Evaluation(NamedTuple):
    instruction: str
    solution: str
    max_points: float
    passing_points: float
    steps: list[RubricStep]
    hand_in: HandIn | None


class NamedGoal(NamedTuple):
    goal_id: str
    title: str


class ExamAttempt(NamedTuple):
    goal: NamedGoal
    day: date
    passed: bool
    points: float | None
    max_points: float
    is_retake: bool


class RecalledGoal(NamedTuple):
    goal_id: str
    title: str
    missed_on: date | None = None
    note: str | None = None


class Recap(NamedTuple):
    last_lesson: date | None
    mastered: list[NamedGoal]
    not_yet: list[RecalledGoal]
    not_yet_omitted: int
    missed_cards: list[tuple[NamedGoal, int]]
    last_exam: ExamAttempt | None
    due_reviews: list[RecalledGoal]
    due_reviews_omitted: int
    practised_cards: int


class StudyDay(NamedTuple):
    day: date
    goals: list[NamedGoal]
    omitted: int


class DeadlineView(NamedTuple):
    due_on: date
    goal_ids: Sequence[str]
    pace: Pace
    sentence: str
    is_of_a_class: bool
    today: StudyDay
    is_out_of_reach: bool
    rehearsal_from: date | None
    later: Sequence[StudyDay] = ()
    later_omitted: int = 0


class OtherCurriculum(NamedTuple):
    id: str
    title: str
    deadlines: Sequence[DeadlineView] = ()
    deadlines_omitted: int = 0
    due_reviews: int = 0
    due_cards: int = 0
    new_cards: int = 0
    """Only of the cards that were kept in a chat."""


class Exercise(NamedTuple):
    id: str
    prompt: str
    choices: Sequence[str]


class MissedExercise(NamedTuple):
    goal_id: str
    prompt: str
    typed: str | None
    solution: str | None


class Mark(NamedTuple):
    exercise_id: str
    verdict: Verdict
    advice: str | None


class Advice(NamedTuple):
    """A sentence that follows the instruction while its cause lasts."""

    key: str
    text: str


class Coaching(NamedTuple):
    """The context of a chat that knows of detours, and of what is remembered and due."""

    context: Context
    """Its instruction is only the next step, without the advice."""
    today: date
    advice: Sequence[Advice] = ()
    purpose: Purpose = Purpose.LEARN
    options_omitted: int = 0
    assumed: int = 0
    recap: Recap | None = None
    deadlines: Sequence[DeadlineView] = ()
    deadlines_omitted: int = 0
    missing_foundations: Sequence[NamedGoal] = ()
    due_cards: int = 0
    note: str | None = None
    exercises: Sequence[Exercise] = ()
    credit: str | None = None
    missed_exercises: Sequence[MissedExercise] = ()
    others: Sequence[OtherCurriculum] = ()

    def instruction(self) -> str:
        return " ".join([self.context.instruction, *(each.text for each in self.advice)])


MatchStatus = Literal["active", "available", "waiting", "locked", "outside", "mastered", "assumed"]


class Match(NamedTuple):
    goal: NamedGoal
    kind: GoalKind | None
    """None for a topic."""
    topic: str | None
    status: MatchStatus
    start_with: NamedGoal | None


class Listing(NamedTuple):
    """What the tools give for a search or a list."""

    instruction: str
    options: Sequence[Option] = ()
    options_omitted: int = 0
    decision: Decision | None = None
    locked: list[LockedGoal] | None = None
    locked_omitted: int = 0
    matches: list[Match] | None = None
    matches_omitted: int = 0
    scope_ids: Sequence[str] = ()
    plans: list[DeadlineView] | None = None
    others: Sequence[OtherCurriculum] = ()


class Outcome(NamedTuple):
    status: Literal["updated", "not_yet", "placement_goes_on", "placement_ended", "marked"]
    is_mastered: bool
    instruction: str
    marks: Sequence[Mark] = ()
