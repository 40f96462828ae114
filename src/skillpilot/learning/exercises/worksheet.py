"""One learner's exercises of one goal, today: the run, and what is asked next (rule 40)."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from fractions import Fraction
from functools import cached_property
from math import prod
from operator import attrgetter

from skillpilot.curriculum.exercises import Exercise
from skillpilot.curriculum.model import Goal
from skillpilot.learning.exercises import guessing
from skillpilot.learning.exercises.pools import Pool, pool_of
from skillpilot.learning.exercises.tries import Channel, Run, Stage, Tries, Try
from skillpilot.learning.refusal import Reason, Refusal

HARD_TO_GUESS = Fraction(1, 10)


@dataclass(frozen=True)
class Worksheet:
    goal: Goal
    tries: Tries
    today: date
    channel: Channel

    def exercise(self, exercise_id: str) -> Exercise:
        exercise = self.goal.exercises.get(exercise_id)
        if exercise is None or exercise_id not in pool_of(self.goal):
            raise Refusal(Reason.UNKNOWN_EXERCISE)
        return exercise

    def try_of(self, exercise_id: str) -> Try:
        return self.tries.get(exercise_id) or Try(exercise_id)

    def stage_of(self, exercise_id: str) -> Stage | None:
        own = self.tries.get(exercise_id)
        # After a move to the west, or an import, its day can be one that has not come yet.
        return own.stage if own and own.day and own.day >= self.today else None

    def having(self, changed: Iterable[Try]) -> "Worksheet":
        return replace(self, tries={**self.tries, **{each.exercise_id: each for each in changed}})

    @cached_property
    def usable(self) -> Pool:
        flagged = {id_ for id_, each in self.tries.items() if each.is_flagged}
        return {id_: chance for id_, chance in pool_of(self.goal).items() if id_ not in flagged}

    @cached_property
    def allows_run(self) -> bool:
        return guessing.is_run(self.usable.values())

    @cached_property
    def done(self) -> list[str]:
        """The run so far. Without one to be had, the exercises that are solved."""
        tries = (each for id_, each in self.tries.items() if id_ in self.usable)
        if not self.allows_run:
            return [each.exercise_id for each in tries if each.is_solved]
        return [each.exercise_id for each in tries if each.run in (Channel.ENTERED, self.channel)]

    @property
    def is_complete(self) -> bool:
        return self._suffice(self.done)

    @cached_property
    def upcoming(self) -> list[str]:
        """Those that can count today: the hard to guess first, and those not seen for longest."""
        closed = {*Stage} if self.allows_run else {Stage.CLOSED}
        return [id_ for id_ in self._not_done if self.stage_of(id_) not in closed]

    @property
    def can_complete_today(self) -> bool:
        return self._suffice([*self.done, *self.upcoming])

    @property
    def run(self) -> Run:
        ahead = list(dict.fromkeys([*self.upcoming, *self._not_done]))
        enough = (n for n in range(len(ahead)) if self._suffice([*self.done, *ahead[:n]]))
        return Run(len(self.done), next(enough, len(ahead)))

    @property
    def misses_today(self) -> int:
        return sum(not each.was_right for each in self._todays)

    @property
    def has_short_proof(self) -> bool:
        """Whether today's answers since the last miss are enough for a review or a placement."""
        chances: list[Fraction] = []
        for each in self._todays:
            chances = [*chances, self.usable[each.exercise_id]] if each.was_right else []
        return prod(chances) <= HARD_TO_GUESS

    @property
    def missed(self) -> list[Try]:
        """The latest first."""
        kept = (each for id_, each in self.tries.items() if each.missed_at and id_ in self.usable)
        return sorted(kept, key=attrgetter("missed_at"), reverse=True)

    @cached_property
    def _todays(self) -> list[Try]:
        tries = (t for id_, t in self.tries.items() if id_ in self.usable and self.stage_of(id_))
        return sorted(tries, key=attrgetter("begun_at", "was_right"))

    @cached_property
    def _not_done(self) -> list[str]:
        def order(id_: str) -> tuple[bool, date]:
            own = self.tries.get(id_)
            return self.usable[id_] > HARD_TO_GUESS, (own and own.day) or date.min

        return sorted((id_ for id_ in self.usable if id_ not in self.done), key=order)

    def _suffice(self, ids: list[str]) -> bool:
        if self.allows_run:
            return guessing.is_run([self.usable[id_] for id_ in ids])
        return 0 < len(ids) == len(self.usable)
