"""A teacher's key, from the invitation to the end."""

from datetime import UTC, datetime

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from skillpilot.access import teachers as keys
from skillpilot.access.keys import new_skillpilot_id
from skillpilot.coach.classroom.visit import TeacherVisit
from skillpilot.coach.runtime.declined import Declined, Why
from skillpilot.coach.runtime.service import Coach
from skillpilot.store import materials
from skillpilot.store.classes import teachers
from skillpilot.store.classes.classes import Classes


def redeem(coach: Coach, invitation: str, chosen_key: str | None) -> str:
    """Returns the key, of which only the hash is kept."""
    coach.require_classroom()
    key, now = chosen_key or new_skillpilot_id(), datetime.now(UTC)
    with coach.database.read() as connection:  # A wrong guess must not make a write wait.
        keys.require_invitation(connection, invitation, now)
    try:
        with coach.database.write() as transaction:
            keys.redeem(transaction, invitation, key, now)
    except IntegrityError:
        raise Declined(Why.KEY_TAKEN) from None
    return key


def replace_key(visit: TeacherVisit, chosen_key: str | None) -> str:
    key = chosen_key or new_skillpilot_id()
    try:
        teachers.set_key(visit.transaction(), visit.key, keys.hash_key(key))
    except IntegrityError:
        raise Declined(Why.KEY_TAKEN) from None
    return key


def delete(visit: TeacherVisit) -> None:
    _remove_classes(visit.transaction(), visit.key, visit.now)
    teachers.remove(visit.transaction(), visit.key)


def revoke(transaction: Connection, teacher_key: int, now: datetime) -> None:
    """The classes go too, since nobody could change an assignment or remove a pupil any more."""
    teachers.revoke(transaction, teacher_key, now)
    _remove_classes(transaction, teacher_key, now)
    for each in materials.owned(transaction, teacher_key=teacher_key):
        materials.remove(transaction, each.curriculum_id)


def _remove_classes(transaction: Connection, teacher_key: int, now: datetime) -> None:
    classes = Classes(transaction, teacher_key)
    classes.remove(classes.all(), now)
