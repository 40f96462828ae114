"""The operations on detours, assumptions and deadlines."""

from skillpilot.coach import today
from skillpilot.coach.finding import require_curriculum
from skillpilot.coach.visit import Visit
from skillpilot.learning.state import Purpose
from skillpilot.surfaces.cockpit.overview import overview_of
from skillpilot_generated.cockpit_v1 import models as m


class SteeringHandlers:
    def begin_detour(self, visit: Visit, body: m.DetourChoice, *, lang: str | None) -> m.Overview:
        require_curriculum(visit, body.curriculum_id)
        today.begin_detour(visit, body.goal_id, Purpose(body.purpose))
        return overview_of(visit)

    def end_detour(self, visit: Visit, body: m.GoalInCurriculum, *, lang: str | None) -> m.Overview:
        require_curriculum(visit, body.curriculum_id)
        today.end_detour(visit, body.goal_id)
        return overview_of(visit)

    def assume_known(
        self, visit: Visit, body: m.GoalInCurriculum, *, lang: str | None
    ) -> m.Overview:
        require_curriculum(visit, body.curriculum_id)
        today.assume(visit, body.goal_id)
        return overview_of(visit)

    def undo_assumptions(
        self, visit: Visit, body: m.GoalInCurriculum, *, lang: str | None
    ) -> m.Overview:
        require_curriculum(visit, body.curriculum_id)
        today.take_back(visit, body.goal_id)
        return overview_of(visit)

    def undo_placement(
        self, visit: Visit, body: m.PlacementChoice, *, lang: str | None
    ) -> m.Overview:
        require_curriculum(visit, body.curriculum_id)
        today.undo_placement(visit, body.placement_id)
        return overview_of(visit)

    def set_deadline(self, visit: Visit, body: m.DeadlineChoice, *, lang: str | None) -> m.Overview:
        require_curriculum(visit, body.curriculum_id)
        today.set_deadline(visit, body.goal_ids, body.due_on)
        return overview_of(visit)

    def remove_deadline(
        self, visit: Visit, body: m.DeadlineGoals, *, lang: str | None
    ) -> m.Overview:
        require_curriculum(visit, body.curriculum_id)
        today.remove_deadline(visit, body.goal_ids)
        return overview_of(visit)
