"""What learners do with their own account: its ID, its sessions and its data."""

from typing import NamedTuple

from sqlalchemy import Connection

from skillpilot.access import revocation
from skillpilot.access.keys import hash_skillpilot_id, new_skillpilot_id
from skillpilot.coach.records import Record
from skillpilot.coach.service import Coach, UnknownLearner
from skillpilot.coach.visit import Visit
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.store import archive, learners
from skillpilot.store.archive import Archive


class Account(NamedTuple):
    sessions: list[revocation.RunningSession]
    can_import: bool


def describe(coach: Coach, visit: Visit) -> Account:
    with coach.database.read() as connection:
        return _account(connection, visit)


def revoke(visit: Visit, handle: str | None) -> Account:
    if handle is None:
        revocation.end_all(visit.transaction, visit.learner_key, visit.now)
    else:
        revocation.end_one(visit.transaction, visit.learner_key, handle, visit.now)
    return _account(visit.transaction, visit)


def replace_id(visit: Visit) -> str:
    skillpilot_id = new_skillpilot_id()
    id_hash = str(hash_skillpilot_id(skillpilot_id))
    learners.replace_id(visit.transaction, visit.learner_key, id_hash)
    revocation.end_all(visit.transaction, visit.learner_key, visit.now)
    return skillpilot_id


def delete(visit: Visit) -> None:
    learners.remove(visit.transaction, visit.learner_key)
    visit.record = Record(visit.record.learner, None)  # Displaces the progress in the cache.


def export(coach: Coach, visit: Visit) -> Archive:
    if found := archive.read(coach.database, visit.learner_key):
        return found
    raise UnknownLearner


def restore(visit: Visit, incoming: Archive) -> Archive:
    if archive.has_progress(visit.transaction, visit.learner_key):
        raise Refusal(Reason.HAS_PROGRESS)
    written = archive.restore(visit.transaction, visit.learner_key, incoming)
    visit.reload(incoming.curriculum_id or visit.record.learner.curriculum_id)
    return written


def _account(connection: Connection, visit: Visit) -> Account:
    sessions = revocation.running(connection, visit.learner_key, visit.now)
    return Account(sessions, not archive.has_progress(connection, visit.learner_key))
