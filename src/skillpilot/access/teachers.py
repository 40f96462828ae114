"""How a teacher gets in: a one-time invitation, which is traded for a key."""

import secrets
from datetime import datetime, timedelta

from sqlalchemy import Connection

from skillpilot.access.keys import hash_skillpilot_id, hash_unkeyed
from skillpilot.store.classes import teachers
from skillpilot.store.classes.teachers import ListedTeacher, StoredInvitation, TeacherRef

_AWAITING = "invited:"


class UnknownTeacher(Exception):
    pass


class InvalidInvitation(Exception):
    pass


def hash_key(typed: str) -> str:
    """A key has the form of a learner's ID, and is read as leniently."""
    return hash_skillpilot_id(typed) or ""


def find(connection: Connection, typed_key: str) -> TeacherRef:
    if found := teachers.find(connection, hash_key(typed_key)):
        return found
    raise UnknownTeacher


def invite(
    transaction: Connection,
    now: datetime,
    lifetime: timedelta,
    *,
    label: str | None = None,
    teacher_key: int | None = None,
) -> str:
    """Given a teacher, their key ends at once, and the invitation leads back to their classes."""
    # It is hexadecimal, since mail programs leave a final hyphen or underscore out of a link.
    token = f"spt_{secrets.token_hex(20)}"
    token_hash = _hash_invitation(token)
    if teacher_key is not None and not teachers.set_key(
        transaction, teacher_key, _awaiting(token_hash)
    ):
        raise UnknownTeacher
    teachers.invite(transaction, StoredInvitation(token_hash, label, now + lifetime, teacher_key))
    return token


def require_invitation(
    connection: Connection, token: str, now: datetime, *, locks: bool = False
) -> StoredInvitation:
    if found := teachers.find_invitation(connection, _hash_invitation(token), now, locks=locks):
        return found
    raise InvalidInvitation


def redeem(transaction: Connection, token: str, new_key: str, now: datetime) -> None:
    """A repeat with the same key changes nothing. Raises `IntegrityError` if the key is taken."""
    stored, key_hash = require_invitation(transaction, token, now, locks=True), hash_key(new_key)
    if stored.teacher_key is None:
        teachers.create(transaction, key_hash, stored, now)
    elif teachers.lock(transaction, _awaiting(stored.token_hash), now):
        teachers.set_key(transaction, stored.teacher_key, key_hash)
    elif not (holder := teachers.find(transaction, key_hash)) or holder.key != stored.teacher_key:
        raise InvalidInvitation


def status_of(teacher: ListedTeacher) -> str:
    if teacher.revoked_at:
        return "revoked"
    return "invited" if teacher.key_hash.startswith(_AWAITING) else "active"


def _hash_invitation(typed: str) -> str:
    """Takes the invitation alone, or its whole link."""
    return hash_unkeyed("".join(typed.rpartition("#")[2].split()).lower())


def _awaiting(token_hash: str) -> str:
    """Stands in for a key's hash until the invitation is used. No key hashes to it."""
    return _AWAITING + token_hash
