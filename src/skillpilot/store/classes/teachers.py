"""Teachers' rows, and the invitations that make them."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from skillpilot.store.class_tables import invitation, membership, school_class, teacher
from skillpilot.store.database import Database

_T, _I = teacher.c, invitation.c


class TeacherRef(NamedTuple):
    key: int
    key_hash: str
    created_at: datetime
    last_seen_at: datetime


class ListedTeacher(NamedTuple):
    key: int
    key_hash: str
    label: str | None
    last_seen_at: datetime
    revoked_at: datetime | None
    classes: int
    pupils: int


class StoredInvitation(NamedTuple):
    token_hash: str
    label: str | None
    expires_at: datetime
    teacher_key: int | None


def create(transaction: Connection, key_hash: str, stored: StoredInvitation, now: datetime) -> None:
    values = {"key_hash": key_hash, "label": stored.label, "created_at": now, "last_seen_at": now}
    key = transaction.scalar(insert(teacher).values(values).returning(_T.key))
    used = update(invitation).filter_by(token_hash=stored.token_hash)
    transaction.execute(used.values(teacher_key=key, label=None))


def find(connection: Connection, key_hash: str) -> TeacherRef | None:
    """A revoked teacher is not found."""
    query = select(*(_T[name] for name in TeacherRef._fields))
    row = connection.execute(query.filter_by(key_hash=key_hash, revoked_at=None)).first()
    return TeacherRef(*row) if row else None


def lock(transaction: Connection, key_hash: str, now: datetime) -> bool:
    """Waits for the teacher's other writes, and tells whether the key is still good."""
    row = update(teacher).filter_by(key_hash=key_hash, revoked_at=None)
    return bool(transaction.execute(row.values(last_seen_at=now)).rowcount)


def set_key(transaction: Connection, key: int, key_hash: str) -> bool:
    """False for an unknown or revoked teacher. Raises `IntegrityError` if the hash is taken."""
    row = update(teacher).filter_by(key=key, revoked_at=None)
    return bool(transaction.execute(row.values(key_hash=key_hash)).rowcount)


def revoke(transaction: Connection, key: int, now: datetime) -> None:
    transaction.execute(update(teacher).filter_by(key=key, revoked_at=None).values(revoked_at=now))


def remove(transaction: Connection, key: int) -> None:
    transaction.execute(delete(teacher).filter_by(key=key))
    Database.purge_on_commit(transaction)


def listed(connection: Connection) -> list[ListedTeacher]:
    counts = (func.count(school_class.c.key.distinct()), func.count(membership.c.pupil_id))
    query = select(_T.key, _T.key_hash, _T.label, _T.last_seen_at, _T.revoked_at, *counts)
    query = query.select_from(teacher.outerjoin(school_class).outerjoin(membership))
    rows = connection.execute(query.group_by(_T.key).order_by(_T.key))
    return [ListedTeacher(*row) for row in rows]


def invite(transaction: Connection, stored: StoredInvitation) -> None:
    transaction.execute(insert(invitation), stored._asdict())


def find_invitation(
    connection: Connection, token_hash: str, now: datetime, *, locks: bool = False
) -> StoredInvitation | None:
    query = select(*(_I[name] for name in StoredInvitation._fields))
    query = query.where(_I.token_hash == token_hash, _I.expires_at > now)
    row = connection.execute(query.with_for_update() if locks else query).first()
    return StoredInvitation(*row) if row else None


def unused_invitations(connection: Connection, now: datetime) -> list[StoredInvitation]:
    query = select(*(_I[name] for name in StoredInvitation._fields)).order_by(_I.expires_at)
    rows = connection.execute(query.where(_I.teacher_key.is_(None), _I.expires_at > now))
    return [StoredInvitation(*row) for row in rows]


def end_invitations(transaction: Connection) -> None:
    transaction.execute(delete(invitation))


def forget_expired_invitations(transaction: Connection, now: datetime) -> None:
    transaction.execute(delete(invitation).where(_I.expires_at < now))
