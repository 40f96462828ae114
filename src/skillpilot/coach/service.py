"""Lets a caller in by session or by ID, and opens the visit."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from sqlalchemy import Connection

from skillpilot.access.keys import Signer, hash_skillpilot_id, new_skillpilot_id
from skillpilot.access.sessions import Session, Sessions
from skillpilot.access.start_codes import StartCodes
from skillpilot.access.throttle import Limit, Throttle
from skillpilot.coach.projection import Projection
from skillpilot.coach.records import Record, Records
from skillpilot.coach.visit import Visit
from skillpilot.coach.wording import WORDINGS, Wording
from skillpilot.curriculum.catalogue import Catalogue
from skillpilot.deployment import Deployment
from skillpilot.learning.standing import Standing
from skillpilot.providers import Provider
from skillpilot.store import learners
from skillpilot.store.database import Database
from skillpilot.store.learners import LearnerRef
from skillpilot.store.progress import Progress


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

    def find_learner(self, skillpilot_id: str) -> LearnerRef:
        if id_hash := hash_skillpilot_id(skillpilot_id):
            with self.database.read() as connection:
                if learner := learners.find(connection, id_hash):
                    return learner
        raise UnknownLearner

    def find_session(self, token: str, provider: Provider, *, counts: bool = True) -> Session:
        """Raises `SessionRejected`, or `Throttled` if the session calls too often."""
        with self.database.read() as connection:
            session = self.sessions.find(connection, token, provider, datetime.now(UTC))
        if counts:
            self.throttle.spend(Limit.SESSION, session.token_hash)
        return session

    def find_code_owner(self, start_code: str) -> LearnerRef:
        """Raises `CodeRejected`."""
        with self.database.read() as connection:
            return self.start_codes.owner(connection, start_code)

    def projection(self, wording: Wording) -> Projection:
        return self._projections[wording.language]

    @contextmanager
    def visit(self, learner: LearnerRef, wording: Wording, *, writes: bool) -> Iterator[Visit]:
        """Build the whole response inside the block: if that fails, so does the write."""
        if not writes:
            yield self._reading(learner, wording)
            return
        with self.database.write() as connection:
            visit = self._writing(connection, learner.key, wording)
            yield visit
        self._records.keep(visit.record)

    def _reading(self, learner: LearnerRef, wording: Wording) -> Visit:
        now = datetime.now(UTC)
        record = self._records.get(learner, now)
        if record is None:
            # A write may land between these queries. Then this version is over for good, so the
            # record serves only this request, which ran beside that write.
            with self.database.read() as connection:
                record = self._load(connection, learner, now)
            self._records.keep(record)
        return Visit(record, self.projection(wording), now, None)

    def _writing(self, connection: Connection, key: int, wording: Wording) -> Visit:
        learner = learners.lock(connection, key)
        if learner is None:
            raise UnknownLearner
        now = datetime.now(UTC)
        before = self._records.get(learner._replace(version=learner.version - 1), now)
        record = (
            Record(learner, before.standing) if before else self._load(connection, learner, now)
        )
        return Visit(record, self.projection(wording), now, connection)

    def _load(self, connection: Connection, learner: LearnerRef, now: datetime) -> Record:
        curriculum = self.catalogue.curricula.get(learner.curriculum_id or "")
        if curriculum is None:
            return Record(learner, None)
        state = Progress(connection, self.catalogue, curriculum, learner.key).load()
        return Record(learner, Standing(curriculum, state, now))
