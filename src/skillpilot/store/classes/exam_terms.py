"""What a class asks of its exams, as its teacher keeps that."""

from datetime import date, datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, insert, select

from skillpilot.store.class_tables import exam_terms
from skillpilot.store.classes.pupil_versions import raise_versions


class Terms(NamedTuple):
    opens_on: date | None = None
    held_until: datetime | None = None
    receipt_since: datetime | None = None


def of_class(connection: Connection, class_key: int) -> dict[str, Terms]:
    query = select(exam_terms.c.goal_id, *(exam_terms.c[name] for name in Terms._fields))
    rows = connection.execute(query.filter_by(class_key=class_key))
    return {goal_id: Terms(*rest) for goal_id, *rest in rows}


def put(transaction: Connection, class_key: int, exam: dict[str, Any], terms: Terms) -> None:
    """The class must be locked. `exam` has the columns that name it."""
    place = {"class_key": class_key, "goal_id": exam["goal_id"]}
    transaction.execute(delete(exam_terms).filter_by(**place))
    if any(terms):
        transaction.execute(insert(exam_terms), place | exam | terms._asdict())
    raise_versions(transaction, [class_key])
