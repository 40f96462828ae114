"""One request's access to one learner in one curriculum. All writing goes through here."""

from collections.abc import Callable, Collection, Hashable
from contextlib import AbstractContextManager, ExitStack, nullcontext
from copy import copy
from datetime import UTC, date, datetime, tzinfo
from typing import TypeVar

from sqlalchemy import Connection

from skillpilot.access.permits import Permit, UnknownLearner
from skillpilot.coach.runtime.cache import LearnerVersion
from skillpilot.coach.runtime.edition import Edition
from skillpilot.coach.runtime.library import Library, is_material
from skillpilot.coach.texts.curricula import CurriculumView, offered
from skillpilot.coach.texts.wording import Wording
from skillpilot.learning import moves
from skillpilot.learning.events import Event, MasteryUndone, RatingNoted, RatingUndone
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.learning.search.index import SearchIndex
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import GoalSchedule
from skillpilot.learning.zones import zone_of
from skillpilot.store import learners, materials
from skillpilot.store.database import Database
from skillpilot.store.learners import LearnerRef
from skillpilot.store.progress import days
from skillpilot.store.progress.rows import Fetched
from skillpilot.store.progress.state import StateStore

T = TypeVar("T")


class Overtaken(Exception):
    """Another write came first. The lock is now held and the visit current: begin again."""


class Visit:
    """Any method may raise `Refusal`, which rolls back all that the visit has written.

    The lock is taken only for the first row that is written, so nobody waits for the rules.
    """

    def __init__(
        self,
        database: Database,
        library: Library,
        permit: Permit,
        wording: Wording,
        writing: ExitStack | None,
    ) -> None:
        self.wording = wording
        self.key, self.address = permit.learner.key, permit.caller.address
        self.now = datetime.now(UTC)
        self._database, self.library, self._permit = database, library, permit
        self._writing = writing
        self._transaction: Connection | None = None
        self._unkept: dict[str | None, tuple[Edition, LearnerVersion]] = {}
        """What the cache lacks of the learner's present version, by curriculum."""
        self._may_be_kept = True
        self._fetched: Fetched | None = None
        self._moved_from: LearnerRef | None = None
        """The learner before this visit's writes, while those are all moves about its goals."""
        self.edition, self._version = self._open(permit.learner)
        """`edition` is the one that holds the visit's curriculum."""

    @property
    def learner(self) -> LearnerRef:
        return self._version.ref

    @property
    def is_locked(self) -> bool:
        """The lock has then raised the learner's version by one."""
        return self._transaction is not None

    @property
    def standing_if_any(self) -> Standing | None:
        """None while no curriculum is chosen, or it is withdrawn or closed to the learner."""
        return self._version.standing

    @property
    def standing(self) -> Standing:
        if self._version.standing is None:
            is_chosen = self.learner.curriculum_id
            raise Refusal(Reason.CURRICULUM_UNAVAILABLE if is_chosen else Reason.SETUP_OPEN)
        return self._version.standing

    @property
    def personalized_standing(self) -> Standing:
        """Until all questions are answered, nobody knows which goals are the learner's."""
        if not self.standing.personalization.is_complete:
            raise Refusal(Reason.SETUP_OPEN)
        return self.standing

    @property
    def zone(self) -> tzinfo:
        return zone_of(self.learner.zone, self.server_zone, self.now)

    @property
    def server_zone(self) -> tzinfo:
        return self.library.public.courses.zone

    @property
    def today(self) -> date:
        return self.now.astimezone(self.zone).date()

    @property
    def search_index(self) -> SearchIndex:
        return self.edition.search_index(self.standing.curriculum)

    @property
    def has_lost_material(self) -> bool:
        """Whether they were learning from material that is no longer open to them."""
        return self.standing_if_any is None and is_material(self.learner.curriculum_id)

    def standing_in(self, curriculum_id: str) -> Standing | None:
        """Reads another of the learner's curricula. None if it is withdrawn or closed to them."""
        return self.reading_in(curriculum_id).standing_if_any

    def reading_in(self, curriculum_id: str) -> "Visit":
        """This visit in another curriculum, only to read, and only until its next write."""
        if curriculum_id == self.learner.curriculum_id:
            return self
        ref, there = self.learner._replace(curriculum_id=curriculum_id), copy(self)
        edition, version = self._untouched(ref) or self._open(ref)
        if version.standing:
            self._version.lapses.add(version.standing.lapses_at)
        vars(there).update(edition=edition, _version=version, _writing=None, _fetched=None)
        return there

    def begun(self, *, put_aside: bool = False) -> list["Visit"]:
        """Reads the curricula that the learner's day covers, or else those put aside (rule 35)."""
        with self.reading() as connection:
            found = days.curricula(connection, self.key)
        if chosen := self.learner.curriculum_id:
            found.setdefault(chosen, False)
        self._fetched = {}
        try:
            visits = [self.reading_in(id_) for id_, aside in found.items() if aside == put_aside]
        finally:
            self._fetched = None
        return [each for each in visits if each.standing_if_any]

    def curricula(self) -> list[CurriculumView]:
        """The material that is open to the learner, and then what everyone can choose."""
        with self.reading() as connection:
            material = materials.open_to(connection, self.key)
        return offered(material, self.library.public.catalogue, self.wording.language)

    def derived(self, name: Hashable, work_out: Callable[[], T]) -> T:
        """A value that depends only on the learner's state and the language, worked out once."""
        version, key = self._version, (name, self.wording.language)
        if version.standing is None:  # Nothing would let the value lapse at midnight.
            return work_out()
        if key not in version.derived:
            version.derived[key] = work_out()
            self._note(self.edition, version)
        value: T = version.derived[key]
        return value

    def schedules(self, goal_ids: Collection[str]) -> dict[str, GoalSchedule]:
        """Review schedules are loaded on demand, or a standing would need one for every mastery."""
        if not goal_ids:
            return {}
        with self.reading() as connection:
            return self.store(connection).masteries.schedules(goal_ids)

    def make(self, move: Callable[[Standing], list[Event]]) -> None:
        before = self.standing.at(self.now)  # A cached standing may be hours old.
        events, after = moves.carried_out(before, move(before), self.now)
        moved_from = self._moved_from if self._transaction else self.learner
        for event in events:
            self.store(self.transaction()).write(event, self.now)
        # The last rating is part of the state in every curriculum.
        is_shared = any(isinstance(event, RatingNoted | RatingUndone) for event in events)
        self._moved_from = moved_from if self._transaction and not is_shared else None
        if events:
            self._become(self.edition, self.learner, after)
        # Only the tables know which earlier mastery is now among the recent ones.
        if any(isinstance(event, MasteryUndone) for event in events):
            self.reload()

    def make_in(self, curriculum_id: str, move: Callable[[Standing], list[Event]]) -> None:
        """A move in another of the learner's curricula. The visit stays where it is."""
        self.transaction()
        home = self.learner
        self.edition, self._version = self._open(home._replace(curriculum_id=curriculum_id))
        self.make(move)
        self.edition, self._version = self._open(home)

    def switch_to(self, curriculum_id: str) -> None:
        """This visit and its chat go there, and new chats will start there. Others stay."""
        edition, there = self._open(self.learner._replace(curriculum_id=curriculum_id))
        if there.standing is None:
            raise Refusal(Reason.UNKNOWN_CURRICULUM)
        learners.choose_curriculum(self.transaction(), self.key, curriculum_id)
        days.take_up(self.transaction(), self.key, curriculum_id)
        self._permit.caller.move_to(self.transaction(), curriculum_id)
        self._become(edition, self.learner._replace(curriculum_id=curriculum_id), there.standing)

    def reload(self, ref: LearnerRef | None = None) -> None:
        """Call this after a write that is no move, but changes what a standing holds."""
        edition, version = self._load(ref or self.learner)
        self._become(edition, version.ref, version.standing)

    def forget(self) -> None:
        """Takes the learner out of memory, after their rows were deleted or replaced."""
        self._may_be_kept = False
        self.library.forget_learner(self.key)

    def end(self, *, has_succeeded: bool) -> None:
        """Caches what was loaded, unless a write has failed and so was never committed."""
        if self._may_be_kept and (has_succeeded or self._transaction is None):
            for edition, version in self._unkept.values():
                self.library.keep(edition, version)

    def store(self, connection: Connection) -> StateStore:
        curriculum = self.standing.curriculum
        return StateStore(connection, self.edition.catalogue, curriculum, self.key, self.zone)

    def reading(self) -> AbstractContextManager[Connection]:
        return nullcontext(self._transaction) if self._transaction else self._database.read()

    def transaction(self, lock_first: Callable[[Connection], None] | None = None) -> Connection:
        """Locks the learner. It may raise `Overtaken`, but only before anything is written."""
        if self._writing is None:
            raise RuntimeError("A reading visit may not write.")
        self._moved_from = None
        if self._transaction is None:
            self._transaction = self._writing.enter_context(self._database.write())
            if lock_first:
                lock_first(self._transaction)
            self._lock(self._transaction)
        return self._transaction

    def _lock(self, connection: Connection) -> None:
        ref = self._permit.lock(connection)
        before = ref._replace(version=ref.version - 1)
        if before == self.learner:
            self._become(self.edition, ref, self.standing_if_any)
            return
        self.now = datetime.now(UTC)
        edition, current = self._open(before)
        self._become(edition, ref, current.standing)
        raise Overtaken

    def _become(self, edition: Edition, ref: LearnerRef, standing: Standing | None) -> None:
        """After a write, which may have outdated what was read of other curricula too."""
        self.edition, self._version = edition, LearnerVersion(ref, standing)
        self._unkept.clear()
        self._note(edition, self._version)

    def _note(self, edition: Edition, version: LearnerVersion) -> None:
        self._unkept[version.ref.curriculum_id] = edition, version

    def _untouched(self, ref: LearnerRef) -> tuple[Edition, LearnerVersion] | None:
        """A move cannot change a curriculum that shares no landscape, so that is not read again."""
        if self._moved_from is None:
            return None
        before = self._moved_from._replace(curriculum_id=ref.curriculum_id)
        if (found := self.library.cached(before, self.now)) is None:
            return None
        edition, standing = found[0], found[1].standing
        own = self.standing.curriculum.ids_by_landscape.keys()
        if standing is None or not own.isdisjoint(standing.curriculum.ids_by_landscape):
            return None
        self._note(edition, version := LearnerVersion(ref, standing))
        return edition, version

    def _open(self, ref: LearnerRef) -> tuple[Edition, LearnerVersion]:
        # A write may land between the queries of a load. That write ends this version, so the mixed
        # state is seen only by requests that ran at the same time.
        own = self._unkept.get(ref.curriculum_id)
        if found := own if own and own[1].ref == ref else self.library.cached(ref, self.now):
            return found
        self._note(*(loaded := self._load(ref)))
        return loaded

    def _load(self, ref: LearnerRef) -> tuple[Edition, LearnerVersion]:
        """Material that is closed to them is looked for in the public edition, and not found."""
        id_, library = ref.curriculum_id or "", self.library
        edition = library.material_of_learner(id_, self.key, self.reading) or library.public
        if (curriculum := edition.catalogue.curricula.get(id_)) is None:
            return edition, LearnerVersion(ref, None)
        zone = zone_of(ref.zone, self.server_zone, self.now)
        with self.reading() as connection:
            store = StateStore(
                connection, edition.catalogue, curriculum, self.key, zone, self._fetched
            )
            if (state := store.load(self.now.astimezone(zone).date())) is None:
                raise UnknownLearner
        standing = Standing(edition.courses, curriculum, state, self.now, zone)
        return edition, LearnerVersion(ref, standing)
