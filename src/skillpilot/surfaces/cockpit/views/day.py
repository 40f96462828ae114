"""The whole day across a learner's curricula, as the cockpit shows it."""

from datetime import date, timedelta

from skillpilot.coach.cockpit import flashcards
from skillpilot.coach.runtime.day import shares
from skillpilot.coach.runtime.visit import Visit
from skillpilot.coach.texts.curricula import describe
from skillpilot.learning import zones
from skillpilot.learning.plans.day import Share, done_since
from skillpilot.learning.plans.steps import DayStep, steps_of
from skillpilot.learning.plans.suggestions import next_goal
from skillpilot.learning.standing import Standing
from skillpilot.surfaces.cockpit.views.goals import Goals
from skillpilot.surfaces.cockpit.views.overview import curriculum_summary
from skillpilot.surfaces.cockpit.views.today import deadline_of, detour_of, setbacks_of
from skillpilot_generated.cockpit_v2 import models as m


def day_of(visit: Visit) -> m.LearnerDay:
    found, today = shares(visit), visit.today
    standings = [share.standing for _, share in found]
    return m.LearnerDay(
        day=today,
        time_zone=zones.name_of(visit.learner.zone),
        steps=_steps(found, visit.learner.curriculum_id),
        curricula=[_part(there, share) for there, share in found],
        put_aside=list(map(_curriculum, visit.begun(put_aside=True))),
        done_today=_done(standings, today),
        done_this_week=_done(standings, today - timedelta(days=today.weekday())),
    )


def _part(visit: Visit, share: Share) -> m.CurriculumDay:
    goals, goal = Goals(visit), next_goal(share.standing)
    topics = share.standing.course.topics_above(goal.id) if goal else []
    return m.CurriculumDay(
        curriculum=_curriculum(visit),
        due_cards=share.due_cards,
        reviews=goals.summaries(each.id for each in share.reviews),
        deadlines=[deadline_of(goals, plan) for plan in share.plans],
        detour=detour_of(goals),
        next_goal=goals.summary(goal.id) if goal else None,
        topic=goals.summary(topics[-1].id) if topics else None,
        setbacks=setbacks_of(goals),
    )


def _steps(found: list[tuple[Visit, Share]], chosen_id: str | None) -> list[m.DayStep]:
    visits = {share.standing.curriculum.id: there for there, share in found}
    new_cards = {id_: flashcards.new_today(there) for id_, there in visits.items()}
    steps = steps_of([share for _, share in found], new_cards, chosen_id)
    return [_step(visits[each.curriculum_id], each) for each in steps]


def _step(visit: Visit, step: DayStep) -> m.DayStep:
    curriculum = visit.standing.curriculum
    landscape_id = curriculum.goals[step.goal_id].landscape_id if step.goal_id else curriculum.id
    return m.DayStep(
        curriculum_id=step.curriculum_id,
        kind=step.kind,
        subject=curriculum.landscapes[landscape_id].label(visit.wording.language),
        minutes=step.minutes,
        goal=Goals(visit).summary(step.goal_id) if step.goal_id else None,
        cards=step.cards,
    )


def _curriculum(visit: Visit) -> m.CurriculumSummary:
    return curriculum_summary(describe(visit.standing.curriculum, visit.wording.language))


def _done(standings: list[Standing], first_day: date) -> m.WorkDone:
    goals, reviews, cards = done_since(standings, first_day)
    return m.WorkDone(goals=len(goals), reviews=len(reviews), cards=len(cards))
