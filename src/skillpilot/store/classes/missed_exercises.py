"""What a class has missed in its exercises. No row that leaves here says who it was (rule 41)."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from sqlalchemy import Connection, func, select

from skillpilot.learning.classes.missed_exercises import Misses
from skillpilot.store.class_tables import membership
from skillpilot.store.tables import exercise_try

_T = exercise_try.c
_TOLD = membership.c.knows_of_exercises


def misses_of(connection: Connection, class_key: int) -> Iterator[tuple[tuple[str, bool], Misses]]:
    """A row for each exercise and kept answer, with the landscape and whether its id was unique."""
    pupils = select(membership.c.learner_key).where(membership.c.class_key == class_key, _TOLD)
    group = (_T.landscape_id, _T.was_unique, _T.goal_id, _T.exercise_id, _T.typed)
    counts = (func.count().filter(each) for each in (_T.asked > 0, _T.misses > 0, _T.is_flagged))
    query = select(*group, *counts, func.sum(_T.misses)).group_by(*group)
    rows: Iterable[Sequence[Any]] = connection.execute(
        query.where(_T.learner_key.in_(pupils), ~_T.imported)
    ).all()
    return (((landscape, unique), Misses(*rest)) for landscape, unique, *rest in rows)
