"""One learner's data, for the length of a request. All writing goes through here."""

from collections.abc import Callable, Collection, Hashable
from contextlib import AbstractContextManager, ExitStack, nullcontext
from datetime import UTC, date, datetime
from typing import TypeVar

from sqlalchemy import Connection

from skillpilot.access.permits import Permit, UnknownLearner
from skillpilot.coach.cache import LearnerVersion
from skillpilot.coach.edition import Edition
from skillpilot.coach.library import Library, is_material, offered
from skillpilot.coach.views import CurriculumView
from skillpilot.coach.wording import Wording
from skillpilot.curriculum.index import Curriculum
from skillpilot.learning import moves, sittings
from skillpilot.learning.events import Event, MasteryUndone
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.learning.search import Found, search
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import GoalSchedule
from skillpilot.store import learners, materials
from skillpilot.store.database import Database
from skillpilot.store.learners import LearnerRef
from skillpilot.store.state import StateStore

T = TypeVar("T")
_UNUSED_VERSION = -1
"""No stored learner has this version, so the cache never gives out an entry that has it."""


class Overtaken(Exception):
    """Another write came first. The lock is now held and the learner current: begin again."""


class Learner:
    """The lock is taken only for the first row that is written, so nobody waits for the rules."""

    def __init__(
        self, database: Database, library: Library, permit: Permit, writing: ExitStack | None
    ) -> None:
        self.permit = permit
        self.key = permit.learner.key
        self.now = datetime.now(UTC)
        self._database, self._library, self._writing = database, library, writing
        self._transaction: Connection | None = None
        # A write may land between the queries of a load. That write ends this version, so the mixed
        # state is seen only by requests that ran at the same time.
        cached = library.cached(permit.learner, self.now)
        self.edition, self.version = cached or self._load(permit.learner)
        """`edition` is the one that holds the learner's curriculum."""
        self._is_incomplete = False
        """Whether `version` lacks something that a fresh load would have."""
        self._is_worth_keeping = not cached
        """Whether the cache lacks something of `version`."""

    @property
    def standing(self) -> Standing:
        if self.version.standing is None:
            raise Refusal(Reason.SETUP_OPEN)
        return self.version.standing

    @property
    def today(self) -> date:
        return self.now.astimezone(self._library.public.courses.zone).date()

    @property
    def has_lost_material(self) -> bool:
        """Whether they were learning from the material of a class that they are no longer in."""
        return self.version.standing is None and is_material(self.version.ref.curriculum_id)

    def curricula(self, wording: Wording) -> list[CurriculumView]:
        with self.reading() as connection:
            titles = materials.titles_for_learner(connection, self.key)
        return offered(titles, self._library.public, wording)

    def picture_ticket(self) -> str | None:
        """The ticket for the pictures of their class's material, or None if they use none."""

        def look_up() -> str | None:
            with self.reading() as connection:
                seat = materials.seat_of(connection, curriculum_id, self.key)
            return self._library.picture_ticket(seat.pupil_id) if seat else None

        curriculum_id = self.version.ref.curriculum_id or ""
        return self.derived("picture ticket", look_up) if is_material(curriculum_id) else None

    def derived(self, name: Hashable, work_out: Callable[[], T]) -> T:
        # Without a standing, a kept value would not lapse at midnight.
        if self.version.standing is None:
            return work_out()
        if name not in self.version.derived:
            self.version.derived[name] = work_out()
            self._is_worth_keeping = True
        value: T = self.version.derived[name]
        return value

    def make(self, move: Callable[[Standing], list[Event]]) -> None:
        before = self.standing.at(self.now)  # A cached standing may be hours old.
        events, after = moves.outcome(before, move(before), self.now)
        for event in events:
            self.store(self.transaction(), after.curriculum).write(event, self.now)
        if events:
            self.version = LearnerVersion(self.version.ref, after)
        # Only the tables know which earlier mastery is now among the recent ones.
        self._is_incomplete |= any(isinstance(event, MasteryUndone) for event in events)

    def switch_to(self, curriculum_id: str) -> None:
        edition = self._edition_of(curriculum_id)
        if curriculum_id not in edition.catalogue.curricula:
            raise Refusal(Reason.UNKNOWN_CURRICULUM)
        if curriculum_id != self.version.ref.curriculum_id:
            if self.version.standing:
                self.make(sittings.leave)
            there = self.standing_in(edition, curriculum_id)
            learners.choose_curriculum(self.transaction(), self.key, curriculum_id)
            ref = self.version.ref._replace(curriculum_id=curriculum_id)
            self.edition, self.version = edition, LearnerVersion(ref, there)
        elif self.version.standing is None:  # They have just joined its class again.
            self.reload()

    def standing_in(self, edition: Edition, curriculum_id: str) -> Standing:
        """Loads their standing in that curriculum, without asking whether they may open it."""
        catalogue, courses = edition.catalogue, edition.courses
        curriculum = catalogue.curricula[curriculum_id]
        with self.reading() as connection:
            store = StateStore(connection, catalogue, curriculum, self.key, courses.zone)
            state = store.load(self.today)
        if state is None:
            raise UnknownLearner
        return Standing(courses, curriculum, state, self.now)

    def reload(self) -> None:
        """Call this after a write that is no move, if the response still needs the standing."""
        self.edition, self.version = self._load(self.version.ref)

    def end_visit(self, *, has_succeeded: bool) -> None:
        """Caches the learner, unless a write has failed and their state was never committed."""
        # The entry is never used, but it keeps the course and scope in memory.
        if self._is_incomplete:
            self.version = LearnerVersion(
                self.version.ref._replace(version=_UNUSED_VERSION), self.version.standing
            )
        if self._is_worth_keeping and (has_succeeded or self._transaction is None):
            self._library.keep(self.edition, self.version)

    def forget(self) -> None:
        """Replaces the learner's cached progress with an empty entry, once it is outdated."""
        self.version = LearnerVersion(self.version.ref._replace(version=_UNUSED_VERSION), None)
        self._is_worth_keeping = True

    def store(self, connection: Connection, curriculum: Curriculum) -> StateStore:
        edition = self.edition
        return StateStore(connection, edition.catalogue, curriculum, self.key, edition.courses.zone)

    def schedules(self, goal_ids: Collection[str]) -> dict[str, GoalSchedule]:
        """Review schedules are loaded on demand, or a standing would need one for every mastery."""
        if not goal_ids:
            return {}
        with self.reading() as connection:
            return self.store(connection, self.standing.curriculum).masteries.schedules(goal_ids)

    def search(self, query: str, limit: int) -> Found:
        return search(
            self.edition.search_index(self.standing.curriculum), self.standing, query, limit
        )

    def reading(self) -> AbstractContextManager[Connection]:
        return nullcontext(self._transaction) if self._transaction else self._database.read()

    def transaction(self, lock_first: Callable[[Connection], None] | None = None) -> Connection:
        """Locks the learner. It may raise `Overtaken`, but only before anything is written."""
        if self._writing is None:
            raise RuntimeError("A reading visit may not write.")
        if self._transaction is None:
            self._transaction = self._writing.enter_context(self._database.write())
            if lock_first:
                lock_first(self._transaction)
            self._lock(self._transaction)
        return self._transaction

    def _lock(self, connection: Connection) -> None:
        ref = self.permit.lock(connection)
        self._is_worth_keeping, before = True, ref._replace(version=ref.version - 1)
        if before == self.version.ref:
            self.version = LearnerVersion(ref, self.version.standing)
            return
        self.now = datetime.now(UTC)
        self.edition, current = self._library.cached(before, self.now) or self._load(before)
        self.version = LearnerVersion(ref, current.standing)
        raise Overtaken

    def _edition_of(self, curriculum_id: str | None) -> Edition:
        """Gives the public edition for material that is closed to them, so it is not found."""
        own = self._library.material_of_learner(curriculum_id or "", self.key, self.reading)
        return own or self._library.public

    def _load(self, ref: LearnerRef) -> tuple[Edition, LearnerVersion]:
        """Raises `UnknownLearner` if they have just been deleted."""
        edition = self._edition_of(ref.curriculum_id)
        if ref.curriculum_id and ref.curriculum_id in edition.catalogue.curricula:
            return edition, LearnerVersion(ref, self.standing_in(edition, ref.curriculum_id))
        if is_material(ref.curriculum_id):  # A row that is gone is in no class either.
            with self.reading() as connection:
                if not learners.exists(connection, self.key):
                    raise UnknownLearner
        return edition, LearnerVersion(ref, None)
