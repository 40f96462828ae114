"""The table of a learner's work on exercises."""

from collections.abc import Collection
from dataclasses import fields
from datetime import datetime
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, Row, bindparam, delete, func, insert, select, update

from skillpilot.learning.events import Tried
from skillpilot.learning.exercises.tries import Channel, Reply, Stage, Try
from skillpilot.store.database import Database
from skillpilot.store.progress.rows import LEARNER, Rows
from skillpilot.store.tables import exercise_try

_T = exercise_try.c
_FIELDS = [each.name for each in fields(Try)]
_REPLIES = TypeAdapter(tuple[Reply, ...])
_PLACE = (_T.landscape_id, _T.goal_id, _T.was_unique)
_OWN = select(exercise_try).where(_T.learner_key == LEARNER)
_OF_GOAL = _OWN.where(_T.goal_id == bindparam("goal")).order_by(_T.begun_at.nulls_first())
_KEPT = _OWN.where(_T.missed_at.is_not(None) | _T.is_flagged).order_by(_T.goal_id, _T.exercise_id)
_MISSED = (
    select(*_PLACE, func.max(_T.missed_at))
    .where(_T.learner_key == LEARNER, _T.missed_at.is_not(None))
    .group_by(*_PLACE)
)
_FLAGGED = select(*_PLACE, _T.exercise_id).where(_T.learner_key == LEARNER, _T.is_flagged)
_IN_PLACE = (
    _T.learner_key == LEARNER,
    _T.goal_id == bindparam("goal"),
    _T.landscape_id == bindparam("landscape"),
)
_THE_ROW = (*_IN_PLACE, _T.exercise_id == bindparam("exercise"))
_UPDATE = update(exercise_try).where(*_THE_ROW)
_DELETE = delete(exercise_try).where(*_THE_ROW)
_FORGET_ALL = (
    update(exercise_try).where(_T.learner_key == LEARNER).values(missed_at=None, typed=None)
)
_FORGET = _FORGET_ALL.where(*_IN_PLACE)
_INSERT = insert(exercise_try)


class TryStore(Rows):
    def load(self) -> dict[str, Any]:
        """The fields of a learner's state that come from this table."""
        missed_at: dict[str, datetime] = {}
        flagged: dict[str, frozenset[str]] = {}
        for landscape, id_, unique, at in self._fetch(_MISSED):
            if self.counts_here(landscape, id_, unique):
                missed_at[id_] = max(at, missed_at.get(id_, at))
        for landscape, id_, unique, exercise_id in self._fetch(_FLAGGED):
            if self.counts_here(landscape, id_, unique):
                flagged[id_] = flagged.get(id_, frozenset()) | {exercise_id}
        return {"missed_at": missed_at, "flagged": flagged}

    def of_goal(self, goal_id: str) -> dict[str, Try]:
        return {row.exercise_id: _try(row) for row in self._rows(_OF_GOAL, goal=goal_id)}

    def kept(self) -> list[tuple[str, Try]]:
        """The missed and the flagged ones, each with its goal's id."""
        return [(row.goal_id, _try(row)) for row in self._rows(_KEPT)]

    def save(self, event: Tried) -> None:
        stamp = self._stamped(event.goal_id)
        for each in event.tries:
            values = {name: getattr(each, name) for name in _FIELDS}
            values["replies"] = _REPLIES.dump_json(each.replies).decode()
            values |= {"was_unique": stamp["was_unique"]}
            key = {"goal": event.goal_id, "exercise": each.exercise_id}
            if not self._run(_UPDATE, landscape=stamp["landscape_id"], **key, **values).rowcount:
                self._leave_other_files(key)
                self.connection.execute(_INSERT, stamp | values)

    def forget_misses(self, goal_ids: Collection[str], *, at_once: bool) -> None:
        for id_ in goal_ids:
            for landscape in {row.landscape_id for row in self._rows(_OF_GOAL, goal=id_)}:
                self._run(_FORGET, goal=id_, landscape=landscape)
        if at_once:
            Database.purge_on_commit(self.connection)

    def _leave_other_files(self, key: dict[str, str]) -> None:
        """Deletes the row that was written while the goal was in another file."""
        for row in self._rows(_OF_GOAL, goal=key["goal"]):
            if row.exercise_id == key["exercise"]:
                self._run(_DELETE, landscape=row.landscape_id, **key)


def forget_all_misses(transaction: Connection, learner_key: int) -> None:
    transaction.execute(_FORGET_ALL, {"learner": learner_key})
    Database.purge_on_commit(transaction)


def _try(row: Row[Any]) -> Try:
    values = {name: getattr(row, name) for name in _FIELDS}
    values["stage"], values["run"] = row.stage and Stage(row.stage), row.run and Channel(row.run)
    values["replies"] = _REPLIES.validate_json(row.replies or "[]")
    return Try(**values)
