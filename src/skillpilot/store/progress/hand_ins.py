"""The table of exams that were handed in, and the terms that a learner's classes have set."""

from collections.abc import Iterable
from dataclasses import asdict, fields
from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import (
    Boolean,
    Connection,
    Row,
    bindparam,
    case,
    exists,
    func,
    insert,
    or_,
    select,
    type_coerce,
    update,
)

from skillpilot.learning.events import HandedIn
from skillpilot.learning.exams.hand_ins import Script, given_up
from skillpilot.learning.state import ExamTerms, HandIn
from skillpilot.store.class_tables import exam_terms, membership
from skillpilot.store.database import Database
from skillpilot.store.progress.rows import LEARNER, Rows
from skillpilot.store.tables import attempt, hand_in

_H = hand_in.c
_FIELDS = [each.name for each in fields(HandIn)]
_OWN = select(hand_in).where(_H.learner_key == LEARNER).order_by(_H.key)
_OF_GOAL = _OWN.where(_H.goal_id == bindparam("goal"))
_KEPT = _OWN.where(_H.answer.is_not(None))
_WAITING = _OWN.with_only_columns(*(_H[n] for n in (*_FIELDS, "landscape_id", "was_unique"))).where(
    _H.is_waiting
)
_TERMS = (
    select(exam_terms, membership.c.joined_at)
    .join_from(membership, exam_terms, membership.c.class_key == exam_terms.c.class_key)
    .where(membership.c.learner_key == LEARNER)
)
HAS_HAND_INS_OR_TERMS = or_(
    exists().where(_H.learner_key == LEARNER, _H.is_waiting), _TERMS.exists()
).label("has_hand_ins_or_terms")


def attempt_columns(names: Iterable[str]) -> list[Any]:
    """Whoever reads an attempt's receipt reads it through this, which leaves out imported ones."""
    own = ~attempt.c.imported
    vouched = {
        "receipt_at": case((own, attempt.c.receipt_at)).label("receipt_at"),
        "is_sealed": type_coerce(own & attempt.c.is_sealed, Boolean).label("is_sealed"),
    }
    return [vouched.get(name, attempt.c[name]) for name in names]


class Kept(NamedTuple):
    script: Script
    landscape_id: str
    was_unique: bool


class HandInStore(Rows):
    def load(self) -> dict[str, Any]:
        """The fields of a learner's state that come from these tables."""
        return {
            "hand_ins": {row.goal_id: _hand_in(row) for row in self._rows(_WAITING)},
            "exam_terms": tuple(map(_terms, self._rows(_TERMS))),
        }

    def of_goal(self, goal_id: str) -> list[Script]:
        """Oldest first."""
        return list(map(_script, self._rows(_OF_GOAL, goal=goal_id)))

    def add(self, event: HandedIn) -> None:
        row = asdict(event.hand_in) | self._stamped(event.hand_in.goal_id)
        self.connection.execute(insert(hand_in), row | {"answer": event.answer, "is_waiting": True})

    def close(self, goal_id: str) -> None:
        keys = [row.key for row in self._rows(_OF_GOAL.where(_H.is_waiting), goal=goal_id)]
        self.connection.execute(update(hand_in).where(_H.key.in_(keys)).values(is_waiting=False))


def kept(connection: Connection, learner_key: int) -> list[Kept]:
    """The answers in all curricula, also in those that are gone. Oldest first."""
    rows = connection.execute(_KEPT, {"learner": learner_key})
    return [Kept(_script(row), row.landscape_id, row.was_unique) for row in rows]


def count_kept(connection: Connection, learner_key: int) -> int:
    query = _KEPT.with_only_columns(func.count()).order_by(None)
    return int(connection.execute(query, {"learner": learner_key}).scalar_one())


def delete_answer(transaction: Connection, learner_key: int, attempt_id: str, today: date) -> None:
    """It needs no curriculum, since the answer's own may be gone or closed to the learner."""
    named = _OWN.where(_H.attempt_id == attempt_id, _H.is_waiting | _H.answer.is_not(None))
    for row in transaction.execute(named, {"learner": learner_key}).all():
        if row.is_waiting:
            place = {n: getattr(row, n) for n in ("learner_key", "landscape_id", "was_unique")}
            ended = asdict(given_up(_hand_in(row), today))
            transaction.execute(insert(attempt), ended | place | {"imported": row.imported})
        emptied = update(hand_in).values(answer=None, is_waiting=False)
        transaction.execute(emptied.where(_H.key == row.key))
        Database.purge_on_commit(transaction)


def _hand_in(row: Row[Any]) -> HandIn:
    return HandIn(*(getattr(row, name) for name in _FIELDS))


def _script(row: Row[Any]) -> Script:
    return Script(_hand_in(row), row.answer, row.is_waiting)


def _terms(row: Row[Any]) -> ExamTerms:
    since = row.receipt_since and max(row.receipt_since, row.joined_at)
    return ExamTerms(row.goal_id, row.held_until, since)
