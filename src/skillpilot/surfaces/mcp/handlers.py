"""The eleven tools."""

from dataclasses import dataclass

from skillpilot.coach.visit import Visit
from skillpilot.surfaces.mcp import results
from skillpilot_generated.mcp_v1 import models as m


@dataclass(frozen=True)
class Handlers:
    writes_enabled: bool

    def get_skillpilot_context(
        self, visit: Visit, arguments: m.GetSkillpilotContextInput
    ) -> m.Context:
        return self._context(visit)

    def get_skillpilot_navigation(
        self, visit: Visit, arguments: m.GetSkillpilotNavigationInput
    ) -> m.Navigation:
        view = visit.navigation(arguments.target)
        locked = None
        if arguments.target == "goal":
            goals = visit.locked_goals()
            locked = [m.LockedGoal(title=each.title, waits_for=each.waits_for) for each in goals]
        return m.Navigation(
            communication_locale=visit.wording.language,
            target=view.target,
            required_action=view.required_action.value,
            decision=results.decision(view.decision),
            options=[results.option(each) for each in view.options],
            locked_goals=locked,
            instruction=view.instruction,
        )

    def set_skillpilot_curriculum(
        self, visit: Visit, arguments: m.SetSkillpilotCurriculumInput
    ) -> m.Context:
        visit.set_curriculum(arguments.curriculum_id)
        return self._context(visit)

    def set_skillpilot_personalization(
        self, visit: Visit, arguments: m.SetSkillpilotPersonalizationInput
    ) -> m.Context:
        visit.personalize(arguments.option_id)
        return self._context(visit)

    def set_skillpilot_scope(self, visit: Visit, arguments: m.SetSkillpilotScopeInput) -> m.Context:
        visit.set_scope(arguments.goal_ids)
        return self._context(visit)

    def set_skillpilot_active_goal(
        self, visit: Visit, arguments: m.SetSkillpilotActiveGoalInput
    ) -> m.Context:
        visit.activate(arguments.goal_id, redirect=arguments.redirect)
        return self._context(visit)

    def set_skillpilot_mastery(
        self, visit: Visit, arguments: m.SetSkillpilotMasteryInput
    ) -> m.Mastery:
        visit.master(arguments.goal_id)
        return m.Mastery(
            communication_locale=visit.wording.language,
            status="updated",
            saved_goal_id=arguments.goal_id,
            saved_mastery=1.0,
            context=self._context(visit),
        )

    def start_skillpilot_verified_recall(
        self, visit: Visit, arguments: m.StartSkillpilotVerifiedRecallInput
    ) -> m.RecallPrompt:
        view = visit.start_recall(arguments.goal_id, arguments.batch_size)
        return results.recall_prompt(view, visit.wording.language)

    def get_skillpilot_verified_recall_answer(
        self, visit: Visit, arguments: m.GetSkillpilotVerifiedRecallAnswerInput
    ) -> m.RecallAnswer:
        view = visit.recall_answer(arguments.goal_id, arguments.card_id)
        return m.RecallAnswer(
            communication_locale=visit.wording.language,
            instruction=view.instruction,
            goal_id=arguments.goal_id,
            card_id=view.card.id,
            prompt=view.card.prompt,
            expected_answer=view.expected_answer,
            category=view.card.category,
        )

    def record_skillpilot_verified_recall_result(
        self, visit: Visit, arguments: m.RecordSkillpilotVerifiedRecallResultInput
    ) -> m.RecallResult:
        view = visit.record_recall(arguments.goal_id, arguments.card_id, passed=arguments.passed)
        return m.RecallResult(
            communication_locale=visit.wording.language,
            saved_card_id=arguments.card_id,
            passed=arguments.passed,
            verified_cards=view.next.verified,
            pending_cards=view.next.pending,
            mastery_saved=view.mastery_saved,
            mastery_goal_id=arguments.goal_id if view.mastery_saved else None,
            instruction=view.instruction,
            next=results.recall_prompt(view.next, visit.wording.language),
            context=self._context(visit),
        )

    def get_skillpilot_exam_evaluation(
        self, visit: Visit, arguments: m.GetSkillpilotExamEvaluationInput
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
            instruction=view.instruction,
        )

    def _context(self, visit: Visit) -> m.Context:
        return results.context(visit.context(), visit.wording, writes_enabled=self.writes_enabled)
