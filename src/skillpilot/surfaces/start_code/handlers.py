"""The start-code actions."""

import re
from dataclasses import dataclass

from skillpilot.coach.chat.visit import ChatVisit
from skillpilot.coach.runtime.service import Coach
from skillpilot.coach.texts.wording import Wording
from skillpilot.serving.problems import Denied
from skillpilot.surfaces.start_code.state import learner_state, recall_prompt, summary
from skillpilot_generated.start_code_v1 import models as m


@dataclass(frozen=True)
class Handlers:
    coach: Coach

    def redeem_start_code(self, wording: Wording, body: m.RedeemRequest) -> m.RedeemResponse:
        if not body.start_code.strip():
            raise Denied("start_code_blank", "start_code_unknown")

        def begin(visit: ChatVisit) -> m.RedeemResponse:
            session = visit.redeem(body.start_code)
            return m.RedeemResponse(
                assistant_message=_greeting(visit),
                chat_session_token=session.token,
                expires_at=session.expires_at,
                state=learner_state(visit),
            )

        owner = self.coach.find_code_owner(body.start_code)
        return ChatVisit.run(self.coach, owner, wording, begin, writes=True)

    def list_landscapes(self, wording: Wording) -> m.LandscapeList:
        curricula = self.coach.curricula(wording)
        return m.LandscapeList(summaries=list(map(summary, curricula)))

    def get_learner_state(self, visit: ChatVisit) -> m.LearnerState:
        return learner_state(visit)

    def set_curriculum(self, visit: ChatVisit, body: m.CurriculumRequest) -> m.LearnerState:
        visit.set_curriculum(body.curriculum_id.strip())
        return learner_state(visit)

    def set_personalization(
        self, visit: ChatVisit, body: m.PersonalizationRequest
    ) -> m.LearnerState:
        config = body.config or {}
        visit.personalize_together(
            landscapes={id_: setting.selected for id_, setting in config.items()},
            filters={
                id_: setting.filter_id for id_, setting in config.items() if setting.filter_id
            },
            loose=tuple(id_.strip() for id_ in [*(body.goal_ids or ()), *(body.filters or ())]),
        )
        return learner_state(visit)

    def set_scope(self, visit: ChatVisit, body: m.ScopeRequest) -> m.LearnerState:
        if visit.context().curriculum is None:
            raise Denied("curriculum_needed")
        visit.set_scope([id_.strip() for id_ in body.goal_ids])
        return learner_state(visit)

    def set_active_goal(self, visit: ChatVisit, body: m.ActiveGoalRequest) -> m.LearnerState:
        visit.activate(body.goal_id.strip(), redirect=body.redirect)
        return learner_state(visit)

    def set_mastery(self, visit: ChatVisit, body: m.MasteryRequest) -> m.MasteryResponse:
        named = {id_.strip() for id_ in [body.goal_id, *(body.mastery or ())] if id_}
        if len(named) != 1:
            raise Denied("one_goal_needed")
        [goal_id] = named
        visit.master(goal_id)
        state = learner_state(visit, visit.wording("mastery", "saved"))
        return m.MasteryResponse(
            saved=True,
            saved_goal_id=goal_id,
            saved_mastery=1.0,
            frontier=state.frontier,
            next_allowed_actions=state.next_allowed_actions,
            learning_state=state.learning_state,
            state_machine=state.state_machine,
            goals=state.goals,
            instruction=state.instruction,
        )

    def start_verified_recall(self, visit: ChatVisit, body: m.RecallStartRequest) -> m.RecallPrompt:
        view = visit.start_recall(_goal_id(visit, body.goal_id), body.batch_size)
        return recall_prompt(view)

    def get_verified_recall_answer(
        self, visit: ChatVisit, body: m.RecallAnswerRequest
    ) -> m.RecallAnswer:
        goal_id = _goal_id(visit, body.goal_id, body.card_id)
        view = visit.recall_answer(goal_id, body.card_id.strip())
        return m.RecallAnswer(
            instruction=view.instruction,
            goal_id=goal_id,
            card_id=view.card.id,
            prompt=view.card.prompt,
            expected_answer=view.expected_answer,
            category=view.card.category,
        )

    def record_verified_recall_result(
        self, visit: ChatVisit, body: m.RecallResultRequest
    ) -> m.RecallResult:
        goal_id, card_id = _goal_id(visit, body.goal_id, body.card_id), body.card_id.strip()
        view = visit.record_recall(goal_id, card_id, passed=body.passed)
        return m.RecallResult(
            saved_card_id=card_id,
            passed=body.passed,
            verified_cards=view.next.verified,
            pending_cards=view.next.pending,
            mastery_saved=view.mastery_saved,
            mastery_goal_id=goal_id if view.mastery_saved else None,
            instruction=view.instruction,
            next=recall_prompt(view.next),
        )

    def get_exam_evaluation(
        self, visit: ChatVisit, body: m.ExamEvaluationRequest
    ) -> m.ExamEvaluation:
        goal_id = body.goal_id.strip()
        view = visit.evaluate_exam(goal_id)
        steps = [m.ExamScoringStep(**step._asdict()) for step in view.steps]
        return m.ExamEvaluation(
            goal_id=goal_id,
            solution_content=view.solution,
            scoring=m.ExamScoring(
                max_points=view.max_points, passing_points=view.passing_points, steps=steps
            ),
            instruction=view.instruction,
        )


def _goal_id(visit: ChatVisit, given: str | None, card_id: str = "") -> str:
    if given and given.strip():
        return given.strip()
    if goal := visit.context().active_goal:
        return goal.id
    # A deck's last card ends the active goal, but a retry must still learn that it is saved.
    if goal_id := visit.goal_with_seen_card(card_id.strip()):
        return goal_id
    raise Denied("one_goal_needed")


def _greeting(visit: ChatVisit) -> str:
    greeting, goal = visit.wording("gpt", "greeting"), visit.context().active_goal
    if goal is None:
        return greeting
    title = re.sub(r"[\\`*_\[\]<>]", r"\\\g<0>", " ".join(goal.title.split()))
    return (
        f"{greeting}\n\n{visit.wording('gpt', 'greeting_goal', title=title, url=goal.cockpit_url)}"
    )
