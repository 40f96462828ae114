"""The context as the tools give it: with the detour, the recap and the deadlines."""

from collections.abc import Mapping
from datetime import date
from itertools import islice

from skillpilot.coach.chat import exams, views
from skillpilot.coach.chat.projection import Projection
from skillpilot.coach.chat.reminders import Reminders
from skillpilot.coach.chat.views import Ability, OptionKind, RequiredAction
from skillpilot.coach.texts.wording import Wording
from skillpilot.curriculum.model import Goal, GoalKind
from skillpilot.learning.cards.due import due_cards
from skillpilot.learning.course.scope import MAX_SCOPE_OPTIONS
from skillpilot.learning.exams import hand_ins, sittings
from skillpilot.learning.lessons import rehearsal, reviews
from skillpilot.learning.lessons.estimate import MAX_CHECKS
from skillpilot.learning.lessons.outcomes import exam_attempts
from skillpilot.learning.plans.deadlines import Pace, each_plan
from skillpilot.learning.standing import Phase, Standing
from skillpilot.learning.state import Detour, Purpose

_MAX_DEADLINES = 3


def briefing(
    projection: Projection, standing: Standing | None, context: views.Context, today: date
) -> views.Coaching:
    if standing is None:
        return views.Coaching(context, today)
    reminders, plans = Reminders(projection.options, standing), each_plan(standing)
    if detour := standing.detour:
        context = _on_detour(projection, standing, detour, context)
    if standing.personalization.is_complete and standing.course.atomic:
        # Some goal can always be checked or reviewed, unless the course has only cards and exams.
        goals = standing.curriculum.goals
        if any(goals[id_].kind is GoalKind.TUTOR for id_ in standing.course.atomic):
            context = context._replace(abilities=context.abilities | {Ability.ACTIVATE})
    if due := len(due_cards(standing)):
        context = context._replace(abilities=context.abilities | {Ability.RECALL})
    frontier_ids = [goal.id for goal in context.frontier]
    coaching = views.Coaching(
        context=context,
        today=today,
        purpose=detour.purpose if detour else Purpose.LEARN,
        options_omitted=_options_omitted(standing, context),
        assumed=len(standing.state.assumed & (standing.scope or standing.course).atomic),
        recap=reminders.recap(),
        deadlines=list(map(reminders.deadline, islice(plans, _MAX_DEADLINES))),
        deadlines_omitted=len(standing.deadlines[_MAX_DEADLINES:]),
        note=standing.state.notes.get(context.active_goal.id) if context.active_goal else None,
        due_cards=due,
        missing_foundations=[] if detour else reminders.missing_foundations(frontier_ids),
    )
    advice = _worded(_advice(standing, coaching), projection.wording)
    instruction = _instruction(projection, standing, coaching)
    if coaching.assumed:
        assumed = projection.wording("note", "assumed", count=coaching.assumed)
        context = context._replace(summary=f"{context.summary} {assumed}")
    return coaching._replace(context=context._replace(instruction=instruction), advice=advice)


def with_others(
    projection: Projection, coaching: views.Coaching, others: list[views.OtherCurriculum]
) -> views.Coaching:
    if not others:
        return coaching
    causes = {
        "others": any(each.deadlines or each.due_reviews or each.due_cards for each in others),
        "kept_cards": any(each.new_cards for each in others),
    }
    advice = [*coaching.advice, *_worded(causes, projection.wording)]
    return coaching._replace(others=others, advice=advice)


def _worded(causes: Mapping[str, object], wording: Wording) -> list[views.Advice]:
    return [views.Advice(key, wording("note", key)) for key, applies in causes.items() if applies]


def _on_detour(
    projection: Projection, standing: Standing, detour: Detour, context: views.Context
) -> views.Context:
    wording, goals = projection.wording, standing.curriculum.goals
    key, most = str(detour.purpose), MAX_CHECKS
    if detour.topic_id and detour.is_rehearsal:
        left = rehearsal.goals_left(standing, detour.topic_id, detour.answers)
        key, most = "rehearsal", len(detour.answers) + max(1, len(left))
    facts = {
        "goal": wording.titles([goals[detour.goal_id]]),
        "topic": wording.titles([goals[detour.topic_id]] if detour.topic_id else []),
        "number": len(detour.answers) + 1,
        "most": most,
    }
    put_aside = {Ability.RECALL, Ability.EVALUATE}
    return context._replace(
        phase=detour.purpose,
        required_action=RequiredAction.TEACH_ACTIVE_GOAL,
        interaction_mode="chat",
        summary=f"{context.established} {wording('detour_summary', key, **facts)}",
        instruction=wording("detour", key, **facts),
        abilities=context.abilities - put_aside | {Ability.MASTER},
        options=[],
        active_goal=projection.active_goal(standing, goals[detour.goal_id]),
        return_at=None,
    )


def _instruction(projection: Projection, standing: Standing, coaching: views.Coaching) -> str:
    wording, context = projection.wording, coaching.context
    if not standing.detour and exams.instruction(standing, wording):
        return context.instruction
    own = _own_instruction(wording, standing, coaching)
    return " ".join([own, *exams.notes(standing, wording)]) if own else context.instruction


def _own_instruction(wording: Wording, standing: Standing, coaching: views.Coaching) -> str:
    """Empty where the tools need no other words than every surface has."""
    goal, context = standing.active_goal, coaching.context
    if context.phase == Phase.CHOOSING_SCOPE and _has_goals_for_today(coaching):
        return wording("instead", "planned")
    if context.phase == Phase.MEMORIZING and goal and _has_new_cards(standing, goal):
        return wording("instead", "new_cards", goal=wording.titles([goal]))
    if context.phase == Phase.SITTING_EXAM and goal and exam_attempts(standing, goal.id):
        return wording("instead", "retake", goal=wording.titles([goal]))
    return wording.variant("instead", context.phase, "")


def _advice(standing: Standing, coaching: views.Coaching) -> dict[str, object]:
    """Whether each piece of advice applies, by its key."""
    phase, goal, recap = coaching.context.phase, standing.active_goal, coaching.recap
    is_choosing = phase in {Phase.CHOOSING_GOAL, Phase.SCOPE_COMPLETE}
    is_planned = _has_goals_for_today(coaching)
    not_yet = [each.goal_id for each in recap.not_yet] if recap else []
    paces = [each.pace for each in coaching.deadlines]
    return {
        "placement": phase == Phase.CHOOSING_SCOPE and not (coaching.assumed or is_planned),
        "take_up": phase == Phase.LEARNING and goal and goal.id in not_yet and not coaching.note,
        "noted": phase == Phase.LEARNING and coaching.note,
        "reopened": phase == Phase.SITTING_EXAM and goal and _is_untold_retake(standing, goal.id),
        "deadline": is_choosing and is_planned,
        "overdue": Pace.OVERDUE in paces,
        "out_of_reach": any(each.is_out_of_reach for each in coaching.deadlines),
        "before_date": recap and recap.due_reviews and reviews.are_some_for_a_date(standing),
        "rehearse": not coaching.context.active_goal and Pace.DONE in paces,
        "foundations": coaching.missing_foundations,
        "leaving": standing.detour,
    }


def _has_new_cards(standing: Standing, goal: Goal) -> bool:
    seen = standing.state.cards.get(goal.id, {})
    return any(card.id not in seen for card in goal.cards)


def _has_goals_for_today(coaching: views.Coaching) -> bool:
    return any(each.today.goals for each in coaching.deadlines if each.pace is not Pace.OVERDUE)


def _is_untold_retake(standing: Standing, goal_id: str) -> bool:
    if exam_attempts(standing, goal_id):  # Only the usual instruction says so itself.
        return exams.state_of(standing, goal_id) is not None
    waits = hand_ins.waiting(standing, goal_id)
    if waits and waits.has_receipt:
        return waits.opened_before
    return sittings.is_over(standing, goal_id)


def _options_omitted(standing: Standing, context: views.Context) -> int:
    options = context.options
    if options and options[0].kind is OptionKind.GOAL:
        return context.frontier_omitted
    if len(options) < MAX_SCOPE_OPTIONS - 1 or options[0].kind is not OptionKind.SCOPE:
        return 0
    areas = standing.course.areas.values()
    done = standing.mastered | standing.scope.atomic if standing.scope else None
    return sum(done is None or not goals <= done for goals in areas) - len(options)
