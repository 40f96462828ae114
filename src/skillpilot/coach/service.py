"""Lets a caller in by session or by ID, and opens the visit."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime

from sqlalchemy import Connection

from skillpilot.access.keys import Signer, hash_skillpilot_id, new_skillpilot_id
from skillpilot.access.sessions import Rejection, Session, SessionRejected, Sessions
from skillpilot.access.start_codes import StartCodes
from skillpilot.access.throttle import Limit, Throttle
from skillpilot.coach.projection import Projection
from skillpilot.coach.records import Record, Records, load_record
from skillpilot.coach.visit import Ticket, Visit
from skillpilot.coach.wording import WORDINGS, Wording
from skillpilot.curriculum.catalogue import Catalogue
from skillpilot.deployment import Deployment
from skillpilot.providers import Provider
from skillpilot.store import learners
from skillpilot.store.database import Database
from skillpilot.store.learners import LearnerRef


class UnknownLearner(Exception):
    pass


class SwitchedOff(Exception):
    """The operator has turned this off."""


class Coach:
    def __init__(self, deployment: Deployment, catalogue: Catalogue, database: Database) -> None:
        self.deployment = deployment
        self.catalogue = catalogue
        self.database = database
        self.signer = Signer(deployment.signing_secret)
        self.sessions = Sessions(self.signer)
        self.start_codes = StartCodes(self.signer)
        self.throttle = Throttle(deployment.settings)
        self.reads_are_local = database.is_sqlite and not self.throttle.waits_on_network
        """Whether a lookup waits for nothing: SQLite's readers never wait for its writer."""
        self._records = Records()
        self._projections = {
            language: Projection(
                catalogue, wording, deployment.base_url, deployment.settings.time_zone
            )
            for language, wording in WORDINGS.items()
        }

    def create_learner(self) -> str:
        """Returns the permanent ID, of which only the hash is kept."""
        skillpilot_id = new_skillpilot_id()
        with self.database.write() as connection:
            learners.create(connection, str(hash_skillpilot_id(skillpilot_id)), datetime.now(UTC))
        return skillpilot_id

    def find_learner(self, skillpilot_id: str) -> Ticket:
        def find(connection: Connection) -> LearnerRef | None:
            id_hash = hash_skillpilot_id(skillpilot_id)
            return learners.find(connection, id_hash) if id_hash else None

        with self.database.read() as connection:
            if learner := find(connection):
                return Ticket(learner, lambda connection: bool(find(connection)))
        raise UnknownLearner

    def find_session(
        self, token: str, provider: Provider, *, grant: str | None = None, counts: bool = True
    ) -> Ticket:
        """Raises `SessionRejected`, or `Throttled` if the session calls too often.

        Given a grant, it binds the session to that on first use, and then waits for a write.
        """

        def still_holds(connection: Connection) -> bool:
            with suppress(SessionRejected):
                return bool(self.sessions.find(connection, token, provider, datetime.now(UTC)))
            return False

        with self.database.read() as connection:
            session = self.sessions.find(connection, token, provider, datetime.now(UTC))
        if grant and self._grant_of(session, grant) != grant:
            raise SessionRejected(Rejection.UNKNOWN)
        if counts:
            self.throttle.spend(Limit.SESSION, session.token_hash)
        return Ticket(session.learner, still_holds, session.language)

    def find_code_owner(self, start_code: str) -> Ticket:
        """Raises `CodeRejected`. Whether the code still holds is for its redemption to say."""
        with self.database.read() as connection:
            return Ticket(self.start_codes.owner(connection, start_code), lambda connection: True)

    def projection(self, wording: Wording) -> Projection:
        return self._projections[wording.language]

    @contextmanager
    def visit(self, ticket: Ticket, wording: Wording, *, writes: bool) -> Iterator[Visit]:
        """Build the whole response inside the block: if that fails, so does the write."""
        if not writes:
            yield self._reading(ticket, wording)
            return
        with self.database.write() as connection:
            visit = self._writing(connection, ticket, wording)
            yield visit
        self._records.keep(visit.record)

    def _grant_of(self, session: Session, caller: str) -> str | None:
        if session.grant:
            return session.grant
        with self.database.write() as connection:
            return self.sessions.bind(connection, session, caller)

    def _reading(self, ticket: Ticket, wording: Wording) -> Visit:
        now = datetime.now(UTC)
        record = self._records.get(ticket.learner, now)
        if record is None:
            # A write may land between these queries. Then this version is over for good, so the
            # record serves only this request, which ran beside that write.
            with self.database.read() as connection:
                record = load_record(connection, self.catalogue, ticket.learner, now)
            self._records.keep(record)
        return Visit(ticket, record, self.projection(wording), now, None)

    def _writing(self, connection: Connection, ticket: Ticket, wording: Wording) -> Visit:
        learner = learners.lock(connection, ticket.learner.key)
        # This write may have queued behind the one that revoked its session or replaced its ID.
        if learner is None or not ticket.still_holds(connection):
            raise UnknownLearner
        now = datetime.now(UTC)
        before = self._records.get(learner._replace(version=learner.version - 1), now)
        record = (
            Record(learner, before.standing)
            if before
            else load_record(connection, self.catalogue, learner, now)
        )
        return Visit(ticket, record, self.projection(wording), now, connection)
