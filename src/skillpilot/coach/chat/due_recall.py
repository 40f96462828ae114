"""The test of a curriculum's due cards, which the recall tools take like one more deck."""

from collections.abc import Sequence

from skillpilot.coach.chat import views
from skillpilot.coach.chat.assessment import front_of
from skillpilot.coach.chat.views import DUE_CARDS
from skillpilot.coach.runtime.visit import Visit
from skillpilot.learning.cards import recall_moves
from skillpilot.learning.cards.due import SeenCard, by_name, due_cards, seen_cards
from skillpilot.learning.cards.recall import is_blocked


class DueRecall:
    def __init__(self, visit: Visit) -> None:
        self._visit, self._wording = visit, visit.wording

    def due(self) -> list[SeenCard]:
        standing = self._visit.standing_if_any
        return due_cards(standing) if standing else []

    def is_meant_by(self, goal_id: str) -> bool:
        """A passed deck has nothing else to ask, so its id means the due cards too."""
        is_passed = goal_id in self._visit.standing.mastered
        return goal_id == DUE_CARDS or (is_passed and any(e.goal.id == goal_id for e in self.due()))

    def prompt(self, batch_size: int) -> views.RecallPrompt:
        due, wording = self.due(), self._wording
        names = {(e.goal, e.card.id): name for name, e in by_name(self._visit.standing).items()}
        return views.RecallPrompt(
            status="ready" if due else "complete",
            instruction=wording("batch", "ready") if due else self._all_done(),
            goal_id=DUE_CARDS,
            goal_title=wording("due_cards", "title"),
            verified=0,
            eligible=len(due),
            blocked=0,
            next_eligible_at=None,
            cards=[self._front(names[e.goal, e.card.id], e) for e in due[:batch_size]],
        )

    def answer(self, name: str) -> views.RecallAnswer:
        [seen] = recall_moves.open_due_cards(self._visit.standing, [name])
        back = seen.card.back(self._wording.language)
        return views.RecallAnswer(self._wording("batch", "answer"), self._front(name, seen), back)

    def record(self, results: Sequence[tuple[str, bool]]) -> views.RecallResult:
        visit, wording, before = self._visit, self._wording, self._visit.standing.mastered
        visit.make(lambda s: recall_moves.record_due_cards(s, results))
        prompt, goals = self.prompt(1), visit.standing.curriculum.goals
        if prompt.cards:
            prompt = prompt._replace(instruction=wording("batch", "go_on"))
        completed = [goals[id_] for id_ in sorted(visit.standing.mastered - before)]
        words = [wording("recall", "saved"), prompt.instruction]
        if completed:
            words.insert(1, wording("due_cards", "mastered", goals=wording.titles(completed)))
        return views.RecallResult(" ".join(words), completed[0].id if completed else None, prompt)

    def _all_done(self) -> str:
        standing = self._visit.standing
        has_missed = any(is_blocked(each.state, standing.now) for each in seen_cards(standing))
        return self._wording("due_cards", "some_missed" if has_missed else "complete")

    def _front(self, name: str, seen: SeenCard) -> views.RecallCard:
        return front_of(seen.card, self._wording.language)._replace(id=name)
