"""Several personalization answers at once, for clients that name ids instead of options.

They are applied together or refused. The plan alone says what fits, as it does for one option.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from skillpilot.curriculum.flow import Effect, Question
from skillpilot.learning.plan import Plan, Step, plan_for
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import Answer, LearnerState


@dataclass(frozen=True)
class Wishes:
    landscapes: Mapping[str, bool] = field(default_factory=dict)
    """Whether each is to be selected."""
    filters: Mapping[str, str] = field(default_factory=dict)
    """By landscape id."""
    loose: tuple[str, ...] = ()
    """Ids of landscapes or their goals, filters, scope values, or options that reopen."""


def grant(standing: Standing, wishes: Wishes) -> LearnerState:
    plan = standing.plan
    if plan.is_invalid:
        raise Refusal(Reason.FLOW_INVALID)
    plan, wishes = _reopened(plan, wishes)
    landscapes, values = _sorted_out(plan, wishes)
    named = {id_ for id_, is_selected in landscapes.items() if is_selected}
    asked = None if named or plan.current is None else plan.current.question
    plan = _with_landscapes(plan, landscapes)
    targets: dict[Question, str] = {}
    for value, owners in [
        *((value, {id_}) for id_, value in wishes.filters.items() if id_ in named),
        *((value, named | {plan.curriculum.id} if named else None) for value in values),
    ]:
        for question in _questions_for(plan, value, owners, asked):
            if targets.setdefault(question, value.casefold()) != value.casefold():
                raise Refusal(Reason.UNKNOWN_OPTION)
    plan = _answered(
        plan, {question: (_spelled(question, value),) for question, value in targets.items()}
    )
    # Such a client has no way to say that it is done, so its wishes are the whole answer.
    while (step := plan.current) and len(step.chosen) >= step.question.minimum:
        plan = plan_for(plan.curriculum, plan.answers_after(plan.current_options()[-1]))
    return replace(standing.state, answers=tuple(s.answer for s in plan.steps if s.is_answered))


def _reopened(plan: Plan, wishes: Wishes) -> tuple[Plan, Wishes]:
    """Applies the options that reopen a question, and leaves the other wishes."""
    ids = [option.id for option in plan.reopen_options() if option.id in wishes.loose]
    for id_ in ids:
        if option := next((each for each in plan.reopen_options() if each.id == id_), None):
            plan = plan_for(plan.curriculum, plan.answers_after(option))
    return plan, replace(wishes, loose=tuple(each for each in wishes.loose if each not in ids))


def _sorted_out(plan: Plan, wishes: Wishes) -> tuple[dict[str, bool], list[str]]:
    curriculum, landscapes, values = plan.curriculum, dict(wishes.landscapes), []
    for id_ in wishes.loose:
        if id_ in curriculum.landscapes:
            landscapes[id_] = True
        elif id_ in curriculum.goals and not any(_spelled(s.question, id_) for s in plan.steps):
            landscapes[curriculum.goals[id_].landscape_id] = True
        else:
            values.append(id_)
    if not landscapes.keys() <= curriculum.landscapes.keys():
        raise Refusal(Reason.UNKNOWN_OPTION)
    return landscapes, values


def _with_landscapes(plan: Plan, wanted: Mapping[str, bool]) -> Plan:
    """Selecting one landscape keeps the others, unless the group takes only one."""
    answers = {}
    for step in plan.steps:
        question = step.question
        if question.effect is Effect.LANDSCAPE:
            before = [choice.value for choice in step.chosen]
            added = [
                c.value for c in question.choices if wanted.get(c.value) and c.value not in before
            ]
            kept = (
                []
                if added and question.maximum == 1
                else [v for v in before if wanted.get(v, True)]
            )
            if len(kept + added) > question.maximum:
                raise Refusal(Reason.UNKNOWN_OPTION)
            if kept + added != before:
                answers[question] = tuple(kept + added)
    return _answered(plan, answers)


def _questions_for(
    plan: Plan, value: str, owners: set[str] | None, asked: Question | None
) -> list[Question]:
    questions = [
        step.question
        for step in plan.steps
        if step.question.effect is not Effect.LANDSCAPE
        and step.question.maximum
        and _spelled(step.question, value)
        and (owners is None or step.question.landscape_id in owners)
    ]
    if not questions:
        raise Refusal(Reason.UNKNOWN_OPTION)
    return [asked] if asked in questions and asked else questions


def _spelled(question: Question, value: str) -> str:
    """The value as the question offers it, or nothing."""
    return next((c.value for c in question.choices if c.value.casefold() == value.casefold()), "")


def _answered(plan: Plan, values: Mapping[Question, tuple[str, ...]]) -> Plan:
    def answer(step: Step) -> Answer:
        if step.question not in values:
            return step.answer
        chosen, question = values[step.question], step.question
        is_ended = question.minimum <= len(chosen) < question.maximum
        return replace(step.answer, values=chosen, completed=is_ended)

    return plan_for(plan.curriculum, tuple(map(answer, plan.steps)))
