"""The use cases: what one request may read and do for one learner."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from datetime import date, datetime
from typing import TypeVar
from urllib.parse import quote, urlencode

from skillpilot.coach import assessment, views
from skillpilot.coach.learner import Learner
from skillpilot.coach.library import TICKET_PARAMETER
from skillpilot.coach.projection import Projection
from skillpilot.coach.wording import Wording
from skillpilot.learning import moves, reviews
from skillpilot.learning.answer_batch import AnswerBatch, answer_together
from skillpilot.learning.outcomes import end_lesson

T = TypeVar("T")


class Visit:
    """Any method may raise `Refusal`, which rolls back all that the visit has written."""

    def __init__(self, learner: Learner, wording: Wording) -> None:
        self._learner = learner
        """Only this package may use it. A surface gets views, and writes through use cases."""
        self.wording = wording

    @property
    def projection(self) -> Projection:
        """Do not keep it: the edition changes when the learner enters or leaves material."""
        return self._learner.edition.projections[self.wording.language]

    @property
    def now(self) -> datetime:
        return self._learner.now

    @property
    def today(self) -> date:
        return self._learner.today

    def derived(self, name: Hashable, work_out: Callable[[], T]) -> T:
        """A value that depends only on the learner's state and the language, worked out once."""
        return self._learner.derived((name, self.wording.language), work_out)

    def curricula(self) -> list[views.CurriculumView]:
        """The material of the learner's classes, and then what everyone can choose."""
        return self._learner.curricula(self.wording)

    def context(self) -> views.Context:
        if (standing := self._learner.version.standing) is None:
            has_lost = self._learner.has_lost_material
            return self.projection.without_curriculum(self.curricula, has_lost_material=has_lost)
        return self.derived("context", lambda: self.projection.context(standing, self.curricula))

    def navigation(self, target: views.Target) -> views.Navigation:
        standing = self._learner.version.standing
        return self.projection.navigation(standing, target, self.context(), self.curricula)

    def setup(self) -> views.Setup:
        return self.projection.setup(self._learner.version.standing)

    def brief(self, goal_id: str) -> views.GoalBrief:
        return self.projection.options.goal_brief(self._learner.standing, goal_id)

    def picture_address(self, path: str) -> str:
        ticket = self._learner.picture_ticket()
        return quote(path) + (f"?{urlencode({TICKET_PARAMETER: ticket})}" if ticket else "")

    def goal_ids(self) -> Iterable[str]:
        return self._learner.standing.curriculum.goals

    def goal_with_seen_card(self, card_id: str) -> str | None:
        standing = self._learner.version.standing
        seen = standing.state.cards if standing else {}
        return next((goal_id for goal_id, cards in seen.items() if card_id in cards), None)

    def set_curriculum(self, curriculum_id: str) -> None:
        self._learner.switch_to(curriculum_id)

    def personalize(self, option_id: str) -> None:
        self._learner.make(lambda standing: moves.personalize(standing, option_id))

    def personalize_together(
        self, landscapes: Mapping[str, bool], filters: Mapping[str, str], loose: tuple[str, ...]
    ) -> None:
        batch = AnswerBatch(landscapes, filters, loose)
        self._learner.make(lambda standing: answer_together(standing, batch))

    def set_scope(self, goal_ids: Sequence[str]) -> None:
        self._learner.make(lambda standing: moves.set_scope(standing, goal_ids))

    def activate(self, goal_id: str, *, redirect: bool) -> None:
        self._learner.make(lambda standing: moves.activate(standing, goal_id, redirect=redirect))

    def master(self, goal_id: str) -> None:
        schedules = self._learner.schedules(reviews.used_by(self._learner.standing, goal_id))
        self._learner.make(lambda s: end_lesson(s, goal_id, schedules, passed=True, points=None))

    def start_recall(self, goal_id: str, batch_size: int) -> views.RecallPrompt:
        recall = moves.open_recall(self._learner.standing, goal_id)
        return assessment.recall_prompt(recall, batch_size, self.projection)

    def recall_answer(self, goal_id: str, card_id: str) -> views.RecallAnswer:
        card = moves.open_card(self._learner.standing, goal_id, card_id)
        return assessment.recall_answer(card, self.wording)

    def record_recall(self, goal_id: str, card_id: str, *, passed: bool) -> views.RecallResult:
        return self.record_recalls(goal_id, [(card_id, passed)])

    def record_recalls(self, goal_id: str, results: list[tuple[str, bool]]) -> views.RecallResult:
        zone = self.projection.zone
        self._learner.make(lambda s: moves.record_cards(s, goal_id, results, zone, self.now))
        standing = self._learner.standing
        recall = standing.recall(standing.curriculum.goals[goal_id])
        return assessment.recall_result(recall, self.projection)

    def evaluate_exam(self, goal_id: str) -> views.Evaluation:
        return assessment.evaluation(moves.open_exam(self._learner.standing, goal_id), self.wording)
