"""Learner rows that no ID leads to, under which much progress is written or removed unseen.

One transaction for all of it would make every other write on SQLite wait. So a large import is
written to a stand-in, which then takes the learner's place in one short step. A deleted learner
becomes a stand-in too. Its `id_hash` holds a mark that no ID hashes to, so no release can find it.
"""

import secrets
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import (
    ColumnClause,
    Connection,
    Table,
    TableClause,
    column,
    delete,
    exists,
    inspect,
    select,
    table,
    text,
    tuple_,
    update,
)

from skillpilot.store import batches, learners
from skillpilot.store.database import Database, DatabaseUnavailable
from skillpilot.store.learners import STAND_IN
from skillpilot.store.tables import agenda, attempt, card, enrollment, learner, mastery, review

_FILLING, _DISCARDED = f"{STAND_IN}filling:", f"{STAND_IN}discarded:"
_ABANDONED_AFTER = timedelta(minutes=5)
_LARGE_TABLES = (review, card, mastery, attempt, agenda, enrollment)
"""These are emptied in portions. A table that is missing here is emptied at once."""


def create(connection: Connection) -> int:
    return learners.create(connection, _FILLING + secrets.token_hex(16), datetime.now(UTC)).key


def keep_alive(connection: Connection, key: int) -> None:
    """Call this before each write to a stand-in. It raises if a sweep has discarded that."""
    touch = update(learner).where(learner.c.key == key, learner.c.id_hash.startswith(_FILLING))
    if not connection.execute(touch.values(created_at=datetime.now(UTC))).rowcount:
        raise DatabaseUnavailable


def take_over(connection: Connection, key: int, learner_key: int) -> None:
    """The stand-in becomes the locked learner, and gets all that refers to them.

    Where both have a row with the same primary key, the stand-in's stays.
    """
    keep_alive(connection, key)
    for rows, owner, rest_of_key in _references(connection):
        if rest_of_key is not None:
            new = rows.alias()
            same = (new.c[name] == rows.c[name] for name in rest_of_key)
            is_replaced = exists().where(new.c[owner.name] == key, *same)
            connection.execute(delete(rows).where(owner == learner_key, is_replaced))
        connection.execute(update(rows).where(owner == learner_key).values({owner: key}))
    _replace_learner_row(connection, key, learner_key)


def discard(connection: Connection, key: int) -> None:
    """Cuts every way to a learner's rows, so that `empty` can take its time."""
    learners.replace_id(connection, key, f"{_DISCARDED}{key}")
    large = {each.name for each in _LARGE_TABLES}
    for rows, owner, _ in _references(connection, only_cascading=True):
        if rows.name not in large:
            connection.execute(delete(rows).where(owner == key))


def give_up(database: Database, key: int) -> None:
    """Removes the stand-in, unless it has taken over: a commit can succeed and lose its reply."""
    with database.write() as connection:
        is_given_up = _discard_filling(connection, learner.c.key == key)
    if is_given_up:
        empty(database, key)


def empty(database: Database, key: int) -> None:
    """Removes a discarded stand-in with all its rows."""
    is_empty = False
    while not is_empty:
        with batches.turn(database) as connection:
            learners.lock(connection, key)  # Two instances that sweep together take turns.
            if is_empty := _remove_some(connection, key, _LARGE_TABLES):
                learners.remove(connection, key)


def sweep(database: Database, now: datetime) -> None:
    """Removes what a killed import or deletion has left."""
    with database.write() as connection:
        _discard_filling(connection, learner.c.created_at < now - _ABANDONED_AFTER)
        discarded = select(learner.c.key).where(learner.c.id_hash.startswith(_DISCARDED))
        keys = connection.scalars(discarded).all()
    for key in keys:
        empty(database, key)


def _discard_filling(connection: Connection, condition: Any) -> bool:
    filling = update(learner).where(learner.c.id_hash.startswith(_FILLING), condition)
    return bool(connection.execute(filling.values(id_hash=_DISCARDED + learner.c.id_hash)).rowcount)


def _remove_some(connection: Connection, key: int, tables: Iterable[Table]) -> bool:
    """Deletes up to one batch of the stand-in's rows, and returns whether none are left."""
    room = batches.BATCH_ROWS
    for each in tables:
        some = select(*each.primary_key).where(each.c.learner_key == key).limit(room)
        chosen = tuple_(*each.primary_key).in_(some.correlate(None))
        room -= connection.execute(delete(each).where(chosen)).rowcount
        if not room:
            return False
    return True


def _replace_learner_row(connection: Connection, key: int, learner_key: int) -> None:
    """Copies every column unconverted, including those that a later release has added."""
    whole = select(text("*")).select_from(learner).where(learner.c.key == learner_key)
    values = {n: v for n, v in connection.execute(whole).one()._asdict().items() if n != "key"}
    connection.execute(delete(learner).where(learner.c.key == learner_key))
    rows = table(learner.name, column("key"), *map(column, values))
    connection.execute(update(rows).where(rows.c.key == key).values(values))


def _references(
    connection: Connection, *, only_cascading: bool = False
) -> Iterator[tuple[TableClause, ColumnClause[Any], list[str] | None]]:
    """Yields each table that refers to a learner, with the column that does so.

    The third value is the rest of the primary key, or None if the column is not in that key. The
    database itself is asked, because after a rollback it has tables that this release lacks.
    """
    inspector = inspect(connection)
    primary_keys = inspector.get_multi_pk_constraint()
    for place, foreign_keys in inspector.get_multi_foreign_keys().items():
        for each in foreign_keys:
            cascades = each.get("options", {}).get("ondelete") == "CASCADE"
            if each["referred_table"] == learner.name and (cascades or not only_cascading):
                [name], key = (
                    each["constrained_columns"],
                    primary_keys[place]["constrained_columns"],
                )
                rows = table(place[1], *map(column, {name, *key}))
                yield (
                    rows,
                    rows.c[name],
                    [part for part in key if part != name] if name in key else None,
                )
