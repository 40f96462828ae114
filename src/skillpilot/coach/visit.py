"""The use cases: what one request may read and do for one learner."""

from collections.abc import Callable, Hashable, Sequence
from datetime import datetime
from typing import NamedTuple, TypeVar

from sqlalchemy import Connection

from skillpilot.coach import assessment, views
from skillpilot.coach.projection import Projection
from skillpilot.coach.records import Record, load_record
from skillpilot.coach.wording import Wording
from skillpilot.curriculum.index import Curriculum
from skillpilot.learning import moves
from skillpilot.learning.recall import rating_of
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import LearnerState, Review
from skillpilot.learning.wishes import Wishes, grant
from skillpilot.store import learners
from skillpilot.store.learners import LearnerRef
from skillpilot.store.state import StateStore

T = TypeVar("T")


class Ticket(NamedTuple):
    """The learner that a session, ID or start code has been found to stand for."""

    learner: LearnerRef
    still_holds: Callable[[Connection], bool]
    language: str | None = None


class Visit:
    """Any method may raise `Refusal`. A writing visit is one transaction, which that undoes."""

    def __init__(
        self,
        ticket: Ticket,
        record: Record,
        projection: Projection,
        now: datetime,
        transaction: Connection | None,
    ) -> None:
        self.ticket = ticket
        self.record = record
        self.projection = projection
        self.now = now
        self._transaction = transaction

    @property
    def wording(self) -> Wording:
        return self.projection.wording

    @property
    def learner_key(self) -> int:
        return self.record.learner.key

    @property
    def standing(self) -> Standing:
        if self.record.standing is None:
            raise Refusal(Reason.SETUP_OPEN)
        return self.record.standing

    @property
    def transaction(self) -> Connection:
        if self._transaction is None:
            raise RuntimeError("A reading visit may not write.")
        return self._transaction

    def derived(self, name: Hashable, work_out: Callable[[], T]) -> T:
        """A value that depends only on the learner's state and the language, worked out once."""
        key, derived = (name, self.wording.language), self.record.derived
        if key not in derived:
            derived[key] = work_out()
        value: T = derived[key]
        return value

    def context(self) -> views.Context:
        return self.derived("context", lambda: self.projection.context(self.record.standing))

    def navigation(self, target: views.Target) -> views.Navigation:
        return self.projection.navigation(self.record.standing, target, self.context())

    def set_curriculum(self, curriculum_id: str) -> None:
        if curriculum_id not in self.projection.catalogue.curricula:
            raise Refusal(Reason.UNKNOWN_CURRICULUM)
        if curriculum_id != self.record.learner.curriculum_id:
            learners.choose_curriculum(self.transaction, self.learner_key, curriculum_id)
            self.reload(curriculum_id)

    def reload(self, curriculum_id: str | None) -> None:
        """After a write that is no move."""
        learner = self.record.learner._replace(curriculum_id=curriculum_id)
        self.record = load_record(self.transaction, self.projection.catalogue, learner, self.now)

    def personalize(self, option_id: str) -> None:
        self.apply(lambda standing: moves.personalize(standing, option_id))

    def personalize_together(self, wishes: Wishes) -> None:
        self.apply(lambda standing: grant(standing, wishes))

    def set_scope(self, goal_ids: Sequence[str]) -> None:
        self.apply(lambda standing: moves.set_scope(standing, goal_ids))

    def activate(self, goal_id: str, *, redirect: bool) -> None:
        self.apply(lambda standing: moves.activate(standing, goal_id, redirect=redirect))

    def master(self, goal_id: str) -> None:
        self.apply(lambda standing: moves.master(standing, goal_id))

    def start_recall(self, goal_id: str, batch_size: int) -> views.RecallPrompt:
        recall = moves.open_recall(self.standing, goal_id)
        return assessment.recall_prompt(recall, batch_size, self.projection)

    def recall_answer(self, goal_id: str, card_id: str) -> views.RecallAnswer:
        card = moves.open_card(self.standing, goal_id, card_id)
        return assessment.recall_answer(card, self.wording)

    def record_recall(self, goal_id: str, card_id: str, *, passed: bool) -> views.RecallResult:
        now, zone = self.now, self.projection.zone
        self.apply(
            lambda s: moves.record_card(s, goal_id, card_id, passed=passed, now=now, zone=zone)
        )
        curriculum = self.standing.curriculum
        self.store(curriculum).log(Review(goal_id, card_id, rating_of(passed), verified=True), now)
        return assessment.recall_result(
            self.standing.recall(curriculum.goals[goal_id]), self.projection
        )

    def evaluate_exam(self, goal_id: str) -> views.Evaluation:
        return assessment.evaluation(moves.open_exam(self.standing, goal_id), self.wording)

    def apply(self, move: Callable[[Standing], LearnerState]) -> None:
        """Checks a move against the current standing, and saves what it changes."""
        before = self.standing
        after = moves.settled(before.followed_by(move(moves.settled(before)), self.now))
        self.store(before.curriculum).save(before.state, after.state, self.now)
        self.record = Record(self.record.learner, after)

    def store(self, curriculum: Curriculum) -> StateStore:
        return StateStore(self.transaction, self.projection.catalogue, curriculum, self.learner_key)
