"""The setup form as the cockpit shows it."""

from skillpilot.coach.runtime.visit import Visit
from skillpilot.coach.texts import setup
from skillpilot.learning.setup.drafts import Draft, Trial, try_out
from skillpilot.surfaces.cockpit.views.rendering import title_of
from skillpilot_generated.cockpit_v2 import models as m


def form_of(visit: Visit, draft: Draft) -> m.SetupForm:
    trial, language = try_out(visit.standing, draft), visit.wording.language
    form = trial.after.personalization
    questions = setup.questions_of(form, language)
    return m.SetupForm(
        questions=[m.FormQuestion.model_validate(q, from_attributes=True) for q in questions],
        outcome=_outcome(trial, language) if form.is_complete else None,
    )


def _outcome(trial: Trial, language: str) -> m.SetupOutcome:
    course, goals = trial.after.course, trial.after.curriculum.goals

    def entry(id_: str) -> m.ScopeEntry:
        title, count = title_of(goals[id_], language), len(course.goals_in(id_))
        return m.ScopeEntry(goal_id=id_, title=title, goals=count)

    return m.SetupOutcome(
        goals=len(course.atomic),
        kept_scope=list(map(entry, trial.kept_scope)),
        lost_scope=[title_of(goals[id_], language) for id_ in trial.lost_scope],
        lost_goal=title_of(trial.lost_goal, language) if trial.lost_goal else None,
        offers=list(map(entry, trial.offers)),
    )
