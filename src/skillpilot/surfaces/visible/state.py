"""The projection, in the shapes of the visible-session contract."""

from typing import Any, Literal

from skillpilot.coach.chat import views
from skillpilot.coach.chat.views import Ability, Count
from skillpilot.surfaces.visible.dialogue import Dialogue, Menu
from skillpilot.surfaces.visible.goal_ids import shown_id
from skillpilot_generated.visible_session_v1 import models as m

Mode = Literal["selection", "chat", "cockpit", "exam", "verifiedRecall", "complete"]

_ACTIONS = {
    Ability.ACTIVATE: ["setVisibleActiveGoal"],
    Ability.MASTER: ["setVisibleMastery"],
    Ability.RECALL: [
        "startVisibleVerifiedRecall",
        "getVisibleVerifiedRecallAnswer",
        "recordVisibleVerifiedRecallResult",
    ],
    Ability.EVALUATE: ["getVisibleExamEvaluation"],
}


def current_state(dialogue: Dialogue, preface: str = "") -> m.VisibleCoachStateResponse:
    context = dialogue.visit.context()
    instruction = dialogue.visit.wording.variant("visible", context.phase, context.instruction)
    parts = (preface, context.established, _still_open(dialogue, context), instruction)
    return state(dialogue, dialogue.required_menu(), " ".join(filter(None, parts)))


def state(
    dialogue: Dialogue,
    menu: Menu | None,
    instruction: str,
    *,
    mode: Mode | None = None,
    only_choice: bool = False,
) -> m.VisibleCoachStateResponse:
    context = dialogue.visit.context()
    curriculum, goal = context.curriculum, context.active_goal
    actions: list[Any] = ["getVisibleState", "requestVisibleNavigation"]
    actions += ["applyVisibleChoice"] if menu else []
    if not only_choice:
        actions += [
            name for need, names in _ACTIONS.items() if need in context.abilities for name in names
        ]
    return m.VisibleCoachStateResponse(
        relay_footer=dialogue.footer,
        learning_state=context.learning_state,
        required_action=context.required_action,
        interaction_mode=mode or _mode(context, menu),
        curriculum=m.CurriculumSummary(title=curriculum.title, subject=curriculum.subject)
        if curriculum
        else None,
        active_goal=_active_goal(goal) if goal else None,
        resources=[m.VisibleResource(**each._asdict()) for each in goal.resources] if goal else [],
        selection=_selection(menu) if menu else None,
        progress=_progress(context),
        completion=m.VisibleCompletion(
            scope_complete=context.scope_complete, curriculum_complete=context.curriculum_complete
        ),
        allowed_actions=actions,
        instruction=instruction,
    )


def recall_state(view: views.RecallPrompt) -> m.VisibleVerifiedRecallState:
    return m.VisibleVerifiedRecallState(
        status=view.status,
        goal_id=shown_id(view.goal_id),
        goal_title=view.goal_title,
        total_cards=view.total,
        verified_cards=view.verified,
        pending_cards=view.pending,
        eligible_cards=view.eligible,
        blocked_cards=view.blocked,
        next_eligible_at=view.next_eligible_at,
        batch_size=len(view.cards),
        cards=[
            m.VisibleVerifiedRecallCard(card_id=card.id, prompt=card.prompt, category=card.category)
            for card in view.cards
        ],
    )


def _still_open(dialogue: Dialogue, context: views.Context) -> str:
    """This contract has no field for the open questions, so the instruction names them."""
    wording = dialogue.visit.wording
    questions = (
        wording("gpt", "optional", question=each.question) if each.optional else each.question
        for each in context.open_questions
    )
    return (
        wording("summary", "personalizing", questions=" ".join(questions))
        if context.open_questions
        else ""
    )


def _mode(context: views.Context, menu: Menu | None) -> Mode:
    if menu and not context.curriculum_complete:
        return "selection"
    # A selection without options is a setup that only the operator can mend.
    return "cockpit" if context.interaction_mode == "selection" else context.interaction_mode


def _active_goal(goal: views.ActiveGoal) -> m.PublicActiveGoal:
    exam = None
    if task := goal.exam:
        exam = m.VisibleExamPresentation(
            task_content=task.content, max_points=task.max_points, has_image=task.has_image
        )
    return m.PublicActiveGoal(
        goal_id=shown_id(goal.id),
        title=goal.title,
        description=goal.description,
        node_kind=goal.kind.value,
        cockpit_url=goal.cockpit_url,
        exam_data=exam,
    )


def _selection(menu: Menu) -> m.VisibleSelection:
    options = [
        m.VisibleChoiceOption(
            choice_number=number,
            label=option.label,
            description=option.description,
            goal_id=shown_id(option.id) if option.kind is views.OptionKind.GOAL else None,
        )
        for number, option in enumerate(menu.options, start=1)
    ]
    return m.VisibleSelection(
        selection_reference=menu.code, question=menu.question, options=options
    )


def _progress(context: views.Context) -> m.VisibleProgress:
    return m.VisibleProgress(
        mastered_atomic=context.headline_progress.mastered,
        total_atomic=context.headline_progress.total,
        personalized=_count(context.progress),
        scope=_count(context.scope_progress),
        scope_completed=context.scope_complete,
    )


def _count(count: Count | None) -> m.GoalProgress | None:
    return (
        m.GoalProgress(mastered_atomic=count.mastered, total_atomic=count.total) if count else None
    )
