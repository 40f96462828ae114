"""Learner rows: creating, finding and locking one."""

from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Table,
    bindparam,
    delete,
    func,
    insert,
    select,
    update,
)

from skillpilot.store.database import Database
from skillpilot.store.tables import learner, learning_session, replaced_id

REPLACED_IDS_KEPT = 20


class LearnerRef(NamedTuple):
    """A learner at one version, in one curriculum. That state is the same wherever it is read."""

    key: int
    version: int
    curriculum_id: str | None
    zone: str | None = None


def ref_columns(credential: Table | None = None) -> tuple[ColumnElement[Any], ...]:
    """A session or a start code names its curriculum. Otherwise it is the one chosen last."""
    chosen: ColumnElement[Any] = learner.c.curriculum_id
    if credential is not None:
        chosen = func.coalesce(credential.c.curriculum_id, chosen)
    return learner.c.key, learner.c.version, chosen, learner.c.zone


_FIND = select(*ref_columns()).where(learner.c.id_hash == bindparam("id_hash"))
_LOCK = (
    update(learner)
    .where(learner.c.key == bindparam("learner_key"))
    .values(version=learner.c.version + 1, seen_on=None)
)


def create(connection: Connection, id_hash: str, now: datetime) -> LearnerRef:
    statement = insert(learner).values(id_hash=id_hash, version=0, created_at=now)
    return LearnerRef(*connection.execute(statement.returning(*ref_columns())).one())


def claim_only(connection: Connection, id_hash: str, now: datetime) -> None:
    """Gives this ID to the only learner of a local database, or creates them.

    So a copy of the database file works in another data folder, whose secret gives another ID.
    """
    if not connection.execute(update(learner).values(id_hash=id_hash)).rowcount:
        create(connection, id_hash, now)


def find(connection: Connection, id_hash: str) -> LearnerRef | None:
    row = connection.execute(_FIND, {"id_hash": id_hash}).first()
    return LearnerRef(*row) if row else None


def lock(connection: Connection, key: int) -> bool:
    """Waits for other writes to this learner, and raises their version. False if they are gone."""
    return bool(connection.execute(_LOCK, {"learner_key": key}).rowcount)


def choose_curriculum(connection: Connection, key: int, curriculum_id: str) -> None:
    """New chats start in it, and so do those that have no curriculum yet (rule 13)."""
    unsettled = update(learning_session).filter_by(learner_key=key, curriculum_id=None)
    for statement in (update(learner).filter_by(key=key), unsettled):
        connection.execute(statement.values(curriculum_id=curriculum_id))


def set_zone(connection: Connection, key: int, zone: str | None) -> None:
    connection.execute(update(learner).filter_by(key=key).values(zone=zone))


def replace_id(connection: Connection, key: int, id_hash: str) -> None:
    old_hash = id_hash_of(connection, key)
    connection.execute(update(learner).where(learner.c.key == key).values(id_hash=id_hash))
    connection.execute(insert(replaced_id).values(learner_key=key, id_hash=old_hash))
    own = select(replaced_id.c.key).filter_by(learner_key=key).order_by(replaced_id.c.key.desc())
    surplus = replaced_id.c.key.in_(own.offset(REPLACED_IDS_KEPT))
    connection.execute(delete(replaced_id).where(surplus))


def was_replaced(connection: Connection, id_hash: str) -> bool:
    return connection.scalar(select(replaced_id.c.key).filter_by(id_hash=id_hash)) is not None


def remove(connection: Connection, key: int) -> None:
    """Every other row of the learner goes with it, by cascade."""
    connection.execute(delete(learner).where(learner.c.key == key))
    Database.purge_on_commit(connection)


def id_hash_of(connection: Connection, key: int) -> str:
    return str(connection.scalar(select(learner.c.id_hash).where(learner.c.key == key)))
