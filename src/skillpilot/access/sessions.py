"""Learning sessions: what stands for a learner in a chat, for exactly 24 hours."""

import re
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import Enum, auto
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, insert, select, update

from skillpilot.access.keys import Signer, new_token
from skillpilot.config.providers import Provider
from skillpilot.monitoring.metrics import Event, count
from skillpilot.store.learners import LearnerRef, ref_columns
from skillpilot.store.tables import learner, learning_session

LIFETIME = timedelta(hours=24)
TOKEN = re.compile(r"sps_[A-Za-z0-9_-]{43}")

_FIND = (
    select(
        *ref_columns(learning_session),
        learning_session.c.provider,
        learning_session.c.language,
        learning_session.c.expires_at,
        learning_session.c.grant_hash,
    )
    .select_from(learning_session.join(learner))
    .where(learning_session.c.token_hash == bindparam("token_hash"))
)


class Rejection(Enum):
    UNKNOWN = auto()
    EXPIRED = auto()


class SessionRejected(Exception):
    def __init__(self, rejection: Rejection) -> None:
        super().__init__(rejection)
        self.rejection = rejection


class Session(NamedTuple):
    token_hash: str
    learner: LearnerRef
    language: str
    grant: str | None
    """The OAuth grant that the session is bound to, if any."""
    expires_at: datetime


class Marks(NamedTuple):
    """What tells a learner's chats apart."""

    app_id: str | None
    goal_id: str | None


@dataclass(frozen=True)
class NewSession:
    token: str = field(repr=False)
    expires_at: datetime
    is_repeat: bool = False
    """Whether an earlier request with the same seed has opened it."""


@dataclass(frozen=True)
class Sessions:
    signer: Signer

    def open(
        self,
        connection: Connection,
        owner: LearnerRef,
        provider: Provider,
        language: str,
        now: datetime,
        seed: str | None = None,
        marks: Marks | None = None,
    ) -> NewSession:
        """The same learner, provider and seed get the same session again."""
        token = self.token_for(seed) if seed else new_token("sps")
        named = select(learning_session).filter_by(token_hash=self.signer.hash(token))
        if seed and (earlier := connection.execute(named).first()):
            if (earlier.learner_key, earlier.provider) == (owner.key, provider):
                return NewSession(token, earlier.expires_at, is_repeat=True)
            token = new_token("sps")
        session = NewSession(token, now + LIFETIME)
        connection.execute(
            insert(learning_session).values(
                token_hash=self.signer.hash(session.token),
                learner_key=owner.key,
                curriculum_id=owner.curriculum_id,
                provider=provider.value,
                language=language,
                created_at=now,
                expires_at=session.expires_at,
                **(marks._asdict() if marks else {}),
            )
        )
        return session

    def token_for(self, seed: str) -> str:
        return self.signer.derive_token("sps", seed)

    def find(
        self, connection: Connection, token: str, provider: Provider, now: datetime
    ) -> Session:
        if not TOKEN.fullmatch(token):
            raise SessionRejected(Rejection.UNKNOWN)
        token_hash = self.signer.hash(token)
        row = connection.execute(_FIND, {"token_hash": token_hash}).first()
        if row is None:
            raise SessionRejected(Rejection.UNKNOWN)
        *ref, owner, language, expires_at, grant = row
        if owner != provider:
            count(Event.CROSS_PROVIDER_REJECTED)
            raise SessionRejected(Rejection.UNKNOWN)
        if now >= expires_at:
            raise SessionRejected(Rejection.EXPIRED)
        return Session(token_hash, LearnerRef(*ref), language, grant, expires_at)

    def move(self, session: Session, transaction: Connection, curriculum_id: str) -> None:
        named = update(learning_session).filter_by(token_hash=session.token_hash)
        transaction.execute(named.values(curriculum_id=curriculum_id))

    def bind(self, connection: Connection, session: Session, grant: str) -> str | None:
        """Returns the grant that the session belongs to: of parallel first uses, only one wins."""
        named = learning_session.c.token_hash == session.token_hash
        unbound = update(learning_session).where(named, learning_session.c.grant_hash.is_(None))
        connection.execute(unbound.values(grant_hash=grant))
        owner: str | None = connection.scalar(select(learning_session.c.grant_hash).where(named))
        return owner
