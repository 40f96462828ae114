"""The projection, in the shapes of the MCP contract."""

from skillpilot.coach.chat import views
from skillpilot.coach.chat.views import DUE_CARDS, Ability, Count
from skillpilot.coach.texts.wording import Wording
from skillpilot.surfaces.mcp import reminders
from skillpilot_generated.mcp_v1 import models
from skillpilot_generated.mcp_v1.policy import POLICY
from skillpilot_generated.mcp_v1.tools import TOOLS

_NEEDS = {name: tool.offered_when and Ability(tool.offered_when) for name, tool in TOOLS.items()}


def context(coaching: views.Coaching, wording: Wording, *, writes_enabled: bool) -> models.Context:
    view, policy = coaching.context, POLICY[wording.language]
    curriculum, goal, due = view.curriculum, view.active_goal, coaching.due_cards
    return models.Context(
        communication_locale=wording.language,
        learning_state=view.learning_state,
        required_action=view.required_action.value,
        interaction_mode=view.interaction_mode,
        curriculum=_curriculum(curriculum) if curriculum else None,
        orientation=_orientation(view),
        active_goal=_active_goal(goal, coaching) if goal else None,
        options=[option(each) for each in view.options],
        decision=decision(view.decision),
        frontier=[_frontier_goal(each) for each in view.frontier],
        frontier_omitted=view.frontier_omitted,
        next_eligible_at=view.return_at,
        resources=[_resource(each) for each in goal.resources] if goal else [],
        goal_visualization=_visualization(goal) if goal else None,
        next_allowed_tools=[
            name
            for name, need in _NEEDS.items()
            if (need is None or need in view.abilities)
            and (writes_enabled or not TOOLS[name].writes)
        ],
        progress=_progress(view, coaching.assumed),
        completion=models.Completion(
            scope_complete=view.scope_complete, curriculum_complete=view.curriculum_complete
        ),
        policies=policy.get(view.phase, policy["always"]),
        instruction=view.instruction,
        today=coaching.today,
        weekday=wording("weekday", str(coaching.today.isoweekday())),
        recap=reminders.recap(coaching.recap) if coaching.recap else None,
        deadlines=list(map(reminders.deadline, coaching.deadlines)) or None,
        deadlines_omitted=coaching.deadlines_omitted or None,
        other_curricula=reminders.others(coaching.others),
        missing_foundations=reminders.named(coaching.missing_foundations),
        due_cards=models.DueCards(goal_id=DUE_CARDS, count=due) if due else None,
        missed_exercises=list(map(_missed, coaching.missed_exercises)) or None,
        options_omitted=coaching.options_omitted or None,
    )


def option(view: views.Option) -> models.Option:
    return models.Option(
        kind=view.kind.value,
        id=view.id,
        label=view.label,
        description=view.description,
        goal_ids=[view.goal_id] if view.goal_id else None,
        action=view.action,
    )


def decision(view: views.Decision | None) -> models.Decision | None:
    if view is None:
        return None
    return models.Decision(
        stage_label=view.stage_label,
        group_label=view.group_label,
        group_instance=view.group_instance,
        min_selections=view.minimum,
        max_selections=view.maximum,
        selected_count=view.selected,
    )


def recall_prompt(view: views.RecallPrompt, wording: Wording) -> models.RecallPrompt:
    return models.RecallPrompt(
        communication_locale=wording.language,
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
        batch_size=len(view.cards),
        cards=[
            models.RecallCard(card_id=card.id, prompt=card.prompt, category=card.category)
            for card in view.cards
        ],
    )


def mark(view: views.Mark) -> models.Mark:
    return models.Mark(exercise_id=view.exercise_id, verdict=view.verdict.value, advice=view.advice)


def _exercise(view: views.Exercise) -> models.Exercise:
    return models.Exercise(exercise_id=view.id, prompt=view.prompt, choices=[*view.choices] or None)


def _missed(view: views.MissedExercise) -> models.MissedExercise:
    return models.MissedExercise(**view._asdict())


def _frontier_goal(view: views.FrontierGoal) -> models.FrontierGoal:
    return models.FrontierGoal(
        goal_id=view.id, title=view.title, type="atomic", node_kind=view.kind.value
    )


def _curriculum(view: views.CurriculumView) -> models.Curriculum:
    return models.Curriculum(curriculum_id=view.id, title=view.title, subject=view.subject)


def _orientation(view: views.Context) -> models.Orientation:
    questions = [
        models.OpenQuestion(
            topic=each.topic,
            question=each.question,
            optional=each.optional,
            answers=list(each.answers.values()),
        )
        for each in view.open_questions
    ]
    return models.Orientation(established_context=view.established, open_questions=questions)


def _active_goal(goal: views.ActiveGoal, coaching: views.Coaching) -> models.ActiveGoal:
    exam = None
    if task := goal.exam:
        exam = models.ExamTask(
            task_content=task.content,
            max_points=task.max_points,
            has_image=task.has_image,
            hand_in=task.hand_in,
        )
    return models.ActiveGoal(
        goal_id=goal.id,
        title=goal.title,
        description=goal.description or None,
        type="atomic",
        node_kind=goal.kind.value,
        parent_topics=goal.parent_topics,
        cockpit_url=goal.cockpit_url,
        exam=exam,
        purpose=coaching.purpose.value,
        note=coaching.note,
        exercises=list(map(_exercise, coaching.exercises)) or None,
        exercise_credit=coaching.credit,
        teaching_notes=goal.teaching_notes,
    )


def hand_in(view: views.HandIn) -> models.HandIn:
    at, id_ = view.receipt_at, view.attempt_id
    return models.HandIn(
        on_paper=view.answer is None,
        learner_answer=view.answer,
        receipt=models.Receipt(attempt_id=id_, handed_in_at=at) if at else None,
    )


def _resource(view: views.ResourceView) -> models.Resource:
    return models.Resource(**view._asdict())


def _visualization(goal: views.ActiveGoal) -> models.GoalVisualization | None:
    if goal.picture is None:
        return None
    return models.GoalVisualization(
        goal_id=goal.id,
        title=goal.title,
        description=goal.picture.caption,
        image_url=goal.picture.url,
        alt_text=goal.picture.alt_text,
        cockpit_url=goal.cockpit_url,
    )


def _progress(view: views.Context, assumed: int) -> models.Progress:
    return models.Progress(
        mastered_atomic=view.headline_progress.mastered,
        total_atomic=view.headline_progress.total,
        personalized=_count(view.progress),
        scope=_count(view.scope_progress),
        scope_completed=view.scope_complete,
        assumed_atomic=assumed or None,
    )


def _count(count: Count | None) -> models.GoalCount | None:
    return (
        models.GoalCount(mastered_atomic=count.mastered, total_atomic=count.total)
        if count
        else None
    )
