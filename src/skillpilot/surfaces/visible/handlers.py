"""The nine actions."""

from skillpilot.coach.chat.views import PRACTICE, Option, OptionKind
from skillpilot.serving.problems import Denied
from skillpilot.surfaces.visible.dialogue import Dialogue
from skillpilot.surfaces.visible.goal_ids import real_id
from skillpilot.surfaces.visible.state import current_state, recall_state, state
from skillpilot_generated.visible_session_v1 import models as m

State = m.VisibleCoachStateResponse


class Handlers:
    def get_visible_state(self, dialogue: Dialogue) -> State:
        return current_state(dialogue)

    def apply_visible_choice(self, dialogue: Dialogue, body: m.VisibleChoiceRequest) -> State:
        options, visit = _chosen(dialogue, body), dialogue.visit
        option = options[0]
        match option.kind:
            case OptionKind.CURRICULUM:
                visit.set_curriculum(option.id)
            case OptionKind.PERSONALIZATION:
                visit.personalize(option.id)
            case OptionKind.SCOPE:
                visit.set_scope([each.id for each in options])
            case OptionKind.GOAL:
                visit.activate(option.id, redirect=True)
            case OptionKind.MEMORY_MODE:
                instruction = visit.wording("gpt", option.id)
                return state(
                    dialogue,
                    None,
                    instruction,
                    mode="cockpit" if option.id == PRACTICE else "verifiedRecall",
                )
        return current_state(dialogue)

    def request_visible_navigation(
        self, dialogue: Dialogue, body: m.VisibleNavigationRequest
    ) -> State:
        navigation = dialogue.visit.navigation(body.target)
        menu = dialogue.navigation_menu(navigation)
        if menu is None:
            raise Denied("nothing_to_choose")
        return state(dialogue, menu, navigation.instruction, only_choice=True)

    def set_visible_active_goal(
        self, dialogue: Dialogue, body: m.VisibleActiveGoalRequest
    ) -> State:
        dialogue.visit.activate(real_id(body.goal_id, dialogue.visit), redirect=body.redirect)
        return current_state(dialogue)

    def set_visible_mastery(self, dialogue: Dialogue, body: m.VisibleMasteryRequest) -> State:
        dialogue.visit.master(real_id(body.goal_id, dialogue.visit))
        return current_state(dialogue, dialogue.visit.wording("mastery", "saved"))

    def start_visible_verified_recall(
        self, dialogue: Dialogue, body: m.VisibleVerifiedRecallStartRequest
    ) -> m.VisibleVerifiedRecallPromptResponse:
        view = dialogue.visit.start_recall(real_id(body.goal_id, dialogue.visit), body.batch_size)
        return m.VisibleVerifiedRecallPromptResponse(
            relay_footer=dialogue.footer, instruction=view.instruction, **dict(recall_state(view))
        )

    def get_visible_verified_recall_answer(
        self, dialogue: Dialogue, body: m.VisibleVerifiedRecallAnswerRequest
    ) -> m.VisibleVerifiedRecallAnswerResponse:
        view = dialogue.visit.recall_answer(
            real_id(body.goal_id, dialogue.visit), body.card_id.strip()
        )
        return m.VisibleVerifiedRecallAnswerResponse(
            relay_footer=dialogue.footer,
            instruction=view.instruction,
            goal_id=body.goal_id,
            card_id=view.card.id,
            prompt=view.card.prompt,
            expected_answer=view.expected_answer,
            category=view.card.category,
        )

    def record_visible_verified_recall_result(
        self, dialogue: Dialogue, body: m.VisibleVerifiedRecallResultRequest
    ) -> m.VisibleVerifiedRecallResultResponse:
        visit, card_id = dialogue.visit, body.card_id.strip()
        view = visit.record_recall(real_id(body.goal_id, visit), card_id, passed=body.passed)
        return m.VisibleVerifiedRecallResultResponse(
            relay_footer=dialogue.footer,
            saved_card_id=card_id,
            passed=body.passed,
            verified_cards=view.next.verified,
            pending_cards=view.next.pending,
            mastery_saved=view.mastery_saved,
            mastery_goal_id=body.goal_id if view.mastery_saved else None,
            instruction=view.instruction,
            next=recall_state(view.next),
        )

    def get_visible_exam_evaluation(
        self, dialogue: Dialogue, body: m.VisibleExamEvaluationRequest
    ) -> m.VisibleExamEvaluationResponse:
        view = dialogue.visit.evaluate_exam(real_id(body.goal_id, dialogue.visit))
        steps = [m.VisibleExamScoringStep(**step._asdict()) for step in view.steps]
        return m.VisibleExamEvaluationResponse(
            relay_footer=dialogue.footer,
            goal_id=body.goal_id,
            solution_content=view.solution,
            scoring=m.VisibleExamScoring(
                max_points=view.max_points, passing_points=view.passing_points, steps=steps
            ),
            instruction=view.instruction,
        )


def _chosen(dialogue: Dialogue, body: m.VisibleChoiceRequest) -> list[Option]:
    if not body.selection_reference.strip():
        raise Denied("blank_selection")
    menu = dialogue.menu_with(body.selection_reference)
    if menu is None:
        raise Denied("stale_selection")
    numbers = [body.choice_number] if body.choice_number else body.choice_numbers
    if not numbers or (body.choice_number and body.choice_numbers):
        raise Denied("choice_number_needed")
    if len(numbers) > 1 and menu.options[0].kind is not OptionKind.SCOPE:
        raise Denied("one_choice_only")
    if max(numbers) > len(menu.options):
        raise Denied("choice_number_unknown")
    return [menu.options[number - 1] for number in numbers]
