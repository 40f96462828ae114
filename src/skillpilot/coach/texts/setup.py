"""A setup's questions and answers, as the learner's and the teacher's form word them."""

from typing import NamedTuple

from skillpilot.learning.setup import drafts
from skillpilot.learning.setup.personalization import Personalization, Step


class FormChoice(NamedTuple):
    value: str
    label: str


class FormQuestion(NamedTuple):
    question_id: str
    label: str
    subject: str | None
    minimum: int
    maximum: int
    is_open: bool
    is_answered: bool
    choices: list[FormChoice]
    values: list[str]


def questions_of(form: Personalization, language: str) -> list[FormQuestion]:
    return [
        _question(step, language, is_open=not (form.is_complete or step.is_done))
        for step in form.steps
        if step.question.maximum
    ]


def answers_of(form: Personalization, language: str) -> list[str]:
    """What was chosen, in short. An answer about a subject names it, and stands for it too."""
    chosen = [
        (step.question.subject(language) if step.question.subject else "", each.label(language))
        for step in form.steps
        for each in step.chosen
    ]
    subjects = {subject for subject, _ in chosen}
    return [
        f"{subject} – {label}" if subject else label
        for subject, label in chosen
        if subject or label not in subjects
    ]


def _question(step: Step, language: str, *, is_open: bool) -> FormQuestion:
    question = step.question
    return FormQuestion(
        question_id=drafts.question_id(question),
        label=question.label(language),
        subject=question.subject(language) if question.subject else None,
        minimum=question.minimum,
        maximum=question.maximum,
        is_open=is_open,
        is_answered=step.is_answered,
        choices=[FormChoice(each.value, each.label(language)) for each in question.choices],
        values=list(step.answer.values),
    )
