"""Lists of goals, a page at a time, so that the browser loads only what the learner opens."""

from skillpilot.coach.runtime.visit import Visit
from skillpilot.curriculum.model import Goal
from skillpilot.learning.search.index import search
from skillpilot.surfaces.cockpit.views.areas import displayed_statuses
from skillpilot.surfaces.cockpit.views.goals import Goals
from skillpilot.surfaces.cockpit.views.rendering import title_of
from skillpilot_generated.cockpit_v2 import models as m

PAGE = 60


class GoalPages:
    def __init__(self, visit: Visit) -> None:
        self._visit, self._goals = visit, Goals(visit)
        self._standing = visit.personalized_standing

    def listed(self, listing: m.GoalListing) -> m.GoalPage:
        course, skip = self._standing.course, listing.skip or 0
        topic = self._standing.visible_goal(listing.topic_id or course.first_fork())
        ids = course.tree.children.get(topic.id, (topic.id,))
        if listing.status:
            ids = tuple(
                filter(self._having(listing.status).__contains__, course.goals_in(topic.id))
            )
        rows = [self._row(id_) for id_ in ids[skip : skip + PAGE]]
        return m.GoalPage(rows=rows, omitted=len(ids[skip + PAGE :]))

    def found(self, asked: m.GoalSearch) -> m.GoalPage:
        index = self._visit.search_index
        among = self._having(asked.status) if asked.status else None
        found = search(index, self._standing, asked.query, PAGE, skip=asked.skip or 0, among=among)
        rows = [self._row(hit.goal.id, hit.start_with) for hit in found.hits]
        return m.GoalPage(rows=rows, omitted=found.omitted)

    def _having(self, status: str) -> set[str]:
        return {id_ for id_, each in displayed_statuses(self._standing).items() if each == status}

    def _row(self, goal_id: str, start_with: Goal | None = None) -> m.GoalRow:
        topics = self._standing.course.topics_above(goal_id)
        return m.GoalRow(
            goal=self._goals.summary(goal_id),
            place=title_of(topics[-1], self._visit.wording.language) if topics else None,
            start_with=self._goals.summary(start_with.id) if start_with else None,
        )
