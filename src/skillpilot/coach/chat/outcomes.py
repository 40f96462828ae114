"""How a chat ends a goal, by its own verdict or by marked answers, and what it is told then."""

from collections.abc import Sequence

from skillpilot.coach.chat import exercises, views
from skillpilot.coach.runtime.visit import Visit
from skillpilot.coach.texts.wording import Wording
from skillpilot.learning.exercises.tries import Effect
from skillpilot.learning.lessons import going_on, placement, reviews
from skillpilot.learning.lessons.outcomes import end_goal
from skillpilot.learning.progress import setbacks
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import Detour, Purpose


class GoalEnding:
    """Serves one call, since it compares with the standing that it was made at."""

    def __init__(self, visit: Visit, goal_id: str, then_start: str | None) -> None:
        self._visit, self._say, self._before = visit, visit.wording, visit.standing
        self._goal_id, self._then_start = goal_id, then_start

    def by_verdict(self, *, passed: bool, points: float | None, note: str = "") -> views.Outcome:
        id_, detour = self._goal_id, self._before.detour
        own = [id_] if detour and detour.purpose is Purpose.REVIEW else []
        schedules = self._visit.schedules([*reviews.used_by(self._before, id_), *own])
        self._visit.make(
            lambda standing: [
                *end_goal(standing, id_, schedules, passed=passed, points=points),
                *setbacks.take_note(standing, id_, note, passed=passed),
            ]
        )
        return self._going_on(self._outcome(passed=passed))

    def by_answers(self, answers: Sequence[tuple[str, str]], *, is_judged: bool) -> views.Outcome:
        """`is_judged` says that a verdict came with them, which is refused."""
        if is_judged:
            raise Refusal(Reason.MARKS_DECIDE)
        marked = exercises.relay(self._visit, self._goal_id, answers)
        outcome = self._marked([each.effect for each in marked])
        if outcome.status != "marked":
            outcome = self._going_on(outcome)
        pairs = zip(answers, marked, strict=True)
        return outcome._replace(marks=[exercises.mark_of(self._visit, a[0], m) for a, m in pairs])

    def _marked(self, effects: list[Effect]) -> views.Outcome:
        id_, after, detour = self._goal_id, self._visit.standing, self._before.detour
        ending = next((each.ending for each in effects if each.ending), None)
        is_mastered, is_reached = id_ in after.mastered, any(each.reached for each in effects)
        if not ending and not is_reached:
            key = "marked" if exercises.goal_in_hand(after) == id_ else "marked_before"
            return views.Outcome("marked", is_mastered, self._say("outcome", key))
        passed = is_reached or bool(ending and ending.passed)
        if passed and not after.is_shown(id_) and not (detour and detour.topic_id):
            words = self._say("outcome", "only_assumed" if is_mastered else "unproved")
            return views.Outcome("updated" if is_mastered else "not_yet", is_mastered, words)
        return self._outcome(passed=passed)

    def _outcome(self, *, passed: bool) -> views.Outcome:
        detour, is_mastered = self._before.detour, self._goal_id in self._visit.standing.mastered
        if detour and detour.purpose is Purpose.PLACEMENT:
            return self._placed()
        kind = detour.purpose if detour else self._before.curriculum.goals[self._goal_id].kind
        is_reopened = kind is Purpose.REVIEW and not is_mastered
        ending = "passed" if passed else "reopened" if is_reopened else "not_yet"
        words = self._say("outcome", f"{kind}_{ending}")
        if detour and detour.is_rehearsal:
            words = self._rehearsed(detour, passed=passed)
        return views.Outcome("updated" if passed else "not_yet", is_mastered, words)

    def _placed(self) -> views.Outcome:
        after = self._visit.standing
        if after.detour:
            return views.Outcome("placement_goes_on", False, self._say("outcome", "next_check"))
        words = credited(self._before, after, self._say) or self._say("outcome", "not_placed")
        return views.Outcome("placement_ended", self._goal_id in after.mastered, words)

    def _rehearsed(self, detour: Detour, *, passed: bool) -> str:
        standing, answers = self._visit.standing, [*detour.answers, (detour.goal_id, passed)]
        if standing.detour:
            return self._say("outcome", "rehearsal_goes_on")
        goals = standing.curriculum.goals
        missed = [goals[id_] for id_, was_right in answers if not was_right and id_ in goals]
        right = sum(was_right for _, was_right in answers)
        words = self._say("outcome", "rehearsal_ended", right=right, total=len(answers))
        advice = self._say("outcome", "rehearsal_missed", goals=self._say.titles(missed))
        return f"{words} {advice}" if missed else words

    def _going_on(self, outcome: views.Outcome) -> views.Outcome:
        if self._then_start and (news := self._start(self._then_start)):
            return outcome._replace(instruction=f"{outcome.instruction} {news}")
        return outcome

    def _start(self, wish: str) -> str | None:
        """A goal that cannot be started costs no outcome, since the chat could not have known."""
        before, after = self._before, self._visit.standing
        if wish != going_on.NEXT and wish not in after.curriculum.goals:
            raise Refusal(Reason.UNKNOWN_NEXT_GOAL)
        if not going_on.has_ended(before, after):
            return self._say("then_start", "not_ended")
        if (goal_id := going_on.wished_for(before, after, wish)) is None:
            return None
        try:
            self._visit.make(lambda standing: going_on.start(standing, goal_id, self._goal_id))
        except Refusal as refusal:
            return self._say("then_start", "refused", cause=self._say.refusal(refusal))
        return self._say("then_start", "started")


def credited(before: Standing, after: Standing, wording: Wording) -> str | None:
    """The news of what a placement has credited between the two, if anything."""
    count = placement.credited_between(before, after)
    return wording("outcome", "placed", count=count) if count else None
