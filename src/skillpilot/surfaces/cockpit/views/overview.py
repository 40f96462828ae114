"""Where a learner stands, as the cockpit shows it."""

from skillpilot.coach.runtime.visit import Visit
from skillpilot.coach.texts.curricula import CurriculumView, describe
from skillpilot.learning.setup.drafts import distinct_scopes
from skillpilot.learning.standing import Phase
from skillpilot.surfaces.cockpit.views.decks import Decks
from skillpilot.surfaces.cockpit.views.goals import Goals
from skillpilot.surfaces.cockpit.views.setup_form import form_of
from skillpilot.surfaces.cockpit.views.today import today_of
from skillpilot_generated.cockpit_v2 import models as m

_IN_SETUP = {Phase.PERSONALIZING, Phase.NOTHING_VISIBLE, Phase.CHOOSING_SCOPE}


def overview_of(visit: Visit) -> m.Overview:
    if not visit.standing_if_any:
        return _without_curriculum(visit)
    standing, goals, decks = visit.standing, Goals(visit), Decks(visit)
    flow, is_personalized = standing.curriculum.flow, standing.personalization.is_complete
    awaited = standing.returns_to
    return m.Overview(
        revision=visit.learner.version,
        phase=standing.phase.value,
        curriculum=curriculum_summary(describe(standing.curriculum, visit.wording.language)),
        flow_fault=flow.faults[0].message if flow and flow.faults else None,
        setup_form=form_of(visit, {}) if standing.phase in _IN_SETUP else None,
        scope=goals.summaries(standing.scope.entries if standing.scope else ()),
        scope_options=goals.summaries(distinct_scopes(standing) if is_personalized else ()),
        active_goal=goals.summary(standing.active_goal.id) if standing.active_goal else None,
        foundations=goals.foundations(standing.active_goal.id) if standing.active_goal else None,
        next_goals=goals.summaries(goal.id for goal in standing.listed_frontier()),
        progress=goals.count(standing.course.atomic) if is_personalized else None,
        scope_progress=goals.count(standing.scope.atomic) if standing.scope else None,
        return_at=standing.return_at,
        held_exam=goals.summary(awaited) if awaited and awaited in standing.held else None,
        decks=decks.all(),
        round=decks.of_the_day() if is_personalized else None,
        today=today_of(visit) if is_personalized else None,
    )


def curriculum_summary(view: CurriculumView) -> m.CurriculumSummary:
    return m.CurriculumSummary(
        curriculum_id=view.id,
        title=view.title,
        description=view.description,
        subjects=list(view.subjects) or None,
        is_model_written=view.is_model_written or None,
    )


def _without_curriculum(visit: Visit) -> m.Overview:
    return m.Overview(
        revision=visit.learner.version,
        phase="choosing_curriculum",
        has_lost_material=visit.has_lost_material or None,
        scope=[],
        scope_options=[],
        next_goals=[],
        decks=[],
    )
