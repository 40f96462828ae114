"""Goals as the cockpit shows them. An exam's task is shown, but never its solution."""

from collections.abc import Iterable, Mapping
from typing import Literal
from urllib.parse import quote

from skillpilot.coach.cockpit.masteries import Earned, placements_of
from skillpilot.coach.runtime.visit import Visit
from skillpilot.curriculum.model import Goal, GoalKind, Resource
from skillpilot.curriculum.text import Text
from skillpilot.learning.exams import hand_ins
from skillpilot.learning.exams.sittings import with_retakes
from skillpilot.learning.lessons import assumptions, detours, placement
from skillpilot.learning.lessons.outcomes import exam_attempts
from skillpilot.learning.progress.locks import lock_of, open_foundations
from skillpilot.learning.progress.setbacks import Setback, setbacks
from skillpilot.learning.progress.statuses import Status, progress_of, status_of
from skillpilot.learning.standing import Count
from skillpilot.learning.state import Attempt, Purpose
from skillpilot.serving.lines import line_of
from skillpilot.surfaces.cockpit.views.decks import Decks
from skillpilot.surfaces.cockpit.views.rendering import html_of, title_of
from skillpilot_generated.cockpit_v2 import models as m

PURPOSES: dict[Purpose, Literal["check", "review", "placement"]] = {
    Purpose.CHECK: "check",
    Purpose.REVIEW: "review",
    Purpose.PLACEMENT: "placement",
}


class Goals:
    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self._standing = visit.standing
        self._summaries: dict[str, m.GoalSummary] = {}

    def summaries(self, goal_ids: Iterable[str]) -> list[m.GoalSummary]:
        return [self.summary(id_) for id_ in goal_ids]

    def summary(self, goal_id: str) -> m.GoalSummary:
        """The plans of several deadlines name the same goals."""
        if goal_id not in self._summaries:
            self._summaries[goal_id] = self._summary(goal_id)
        return self._summaries[goal_id]

    def _summary(self, goal_id: str) -> m.GoalSummary:
        standing = self._standing
        progress = progress_of(standing, goal_id) if standing.course.is_topic(goal_id) else None
        goal, status = standing.curriculum.goals[goal_id], status_of(standing, goal_id)
        assumed = self._among(standing.state.assumed, goal_id)
        checked = self._among(standing.state.checked, goal_id)
        return m.GoalSummary(
            goal_id=goal_id,
            title=title_of(goal, self.visit.wording.language),
            line=line_of(self._say(goal.description)) or None,
            kind="topic" if progress else goal.kind.value,
            status=status.value,
            assumed=True if assumed and status is Status.MASTERED else None,
            checked=checked == (progress.total if progress else 1) or None,
            has_exercises=self._has_exercises(goal_id) or None,
            subject_number=list(standing.curriculum.ids_by_landscape).index(goal.landscape_id),
            progress=_count(progress, assumed, checked) if progress else None,
        )

    def foundations(self, goal_id: str) -> m.Foundations | None:
        goals, has_more = open_foundations(self._standing, [goal_id])
        summaries = self.summaries(goal.id for goal in goals)
        return m.Foundations(goals=summaries, has_more=has_more) if goals else None

    def setback(self, setback: Setback) -> m.Setback:
        return m.Setback(
            goal=self.summary(setback.goal_id),
            kind="missed_review" if setback.is_review else "not_yet",
            day=setback.day,
            note=setback.note,
        )

    def count(self, goal_ids: frozenset[str]) -> m.Count:
        state, count = self._standing.state, self._standing.count(goal_ids)
        return _count(count, len(state.assumed & goal_ids), len(state.checked & goal_ids))

    def detail(self, goal: Goal, masteries: Mapping[str, Earned]) -> m.GoalDetail:
        standing = self._standing
        earned = masteries.get(goal.id) if goal.id in standing.mastered else None
        is_open = goal.id not in standing.held  # An exam's picture or link may show its task too.
        links = goal.resources if is_open else ()
        return m.GoalDetail(
            goal=self.summary(goal.id),
            curriculum_id=standing.curriculum.id,
            description_html=html_of(goal.description, self.visit),
            topics=self.summaries(topic.id for topic in standing.course.topics_above(goal.id)),
            lock=self._lock(goal),
            foundations=self.foundations(goal.id),
            picture=self.picture(goal) if is_open else None,
            links=[m.Link(title=self._say(r.title), url=_url(r)) for r in links],
            exam=self._task(goal) if is_open else None,
            deck=Decks(self.visit).deck(goal) if goal.kind is GoalKind.MEMORY else None,
            mastered_at=earned.at if earned else None,
            assumed_by=_origin(earned.assumed_by) if earned and earned.assumed_by else None,
            purposes=[PURPOSES[each] for each in detours.offered(standing, goal.id)] or None,
            assumable=len(assumptions.assumable(standing, goal.id)) or None,
            placements=_placements(goal, masteries) or None,
            attempts=self._attempts(goal) or None,
            setback=self.setback(open_) if (open_ := setbacks(standing).get(goal.id)) else None,
            imported=earned.imported if earned else None,
            return_at=standing.held.get(goal.id) or standing.waiting.get(goal.id),
        )

    def _has_exercises(self, goal_id: str) -> bool:
        goals = self._standing.curriculum.goals
        return any(goals[id_].exercises for id_ in self._standing.course.goals_in(goal_id))

    def _among(self, ids: frozenset[str], goal_id: str) -> int:
        return len(ids.intersection(self._standing.course.goals_in(goal_id))) if ids else 0

    def _attempts(self, goal: Goal) -> list[m.ExamAttempt]:
        return [
            m.ExamAttempt(
                day=each.day,
                passed=each.passed,
                points=each.points,
                max_points=each.max_points or 0,
                is_retake=is_retake,
                receipt=_receipt(each),
            )
            for each, is_retake in with_retakes(exam_attempts(self._standing, goal.id))
        ]

    def _lock(self, goal: Goal) -> m.Lock | None:
        if (lock := lock_of(self._standing, goal.id)) is None:
            return None
        return m.Lock(
            required=self.summaries(each.id for each in lock.required),
            start_with=self.summary(lock.start_with.id) if lock.start_with else None,
        )

    def _task(self, goal: Goal) -> m.ExamTask | None:
        if goal.exam is None:
            return None
        return m.ExamTask(
            task_html=html_of(goal.exam.task, self.visit),
            max_points=goal.exam.max_points,
            is_handed_in=bool(hand_ins.waiting(self._standing, goal.id)) or None,
            needs_receipt=hand_ins.lacks_receipt(self._standing, goal.id) or None,
        )

    def picture(self, goal: Goal) -> m.Picture | None:
        if goal.picture is None:
            return None
        fallback = self.visit.wording(
            "format", "alt_text", goal=title_of(goal, self.visit.wording.language)
        )
        alt_text = self._say(goal.picture.alt_text) or fallback
        return m.Picture(url=_url(goal.picture), alt_text=alt_text)

    def _say(self, text: Text) -> str:
        return text(self.visit.wording.language)


def _count(count: Count, assumed: int, checked: int) -> m.Count:
    return m.Count(
        mastered=count.mastered, total=count.total, assumed=assumed or None, checked=checked or None
    )


def _receipt(attempt: Attempt) -> m.Receipt | None:
    id_, at = attempt.attempt_id, attempt.receipt_at
    return m.Receipt(attempt_id=id_, handed_in_at=at) if id_ and at else None


def _origin(source: str) -> Literal["learner", "placement", "exercises"]:
    if source == assumptions.BY_EXERCISES:
        return "exercises"
    return "placement" if placement.topic_of(source) else "learner"


def _placements(goal: Goal, masteries: Mapping[str, Earned]) -> list[m.Placement]:
    return [
        m.Placement(placement_id=source, taken_at=at, credited=credited)
        for source, at, credited in placements_of(goal.id, masteries)
    ]


def _url(resource: Resource) -> str:
    return quote(resource.url) if resource.url.startswith("/") else resource.url
