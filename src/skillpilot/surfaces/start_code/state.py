"""The projection, in the shapes of the start-code contract."""

from typing import NamedTuple

from skillpilot.coach import views
from skillpilot.coach.options import PRACTICE, Options
from skillpilot.coach.views import Ability, OptionKind
from skillpilot.coach.visit import Visit
from skillpilot.curriculum.index import Curriculum
from skillpilot.learning.standing import Count, Phase
from skillpilot_generated.start_code_v1 import models as m

_ACTIONS = {
    Ability.SET_CURRICULUM: ["setCurriculum"],
    Ability.PERSONALIZE: ["setPersonalization"],
    Ability.SET_SCOPE: ["setScope"],
    Ability.ACTIVATE: ["setActiveGoal"],
    Ability.MASTER: ["setMastery"],
    Ability.RECALL: ["chooseMemoryMode", "startVerifiedRecall"],
}


_WITHOUT_A_WAY_ON = {"choosing_curriculum", Phase.FLOW_INVALID, Phase.NOTHING_VISIBLE}


class Caller(NamedTuple):
    visit: Visit
    skillpilot_id: str | None = None
    """Only on the routes that were given it in their path."""


def learner_state(caller: Caller, preface: str = "") -> m.LearnerState:
    visit = caller.visit
    context, standing = visit.context(), visit.record.standing
    active = _active_goal(visit, context.active_goal) if context.active_goal else None
    machine = _state_machine(visit, active)
    selection = standing.plan.selection if standing else None
    instruction = visit.wording.variant("start_code", context.phase, context.instruction)
    return m.LearnerState(
        skillpilot_id=caller.skillpilot_id,
        curriculum=summary(visit.projection.options, standing.curriculum) if standing else None,
        # As existing GPTs expect, the frontier is the areas to choose from until there is a scope.
        frontier=[_goal(visit, each.id) for each in context.frontier]
        or _offered(visit, OptionKind.SCOPE),
        goals=_goals(visit),
        next_allowed_actions=[
            name for need, names in _ACTIONS.items() if need in context.abilities for name in names
        ],
        active_filters=sorted({id_ for _, id_ in selection.filters}) if selection else [],
        copy_sources=[],
        learning_state=context.learning_state,
        active_goal=active,
        state_machine=machine,
        instruction=" ".join(filter(None, (preface, context.established, instruction))),
    )


def summary(options: Options, curriculum: Curriculum) -> m.LandscapeSummary:
    view, language = options.curriculum(curriculum), options.wording.language
    return m.LandscapeSummary(
        curriculum_id=view.id,
        title=view.title,
        description=view.description,
        subject=view.subject,
        filters=[
            m.Filter(id=each.value, label=each.label(language)) for each in curriculum.root.filters
        ],
    )


def recall_prompt(view: views.RecallPrompt, caller: Caller) -> m.RecallPrompt:
    cards = [
        m.RecallCard(card_id=card.id, prompt=card.prompt, category=card.category)
        for card in view.cards
    ]
    return m.RecallPrompt(
        skillpilot_id=caller.skillpilot_id,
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


def _state_machine(visit: Visit, active: m.FrontierGoal | None) -> m.StateMachine:
    context, curricula = visit.context(), visit.projection.catalogue.curricula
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
        curriculum_options=[summary(visit.projection.options, each) for each in curricula.values()]
        if context.phase in _WITHOUT_A_WAY_ON
        else [],
        active_goal=active,
        mode_options=[
            _mode(each) for each in context.options if each.kind is OptionKind.MEMORY_MODE
        ],
        open_questions=questions,
        changeable_questions=_changeable(visit),
    )


def _question(view: views.OpenQuestion) -> m.OpenQuestion:
    answers = [m.OpenAnswer(id=value, label=label) for value, label in view.answers.items()]
    return m.OpenQuestion(question=view.question, optional=view.optional, answers=answers)


def _changeable(visit: Visit) -> list[m.OpenQuestion]:
    """This surface has no navigation, so its state names what can be changed, and how."""
    standing, options = visit.record.standing, visit.projection.options
    if standing is None:
        return []
    views_by_step = {
        step: options.question(step.question)
        for step in standing.plan.steps
        if step.is_done or standing.curriculum.flow is None
    }
    for option in standing.plan.reopen_options():
        if option.step in views_by_step:
            [reopening] = options.personalization([option])
            views_by_step[option.step].answers[reopening.id] = reopening.label
    return [_question(view) for view in views_by_step.values()]


def _mode(option: views.Option) -> m.ModeOption:
    return m.ModeOption(
        id=option.id,
        title=option.label,
        description=option.description,
        action=option.action,
        target="cockpit" if option.id == PRACTICE else "gpt",
        goal_id=option.goal_id,
    )


def _offered(visit: Visit, *kinds: OptionKind) -> list[m.FrontierGoal]:
    return [_goal(visit, each.id) for each in visit.context().options if each.kind in kinds]


def _goal(visit: Visit, goal_id: str) -> m.FrontierGoal:
    curriculum = visit.standing.curriculum
    goal = curriculum.goals[goal_id]
    return m.FrontierGoal(
        id=goal_id,
        title=goal.title(visit.wording.language),
        description=visit.projection.options.brief(goal.description),
        type="cluster" if goal_id in curriculum.children else "atomic",
        node_kind=goal.kind,
    )


def _active_goal(visit: Visit, goal: views.ActiveGoal) -> m.FrontierGoal:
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
        exam_data=_exam(visit, goal.id, goal.exam) if goal.exam else None,
    )


def _exam(visit: Visit, goal_id: str, task: views.ExamTask) -> m.ExamData:
    """This surface has no evaluation route, so it alone carries the active exam's solution."""
    view = visit.evaluate_exam(goal_id)
    steps = [m.ExamScoringStep(**step._asdict()) for step in view.steps]
    return m.ExamData(
        task_content=task.content,
        has_image=task.has_image,
        solution_content=view.solution,
        scoring=m.ExamScoring(
            max_points=view.max_points, passing_points=view.passing_points, steps=steps
        ),
    )


def _goals(visit: Visit) -> m.LearnerGoals:
    context, standing = visit.context(), visit.record.standing
    entries = standing.scope.entries if standing and standing.scope else ()
    return m.LearnerGoals(
        planned=[_goal(visit, id_) for id_ in entries],
        mastered_count=context.headline_progress.mastered,
        total_count=context.headline_progress.total,
        personalized=_stats(context.progress),
        scope=_stats(context.scope_progress),
        scope_completed=context.scope_complete,
    )


def _stats(count: Count | None) -> m.GoalStats | None:
    return m.GoalStats(mastered_atomic=count.mastered, total_atomic=count.total) if count else None
