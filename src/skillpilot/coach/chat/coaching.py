"""The use cases that only the tools have: detours, outcomes, deadlines and search.

The Custom GPTs know none of them, so their active goal is always the one being learned.
"""

from collections.abc import Sequence
from datetime import date

from skillpilot.coach.chat import assessment, exercises, lists, views
from skillpilot.coach.chat.briefing import briefing, with_others
from skillpilot.coach.chat.due_recall import DueRecall
from skillpilot.coach.chat.elsewhere import Elsewhere
from skillpilot.coach.chat.own_courses import OwnCourses
from skillpilot.coach.chat.visit import ChatVisit
from skillpilot.learning import deadlines, detours, going_on, moves, placement, reviews, setbacks
from skillpilot.learning.events import Event
from skillpilot.learning.outcomes import end_goal
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.learning.search import search, topics_to_look_through
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import Assignment, Detour, Purpose
from skillpilot.learning.tries import Effect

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
        return self.coaching().context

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
        news = self._credits_since(before)
        return self._announcing(news) if news else self.coaching()

    def end_goal(
        self,
        goal_id: str,
        *,
        passed: bool,
        points: float | None,
        then_start: str | None = None,
        note: str = "",
    ) -> views.Outcome:
        before = self._visit.standing
        is_review = before.detour and before.detour.purpose is Purpose.REVIEW
        needed = [*reviews.used_by(before, goal_id), *([goal_id] if is_review else ())]
        schedules = self._visit.schedules(needed)
        self._visit.make(
            lambda standing: [
                *end_goal(standing, goal_id, schedules, passed=passed, points=points),
                *setbacks.take_note(standing, goal_id, note, passed=passed),
            ]
        )
        outcome = self._outcome(before, goal_id, passed=passed)
        if then_start and (news := self._go_on(before, goal_id, then_start)):
            return outcome._replace(instruction=f"{outcome.instruction} {news}")
        return outcome

    def answer(
        self,
        goal_id: str,
        answers: Sequence[tuple[str, str]],
        then_start: str | None,
        *,
        is_judged: bool,
    ) -> views.Outcome:
        if is_judged:
            raise Refusal(Reason.MARKS_DECIDE)
        before = self._visit.standing
        marked = exercises.relay(self._visit, goal_id, answers)
        outcome = self._marked(before, goal_id, [each.effect for each in marked])
        has_ended = outcome.status != "marked"
        if then_start and has_ended and (news := self._go_on(before, goal_id, then_start)):
            outcome = outcome._replace(instruction=f"{outcome.instruction} {news}")
        pairs = zip(answers, marked, strict=True)
        return outcome._replace(marks=[exercises.mark_of(self._visit, a[0], m) for a, m in pairs])

    def set_scope_by(self, goal_ids: Sequence[str], due_on: date) -> views.Coaching:
        def both(standing: Standing) -> list[Event]:
            scoping = moves.set_scope(standing, goal_ids)
            return [*scoping, *deadlines.set_deadline(standing, goal_ids, due_on)]

        self._visit.make(both)
        news = [self.wording("outcome", "deadline_set")]
        if _has_other_class_date(self._visit.standing, goal_ids, due_on):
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

    def _rehearsed(self, detour: Detour, *, passed: bool) -> str:
        standing, answers = self._visit.standing, [*detour.answers, (detour.goal_id, passed)]
        if standing.detour:
            return self.wording("outcome", "rehearsal_goes_on")
        goals = standing.curriculum.goals
        missed = [goals[id_] for id_, was_right in answers if not was_right and id_ in goals]
        right = sum(was_right for _, was_right in answers)
        words = self.wording("outcome", "rehearsal_ended", right=right, total=len(answers))
        advice = self.wording("outcome", "rehearsal_missed", goals=self.wording.titles(missed))
        return f"{words} {advice}" if missed else words

    def _go_on(self, before: Standing, ended_id: str, wish: str) -> str | None:
        """A goal that cannot be started costs no outcome, since the chat could not have known."""
        after, wording = self._visit.standing, self.wording
        if wish != going_on.NEXT and wish not in after.curriculum.goals:
            raise Refusal(Reason.UNKNOWN_NEXT_GOAL)
        if not going_on.has_ended(before, after):
            return wording("then_start", "not_ended")
        if (goal_id := going_on.wished_for(before, after, wish)) is None:
            return None
        try:
            self._visit.make(lambda standing: going_on.start(standing, goal_id, ended_id))
        except Refusal as refusal:
            return wording("then_start", "refused", cause=wording.refusal(refusal))
        return wording("then_start", "started")

    def _announcing(self, news: str) -> views.Coaching:
        coaching = self.coaching()
        instruction = f"{news} {coaching.context.instruction}"
        return coaching._replace(context=coaching.context._replace(instruction=instruction))

    def _credits_since(self, before: Standing) -> str | None:
        credited = placement.credited_between(before, self._visit.standing)
        return self.wording("outcome", "placed", count=credited) if credited else None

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

    def _marked(self, before: Standing, goal_id: str, effects: list[Effect]) -> views.Outcome:
        after, ending = self._visit.standing, next((e.ending for e in effects if e.ending), None)
        is_mastered, is_reached = goal_id in after.mastered, any(e.reached for e in effects)
        if not ending and not is_reached:
            is_open = getattr(self.context().active_goal, "id", None) == goal_id
            words = self.wording("outcome", "marked" if is_open else "marked_before")
            return views.Outcome("marked", is_mastered, words)
        passed = is_reached or bool(ending and ending.passed)
        outcome = self._outcome(before, goal_id, passed=passed)
        if (
            passed
            and not after.is_shown(goal_id)
            and not (before.detour and before.detour.topic_id)
        ):
            words = self.wording("outcome", "only_assumed" if is_mastered else "unproved")
            return views.Outcome("updated" if is_mastered else "not_yet", is_mastered, words)
        return outcome

    def _outcome(self, before: Standing, goal_id: str, *, passed: bool) -> views.Outcome:
        after, detour = self._visit.standing, before.detour
        is_mastered = goal_id in after.mastered
        if detour and detour.purpose is Purpose.PLACEMENT:
            if after.detour:
                return views.Outcome(
                    "placement_goes_on", False, self.wording("outcome", "next_check")
                )
            words = self._credits_since(before) or self.wording("outcome", "not_placed")
            return views.Outcome("placement_ended", is_mastered, words)
        kind = detour.purpose if detour else before.curriculum.goals[goal_id].kind
        is_reopened = kind is Purpose.REVIEW and not is_mastered
        ending = "passed" if passed else "reopened" if is_reopened else "not_yet"
        words = self.wording("outcome", f"{kind}_{ending}")
        if detour and detour.is_rehearsal:
            words = self._rehearsed(detour, passed=passed)
        return views.Outcome("updated" if passed else "not_yet", is_mastered, words)


def _has_repetition(other: views.OtherCurriculum) -> bool:
    return bool(other.due_reviews or other.due_cards or other.new_cards)


def _has_other_class_date(standing: Standing, goal_ids: Sequence[str], due_on: date) -> bool:
    goals = standing.scope_of(goal_ids).atomic
    return any(
        isinstance(each, Assignment) and each.due_on != due_on and goals & reach.own.atomic
        for each, reach in standing.deadlines
    )
