"""What is remembered and what is due, as a chat is told it."""

from dataclasses import dataclass
from itertools import islice

from skillpilot.coach.chat import views
from skillpilot.coach.chat.options import Options
from skillpilot.coach.texts.curricula import describe
from skillpilot.coach.texts.deadlines import sentence_on
from skillpilot.learning.exams.sittings import with_retakes
from skillpilot.learning.lessons import reviews
from skillpilot.learning.lessons.outcomes import exam_attempts
from skillpilot.learning.plans.day import Share
from skillpilot.learning.plans.deadlines import StudyDay, StudyPlan, first_of
from skillpilot.learning.progress.locks import open_foundations
from skillpilot.learning.progress.recap import recap_of
from skillpilot.learning.progress.setbacks import setbacks
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import Assignment, Attempt

_MAX_NOT_YET = 3
_MAX_DECKS = 3
_MAX_A_DAY = 5
_MAX_IN_A_PLAN = 20
_LATER_DAYS = 7
_MAX_REVIEWS = 3
_MAX_DEADLINES_ELSEWHERE = 3


@dataclass(frozen=True)
class Reminders:
    options: Options
    standing: Standing

    def recap(self) -> views.Recap | None:
        if not self.standing.personalization.is_complete:
            return None
        recap = recap_of(self.standing)
        missed = dict(islice(recap.missed_cards.items(), _MAX_DECKS))
        due = [goal.id for goal in reviews.suggested(self.standing)]
        view = views.Recap(
            last_lesson=recap.last_lesson,
            mastered=self.named(*recap.mastered),
            not_yet=self._recalled(recap.not_yet[:_MAX_NOT_YET]),
            not_yet_omitted=len(recap.not_yet[_MAX_NOT_YET:]),
            missed_cards=list(zip(self.named(*missed), missed.values(), strict=True)),
            last_exam=self.exam_attempt(recap.last_exam) if recap.last_exam else None,
            due_reviews=self._recalled(due[:_MAX_REVIEWS]),
            due_reviews_omitted=len(due[_MAX_REVIEWS:]),
            practised_cards=recap.practised_cards,
        )
        return view if any(view) else None

    def exam_attempt(self, attempt: Attempt) -> views.ExamAttempt:
        marked = with_retakes(exam_attempts(self.standing, attempt.goal_id))
        is_retake = next(is_retake for each, is_retake in marked if each is attempt)
        [goal], most = self.named(attempt.goal_id), attempt.max_points or 0
        return views.ExamAttempt(goal, attempt.day, attempt.passed, attempt.points, most, is_retake)

    def elsewhere(self, share: Share, *, in_full: bool = False) -> views.OtherCurriculum:
        """For a chat in another curriculum, which can start none of these goals."""
        plans = share.plans if in_full else share.plans[:_MAX_DEADLINES_ELSEWHERE]
        most = _MAX_IN_A_PLAN if in_full else 1
        return self.curriculum()._replace(
            deadlines=[self.deadline(plan, goals_today=most) for plan in plans],
            deadlines_omitted=len(share.plans) - len(plans),
            due_reviews=len(share.reviews),
            due_cards=share.due_cards,
        )

    def curriculum(self) -> views.OtherCurriculum:
        view = describe(self.standing.curriculum, self.options.wording.language)
        return views.OtherCurriculum(view.id, view.title)

    def day_by_day(self, plan: StudyPlan) -> views.DeadlineView:
        return self.deadline(plan, _LATER_DAYS, _MAX_IN_A_PLAN)

    def deadline(
        self, plan: StudyPlan, later_days: int = 0, goals_today: int = _MAX_A_DAY
    ) -> views.DeadlineView:
        days = plan.days()
        today = self._day(next(days, StudyDay(plan.today, [])), goals_today)
        later = list(map(self._day, islice(days, later_days)))
        omitted = sum(1 for _ in days) if later_days else 0
        due_on = plan.deadline.due_on
        sentence = sentence_on(plan, self.standing.curriculum, self.options.wording)
        is_set = isinstance(plan.deadline, Assignment)
        status = plan.pace, sentence, is_set, today, plan.is_out_of_reach, plan.rehearsal_from
        return views.DeadlineView(due_on, plan.entries, *status, later, omitted)

    def missing_foundations(self, frontier_ids: list[str]) -> list[views.NamedGoal]:
        """The open prerequisites of the goal being learned, or else of those on the frontier."""
        goal, scope = self.standing.active_goal, self.standing.scope
        ids = [goal.id] if goal else frontier_ids
        missing = open_foundations(self.standing, ids).goals if scope else ()
        return self.named(*(each.id for each in missing))

    def named(self, *goal_ids: str) -> list[views.NamedGoal]:
        return self.options.named(self.standing, goal_ids) if goal_ids else []

    def _recalled(self, goal_ids: list[str]) -> list[views.RecalledGoal]:
        missed = setbacks(self.standing) if goal_ids else {}
        return [
            views.RecalledGoal(id_, title, missed[id_].day, missed[id_].note)
            if id_ in missed
            else views.RecalledGoal(id_, title)
            for id_, title in self.named(*goal_ids)
        ]

    def _day(self, day: StudyDay, most: int = _MAX_A_DAY) -> views.StudyDay:
        first = first_of(self.standing, day.goal_ids, most)
        return views.StudyDay(day.day, self.named(*first), len(day.goal_ids) - len(first))
