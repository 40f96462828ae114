"""The setup form as the cockpit shows it."""

from skillpilot.coach import course_setup
from skillpilot.coach.visit import Visit
from skillpilot.learning.personalization import Step
from skillpilot.learning.setup_form import Draft, Trial, question_id
from skillpilot_generated.cockpit_v1 import models as m


def form_of(visit: Visit, draft: Draft) -> m.SetupForm:
    trial, language = course_setup.try_out(visit, draft), visit.wording.language
    form = trial.after.personalization
    return m.SetupForm(
        questions=[
            _question(step, language, is_open=not (form.is_complete or step.is_done))
            for step in form.steps
            if step.question.maximum
        ],
        outcome=_outcome(trial, language) if form.is_complete else None,
    )


def _question(step: Step, language: str, *, is_open: bool) -> m.FormQuestion:
    question = step.question
    return m.FormQuestion(
        question_id=question_id(question),
        label=question.label(language),
        subject=question.subject(language) if question.subject else None,
        minimum=question.minimum,
        maximum=question.maximum,
        is_open=is_open,
        choices=[m.FormChoice(value=c.value, label=c.label(language)) for c in question.choices],
        values=list(step.answer.values),
    )


def _outcome(trial: Trial, language: str) -> m.SetupOutcome:
    course, goals = trial.after.course, trial.after.curriculum.goals

    def entry(id_: str) -> m.ScopeEntry:
        count = len(course.atomic & course.tree.below([id_]))
        return m.ScopeEntry(goal_id=id_, title=goals[id_].title(language), goals=count)

    return m.SetupOutcome(
        goals=len(course.atomic),
        kept_scope=list(map(entry, trial.kept_scope)),
        lost_scope=[goals[id_].title(language) for id_ in trial.lost_scope],
        lost_goal=trial.lost_goal.title(language) if trial.lost_goal else None,
        offers=list(map(entry, trial.offers)),
    )
