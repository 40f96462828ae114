"""The use cases that only the tools have: detours, outcomes, deadlines and search.

The Custom GPTs know none of them, so their active goal is always the one being learned.
"""

from collections.abc import Sequence
from datetime import date

from skillpilot.coach.chat import assessment, exercises, lists, views
from skillpilot.coach.chat.briefing import briefing, with_others
from skillpilot.coach.chat.due_recall import DueRecall
from skillpilot.coach.chat.elsewhere import Elsewhere
from skillpilot.coach.chat.outcomes import GoalEnding, credited
from skillpilot.coach.chat.own_courses import OwnCourses
from skillpilot.coach.chat.visit import ChatVisit
from skillpilot.learning import moves
from skillpilot.learning.events import Event
from skillpilot.learning.lessons import detours, reviews
from skillpilot.learning.plans import deadlines
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.learning.search.index import search, topics_to_look_through
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import Purpose

_MAX_MATCHES = 5


class CoachingVisit(ChatVisit):
    def coaching(self) -> views.Coaching:
        plain = super().context

        def work_out() -> views.Coaching:
            here = briefing(self.projection, self._standing, plain(), self.today)
            here = exercises.with_exercises(self._visit, here)
            return with_others(self.projection, here, self._elsewhere.due())

        return self.derived("coaching", work_out)

    @property
    def phase(self) -> str:
        """As the context names it."""
        if (standing := self._standing) is None:
            return self.context().phase
        return standing.detour.purpose if standing.detour else standing.phase

    @property
    def own_courses(self) -> OwnCourses:
        return OwnCourses(self._coach, self._visit)

    def context(self) -> views.Context:
        coaching = self.coaching()
        return coaching.context._replace(instruction=coaching.instruction())

    def listing(self, target: views.Target) -> views.Listing:
        return lists.listing(self.projection, self._standing, self.navigation(target))

    def due_reviews(self) -> views.Listing:
        listing = self._due_goals()
        if not (count := self.coaching().due_cards):
            return listing
        cards = self.wording("due_cards", "listed", count=count, goal_id=views.DUE_CARDS)
        is_all = not (listing.options or listing.others)
        return listing._replace(instruction=cards if is_all else f"{listing.instruction} {cards}")

    def _due_goals(self) -> views.Listing:
        others = [each for each in self.coaching().others if _has_repetition(each)]
        return self._beside(lists.due_reviews(self.projection, self._standing), others)

    def study_plans(self) -> views.Listing:
        """With all else that is due, so that one call tells the whole day."""
        listing = lists.plans(self.projection, self._standing)
        listing = self._beside(listing, self._elsewhere.due(in_full=True))
        due = len(reviews.suggested(self._standing)) if self._standing else 0
        if not ((cards := self.coaching().due_cards) or due):
            return listing
        also = self.wording("directory", "also_due", reviews=due, cards=cards)
        return listing._replace(instruction=f"{listing.instruction} {also}")

    def search(self, query: str, target: str) -> views.Listing:
        if target not in {"goal", "scope"}:
            raise Refusal(Reason.QUERY_NEEDS_GOAL)
        standing = self._visit.standing
        standing.require_personalization()
        index = self._visit.search_index
        if not (found := search(index, standing, query, _MAX_MATCHES)).hits:
            topics = topics_to_look_through(index, standing, query)
            listing = lists.topics_instead(self.projection, standing, topics)
            return self._elsewhere.after_a_miss(listing, query)
        return lists.matches(self.projection, standing, found)

    def begin(self, goal_id: str, purpose: Purpose, *, redirect: bool) -> views.Coaching:
        before = self._visit.standing
        if purpose is not Purpose.LEARN:
            self._visit.make(lambda s: detours.begin(s, goal_id, purpose, redirect=redirect))
        elif before.detour is None or redirect:
            self._learn(goal_id, redirect=redirect)
        elif goal_id != before.detour.goal_id:
            raise Refusal(Reason.REDIRECT_REQUIRED)
        # A placement that is left still credits what its answers make likely.
        news = credited(before, self._visit.standing, self.wording)
        return self._announcing(news) if news else self.coaching()

    def ending(self, goal_id: str, then_start: str | None = None) -> GoalEnding:
        return GoalEnding(self._visit, goal_id, then_start)

    def set_scope_by(self, goal_ids: Sequence[str], due_on: date) -> views.Coaching:
        def both(standing: Standing) -> list[Event]:
            scoping = moves.set_scope(standing, goal_ids)
            return [*scoping, *deadlines.set_deadline(standing, goal_ids, due_on)]

        self._visit.make(both)
        news = [self.wording("outcome", "deadline_set")]
        if deadlines.has_other_class_date(self._visit.standing, goal_ids, due_on):
            news.append(self.wording("outcome", "class_date_stays"))
        return self._announcing(" ".join(news))

    def start_recall(self, goal_id: str, batch_size: int) -> views.RecallPrompt:
        if (due := DueRecall(self._visit)).is_meant_by(goal_id):
            return due.prompt(batch_size)
        self._require_no_detour()
        view = super().start_recall(goal_id, batch_size)
        return view._replace(
            instruction=self.wording.variant("batch", view.status, view.instruction)
        )

    def recall_answer(self, goal_id: str, card_id: str) -> views.RecallAnswer:
        if (due := DueRecall(self._visit)).is_meant_by(goal_id):
            return due.answer(card_id)
        self._require_no_detour()
        view = super().recall_answer(goal_id, card_id)
        return view._replace(instruction=self.wording("batch", "answer"))

    def record_recalls(self, goal_id: str, results: list[tuple[str, bool]]) -> views.RecallResult:
        if (due := DueRecall(self._visit)).is_meant_by(goal_id):
            return due.record(results)
        self._require_no_detour()
        view = super().record_recalls(goal_id, results)
        if view.next.status != "ready":
            return view
        go_on = self.wording("batch", "go_on")
        return view._replace(
            instruction=f"{self.wording('recall', 'saved')} {go_on}",
            next=view.next._replace(instruction=go_on),
        )

    def evaluate_exam(self, goal_id: str) -> views.Evaluation:
        self._require_no_detour()
        view = self._evaluation(goal_id)
        words = [*assessment.about(view.hand_in, self.wording), self.wording("exam", "attempt")]
        return view._replace(instruction=" ".join(words))

    @property
    def _elsewhere(self) -> Elsewhere:
        return Elsewhere(self._visit, lambda at: ChatVisit(self._coach, at).projection.options)

    def _beside(self, listing: views.Listing, others: list[views.OtherCurriculum]) -> views.Listing:
        if not others:
            return listing
        words = self.wording("directory", "only_elsewhere")
        if listing.options or listing.plans:
            words = f"{listing.instruction} {self.wording('directory', 'elsewhere')}"
        return listing._replace(instruction=words, others=others)

    def _announcing(self, news: str) -> views.Coaching:
        coaching = self.coaching()
        instruction = f"{news} {coaching.context.instruction}"
        return coaching._replace(context=coaching.context._replace(instruction=instruction))

    def _learn(self, goal_id: str, *, redirect: bool) -> None:
        standing = self._visit.standing
        if standing.personalization.is_complete and standing.suits(goal_id, Purpose.REVIEW):
            raise Refusal(Reason.MASTERED_SO_REVIEW)
        self.activate(goal_id, redirect=redirect)

    def _require_no_detour(self) -> None:
        """A detour puts aside the cards or the exam of the goal being learned."""
        if self._visit.standing.detour:
            raise Refusal(Reason.NOT_ACTIVE)

    @property
    def _standing(self) -> Standing | None:
        return self._visit.standing_if_any


def _has_repetition(other: views.OtherCurriculum) -> bool:
    return bool(other.due_reviews or other.due_cards or other.new_cards)
