"""Lets a caller in by session or by ID, and opens the visit."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from datetime import UTC, datetime
from functools import partial
from typing import TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from skillpilot.access.idleness import Idleness
from skillpilot.access.keys import Signer, hash_skillpilot_id, new_skillpilot_id
from skillpilot.access.permits import Caller, Permit, ReplacedId, UnknownLearner
from skillpilot.access.sessions import (
    Marks,
    NewSession,
    Rejection,
    Session,
    SessionRejected,
    Sessions,
)
from skillpilot.access.start_codes import StartCodes
from skillpilot.access.throttle import Limit, Throttle
from skillpilot.coach.runtime.edition import Edition
from skillpilot.coach.runtime.library import Library
from skillpilot.coach.runtime.visit import Overtaken, Visit
from skillpilot.coach.texts.curricula import CurriculumView, offered
from skillpilot.coach.texts.wording import Wording
from skillpilot.config.deployment import Deployment
from skillpilot.config.providers import Provider
from skillpilot.curriculum.catalogue import Catalogue
from skillpilot.learning.exams import sittings
from skillpilot.store import learners
from skillpilot.store.database import Database
from skillpilot.store.learners import LearnerRef

T = TypeVar("T")


class SwitchedOff(Exception):
    """The operator has turned this off."""


class Coach:
    def __init__(self, deployment: Deployment, catalogue: Catalogue, database: Database) -> None:
        self.deployment = deployment
        self.library = Library(deployment, catalogue, database)
        self.database = database
        self.signer = Signer(deployment.signing_secret)
        self.sessions = Sessions(self.signer)
        self.start_codes = StartCodes(self.signer)
        self.throttle = Throttle(deployment.settings)
        self.idleness = Idleness(deployment.settings, database)
        self.reads_are_local = database.is_sqlite and not self.throttle.waits_on_network
        """Whether a lookup waits for nothing: SQLite's readers never wait for its writer."""

    @property
    def edition(self) -> Edition:
        """The operator's edition. Take it once, since a reload may replace it at any time."""
        return self.library.public

    @edition.setter
    def edition(self, edition: Edition) -> None:
        self.library.replace_public(edition)

    def create_learner(self, chosen_id: str | None = None) -> str:
        """Returns the permanent ID, of which only the hash is kept. A repeat changes nothing."""
        skillpilot_id = chosen_id or new_skillpilot_id()
        with suppress(IntegrityError), self.database.write() as connection:
            learners.create(connection, str(hash_skillpilot_id(skillpilot_id)), datetime.now(UTC))
        return skillpilot_id

    def find_learner(self, skillpilot_id: str) -> Permit:
        id_hash = hash_skillpilot_id(skillpilot_id)

        def find(connection: Connection) -> LearnerRef | None:
            return learners.find(connection, id_hash) if id_hash else None

        with self.database.read() as connection:
            if learner := find(connection):
                return Permit(Caller(find), learner)
            if id_hash and learners.was_replaced(connection, id_hash):
                raise ReplacedId
        raise UnknownLearner

    def find_session(
        self, token: str, provider: Provider, *, grant: str | None = None, counts: bool = True
    ) -> Permit:
        """Raises `SessionRejected`, or `Throttled` if the session calls too often.

        Given a grant, it binds the session to that grant on first use, which is a write.
        """

        def find(connection: Connection) -> LearnerRef | None:
            with suppress(SessionRejected):
                return self.sessions.find(connection, token, provider, datetime.now(UTC)).learner
            return None

        with self.database.read() as connection:
            session = self.sessions.find(connection, token, provider, datetime.now(UTC))
        if grant and self._grant_of(session, grant) != grant:
            raise SessionRejected(Rejection.UNKNOWN)
        if counts:
            self.throttle.spend(Limit.SESSION, session.token_hash)
        move = partial(self.sessions.move, session)
        caller = Caller(find, session.language, move, session.token_hash, session.expires_at)
        return Permit(caller, session.learner)

    def find_code_owner(self, start_code: str) -> Permit:
        """Raises `CodeRejected` for an unknown code. Only redeeming checks its use and expiry."""
        find = partial(self.start_codes.owner, typed=start_code)
        with self.database.read() as connection:
            return Permit(Caller(find), find(connection))

    def open_session(
        self,
        visit: Visit,
        provider: Provider,
        language: str,
        seed: str | None,
        app_id: str | None = None,
    ) -> NewSession:
        """For a new chat in the visit's curriculum."""
        transaction = visit.transaction()
        goal = visit.standing_if_any.active_goal if visit.standing_if_any else None
        marks = Marks(app_id, goal.id if goal else None)
        session = self.sessions.open(
            transaction, visit.learner, provider, language, visit.now, seed, marks
        )
        if visit.standing_if_any and not session.is_repeat:
            visit.make(sittings.begin_chat)
        return session

    def curricula(self, wording: Wording) -> list[CurriculumView]:
        """Those that everyone can choose."""
        return offered({}, self.edition.catalogue, wording.language)

    def require_classroom(self) -> None:
        if not self.deployment.settings.classroom_enabled:
            raise SwitchedOff

    def has_at_hand(self, permit: Permit) -> bool:
        """Whether reading this learner waits for nothing, and has nothing large to work out."""
        is_cached = self.library.cached(permit.learner, datetime.now(UTC))
        return self.reads_are_local and bool(is_cached)

    def visit(
        self, permit: Permit, wording: Wording, work: Callable[[Visit], T], *, writes: bool
    ) -> T:
        """`work` builds the whole response: if that fails, so does the write."""
        self.idleness.note(permit.learner.key)
        writing, has_succeeded = ExitStack(), False
        visit = Visit(self.database, self.library, permit, wording, writing if writes else None)
        try:
            with writing:
                try:
                    result = work(visit)
                except Overtaken:
                    result = work(visit)
            has_succeeded = True
            return result
        finally:
            visit.end(has_succeeded=has_succeeded)

    def _grant_of(self, session: Session, grant: str) -> str | None:
        if session.grant:
            return session.grant
        with self.database.write() as connection:
            return self.sessions.bind(connection, session, grant)
