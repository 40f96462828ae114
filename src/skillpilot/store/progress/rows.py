"""A learner's rows about goals, as one curriculum sees them (rule 6)."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from datetime import tzinfo
from operator import itemgetter
from typing import Any

from sqlalchemy import (
    Connection,
    CursorResult,
    Executable,
    Integer,
    Row,
    Select,
    Table,
    bindparam,
    delete,
    select,
)

from skillpilot.curriculum.catalogue import Catalogue
from skillpilot.curriculum.index import Curriculum
from skillpilot.store.tables import card

LEARNER = bindparam("learner", type_=Integer)
SEPARATOR = "\n"
"""Joins many ids into one string. The curriculum format allows no control character in an id."""

Fetched = dict[Hashable, Sequence[Row[*tuple[Any, ...]]]]


def split(joined: str | None) -> list[str]:
    return joined.split(SEPARATOR) if joined else []


@dataclass(frozen=True)
class Rows:
    connection: Connection
    catalogue: Catalogue
    curriculum: Curriculum
    learner_key: int
    zone: tzinfo
    fetched: Fetched | None = None
    """Shared by the loads of several curricula, between which nothing is written."""

    def counts_here(self, landscape_id: str, goal_id: str, was_unique: bool) -> bool:
        """Whether a stored row is about the goal that has its id in this curriculum."""
        goal = self.curriculum.goals.get(goal_id)
        if goal is None:
            return False
        return goal.landscape_id == self.catalogue.home_of(landscape_id, goal_id, was_unique)

    def _run(self, statement: Executable, **parameters: Any) -> CursorResult[*tuple[Any, ...]]:
        """Runs a statement that names the learner as `LEARNER`."""
        return self.connection.execute(statement, {"learner": self.learner_key, **parameters})

    def _fetch(self, statement: Executable, **parameters: Any) -> Sequence[Row[*tuple[Any, ...]]]:
        """For a statement that goes through the rows of all curricula, so that it runs once."""
        fetched = {} if self.fetched is None else self.fetched
        key = statement, *parameters.items()
        if key not in fetched:
            fetched[key] = self._run(statement, **parameters).all()
        return fetched[key]

    def _address(self, goal_id: str) -> dict[str, Any]:
        landscape_id = self.curriculum.goals[goal_id].landscape_id
        return {"learner_key": self.learner_key, "landscape_id": landscape_id, "goal_id": goal_id}

    def _stamped(self, goal_id: str) -> dict[str, Any]:
        return self._address(goal_id) | {"was_unique": self.catalogue.is_unique(goal_id)}

    def _own(self, query: Select[Any]) -> list[Row[Any]]:
        return self._rows(query.filter_by(learner_key=self.learner_key))

    def _rows(self, statement: Executable, **parameters: str) -> list[Row[Any]]:
        """Those of the statement's rows that count here."""
        rows = self._run(statement, **parameters)
        return [r for r in rows if self.counts_here(r.landscape_id, r.goal_id, r.was_unique)]

    def _placed(self, cards: Sequence[Any]) -> Iterator[tuple[str, str, Any]]:
        """The rows of cards that count here, each after the ids that its goal and card have now."""
        names = ("landscape_id", "goal_id", "was_unique", "card_id")
        keys = list(map(itemgetter(*map(cards[0]._fields.index, names)), cards)) if cards else []
        ids = defaultdict(list)
        for key in keys:
            ids[key[:3]].append(key[3])
        here = {deck for deck in ids if self.counts_here(*deck)}
        moves = self.curriculum.moved_cards
        moved = {deck: moves.out_of(deck[0], deck[1], own) for deck, own in ids.items()}
        for key, row in zip(keys, cards, strict=True):
            if place := moved[deck := key[:3]].get(key[3]):
                yield place.goal_id, place.card_id, row
            elif deck in here:
                yield key[1], key[3], row

    def _remove_cards(self, goal_id: str, card_id: str | None = None) -> list[Row[Any]]:
        """Deletes and returns the rows of a goal's cards, or of one, wherever they were written."""
        query = select(card).filter_by(learner_key=self.learner_key)
        if card_id is not None:
            cards = (each for each in self.curriculum.goals[goal_id].cards if each.id == card_id)
            former_ids = (place.card_id for each in cards for place in each.formerly)
            query = query.where(card.c.card_id.in_([card_id, *former_ids]))
        placed = self._placed(self.connection.execute(query).all())
        rows = [row for goal, id_, row in placed if goal == goal_id and card_id in (None, id_)]
        for row in rows:
            key = {column.name: getattr(row, column.name) for column in card.primary_key}
            self.connection.execute(delete(card).filter_by(**key))
        return rows

    def _remove(self, table: Table, **ids: str) -> list[Row[Any]]:
        """Deletes and returns a goal's rows, also those written while it was in another file."""
        mine = {"learner_key": self.learner_key, **ids}
        rows = self._own(select(table).filter_by(**ids))
        for row in rows:
            place = {"landscape_id": row.landscape_id, "was_unique": row.was_unique}
            self.connection.execute(delete(table).filter_by(**mine, **place))
        return rows
