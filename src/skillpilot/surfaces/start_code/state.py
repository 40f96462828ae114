"""The projection, in the shapes of the start-code contract."""

from skillpilot.coach.chat import views
from skillpilot.coach.chat.views import PRACTICE, Ability, Count, OptionKind
from skillpilot.coach.chat.visit import ChatVisit
from skillpilot_generated.start_code_v1 import models as m

_ACTIONS = {
    Ability.SET_CURRICULUM: ["setCurriculum"],
    Ability.PERSONALIZE: ["setPersonalization"],
    Ability.SET_SCOPE: ["setScope"],
    Ability.ACTIVATE: ["setActiveGoal"],
    Ability.MASTER: ["setMastery"],
    Ability.RECALL: ["chooseMemoryMode", "startVerifiedRecall"],
    Ability.EVALUATE: ["getExamEvaluation"],
}


def learner_state(visit: ChatVisit, preface: str = "") -> m.LearnerState:
    context, setup = visit.context(), visit.setup()
    active = _active_goal(context.active_goal) if context.active_goal else None
    instruction = visit.wording.variant("start_code", context.phase, context.instruction)
    return m.LearnerState(
        skillpilot_id=None,
        curriculum=summary(context.curriculum) if context.curriculum else None,
        # As existing GPTs expect, the frontier is the areas to choose from until there is a scope.
        frontier=[_goal(visit, each.id) for each in context.frontier]
        or _offered(visit, OptionKind.SCOPE),
        goals=_goals(visit, setup),
        next_allowed_actions=[
            name for need, names in _ACTIONS.items() if need in context.abilities for name in names
        ],
        active_filters=list(setup.filter_ids),
        copy_sources=[],
        learning_state=context.learning_state,
        active_goal=active,
        state_machine=_state_machine(visit, setup, active),
        instruction=" ".join(filter(None, (preface, context.established, instruction))),
    )


def summary(view: views.CurriculumView) -> m.LandscapeSummary:
    return m.LandscapeSummary(
        curriculum_id=view.id,
        title=view.title,
        description=view.description,
        subject=view.subject,
        filters=[m.Filter(id=id_, label=label) for id_, label in view.filters.items()],
    )


def recall_prompt(view: views.RecallPrompt) -> m.RecallPrompt:
    cards = [
        m.RecallCard(card_id=card.id, prompt=card.prompt, category=card.category)
        for card in view.cards
    ]
    return m.RecallPrompt(
        skillpilot_id=None,
        status=view.status,
        instruction=view.instruction,
        goal_id=view.goal_id,
        goal_title=view.goal_title,
        total_cards=view.total,
        verified_cards=view.verified,
        pending_cards=view.pending,
        eligible_cards=view.eligible,
        blocked_cards=view.blocked,
        next_eligible_at=view.next_eligible_at,
        batch_size=len(cards),
        cards=cards,
        **dict(cards[0]) if cards else {},
    )


def _state_machine(
    visit: ChatVisit, setup: views.Setup, active: m.FrontierGoal | None
) -> m.StateMachine:
    context = visit.context()
    curricula = visit.curricula() if context.has_nothing_to_learn else ()
    questions = [_question(each) for each in context.open_questions]
    # A GPT that knows only `goalOptions` finds the answers to the current question there.
    answers = [
        m.FrontierGoal(id=each.id, title=each.label, type="cluster", node_kind="tutor")
        for question in questions[:1]
        for each in question.answers
    ]
    return m.StateMachine(
        state=context.learning_state if context.scope_progress else "SETUP",
        required_action=context.required_action,
        goal_options=[active]
        if active
        else answers or _offered(visit, OptionKind.SCOPE, OptionKind.GOAL),
        curriculum_options=list(map(summary, curricula)),
        active_goal=active,
        mode_options=[
            _mode(each) for each in context.options if each.kind is OptionKind.MEMORY_MODE
        ],
        open_questions=questions,
        changeable_questions=list(map(_question, setup.changeable)),
    )


def _question(view: views.OpenQuestion) -> m.OpenQuestion:
    answers = [m.OpenAnswer(id=value, label=label) for value, label in view.answers.items()]
    return m.OpenQuestion(question=view.question, optional=view.optional, answers=answers)


def _mode(option: views.Option) -> m.ModeOption:
    return m.ModeOption(
        id=option.id,
        title=option.label,
        description=option.description,
        action=option.action,
        target="cockpit" if option.id == PRACTICE else "gpt",
        goal_id=option.goal_id,
    )


def _offered(visit: ChatVisit, *kinds: OptionKind) -> list[m.FrontierGoal]:
    return [_goal(visit, each.id) for each in visit.context().options if each.kind in kinds]


def _goal(visit: ChatVisit, goal_id: str) -> m.FrontierGoal:
    goal = visit.brief(goal_id)
    return m.FrontierGoal(
        id=goal.id,
        title=goal.title,
        description=goal.description,
        type="cluster" if goal.is_topic else "atomic",
        node_kind=goal.kind,
    )


def _active_goal(goal: views.ActiveGoal) -> m.FrontierGoal:
    links = [
        m.ResourceLink(
            type=each.type,
            title=each.title,
            url=each.url,
            resource_type=each.resource_type,
            provider=each.provider,
            alt_text=each.alt_text,
        )
        for each in goal.resources
        if not each.requires_cockpit
    ]
    return m.FrontierGoal(
        id=goal.id,
        title=goal.title,
        description=goal.description,
        type="atomic",
        node_kind=goal.kind,
        cockpit_url=goal.cockpit_url,
        resource_links=links,
        exam_task=_exam(goal.exam) if goal.exam else None,
    )


def _exam(task: views.ExamTask) -> m.ExamTask:
    return m.ExamTask(
        task_content=task.content, has_image=task.has_image, max_points=task.max_points
    )


def _goals(visit: ChatVisit, setup: views.Setup) -> m.LearnerGoals:
    context = visit.context()
    return m.LearnerGoals(
        planned=[_goal(visit, id_) for id_ in setup.scope_ids],
        mastered_count=context.headline_progress.mastered,
        total_count=context.headline_progress.total,
        personalized=_stats(context.progress),
        scope=_stats(context.scope_progress),
        scope_completed=context.scope_complete,
    )


def _stats(count: Count | None) -> m.GoalStats | None:
    return m.GoalStats(mastered_atomic=count.mastered, total_atomic=count.total) if count else None
