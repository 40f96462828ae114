"""The operations on a learner's setup."""

from skillpilot.coach import self_study
from skillpilot.coach.visit import Visit
from skillpilot.surfaces.cockpit.overview import overview_of
from skillpilot_generated.cockpit_v1 import models as m


class SetupHandlers:
    def personalize(self, visit: Visit, body: m.OptionChoice, *, lang: str | None) -> m.Overview:
        visit.personalize(body.option_id)
        return overview_of(visit)

    def reset_personalization(self, visit: Visit, *, lang: str | None) -> m.Overview:
        self_study.reset_personalization(visit)
        return overview_of(visit)

    def set_scope(self, visit: Visit, body: m.ScopeChoice, *, lang: str | None) -> m.Overview:
        visit.set_scope(body.goal_ids)
        return overview_of(visit)
