"""The operations on a learner's goals."""

from skillpilot.coach.cockpit import agenda, masteries
from skillpilot.coach.runtime.visit import Visit
from skillpilot.surfaces.cockpit.views.areas import areas_of
from skillpilot.surfaces.cockpit.views.goal_pages import GoalPages
from skillpilot.surfaces.cockpit.views.goals import Goals
from skillpilot.surfaces.cockpit.views.overview import overview_of
from skillpilot_generated.cockpit_v2 import models as m


class GoalHandlers:
    def get_overview(self, visit: Visit) -> m.Overview:
        return overview_of(visit)

    def set_active_goal(self, visit: Visit, body: m.GoalChoice) -> m.Overview:
        agenda.activate(visit, body.goal_id)
        return overview_of(visit)

    def undo_mastery(self, visit: Visit, body: m.GoalChoice) -> m.Overview:
        masteries.undo_mastery(visit, body.goal_id)
        return overview_of(visit)

    def get_areas(self, visit: Visit) -> m.Areas:
        return areas_of(visit)

    def list_goals(self, visit: Visit, body: m.GoalListing) -> m.GoalPage:
        return GoalPages(visit).listed(body)

    def search_goals(self, visit: Visit, body: m.GoalSearch) -> m.GoalPage:
        return GoalPages(visit).found(body)

    def get_goal(self, visit: Visit, *, goal_id: str) -> m.GoalDetail:
        standing = visit.standing
        goal = standing.visible_goal(goal_id)
        may_have_credits = standing.course.is_topic(goal_id) and standing.state.assumed
        is_earned = goal_id in standing.mastered or may_have_credits
        earned = masteries.earned(visit, goal_id) if is_earned else {}
        return Goals(visit).detail(goal, earned)

    def get_history(self, visit: Visit) -> m.History:
        days = masteries.history(visit)
        return m.History(
            today=visit.today,
            days=[
                m.HistoryDay(day=each.day, mastered=each.mastered, assumed=each.assumed or None)
                for each in days
            ],
        )
