"""The eleven tools."""

from dataclasses import dataclass
from typing import Literal

from skillpilot.coach.chat import views
from skillpilot.coach.chat.coaching import CoachingVisit
from skillpilot.surfaces.mcp import own_courses, reminders, results
from skillpilot_generated.mcp_v1 import models as m


@dataclass(frozen=True)
class Handlers:
    writes_enabled: bool

    def get_skillpilot_context(
        self, visit: CoachingVisit, arguments: m.GetSkillpilotContextInput
    ) -> m.Context:
        context = self._context(visit)
        if not self.writes_enabled:
            return context.model_copy(
                update={"instruction": visit.wording("instruction", "read_only")}
            )
        whole = context.model_copy(update={"instruction": visit.coaching().instruction()})
        return own_courses.with_offer_to_write(whole, visit)

    def get_skillpilot_navigation(
        self, visit: CoachingVisit, arguments: m.GetSkillpilotNavigationInput
    ) -> m.Navigation:
        if (target := arguments.target) == "outline":
            return own_courses.read_back(visit, arguments.query)
        view = _listing(visit, target, arguments.query)
        writing = own_courses.writing_policy(visit) if arguments.target == "curriculum" else []
        offer = visit.wording("own", "can_write") if writing else ""
        locked = [m.LockedGoal(**each._asdict()) for each in view.locked or ()]
        return m.Navigation(
            communication_locale=visit.wording.language,
            target=arguments.target,
            required_action=visit.context().required_action.value,
            decision=results.decision(view.decision),
            options=[results.option(each) for each in view.options],
            options_omitted=view.options_omitted or None,
            locked_goals=None if view.locked is None else locked,
            locked_goals_omitted=view.locked_omitted or None,
            matches=None if view.matches is None else list(map(reminders.match, view.matches)),
            matches_omitted=view.matches_omitted or None,
            scope_ids=list(view.scope_ids) or None,
            plans=None if view.plans is None else list(map(reminders.study_plan, view.plans)),
            other_curricula=reminders.others(view.others),
            policies=writing or None,
            instruction=f"{view.instruction} {offer}".strip(),
        )

    def set_skillpilot_curriculum(
        self, visit: CoachingVisit, arguments: m.SetSkillpilotCurriculumInput
    ) -> m.Context:
        news = own_courses.set_curriculum(visit, arguments)
        context = self._context(visit)
        if arguments.outline:
            context = own_courses.with_the_plan_agreed(context, visit)
        return own_courses.with_news(context, news)

    def set_skillpilot_personalization(
        self, visit: CoachingVisit, arguments: m.SetSkillpilotPersonalizationInput
    ) -> m.Context:
        visit.personalize(arguments.option_id)
        return self._context(visit)

    def set_skillpilot_scope(
        self, visit: CoachingVisit, arguments: m.SetSkillpilotScopeInput
    ) -> m.Context:
        if arguments.due_date:
            coaching = visit.set_scope_by(arguments.goal_ids, arguments.due_date)
            return self._context(visit, coaching)
        visit.set_scope(arguments.goal_ids)
        return self._context(visit)

    def set_skillpilot_active_goal(
        self, visit: CoachingVisit, arguments: m.SetSkillpilotActiveGoalInput
    ) -> m.Context:
        purpose = views.Purpose(arguments.purpose)
        coaching = visit.begin(arguments.goal_id, purpose, redirect=arguments.redirect)
        return self._context(visit, coaching)

    def set_skillpilot_mastery(
        self, visit: CoachingVisit, arguments: m.SetSkillpilotMasteryInput
    ) -> m.Mastery:
        saved = _outcome(visit, arguments)
        return m.Mastery(
            communication_locale=visit.wording.language,
            status=saved.status,
            saved_goal_id=arguments.goal_id,
            saved_mastery=float(saved.is_mastered),
            marks=[results.mark(each) for each in saved.marks] or None,
            instruction=saved.instruction,
            context=self._context(visit),
        )

    def start_skillpilot_verified_recall(
        self, visit: CoachingVisit, arguments: m.StartSkillpilotVerifiedRecallInput
    ) -> m.RecallPrompt:
        view = visit.start_recall(arguments.goal_id, arguments.batch_size)
        return results.recall_prompt(view, visit.wording)

    def get_skillpilot_verified_recall_answer(
        self, visit: CoachingVisit, arguments: m.GetSkillpilotVerifiedRecallAnswerInput
    ) -> m.RecallAnswer:
        ids = dict.fromkeys([arguments.card_id, *(arguments.more_card_ids or ())])
        view, *more = (visit.recall_answer(arguments.goal_id, id_) for id_ in ids)
        answers = [
            m.ExpectedAnswer(card_id=e.card.id, expected_answer=e.expected_answer) for e in more
        ]
        return m.RecallAnswer(
            communication_locale=visit.wording.language,
            instruction=view.instruction,
            goal_id=arguments.goal_id,
            card_id=view.card.id,
            prompt=view.card.prompt,
            expected_answer=view.expected_answer,
            category=view.card.category,
            more=answers or None,
        )

    def record_skillpilot_verified_recall_result(
        self, visit: CoachingVisit, arguments: m.RecordSkillpilotVerifiedRecallResultInput
    ) -> m.RecallResult:
        more = ((each.card_id, each.passed) for each in arguments.more_results or ())
        judged = [(arguments.card_id, arguments.passed), *more]
        view = visit.record_recalls(arguments.goal_id, judged)
        return m.RecallResult(
            communication_locale=visit.wording.language,
            saved_card_id=arguments.card_id,
            passed=arguments.passed,
            saved_cards=len(judged),
            verified_cards=view.next.verified,
            pending_cards=view.next.pending,
            mastery_saved=view.mastery_saved,
            mastery_goal_id=view.mastered_id,
            instruction=view.instruction,
            next=results.recall_prompt(view.next, visit.wording),
            context=self._context(visit),
        )

    def get_skillpilot_exam_evaluation(
        self, visit: CoachingVisit, arguments: m.GetSkillpilotExamEvaluationInput
    ) -> m.ExamEvaluation:
        view = visit.evaluate_exam(arguments.goal_id)
        steps = [m.ScoringStep(**step._asdict()) for step in view.steps]
        return m.ExamEvaluation(
            communication_locale=visit.wording.language,
            goal_id=arguments.goal_id,
            solution_content=view.solution,
            scoring=m.Scoring(
                max_points=view.max_points, passing_points=view.passing_points, steps=steps
            ),
            hand_in=results.hand_in(view.hand_in) if view.hand_in else None,
            instruction=view.instruction,
        )

    def _context(self, visit: CoachingVisit, coaching: views.Coaching | None = None) -> m.Context:
        """Without the advice, of which `lean` adds to a write's result what the chat lacks."""
        coaching = coaching or visit.coaching()
        return results.context(coaching, visit.wording, writes_enabled=self.writes_enabled)


def _outcome(visit: CoachingVisit, arguments: m.SetSkillpilotMasteryInput) -> views.Outcome:
    ending = visit.ending(arguments.goal_id, arguments.then_start)
    points, note = arguments.points, arguments.note or ""
    if arguments.answers:
        answers = [(each.exercise_id, each.answer) for each in arguments.answers]
        is_judged = "outcome" in arguments.model_fields_set or points is not None or bool(note)
        return ending.by_answers(answers, is_judged=is_judged)
    return ending.by_verdict(passed=arguments.outcome == "mastered", points=points, note=note)


def _listing(
    visit: CoachingVisit, target: views.Target | Literal["review", "plan"], query: str | None
) -> views.Listing:
    if query:
        return visit.search(query, target)
    match target:
        case "review":
            return visit.due_reviews()
        case "plan":
            return visit.study_plans()
        case _:
            return visit.listing(target)
