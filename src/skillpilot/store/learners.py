"""Learner rows: creating, finding and locking one."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from skillpilot.store.database import Database
from skillpilot.store.tables import enrollment, learner


class LearnerRef(NamedTuple):
    """A learner at one version. All of a version's state is the same wherever it is read."""

    key: int
    version: int
    curriculum_id: str | None


REF_COLUMNS = (learner.c.key, learner.c.version, learner.c.curriculum_id)
_FIND = select(*REF_COLUMNS).where(learner.c.id_hash == bindparam("id_hash"))
_LOCK = (
    update(learner)
    .where(learner.c.key == bindparam("learner_key"))
    .values(version=learner.c.version + 1, seen_on=None)
    .returning(*REF_COLUMNS)
)


def create(connection: Connection, id_hash: str, now: datetime) -> LearnerRef:
    statement = insert(learner).values(id_hash=id_hash, version=0, created_at=now)
    return LearnerRef(*connection.execute(statement.returning(*REF_COLUMNS)).one())


def claim_only(connection: Connection, id_hash: str, now: datetime) -> None:
    """Gives this ID to the only learner of a local database, or creates them.

    So a copy of the database file works in another data folder, whose secret gives another ID.
    """
    if not connection.execute(update(learner).values(id_hash=id_hash)).rowcount:
        create(connection, id_hash, now)


def find(connection: Connection, id_hash: str) -> LearnerRef | None:
    row = connection.execute(_FIND, {"id_hash": id_hash}).first()
    return LearnerRef(*row) if row else None


def exists(connection: Connection, key: int) -> bool:
    return connection.scalar(select(learner.c.key).filter_by(key=key)) is not None


def lock(connection: Connection, key: int) -> LearnerRef | None:
    """Waits for other writes to this learner, and returns the version that this one will be."""
    row = connection.execute(_LOCK, {"learner_key": key}).first()
    return LearnerRef(*row) if row else None


def choose_curriculum(connection: Connection, key: int, curriculum_id: str) -> None:
    """Each curriculum keeps its active goal (rule 13)."""
    left_id, goal_id = connection.execute(
        select(learner.c.curriculum_id, learner.c.active_goal_id).filter_by(key=key)
    ).one()
    left = update(enrollment).filter_by(learner_key=key, curriculum_id=left_id)
    connection.execute(left.values(active_goal_id=goal_id))
    kept = select(enrollment.c.active_goal_id).filter_by(
        learner_key=key, curriculum_id=curriculum_id
    )
    values = {"curriculum_id": curriculum_id, "active_goal_id": kept.scalar_subquery()}
    connection.execute(update(learner).filter_by(key=key).values(values))


def replace_id(connection: Connection, key: int, id_hash: str) -> None:
    connection.execute(update(learner).where(learner.c.key == key).values(id_hash=id_hash))


def remove(connection: Connection, key: int) -> None:
    """Every other row of the learner goes with it, by cascade."""
    connection.execute(delete(learner).where(learner.c.key == key))
    Database.purge_on_commit(connection)


def id_hash_of(connection: Connection, key: int) -> str:
    return str(connection.scalar(select(learner.c.id_hash).where(learner.c.key == key)))
