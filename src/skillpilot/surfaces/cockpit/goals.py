"""Goals as the cockpit shows them. Of an exam, only the task is ever read here."""

from collections.abc import Iterable
from functools import cached_property
from urllib.parse import quote

from skillpilot.coach.self_study import Earned, standing_of
from skillpilot.coach.visit import Visit
from skillpilot.curriculum.model import Goal, GoalKind, Resource
from skillpilot.curriculum.text import Text
from skillpilot.learning.course_map import CourseMap
from skillpilot.learning.standing import Count
from skillpilot.surfaces.cockpit.decks import Decks
from skillpilot.surfaces.cockpit.rich_text import as_html
from skillpilot_generated.cockpit_v1 import models as m


class Goals:
    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self._standing = standing_of(visit)

    def map(self) -> m.GoalMap:
        ids = self._standing.course.goal_ids() if self._standing.personalization.is_complete else ()
        return m.GoalMap(goals=[self.summary(id_, with_children=True) for id_ in ids])

    def summaries(self, goal_ids: Iterable[str]) -> list[m.GoalSummary]:
        return [self.summary(id_) for id_ in goal_ids]

    def summary(self, goal_id: str, *, with_children: bool = False) -> m.GoalSummary:
        goal, course = self._standing.curriculum.goals[goal_id], self._standing.course
        is_topic = course.is_topic(goal_id)
        return m.GoalSummary(
            goal_id=goal_id,
            title=self._say(goal.title),
            kind="topic" if is_topic else goal.kind.value,
            status=self._map.statuses[goal_id].value,
            progress=count_of(self._map.counts[goal_id]) if is_topic else None,
            children=list(course.tree.children[goal_id]) if is_topic and with_children else None,
        )

    def detail(self, goal: Goal, earned: Earned | None) -> m.GoalDetail:
        standing, summary = self._standing, self.summary(goal.id)
        return m.GoalDetail(
            goal=summary,
            description_html=self._html(goal.description),
            topics=self.summaries(topic.id for topic in standing.course.topics_above(goal.id)),
            waits_for=self.summaries([each.id for each in standing.waits_for(goal.id)]),
            picture=self._picture(goal),
            links=[m.Link(title=self._say(r.title), url=_url(r)) for r in goal.resources],
            exam=self._task(goal),
            deck=Decks(self.visit).deck(goal) if goal.kind is GoalKind.MEMORY else None,
            mastered_at=earned.at if earned else None,
            imported=earned.imported if earned else None,
            return_at=standing.waiting.get(goal.id),
        )

    @cached_property
    def _map(self) -> CourseMap:
        return CourseMap(self._standing)

    def _task(self, goal: Goal) -> m.ExamTask | None:
        if goal.exam is None:
            return None
        return m.ExamTask(task_html=self._html(goal.exam.task), max_points=goal.exam.max_points)

    def _picture(self, goal: Goal) -> m.Picture | None:
        if goal.picture is None:
            return None
        fallback = self.visit.wording("format", "alt_text", goal=self._say(goal.title))
        alt_text = self._say(goal.picture.alt_text) or fallback
        return m.Picture(url=_url(goal.picture), alt_text=alt_text)

    def _html(self, text: Text) -> str:
        return as_html(self._say(text), self.visit.projection.catalogue.assets)

    def _say(self, text: Text) -> str:
        return text(self.visit.wording.language)


def count_of(count: Count) -> m.Count:
    return m.Count(mastered=count.mastered, total=count.total)


def _url(resource: Resource) -> str:
    return quote(resource.url) if resource.url.startswith("/") else resource.url
