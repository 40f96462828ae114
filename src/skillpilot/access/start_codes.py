"""Start codes: short enough to type, so they last five minutes and work once."""

import re
import secrets
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum, auto

from sqlalchemy import Connection, insert, select, update

from skillpilot.access.keys import Signer
from skillpilot.monitoring.metrics import Event, count
from skillpilot.store.learners import LearnerRef, ref_columns
from skillpilot.store.tables import learner, start_code

LIFETIME = timedelta(minutes=5)
_ALPHABET = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"
_LENGTH = 8
AS_TYPED = re.compile(
    # A plain word of ten letters, such as "spacecraft", is no code.
    r"(?<![^\W_])(?![Ss]p[a-z]{8})"
    rf"(?i:SP(?:[\W_]{{0,3}}[{_ALPHABET}]{{4}}){{2}})(?![^\W_])"
)


class CodeFault(StrEnum):
    START_CODE_UNKNOWN = auto()
    START_CODE_USED = auto()
    START_CODE_EXPIRED = auto()


class CodeRejected(Exception):
    def __init__(self, fault: CodeFault) -> None:
        super().__init__(fault)
        self.fault = fault


@dataclass(frozen=True)
class NewCode:
    code: str = field(repr=False)
    expires_at: datetime


@dataclass(frozen=True)
class StartCodes:
    signer: Signer

    def issue(
        self, connection: Connection, owner: LearnerRef, now: datetime, seed: str | None = None
    ) -> NewCode:
        """The same learner and seed get the same code again."""
        code = self.code_for(seed or secrets.token_hex())
        code_hash = self.hash(code)
        earlier = connection.execute(select(start_code).filter_by(code_hash=code_hash)).first()
        if earlier and seed and earlier.learner_key == owner.key:
            return NewCode(code, earlier.expires_at)
        if earlier:
            return self.issue(connection, owner, now)
        values = {"learner_key": owner.key, "curriculum_id": owner.curriculum_id}
        connection.execute(
            insert(start_code).values(code_hash=code_hash, expires_at=now + LIFETIME, **values)
        )
        return NewCode(code, now + LIFETIME)

    def code_for(self, seed: str) -> str:
        drawn = self.signer.derive("start code", seed)[:_LENGTH]
        letters = "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in drawn)
        return f"SP-{letters[:4]}-{letters[4:]}"

    def owner(self, connection: Connection, typed: str) -> LearnerRef:
        statement = select(*ref_columns(start_code)).select_from(start_code.join(learner))
        row = connection.execute(
            statement.where(start_code.c.code_hash == self.hash(typed))
        ).first()
        if row is None:
            raise CodeRejected(CodeFault.START_CODE_UNKNOWN)
        return LearnerRef(*row)

    def redeem(self, connection: Connection, typed: str, now: datetime) -> None:
        """The caller holds the owner's lock, so of parallel attempts one finds the code unused."""
        code_hash = self.hash(typed)
        # The row is locked too, because a revocation of all codes takes no learner's lock.
        row = connection.execute(
            select(start_code).filter_by(code_hash=code_hash).with_for_update()
        ).first()
        if row is None:
            raise CodeRejected(CodeFault.START_CODE_UNKNOWN)
        if row.redeemed_at:
            count(Event.REPLAY_REJECTED)
            raise CodeRejected(CodeFault.START_CODE_USED)
        if now >= row.expires_at:
            raise CodeRejected(CodeFault.START_CODE_EXPIRED)
        connection.execute(
            update(start_code).filter_by(code_hash=code_hash).values(redeemed_at=now)
        )

    def hash(self, typed: str) -> str:
        return self.signer.hash(canonical(typed))


def canonical(typed: str) -> str:
    """Case and separators do not matter, and the prefix may be left out."""
    letters = re.sub(r"[^A-Z0-9]", "", typed.upper())
    return f"SP{letters}" if len(letters) == _LENGTH else letters
