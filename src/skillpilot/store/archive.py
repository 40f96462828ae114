"""All that is stored about a learner's learning, read or written as a whole."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import chain
from typing import Any, NamedTuple

from sqlalchemy import (
    JSON,
    Connection,
    Select,
    Table,
    Text,
    cast,
    exists,
    func,
    or_,
    select,
    update,
)

from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.store import batches, learners, stand_ins
from skillpilot.store.batches import Batch, Row
from skillpilot.store.database import Database, DatabaseUnavailable
from skillpilot.store.learners import LearnerRef
from skillpilot.store.pace import paced
from skillpilot.store.tables import agenda, attempt, card, enrollment, learner, mastery, review

Lock = Callable[[Connection], LearnerRef]
"""Locks the learner in the transaction that makes an import visible, or raises to undo it."""

_COUNTED = (mastery, card, review)
_PROGRESS = (*_COUNTED, attempt)
_IS_PLANNED = or_(agenda.c.detour.is_not(None), agenda.c.deadlines != "[]")
_LOCAL_COLUMNS = {"key", "learner_key"}
_PAGE_ROWS = 500


@dataclass(frozen=True)
class Archive:
    """The rows can be read once, and are never all in memory. A JSON column holds its text."""

    curriculum_id: str | None
    active_goal_id: str | None
    enrollments: Iterable[Row]
    masteries: Iterable[Row]
    cards: Iterable[Row]
    reviews: Iterable[Row]
    attempts: Iterable[Row]
    agendas: Iterable[Row]


class Counts(NamedTuple):
    masteries: int
    cards: int
    reviews: int


@contextmanager
def read(database: Database, key: int) -> Iterator[Archive | None]:
    """Reads from one snapshot, so that a concurrent write is wholly in or wholly out."""
    with database.read() as connection:
        isolation = "" if database.is_sqlite else " ISOLATION LEVEL REPEATABLE READ"
        connection.exec_driver_sql(f"BEGIN{isolation}")
        try:
            yield _read(connection, key)
        finally:
            connection.rollback()


def has_progress(connection: Connection, key: int, brought: Iterable[Row] = ()) -> bool:
    """Whether the learner has anything that an import would overwrite.

    A deadline or a detour counts, unless the `brought` agendas hold the same. So an import of only
    those can be repeated. More than one batch of enrollments or agendas counts too: only an import
    makes so many, and they could not be handed to a stand-in in one short step.
    """
    found = (exists().where(table.c.learner_key == key) for table in _PROGRESS)
    if connection.scalar(select(or_(*found))) or _has_many_choices(connection, key):
        return True
    incoming = {row["curriculum_id"]: row for row in brought}
    planned = connection.execute(_own_rows(agenda, key).where(_IS_PLANNED)).mappings().all()
    return any(dict(row) != incoming.get(row["curriculum_id"]) for row in planned)


def has_import(connection: Connection, key: int) -> bool:
    found = (exists().where(table.c.learner_key == key, table.c.imported) for table in _PROGRESS)
    return bool(connection.scalar(select(or_(*found)))) or _has_many_choices(connection, key)


def is_large(connection: Connection, key: int) -> bool:
    def has_many(table: Table) -> bool:
        rows = select(table.c.learner_key).filter_by(learner_key=key)
        return connection.scalar(rows.offset(batches.BATCH_ROWS).limit(1)) is not None

    return any(map(has_many, _PROGRESS)) or _has_many_choices(connection, key)


def restore(database: Database, key: int, archive: Archive, lock: Lock) -> Counts:
    """Imports all or nothing, and refuses if the learner has progress.

    Of two rows with one primary key, the later is kept. An import of more than one batch goes to a
    stand-in, and so gives the learner another row.
    """
    portions = batches.batches(_marked_rows(archive))
    batch, is_all = next(portions)
    agendas = [row for table, row in batch if table is agenda]

    def admit(connection: Connection) -> LearnerRef:
        owner = lock(connection)
        _refuse_progress(connection, key, agendas)
        return owner

    if not is_all:
        with database.read() as connection:
            # This early check only spares the work. The one in `admit` decides.
            _refuse_progress(connection, key, agendas)
        rest = (each for each, _ in portions)
        return _restore_large(database, key, archive, chain([batch], rest), admit)
    statements = batches.upserts(database, key, batch)
    with database.write() as connection:
        _set_position(connection, admit(connection), archive)
        batches.execute(connection, statements)
        return _counts(connection, key)


def _refuse_progress(connection: Connection, key: int, brought: Iterable[Row]) -> None:
    if has_progress(connection, key, brought):
        raise Refusal(Reason.HAS_PROGRESS)


def _restore_large(
    database: Database, key: int, archive: Archive, portions: Iterable[Batch], admit: Lock
) -> Counts:
    with database.write() as connection:
        stand_in = stand_ins.create(connection)
    try:
        counts = _fill(database, stand_in, portions)
        with database.write() as connection:
            _set_position(connection, admit(connection), archive)
            stand_ins.take_over(connection, stand_in, key)
    except Exception:
        with suppress(DatabaseUnavailable):  # In an outage, `stand_ins.sweep` removes it later.
            stand_ins.give_up(database, stand_in)
        raise
    return counts


def _fill(database: Database, stand_in: int, portions: Iterable[Batch]) -> Counts:
    for batch in portions:
        statements = batches.upserts(database, stand_in, batch)
        with batches.turn(database) as connection:
            stand_ins.keep_alive(connection, stand_in)
            batches.execute(connection, statements)
    with database.read() as connection:
        return _counts(connection, stand_in)


def _marked_rows(archive: Archive) -> Iterator[tuple[Table, Row]]:
    yield from ((enrollment, row) for row in archive.enrollments)
    yield from ((agenda, row) for row in archive.agendas)
    progress = (archive.masteries, archive.cards, archive.reviews, archive.attempts)
    for table, rows in zip(_PROGRESS, progress, strict=True):
        yield from ((table, row | {"imported": True}) for row in rows)


def _set_position(connection: Connection, owner: LearnerRef, archive: Archive) -> None:
    if not archive.curriculum_id:
        return
    if archive.curriculum_id != owner.curriculum_id:
        learners.choose_curriculum(connection, owner.key, archive.curriculum_id)
    position = update(learner).filter_by(key=owner.key)
    connection.execute(position.values(active_goal_id=archive.active_goal_id))


def _counts(connection: Connection, key: int) -> Counts:
    queries = (select(func.count()).where(table.c.learner_key == key) for table in _COUNTED)
    return Counts(*(connection.execute(query).scalar_one() for query in queries))


def _has_many_choices(connection: Connection, key: int) -> bool:
    texts = {enrollment: ("answers", "scope"), agenda: ("detour", "deadlines")}
    return any(_fills_a_batch(connection, key, *each) for each in texts.items())


def _fills_a_batch(connection: Connection, key: int, table: Table, texts: tuple[str, str]) -> bool:
    first, second = (func.coalesce(func.length(cast(table.c[name], Text)), 0) for name in texts)
    own = select((first + second).label("size")).where(table.c.learner_key == key)
    sizes = own.limit(batches.BATCH_ROWS + 1).subquery()
    count, size = connection.execute(select(func.count(), func.sum(sizes.c.size))).one()
    return bool(count > batches.BATCH_ROWS or (size or 0) > batches.BATCH_CHARACTERS)


def _read(connection: Connection, key: int) -> Archive | None:
    row = connection.execute(select(learner).filter_by(key=key)).first()
    if row is None:
        return None
    tables = (_rows(connection, table, key) for table in (enrollment, *_PROGRESS, agenda))
    return Archive(row.curriculum_id, row.active_goal_id, *tables)


def _rows(connection: Connection, table: Table, key: int) -> Iterator[Row]:
    query = _own_rows(table, key).order_by(*table.primary_key)
    with connection.execute(query.execution_options(yield_per=_PAGE_ROWS)) as rows:
        names = list(rows.keys())
        yield from (dict(zip(names, row, strict=True)) for row in paced(rows))


def _own_rows(table: Table, key: int) -> Select[Any]:
    columns = (
        cast(each, Text).label(each.name) if isinstance(each.type, JSON) else each
        for each in table.c
        if each.name not in _LOCAL_COLUMNS
    )
    return select(*columns).where(table.c.learner_key == key)
