"""The use cases of exercises, which the cockpit and the chat share."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from skillpilot import marking
from skillpilot.coach.runtime.visit import Visit
from skillpilot.curriculum.exercises import Exercise
from skillpilot.curriculum.model import GoalKind
from skillpilot.learning.exercises import earning, pools
from skillpilot.learning.exercises.answering import Answering, Worked
from skillpilot.learning.exercises.tries import Channel, Effect
from skillpilot.learning.exercises.worksheet import Worksheet
from skillpilot.learning.lessons import reviews
from skillpilot.learning.lessons.reviews import Schedules
from skillpilot.learning.refusal import Reason, Refusal


class Marked(NamedTuple):
    mark: marking.Mark
    effect: Effect


class Exercising:
    """One visit's work on one goal. Its tries are loaded on demand, like review schedules."""

    def __init__(self, visit: Visit, goal_id: str, channel: Channel = Channel.ENTERED) -> None:
        standing = visit.standing
        goal = standing.visible_goal(goal_id)
        if standing.course.is_topic(goal_id):
            raise Refusal(Reason.ONE_GOAL_NEEDED)
        if goal.kind is not GoalKind.TUTOR:
            raise Refusal(Reason.NOT_A_LESSON)
        with visit.reading() as connection:
            tries = visit.store(connection).tries.of_goal(goal_id) if goal.exercises else {}
        self._visit, self.sheet = visit, Worksheet(goal, tries, standing.today, channel)

    def choices(self, exercise: Exercise) -> list[str]:
        visit = self._visit
        return pools.shuffled(exercise, visit.wording.language, f"{visit.key} {self.sheet.today}")

    def answer(self, exercise_id: str, typed: str, answer_id: str | None = None) -> Marked:
        """A known `answer_id` gets its first reply, whatever is typed now."""
        answering = self._answering(exercise_id)
        if answer_id and (reply := answering.first_reply(answer_id)):
            return Marked(marking.Mark(reply.verdict, reply.reason), reply.effect)
        key = self.sheet.exercise(exercise_id).key(self._visit.wording.language)
        mark = marking.mark(typed, key)
        return Marked(mark, self._take(answering.answer(typed, mark, answer_id)))

    def make(self, exercise_id: str, move: Callable[[Answering], Worked]) -> Effect:
        return self._take(move(self._answering(exercise_id)))

    def judge(self, *, knows: bool) -> Effect:
        standing = self._visit.standing.at(self._visit.now)
        events, effect = earning.on_own_word(standing, self.sheet, self._schedules(), knows=knows)
        return self._take(Worked(events, self.sheet, effect))

    def _answering(self, exercise_id: str) -> Answering:
        standing = self._visit.standing.at(self._visit.now)
        return Answering(standing, self.sheet, self.sheet.exercise(exercise_id).id, self._schedules)

    def _take(self, worked: Worked) -> Effect:
        self._visit.make(lambda _: worked.events)
        self.sheet = sheet = worked.sheet
        if sheet.goal.id not in self._visit.standing.state.missed_at:
            tries = sheet.tries.values()
            self.sheet = sheet.having(
                replace(t, missed_at=None, typed=None) for t in tries if t.missed_at
            )
        return worked.effect

    def _schedules(self) -> Schedules:
        standing, id_ = self._visit.standing, self.sheet.goal.id
        own = [id_] if standing.is_shown(id_) else []
        return self._visit.schedules([*reviews.used_by(standing, id_), *own])
