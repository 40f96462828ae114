"""All that is stored about a learner's learning, read or written as a whole."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import islice
from operator import itemgetter
from typing import Any, NamedTuple

from sqlalchemy import (
    Connection,
    Table,
    and_,
    bindparam,
    delete,
    exists,
    insert,
    or_,
    select,
    update,
)

from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.store import learners, materials
from skillpilot.store.database import Database
from skillpilot.store.materials import Portable
from skillpilot.store.tables import (
    agenda,
    attempt,
    card,
    enrollment,
    exercise_try,
    hand_in,
    learner,
    mastery,
    note,
    review,
    sitting,
)

Row = dict[str, Any]
"""A row's values by column name, without the keys that tie it to one database."""

_PROGRESS = (mastery, card, review, attempt, exercise_try, hand_in)
_LOCAL_COLUMNS = {"key", "learner_key"}
_ROWS_AT_ONCE = 10_000
_PLANS = itemgetter("curriculum_id", "detour", "deadlines")
_IS_CHOSEN = and_(
    enrollment.c.learner_key == learner.c.key,
    enrollment.c.curriculum_id == learner.c.curriculum_id,
)
_POSITION = select(learner.c.curriculum_id, enrollment.c.active_goal_id).outerjoin(
    enrollment, _IS_CHOSEN
)


@dataclass(frozen=True)
class Archive:
    curriculum_id: str | None
    active_goal_id: str | None
    enrollments: list[Row]
    masteries: list[Row]
    cards: list[Row]
    reviews: Iterable[Row]
    """By far the most rows, so an export reads them only once, as it goes."""
    attempts: list[Row]
    agendas: list[Row]
    sittings: list[Row]
    notes: list[Row]
    tries: list[Row]
    hand_ins: list[Row]
    courses: Sequence[Portable]
    """The learner's own. They pass the importer on their way in, so `restore` leaves them out."""


class Counts(NamedTuple):
    masteries: int
    cards: int
    reviews: int


@contextmanager
def read(database: Database, key: int) -> Iterator[Archive | None]:
    with database.snapshot() as connection:
        yield _read(connection, key)


def _read(connection: Connection, key: int) -> Archive | None:
    if (row := connection.execute(_POSITION.where(learner.c.key == key)).first()) is None:
        return None
    return Archive(
        curriculum_id=row.curriculum_id,
        active_goal_id=row.active_goal_id,
        enrollments=list(_rows(connection, enrollment, key)),
        masteries=list(_rows(connection, mastery, key)),
        cards=list(_rows(connection, card, key)),
        reviews=_rows(connection, review, key),
        attempts=list(_rows(connection, attempt, key)),
        agendas=list(_rows(connection, agenda, key)),
        sittings=list(_rows(connection, sitting, key)),
        notes=list(_rows(connection, note, key)),
        tries=list(_rows(connection, exercise_try, key)),
        hand_ins=list(_rows(connection, hand_in, key)),
        courses=materials.portable(connection, key),
    )


def moved(archive: Archive, new_ids: Mapping[str, str]) -> Archive:
    """The same learning, in curricula that have these new ids."""

    def follow(row: Row) -> Row:
        names = (name for name in ("curriculum_id", "landscape_id") if row.get(name) in new_ids)
        return row | {name: new_ids[row[name]] for name in names}

    lists = {k: v for k, v in vars(archive).items() if isinstance(v, list) and k != "courses"}
    tables: Row = {name: list(map(follow, rows)) for name, rows in lists.items()}
    return replace(archive, **follow({"curriculum_id": archive.curriculum_id}), **tables)


def has_progress(connection: Connection, key: int, brought: Iterable[Row] = ()) -> bool:
    """Whether the learner has anything that an import would overwrite.

    A deadline or a detour counts, unless the `brought` agendas hold the same. So an import of only
    those can be repeated.
    """
    found = (exists().where(table.c.learner_key == key) for table in _PROGRESS)
    if connection.scalar(select(or_(*found))):
        return True
    incoming = set(map(_PLANS, brought))
    return any(
        (row["detour"] or row["deadlines"] not in {None, "[]"}) and _PLANS(row) not in incoming
        for row in _rows(connection, agenda, key)
    )


def has_import(connection: Connection, key: int) -> bool:
    found = (exists().where(table.c.learner_key == key, table.c.imported) for table in _PROGRESS)
    return bool(connection.scalar(select(or_(*found))))


def restore(transaction: Connection, key: int, archive: Archive) -> Counts:
    """The learner must be locked. Of two rows with one primary key, the later is kept."""
    if has_progress(transaction, key, archive.agendas):
        raise Refusal(Reason.HAS_PROGRESS)
    _replace(transaction, enrollment, archive.enrollments, key)
    _set_position(transaction, key, archive)
    _replace(transaction, agenda, archive.agendas, key)
    _replace(transaction, sitting, archive.sittings, key)
    _replace(transaction, note, archive.notes, key)
    counted = (archive.masteries, archive.cards, archive.reviews)
    progress = (*counted, archive.attempts, archive.tries, archive.hand_ins)
    counts = [
        _insert(transaction, table, rows, learner_key=key, imported=True)
        for table, rows in zip(_PROGRESS, progress, strict=True)
    ]
    return Counts(*counts[:3])


def _set_position(transaction: Connection, key: int, archive: Archive) -> None:
    if archive.curriculum_id:
        learners.choose_curriculum(transaction, key, archive.curriculum_id)
        position = update(enrollment).filter_by(
            learner_key=key, curriculum_id=archive.curriculum_id
        )
        transaction.execute(position.values(active_goal_id=archive.active_goal_id))


def _replace(transaction: Connection, table: Table, rows: list[Row], key: int) -> None:
    """For the tables in which a learner without progress may have rows already."""
    if rows:
        same: Row = {name: bindparam(name) for name in _key_names(table)}
        transaction.execute(delete(table).filter_by(learner_key=key, **same), rows)
    _insert(transaction, table, rows, learner_key=key)


def _key_names(table: Table) -> list[str]:
    return [each.name for each in table.primary_key if each.name not in _LOCAL_COLUMNS]


def _insert(transaction: Connection, table: Table, rows: Iterable[Row], **shared: Any) -> int:
    if names := _key_names(table):
        rows = {itemgetter(*names)(row): row for row in rows}.values()
    count, remaining = 0, iter(rows)
    while some := [row | shared for row in islice(remaining, _ROWS_AT_ONCE)]:
        # With RETURNING, SQLAlchemy sends many rows in one statement. Row by row, a busy server
        # would take the interpreter from this thread each time, while it holds the learner's lock.
        transaction.execute(insert(table).returning(table.c.learner_key), some).close()
        count += len(some)
    return count


def _rows(connection: Connection, table: Table, key: int) -> Iterator[Row]:
    names = [each.name for each in table.c if each.name not in _LOCAL_COLUMNS]
    query = select(*(table.c[name] for name in names)).filter_by(learner_key=key)
    with connection.execute(query.order_by(*table.primary_key)) as rows:
        yield from (dict(zip(names, row, strict=True)) for row in rows)
