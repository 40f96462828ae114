"""Several personalization answers at once, for clients that name ids instead of options.

They are applied together or refused. What fits is decided as it is for one option.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from skillpilot.curriculum.questions import Effect, Question
from skillpilot.learning.events import Answered, Event
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.learning.setup.personalization import Personalization, Step
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import Answer


@dataclass(frozen=True)
class AnswerBatch:
    landscapes: Mapping[str, bool] = field(default_factory=dict)
    """Whether each is to be selected."""
    filters: Mapping[str, str] = field(default_factory=dict)
    """By landscape id."""
    loose: tuple[str, ...] = ()
    """Ids of landscapes or their goals, filters, scope values, or options that reopen."""


def answer_together(standing: Standing, batch: AnswerBatch) -> list[Event]:
    form = standing.personalization
    if form.is_invalid:
        raise Refusal(Reason.FLOW_INVALID)
    form, batch = _reopened(form, batch)
    landscapes, values = _sorted_out(form, batch)
    named = {id_ for id_, is_selected in landscapes.items() if is_selected}
    asked = None if named or form.current is None else form.current.question
    form = _with_landscapes(form, landscapes)
    targets: dict[Question, str] = {}
    for value, owners in [
        *((value, {id_}) for id_, value in batch.filters.items() if id_ in named),
        *((value, named | {form.curriculum.id} if named else None) for value in values),
    ]:
        for question in _questions_for(form, value, owners, asked):
            if targets.setdefault(question, value.casefold()) != value.casefold():
                raise Refusal(Reason.UNKNOWN_OPTION)
    form = _answered(
        form, {question: (_spelled(question, value),) for question, value in targets.items()}
    )
    # Such a client has no way to say that it is done, so its batch is the whole answer.
    while (step := form.current) and len(step.chosen) >= step.question.minimum:
        form = form.after(form.current_options()[-1])
    return [Answered(form.answers)]


def _reopened(form: Personalization, batch: AnswerBatch) -> tuple[Personalization, AnswerBatch]:
    """Applies the options that reopen a question, and leaves the rest of the batch."""
    ids = [option.id for option in form.reopen_options() if option.id in batch.loose]
    for id_ in ids:
        if option := next((each for each in form.reopen_options() if each.id == id_), None):
            form = form.after(option)
    return form, replace(batch, loose=tuple(each for each in batch.loose if each not in ids))


def _sorted_out(form: Personalization, batch: AnswerBatch) -> tuple[dict[str, bool], list[str]]:
    """Tells the loose ids that name a landscape from those that are values of a question."""
    curriculum, landscapes, values = form.curriculum, dict(batch.landscapes), []
    for id_ in batch.loose:
        if id_ in curriculum.landscapes:
            landscapes[id_] = True
        elif id_ in curriculum.goals and not any(_spelled(s.question, id_) for s in form.steps):
            landscapes[curriculum.goals[id_].landscape_id] = True
        else:
            values.append(id_)
    if not landscapes.keys() <= curriculum.landscapes.keys():
        raise Refusal(Reason.UNKNOWN_OPTION)
    return landscapes, values


def _with_landscapes(form: Personalization, wanted: Mapping[str, bool]) -> Personalization:
    """Selecting one landscape keeps the others, unless the group takes only one."""
    answers = {}
    for step in form.steps:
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
    return _answered(form, answers)


def _questions_for(
    form: Personalization, value: str, owners: set[str] | None, asked: Question | None
) -> list[Question]:
    questions = [
        step.question
        for step in form.steps
        if step.question.effect is not Effect.LANDSCAPE
        and step.question.maximum
        and _spelled(step.question, value)
        and (owners is None or step.question.landscape_id in owners)
    ]
    if not questions:
        raise Refusal(Reason.UNKNOWN_OPTION)
    return [asked] if asked in questions and asked else questions


def _spelled(question: Question, value: str) -> str:
    """The value in the question's own spelling, or an empty string if it is not on offer."""
    return next((c.value for c in question.choices if c.value.casefold() == value.casefold()), "")


def _answered(form: Personalization, values: Mapping[Question, tuple[str, ...]]) -> Personalization:
    def answer(step: Step) -> Answer:
        if step.question not in values:
            return step.answer
        chosen, question = values[step.question], step.question
        is_ended = question.minimum <= len(chosen) < question.maximum
        return replace(step.answer, values=chosen, completed=is_ended)

    return form.with_answers(map(answer, form.steps))
