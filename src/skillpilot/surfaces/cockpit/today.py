"""What the day asks for, as the cockpit shows it."""

from itertools import islice

from skillpilot.coach.runtime.visit import Visit
from skillpilot.coach.texts.deadlines import sentence_on
from skillpilot.learning import deadlines, detours, reviews
from skillpilot.learning.state import Assignment, Detour, Purpose
from skillpilot.surfaces.cockpit.goals import PURPOSES, Goals
from skillpilot_generated.cockpit_v2 import models as m

_MAX_PLACEABLE = 3
_MAX_A_DAY = 5


def today_of(visit: Visit) -> m.Today:
    standing, goals = visit.standing, Goals(visit)
    entries = standing.scope.entries if standing.scope else ()
    placeable = (id_ for id_ in entries if Purpose.PLACEMENT in detours.offered(standing, id_))
    return m.Today(
        day=standing.today,
        last_due_on=standing.today + deadlines.FURTHEST,
        detour=_detour(goals, standing.detour) if standing.detour else None,
        reviews=goals.summaries(goal.id for goal in reviews.suggested(standing)),
        deadlines=[_deadline(goals, plan) for plan in deadlines.study_plans(standing)],
        placeable=goals.summaries(islice(placeable, _MAX_PLACEABLE)),
    )


def _detour(goals: Goals, detour: Detour) -> m.Detour:
    goal = goals.summary(detour.topic_id or detour.goal_id)
    return m.Detour(purpose=PURPOSES[detour.purpose], goal=goal)


def _deadline(goals: Goals, plan: deadlines.StudyPlan) -> m.Deadline:
    visit, todays = goals.visit, plan.open[: plan.for_today]
    return m.Deadline(
        goals=goals.summaries(plan.entries),
        due_on=plan.deadline.due_on,
        status=plan.pace.value,
        sentence=sentence_on(plan, visit.standing.curriculum, visit.wording),
        today=goals.summaries(todays[:_MAX_A_DAY]),
        today_omitted=len(todays[_MAX_A_DAY:]),
        class_id=plan.deadline.class_id if isinstance(plan.deadline, Assignment) else None,
    )
