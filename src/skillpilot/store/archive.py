"""All that is stored about a learner's learning, read or written as a whole."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Table, delete, exists, insert, or_, select, update

from skillpilot.store.database import Database
from skillpilot.store.tables import card, enrollment, learner, mastery, review

Rows = list[dict[str, Any]]
"""By column name, without the keys that tie a row to this database."""

_LOCAL_COLUMNS = {"key", "learner_key", "active_goal_id"}
_BATCH = 10_000


@dataclass(frozen=True)
class Archive:
    curriculum_id: str | None
    active_goal_id: str | None
    enrollments: Rows
    masteries: Rows
    cards: Rows
    reviews: Rows


def read(database: Database, key: int) -> Archive | None:
    """From one snapshot, so that a write beside it is wholly in or wholly out."""
    with database.read() as connection:
        isolation = "" if database.is_sqlite else " ISOLATION LEVEL REPEATABLE READ"
        connection.exec_driver_sql(f"BEGIN{isolation}")
        try:
            return _read(connection, key)
        finally:
            connection.rollback()


def has_progress(connection: Connection, key: int) -> bool:
    found = (exists().where(table.c.learner_key == key) for table in (mastery, card, review))
    return bool(connection.scalar(select(or_(*found))))


def restore(connection: Connection, key: int, archive: Archive) -> Archive:
    """Returns what was written: of two rows with one key, the later."""
    if archive.curriculum_id:
        position = {
            "curriculum_id": archive.curriculum_id,
            "active_goal_id": archive.active_goal_id,
        }
        connection.execute(update(learner).filter_by(key=key).values(position))
    _make_room(connection, key, archive.enrollments)
    return Archive(
        archive.curriculum_id,
        archive.active_goal_id,
        _insert(
            connection, enrollment, _distinct(enrollment, archive.enrollments), learner_key=key
        ),
        _insert(connection, mastery, _distinct(mastery, archive.masteries), **_marked(key)),
        _insert(connection, card, _distinct(card, archive.cards), **_marked(key)),
        _insert(connection, review, archive.reviews, **_marked(key)),
    )


def _read(connection: Connection, key: int) -> Archive | None:
    row = connection.execute(select(learner).filter_by(key=key)).first()
    if row is None:
        return None
    tables = (_rows(connection, table, key) for table in (enrollment, mastery, card, review))
    return Archive(row.curriculum_id, row.active_goal_id, *tables)


def _rows(connection: Connection, table: Table, key: int) -> Rows:
    names = [column.name for column in table.c if column.name not in _LOCAL_COLUMNS]
    query = select(*(table.c[name] for name in names)).where(table.c.learner_key == key)
    rows = connection.execute(query.order_by(*table.primary_key))
    return [dict(zip(names, row, strict=True)) for row in rows]


def _make_room(connection: Connection, key: int, incoming: Rows) -> None:
    """The learner may have answered a curriculum's questions before thinking of the import."""
    present = connection.scalars(select(enrollment.c.curriculum_id).filter_by(learner_key=key))
    for curriculum_id in set(present) & {row["curriculum_id"] for row in incoming}:
        connection.execute(
            delete(enrollment).filter_by(learner_key=key, curriculum_id=curriculum_id)
        )


def _marked(key: int) -> dict[str, Any]:
    return {"learner_key": key, "imported": True}


def _distinct(table: Table, rows: Rows) -> Rows:
    names = [column.name for column in table.primary_key if column.name not in _LOCAL_COLUMNS]
    return list({tuple(row[name] for name in names): row for row in rows}.values())


def _insert(connection: Connection, table: Table, rows: Rows, **shared: Any) -> Rows:
    for start in range(0, len(rows), _BATCH):
        connection.execute(insert(table), [row | shared for row in rows[start : start + _BATCH]])
    return rows
