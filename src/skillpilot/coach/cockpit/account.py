"""What learners do with their own account: its ID, its sessions and its data."""

from typing import NamedTuple

from skillpilot.access import revocation
from skillpilot.access.keys import hash_skillpilot_id, new_skillpilot_id
from skillpilot.coach.runtime.visit import Visit
from skillpilot.store import learners
from skillpilot.store.progress import archive


class IdTaken(Exception):
    pass


class Account(NamedTuple):
    sessions: list[revocation.RunningSession]
    can_import: bool
    has_import: bool


def describe(visit: Visit) -> Account:
    key = visit.key
    with visit.reading() as connection:
        sessions = revocation.running(connection, key, visit.now)
        can_import = not archive.has_progress(connection, key)
        return Account(sessions, can_import, archive.has_import(connection, key))


def revoke(visit: Visit, handle: str | None) -> None:
    transaction, key = visit.transaction(), visit.key
    if handle is None:
        revocation.end_all(transaction, key, visit.now)
    else:
        revocation.end_one(transaction, key, handle, visit.now)


def replace_id(visit: Visit, chosen_id: str | None) -> str:
    skillpilot_id = chosen_id or new_skillpilot_id()
    id_hash = str(hash_skillpilot_id(skillpilot_id))
    if learners.find(visit.transaction(), id_hash):
        raise IdTaken
    learners.replace_id(visit.transaction(), visit.key, id_hash)
    revoke(visit, None)
    return skillpilot_id
