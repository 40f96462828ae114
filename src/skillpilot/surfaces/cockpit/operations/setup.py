"""The operations on a learner's setup."""

from skillpilot.coach.cockpit import setup
from skillpilot.coach.runtime.visit import Visit
from skillpilot.learning.setup.drafts import Draft
from skillpilot.surfaces.cockpit.views.overview import overview_of
from skillpilot.surfaces.cockpit.views.setup_form import form_of
from skillpilot_generated.cockpit_v2 import models as m


class SetupHandlers:
    def set_scope(self, visit: Visit, body: m.ScopeChoice) -> m.Overview:
        setup.set_scope(visit, body.goal_ids)
        return overview_of(visit)

    def preview_setup(self, visit: Visit, body: m.SetupDraft) -> m.SetupForm:
        return form_of(visit, _draft(body))

    def save_setup(self, visit: Visit, body: m.Setup) -> m.Overview:
        setup.save(visit, _draft(body), body.goal_ids)
        return overview_of(visit)


def _draft(body: m.SetupDraft | m.Setup) -> Draft:
    return {each.question_id: each.values for each in body.answers}
