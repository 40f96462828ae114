"""The moves on one exercise: an answer, a hint, giving up and a flag (rules 38 to 41)."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from skillpilot.learning.events import Event, Tried
from skillpilot.learning.exercises import earning
from skillpilot.learning.exercises.tries import Effect, Reply, Stage, Try
from skillpilot.learning.exercises.worksheet import Worksheet
from skillpilot.learning.lessons.reviews import Schedules
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import Purpose
from skillpilot.learning.typed_text import as_one_line
from skillpilot.marking import Mark, Verdict

_REPLIES_KEPT = 10


class Worked(NamedTuple):
    events: list[Event]
    sheet: Worksheet
    """As the events leave it."""
    effect: Effect


@dataclass(frozen=True)
class Answering:
    """Whatever comes first on an exercise's day decides: only a right answer is no miss."""

    standing: Standing
    sheet: Worksheet
    exercise_id: str
    schedules: Callable[[], Schedules]
    """Of the goal and those that it builds on. Few answers need them."""

    def first_reply(self, answer_id: str) -> Reply | None:
        return next((each for each in self._own.replies if each.answer_id == answer_id), None)

    def answer(self, typed: str, mark: Mark, answer_id: str | None) -> Worked:
        if mark.verdict not in (Verdict.RIGHT, Verdict.WRONG):
            return self._worked(self._own)
        worked = self._worked(
            self._right() if mark.verdict is Verdict.RIGHT else self._wrong(typed)
        )
        if answer_id is None:
            return worked
        own = worked.sheet.try_of(self.exercise_id)
        replies = (*own.replies, Reply(answer_id, mark.verdict, mark.reason, worked.effect))
        sheet = worked.sheet.having([replace(own, replies=replies[-_REPLIES_KEPT:])])
        others = [each for each in worked.events if not isinstance(each, Tried)]
        return Worked([*self._tried(sheet), *others], sheet, worked.effect)

    def hint(self, number: int) -> Worked:
        own = self._own if self._stage else self._missed(Stage.HINTED)
        return self._worked(replace(own, hints=max(own.hints, number)))

    def give_up(self) -> Worked:
        own = self._own if self._stage else self._missed(Stage.CLOSED)
        return self._worked(replace(own, stage=Stage.CLOSED))

    def ask_the_coach(self) -> Worked:
        """Gives up, and makes this the latest miss, which is the one that a new chat is told of."""
        own = self._own if self._stage else self._missed(Stage.CLOSED)
        return self._worked(replace(own, stage=Stage.CLOSED, missed_at=self.standing.now))

    def flag(self, *, is_flagged: bool) -> Worked:
        return self._worked(replace(self._own, is_flagged=is_flagged))

    @property
    def _own(self) -> Try:
        return self.sheet.try_of(self.exercise_id)

    @property
    def _stage(self) -> Stage | None:
        return self.sheet.stage_of(self.exercise_id)

    def _right(self) -> Try:
        if self._stage is Stage.CLOSED:
            return self._own
        if self._own.is_flagged:  # Its miss would end no run, so its success joins none.
            return replace(
                self._own if self._stage else self._begun(Stage.CLOSED), stage=Stage.CLOSED
            )
        is_needed = self.sheet.goal.id not in self.standing.state.checked
        if self._stage:
            return replace(self._own, stage=Stage.CLOSED, is_solved=is_needed)
        is_in_run = self.exercise_id in self.sheet.done and self._own.run
        run = (is_in_run or self.sheet.channel) if is_needed else None
        return replace(self._begun(Stage.CLOSED), was_right=True, is_solved=is_needed, run=run)

    def _wrong(self, typed: str) -> Try:
        if self._stage in (Stage.WRONG, Stage.CLOSED):
            return self._own
        own = self._own if self._stage else self._missed(Stage.WRONG)
        return replace(
            own, stage=Stage.WRONG, missed_at=self.standing.now, typed=as_one_line(typed)
        )

    def _missed(self, stage: Stage) -> Try:
        own = self._begun(stage)
        misses = own.misses + own.asked - self._own.asked
        return replace(own, misses=misses, missed_at=self.standing.now)

    def _begun(self, stage: Stage) -> Try:
        standing = self.standing
        is_counted = earning.purpose_of(standing, self.sheet.goal.id) is not Purpose.PLACEMENT
        own = replace(self._own, day=standing.today, begun_at=standing.now, stage=stage)
        return replace(own, hints=0, was_right=False, asked=own.asked + is_counted)

    def _worked(self, own: Try) -> Worked:
        if own == self._own:
            return Worked([], self.sheet, Effect(self.sheet.run))
        sheet = self.sheet.having([own])
        is_first = not self._stage and sheet.stage_of(self.exercise_id) and not own.is_flagged
        was_right = own.was_right if is_first else None
        if was_right is False:
            sheet = sheet.having(replace(each, run=None) for each in sheet.tries.values())
        events, effect = earning.consequences(self.standing, sheet, was_right, self.schedules)
        if sheet.is_complete:
            sheet = sheet.having(
                replace(each, run=None, is_solved=False) for each in sheet.tries.values()
            )
        return Worked([*self._tried(sheet), *events], sheet, effect)

    def _tried(self, sheet: Worksheet) -> list[Event]:
        changed = (each for id_, each in sheet.tries.items() if each != self.sheet.tries.get(id_))
        return [Tried(sheet.goal.id, tuple(changed))]
