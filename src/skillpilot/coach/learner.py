"""One learner's data, for the length of a request. All writing goes through here."""

from collections.abc import Callable, Collection, Hashable
from contextlib import AbstractContextManager, ExitStack, nullcontext
from datetime import UTC, date, datetime
from typing import TypeVar

from sqlalchemy import Connection

from skillpilot.access.permits import Permit, UnknownLearner
from skillpilot.coach.cache import LearnerVersion
from skillpilot.coach.edition import Edition
from skillpilot.curriculum.index import Curriculum
from skillpilot.learning import moves
from skillpilot.learning.events import Event, MasteryUndone
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.learning.search import Found, search
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import GoalSchedule
from skillpilot.store import learners
from skillpilot.store.database import Database
from skillpilot.store.learners import LearnerRef
from skillpilot.store.state import StateStore

T = TypeVar("T")


class Overtaken(Exception):
    """Another write came first. The lock is now held and the learner current: begin again."""


class Learner:
    """The lock is taken only for the first row that is written, so nobody waits for the rules."""

    def __init__(
        self, database: Database, edition: Edition, permit: Permit, writing: ExitStack | None
    ) -> None:
        self.permit = permit
        self.key = permit.learner.key
        self.now = datetime.now(UTC)
        self._database, self._edition, self._writing = database, edition, writing
        self._transaction: Connection | None = None
        # A write may land between the queries of a load. Then this version is over for good, so
        # what was loaded serves only this request, which ran beside that write.
        cached = edition.learners.get(permit.learner, self.now)
        self.version = cached or self._load(permit.learner)
        self._is_incomplete = False
        self._is_worth_keeping = not cached
        """Whether the cache lacks something of `version`."""

    @property
    def standing(self) -> Standing:
        if self.version.standing is None:
            raise Refusal(Reason.SETUP_OPEN)
        return self.version.standing

    @property
    def today(self) -> date:
        return self.now.astimezone(self._edition.courses.zone).date()

    def derived(self, name: Hashable, work_out: Callable[[], T]) -> T:
        if self.version.standing is None:  # Nothing would make it lapse at midnight.
            return work_out()
        if name not in self.version.derived:
            self.version.derived[name] = work_out()
            self._is_worth_keeping = True
        value: T = self.version.derived[name]
        return value

    def make(self, move: Callable[[Standing], list[Event]]) -> None:
        before = self.standing.at(self.now)  # A cached one may be hours old.
        events, after = moves.outcome(before, move(before), self.now)
        for event in events:
            self.store(self.transaction(), after.curriculum).write(event, self.now)
        if events:
            self.version = LearnerVersion(self.version.ref, after)
        # Only the tables know which earlier mastery is now among the recent ones.
        self._is_incomplete |= any(isinstance(event, MasteryUndone) for event in events)

    def switch_to(self, curriculum_id: str) -> None:
        if curriculum_id not in self._edition.catalogue.curricula:
            raise Refusal(Reason.UNKNOWN_CURRICULUM)
        if curriculum_id != self.version.ref.curriculum_id:
            there = self._load(self.version.ref._replace(curriculum_id=curriculum_id)).standing
            learners.choose_curriculum(self.transaction(), self.key, curriculum_id)
            ref = self.version.ref._replace(curriculum_id=curriculum_id)
            self.version = LearnerVersion(ref, there)

    def leave(self, *, has_succeeded: bool) -> None:
        """What a failed write has made of the learner was never true."""
        if self._is_incomplete:  # Its course and scope stay, under a version that nobody asks for.
            self.version = LearnerVersion(
                self.version.ref._replace(version=-1), self.version.standing
            )
        if self._is_worth_keeping and (has_succeeded or self._transaction is None):
            self._edition.learners.keep(self.version)

    def forget(self) -> None:
        """After a write that is no move. This displaces the learner's progress in the cache."""
        self.version = LearnerVersion(self.version.ref._replace(version=-1), None)
        self._is_worth_keeping = True

    def store(self, connection: Connection, curriculum: Curriculum) -> StateStore:
        edition = self._edition
        return StateStore(connection, edition.catalogue, curriculum, self.key, edition.courses.zone)

    def schedules(self, goal_ids: Collection[str]) -> dict[str, GoalSchedule]:
        """They are not part of the standing, which would have to load one for every mastery."""
        if not goal_ids:
            return {}
        with self.reading() as connection:
            return self.store(connection, self.standing.curriculum).masteries.schedules(goal_ids)

    def search(self, query: str, limit: int) -> Found:
        return search(
            self._edition.search_index(self.standing.curriculum), self.standing, query, limit
        )

    def reading(self) -> AbstractContextManager[Connection]:
        return nullcontext(self._transaction) if self._transaction else self._database.read()

    def transaction(self) -> Connection:
        """With the learner locked. May raise `Overtaken`, but only before anything is written."""
        if self._writing is None:
            raise RuntimeError("A reading visit may not write.")
        if self._transaction is None:
            self._transaction = self._writing.enter_context(self._database.write())
            self._lock(self._transaction)
        return self._transaction

    def _lock(self, connection: Connection) -> None:
        ref = learners.lock(connection, self.key)
        if ref is None or not self.permit.caller.is_still_in(connection):
            raise UnknownLearner
        self._is_worth_keeping, before = True, ref._replace(version=ref.version - 1)
        if before == self.version.ref:
            self.version = LearnerVersion(ref, self.version.standing)
            return
        self.now = datetime.now(UTC)
        current = self._edition.learners.get(before, self.now) or self._load(before)
        self.version = LearnerVersion(ref, current.standing)
        raise Overtaken

    def _load(self, ref: LearnerRef) -> LearnerVersion:
        curriculum = self._edition.catalogue.curricula.get(ref.curriculum_id or "")
        if curriculum is None:
            return LearnerVersion(ref, None)
        with self.reading() as connection:
            state = self.store(connection, curriculum).load(self.today)
        return LearnerVersion(ref, Standing(self._edition.courses, curriculum, state, self.now))
