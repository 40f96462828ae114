"""What the day asks for, as the cockpit shows it."""

from datetime import date
from itertools import islice

from skillpilot.coach.runtime.visit import Visit
from skillpilot.coach.texts.deadlines import sentence_on
from skillpilot.learning.lessons import detours, reviews
from skillpilot.learning.plans import deadlines
from skillpilot.learning.progress.setbacks import setbacks
from skillpilot.learning.state import Assignment, Purpose
from skillpilot.surfaces.cockpit.views.goals import PURPOSES, Goals
from skillpilot_generated.cockpit_v2 import models as m

_MAX_PLACEABLE = 3
_MAX_A_DAY = 5
_LATER_DAYS = 7
_MAX_SETBACKS = 10


def today_of(visit: Visit) -> m.Today:
    standing, goals = visit.standing, Goals(visit)
    entries = standing.scope.entries if standing.scope else ()
    placeable = (id_ for id_ in entries if Purpose.PLACEMENT in detours.offered(standing, id_))
    return m.Today(
        day=standing.today,
        last_due_on=standing.today + deadlines.FURTHEST,
        detour=detour_of(goals),
        reviews=goals.summaries(goal.id for goal in reviews.suggested(standing)),
        deadlines=[deadline_of(goals, plan) for plan in deadlines.study_plans(standing)],
        setbacks=setbacks_of(goals),
        placeable=goals.summaries(islice(placeable, _MAX_PLACEABLE)),
    )


def detour_of(goals: Goals) -> m.Detour | None:
    if (detour := goals.visit.standing.detour) is None:
        return None
    purpose, goal_id = detour.begun_as
    return m.Detour(purpose=PURPOSES[purpose], goal=goals.summary(goal_id))


def setbacks_of(goals: Goals) -> list[m.Setback]:
    found = enumerate(setbacks(goals.visit.standing).values())
    return [goals.setback(each) for place, each in found if place < _MAX_SETBACKS or each.note]


def deadline_of(goals: Goals, plan: deadlines.StudyPlan) -> m.Deadline:
    visit, today = goals.visit, _study_day(goals, plan.today, plan.todays)
    return m.Deadline(
        goals=goals.summaries(plan.entries),
        due_on=plan.deadline.due_on,
        status=plan.pace.value,
        sentence=sentence_on(plan, visit.standing.curriculum, visit.wording),
        today=today.goals,
        today_omitted=today.omitted,
        later=[_study_day(goals, *each) for each in islice(plan.days(), 1, _LATER_DAYS + 1)],
        rehearsal_from=plan.rehearsal_from,
        out_of_reach=plan.is_out_of_reach or None,
        class_id=plan.deadline.class_id if isinstance(plan.deadline, Assignment) else None,
    )


def _study_day(goals: Goals, day: date, goal_ids: list[str]) -> m.StudyDay:
    first = deadlines.first_of(goals.visit.standing, goal_ids, _MAX_A_DAY)
    return m.StudyDay(day=day, goals=goals.summaries(first), omitted=len(goal_ids) - len(first))
