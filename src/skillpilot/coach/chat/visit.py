"""What every chat may read and do. It gets views, and never the learner's standing."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from datetime import date, datetime
from typing import Self, TypeVar

from skillpilot.access import start_codes
from skillpilot.access.permits import Permit
from skillpilot.access.sessions import NewSession
from skillpilot.coach.chat import assessment, views
from skillpilot.coach.chat.options import Options
from skillpilot.coach.chat.projection import Projection
from skillpilot.coach.runtime.exams import waiting_script
from skillpilot.coach.runtime.service import Coach
from skillpilot.coach.runtime.visit import Visit
from skillpilot.coach.texts.wording import Wording
from skillpilot.config.providers import Provider
from skillpilot.learning import moves
from skillpilot.learning.cards import recall_moves
from skillpilot.learning.exams import sittings
from skillpilot.learning.lessons import reviews
from skillpilot.learning.lessons.outcomes import end_lesson
from skillpilot.learning.setup.batch import AnswerBatch, answer_together
from skillpilot.learning.setup.options import personalize

T = TypeVar("T")


class ChatVisit:
    def __init__(self, coach: Coach, visit: Visit) -> None:
        self._coach, self._visit = coach, visit
        self.wording = visit.wording

    @classmethod
    def run(
        cls,
        coach: Coach,
        permit: Permit,
        wording: Wording,
        work: Callable[[Self], T],
        *,
        writes: bool,
    ) -> T:
        return coach.visit(permit, wording, lambda visit: work(cls(coach, visit)), writes=writes)

    @property
    def projection(self) -> Projection:
        """Do not keep it: the edition changes when the learner enters or leaves material."""
        edition, wording, zone = self._visit.edition, self.wording, self._visit.zone
        options = edition.derived((Options, wording.language), lambda: Options(wording))
        return Projection(wording, edition.base_url, zone, options)

    @property
    def curriculum_id(self) -> str | None:
        return self._visit.learner.curriculum_id

    @property
    def now(self) -> datetime:
        return self._visit.now

    @property
    def today(self) -> date:
        return self._visit.today

    def derived(self, name: Hashable, work_out: Callable[[], T]) -> T:
        return self._visit.derived(name, work_out)

    def curricula(self) -> list[views.CurriculumView]:
        return self._visit.curricula()

    def redeem(self, start_code: str) -> NewSession:
        """Raises `CodeRejected`. The session works on both GPT surfaces."""
        self._coach.start_codes.redeem(self._visit.transaction(), start_code, self.now)
        seed = start_codes.canonical(start_code)
        return self._coach.open_session(self._visit, Provider.ACTIONS, self.wording.language, seed)

    def context(self) -> views.Context:
        if (standing := self._visit.standing_if_any) is None:
            has_lost = self._visit.has_lost_material
            return self.projection.without_curriculum(self.curricula, has_lost_material=has_lost)
        return self.derived("context", lambda: self.projection.context(standing, self.curricula))

    def navigation(self, target: views.Target) -> views.Navigation:
        standing = self._visit.standing_if_any
        return self.projection.navigation(standing, target, self.context(), self.curricula)

    def setup(self) -> views.Setup:
        return self.projection.setup(self._visit.standing_if_any)

    def brief(self, goal_id: str) -> views.GoalBrief:
        return self.projection.options.goal_brief(self._visit.standing, goal_id)

    def goal_ids(self) -> Iterable[str]:
        return self._visit.standing.curriculum.goals

    def goal_with_seen_card(self, card_id: str) -> str | None:
        standing = self._visit.standing_if_any
        seen = standing.state.cards if standing else {}
        return next((goal_id for goal_id, cards in seen.items() if card_id in cards), None)

    def set_curriculum(self, curriculum_id: str) -> None:
        if self._visit.standing_if_any and curriculum_id != self.curriculum_id:
            self._visit.make(sittings.leave)
        self._visit.switch_to(curriculum_id)

    def personalize(self, option_id: str) -> None:
        self._visit.make(lambda standing: personalize(standing, option_id))

    def personalize_together(
        self, landscapes: Mapping[str, bool], filters: Mapping[str, str], loose: tuple[str, ...]
    ) -> None:
        batch = AnswerBatch(landscapes, filters, loose)
        self._visit.make(lambda standing: answer_together(standing, batch))

    def set_scope(self, goal_ids: Sequence[str]) -> None:
        self._visit.make(lambda standing: moves.set_scope(standing, goal_ids))

    def activate(self, goal_id: str, *, redirect: bool) -> None:
        self._visit.make(lambda standing: moves.activate(standing, goal_id, redirect=redirect))

    def master(self, goal_id: str) -> None:
        schedules = self._visit.schedules(reviews.used_by(self._visit.standing, goal_id))
        self._visit.make(lambda s: end_lesson(s, goal_id, schedules, passed=True, points=None))

    def start_recall(self, goal_id: str, batch_size: int) -> views.RecallPrompt:
        recall = recall_moves.open_recall(self._visit.standing, goal_id)
        return assessment.recall_prompt(recall, batch_size, self.projection)

    def recall_answer(self, goal_id: str, card_id: str) -> views.RecallAnswer:
        card = recall_moves.open_card(self._visit.standing, goal_id, card_id)
        return assessment.recall_answer(card, self.wording)

    def record_recall(self, goal_id: str, card_id: str, *, passed: bool) -> views.RecallResult:
        return self.record_recalls(goal_id, [(card_id, passed)])

    def record_recalls(self, goal_id: str, results: list[tuple[str, bool]]) -> views.RecallResult:
        self._visit.make(lambda s: recall_moves.record_cards(s, goal_id, results))
        standing = self._visit.standing
        recall = standing.recall(standing.curriculum.goals[goal_id])
        return assessment.recall_result(recall, self.projection)

    def evaluate_exam(self, goal_id: str) -> views.Evaluation:
        return assessment.with_answer_inside(self._evaluation(goal_id), self.wording)

    def _evaluation(self, goal_id: str) -> views.Evaluation:
        exam = moves.open_exam(self._visit.standing, goal_id)
        return assessment.evaluation(exam, waiting_script(self._visit, goal_id), self.wording)
