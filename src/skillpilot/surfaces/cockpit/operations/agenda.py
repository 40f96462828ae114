"""The operations on the day, detours, assumptions and deadlines."""

from skillpilot.coach.cockpit import agenda, masteries
from skillpilot.coach.runtime.visit import Visit
from skillpilot.coach.runtime.zones import set_zone
from skillpilot.learning.state import Purpose
from skillpilot.surfaces.cockpit.views.day import day_of
from skillpilot.surfaces.cockpit.views.overview import overview_of
from skillpilot_generated.cockpit_v2 import models as m


class AgendaHandlers:
    def get_day(self, visit: Visit) -> m.LearnerDay:
        return day_of(visit)

    def set_time_zone(self, visit: Visit, body: m.TimeZoneChoice) -> m.LearnerDay:
        set_zone(visit, body.time_zone)
        return day_of(visit)

    def set_aside(self, visit: Visit, body: m.AsideChoice) -> m.LearnerDay:
        agenda.set_aside(visit, is_aside=body.is_aside)
        return day_of(visit)

    def delete_note(self, visit: Visit, body: m.NotesChoice) -> m.Overview:
        agenda.delete_note(visit, body.goal_id)
        return overview_of(visit)

    def begin_detour(self, visit: Visit, body: m.DetourChoice) -> m.Overview:
        agenda.begin_detour(visit, body.goal_id, Purpose(body.purpose))
        return overview_of(visit)

    def end_detour(self, visit: Visit, body: m.GoalInCurriculum) -> m.Overview:
        agenda.end_detour(visit, body.goal_id)
        return overview_of(visit)

    def assume_known(self, visit: Visit, body: m.GoalInCurriculum) -> m.Overview:
        masteries.assume(visit, body.goal_id)
        return overview_of(visit)

    def undo_assumptions(self, visit: Visit, body: m.GoalInCurriculum) -> m.Overview:
        masteries.take_back(visit, body.goal_id)
        return overview_of(visit)

    def undo_placement(self, visit: Visit, body: m.PlacementChoice) -> m.Overview:
        masteries.undo_placement(visit, body.placement_id)
        return overview_of(visit)

    def set_deadline(self, visit: Visit, body: m.DeadlineChoice) -> m.Overview:
        agenda.set_deadline(visit, body.goal_ids, body.due_on)
        return overview_of(visit)

    def remove_deadline(self, visit: Visit, body: m.DeadlineGoals) -> m.Overview:
        agenda.remove_deadline(visit, body.goal_ids)
        return overview_of(visit)
