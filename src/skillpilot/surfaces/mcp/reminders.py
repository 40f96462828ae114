"""Recap, deadlines and matches, in the shapes of the MCP contract. What is empty is left out."""

from collections.abc import Sequence

from skillpilot.coach.chat import views
from skillpilot_generated.mcp_v1 import models as m


def named(goals: Sequence[views.NamedGoal]) -> list[m.NamedGoal] | None:
    return list(map(_named, goals)) or None


def recap(view: views.Recap) -> m.Recap:
    missed = [m.MissedCards(**goal._asdict(), count=count) for goal, count in view.missed_cards]
    return m.Recap(
        last_lesson=view.last_lesson,
        mastered=named(view.mastered),
        not_yet=_recalled(view.not_yet),
        not_yet_omitted=view.not_yet_omitted or None,
        missed_cards=missed or None,
        last_exam=_exam_attempt(view.last_exam) if view.last_exam else None,
        due_reviews=_recalled(view.due_reviews),
        due_reviews_omitted=view.due_reviews_omitted or None,
        cards_practised_today=view.practised_cards or None,
    )


def deadline(view: views.DeadlineView) -> m.Deadline:
    return m.Deadline(
        due_date=view.due_on,
        goal_ids=list(view.goal_ids),
        set_by="class" if view.is_of_a_class else "learner",
        status=view.pace.value,
        summary=view.sentence,
        today=named(view.today.goals) or [],
        today_omitted=view.today.omitted or None,
        out_of_reach=view.is_out_of_reach or None,
    )


def study_plan(view: views.DeadlineView) -> m.StudyPlan:
    days = [
        m.StudyDay(date=day, titles=[each.title for each in goals], omitted=omitted or None)
        for day, goals, omitted in view.later
    ]
    return m.StudyPlan(
        deadline=deadline(view),
        days=days,
        days_omitted=view.later_omitted or None,
        rehearsal_from=view.rehearsal_from,
    )


def others(curricula: Sequence[views.OtherCurriculum]) -> list[m.OtherCurriculum] | None:
    return [
        m.OtherCurriculum(
            curriculum_id=each.id,
            title=each.title,
            deadlines=list(map(deadline, each.deadlines)) or None,
            deadlines_omitted=each.deadlines_omitted or None,
            due_reviews=each.due_reviews or None,
            due_cards=each.due_cards or None,
            new_cards=each.new_cards or None,
        )
        for each in curricula
    ] or None


def match(view: views.Match) -> m.Match:
    return m.Match(
        **view.goal._asdict(),
        kind=view.kind.value if view.kind else "topic",
        topic=view.topic,
        status=view.status,
        start_with=_named(view.start_with) if view.start_with else None,
    )


def _recalled(goals: Sequence[views.RecalledGoal]) -> list[m.RecalledGoal] | None:
    return [m.RecalledGoal(**each._asdict()) for each in goals] or None


def _named(goal: views.NamedGoal) -> m.NamedGoal:
    return m.NamedGoal(goal_id=goal.goal_id, title=goal.title)


def _exam_attempt(view: views.ExamAttempt) -> m.ExamAttempt:
    return m.ExamAttempt(
        **view.goal._asdict(),
        date=view.day,
        passed=view.passed,
        points=view.points,
        max_points=view.max_points,
        retake=view.is_retake,
    )
