"""Loads and saves a learner's state in one curriculum."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from datetime import datetime
from itertools import chain, starmap
from typing import Any, NamedTuple

from sqlalchemy import (
    Connection,
    Integer,
    Row,
    Table,
    and_,
    bindparam,
    delete,
    exists,
    func,
    insert,
    select,
    update,
)

from skillpilot.curriculum.catalogue import Catalogue
from skillpilot.curriculum.index import Curriculum
from skillpilot.learning.state import Answer, CardState, LearnerState, Review, Schedule
from skillpilot.store.prepared import Prepared
from skillpilot.store.tables import card, enrollment, learner, mastery, review

_KEY = bindparam("learner", type_=Integer)
_SEPARATOR = "\n"  # The curriculum format allows no control character in an id.
_ENROLLED = and_(
    enrollment.c.learner_key == _KEY, enrollment.c.curriculum_id == bindparam("curriculum")
)

_HAS_CARDS = exists().where(card.c.learner_key == _KEY).label("has_cards")
_SETUP = Prepared(
    select(learner.c.active_goal_id, enrollment.c.answers, enrollment.c.scope, _HAS_CARDS)
    .select_from(learner.outerjoin(enrollment, _ENROLLED))
    .where(learner.c.key == _KEY)
)
# One string per landscape is several times quicker to fetch than one row per goal.
_MASTERED = Prepared(
    select(
        mastery.c.landscape_id,
        mastery.c.was_unique,
        func.aggregate_strings(mastery.c.goal_id, _SEPARATOR),
    )
    .where(mastery.c.learner_key == _KEY)
    .group_by(mastery.c.landscape_id, mastery.c.was_unique)
)
_CARDS = select(card).where(card.c.learner_key == _KEY).order_by(card.c.reviewed_at)
_SET_ACTIVE = Prepared(
    update(learner).where(learner.c.key == _KEY).values(active_goal_id=bindparam("goal"))
)
_ADD_MASTERY = Prepared(insert(mastery))


class Earned(NamedTuple):
    at: datetime
    imported: bool


@dataclass(frozen=True)
class StateStore:
    connection: Connection
    catalogue: Catalogue
    curriculum: Curriculum
    learner_key: int

    def load(self) -> LearnerState:
        rows = _SETUP(self.connection, **self._parameters)
        if not rows:
            return LearnerState()
        [(active_goal_id, answers, scope, has_cards)] = rows
        return LearnerState(
            answers=tuple(map(answer_from_json, answers or ())),
            scope=tuple(scope or ()),
            active_goal_id=active_goal_id,
            mastered=self._mastered(),
            cards=self._cards() if has_cards else {},
        )

    def save(self, before: LearnerState, after: LearnerState, now: datetime) -> None:
        """Writes the difference, so that progress in goals that have left the files stays."""
        if (before.answers, before.scope) != (after.answers, after.scope):
            self._save_enrollment(after)
        if before.active_goal_id != after.active_goal_id:
            _SET_ACTIVE(self.connection, learner=self.learner_key, goal=after.active_goal_id)
        if before.mastered is not after.mastered:
            self._save_mastery(before.mastered, after.mastered, now)
        for goal_id, card_id, state in _changed_cards(before, after):
            self._save_card(goal_id, card_id, state)

    def log(self, entry: Review, now: datetime) -> None:
        values = asdict(entry) | self._address(entry.goal_id) | {"reviewed_at": now}
        self.connection.execute(insert(review), values)

    def earned(self) -> dict[str, Earned]:
        """When each goal of this curriculum was first mastered."""
        query = select(mastery).filter_by(learner_key=self.learner_key)
        return {
            row.goal_id: Earned(row.mastered_at, row.imported)
            for row in self.connection.execute(query.order_by(mastery.c.mastered_at.desc()))
            if self.counts_here(row.landscape_id, row.goal_id, row.was_unique)
        }

    def counts_here(self, landscape_id: str, goal_id: str, was_unique: bool) -> bool:
        """Whether a stored row is about the goal that has its id in this curriculum."""
        goal = self.curriculum.goals.get(goal_id)
        home = self.catalogue.home_of(landscape_id, goal_id, was_unique)
        return goal is not None and goal.landscape_id == home

    @property
    def _parameters(self) -> dict[str, Any]:
        return {"learner": self.learner_key, "curriculum": self.curriculum.id}

    def _address(self, goal_id: str) -> dict[str, Any]:
        landscape_id = self.curriculum.goals[goal_id].landscape_id
        return {"learner_key": self.learner_key, "landscape_id": landscape_id, "goal_id": goal_id}

    def _stamped(self, goal_id: str) -> dict[str, Any]:
        return self._address(goal_id) | {"was_unique": self.catalogue.is_unique(goal_id)}

    def _mastered(self) -> frozenset[str]:
        return frozenset(
            chain.from_iterable(
                starmap(self._mastered_in, _MASTERED(self.connection, learner=self.learner_key))
            )
        )

    def _mastered_in(self, landscape_id: str, was_unique: bool, joined: str) -> list[str]:
        ids = joined.split(_SEPARATOR)
        try:
            return list(map(self.curriculum.ids_by_landscape[landscape_id].__getitem__, ids))
        except KeyError:
            # Some of these are another curriculum's goals, or have left their file.
            here = self.curriculum.goals.keys() & ids
            return [id_ for id_ in here if self.counts_here(landscape_id, id_, was_unique)]

    def _cards(self) -> dict[str, dict[str, CardState]]:
        """Of two rows for a card whose goal has changed files, the later review wins."""
        cards: dict[str, dict[str, CardState]] = {}
        for row in self.connection.execute(_CARDS, self._parameters):
            if self.counts_here(row.landscape_id, row.goal_id, row.was_unique):
                cards.setdefault(row.goal_id, {})[row.card_id] = _card_state(row)
        return cards

    def _save_mastery(self, before: frozenset[str], after: frozenset[str], now: datetime) -> None:
        gained = after - before
        for goal_id in gained:
            _ADD_MASTERY(self.connection, **self._stamped(goal_id), mastered_at=now, imported=False)
        if len(after) != len(before) + len(gained):
            for goal_id in before - after:
                self._remove(mastery, goal_id=goal_id)

    def _save_enrollment(self, state: LearnerState) -> None:
        self.connection.execute(delete(enrollment).where(_ENROLLED), self._parameters)
        values = {
            "learner_key": self.learner_key,
            "curriculum_id": self.curriculum.id,
            "answers": [answer_as_json(answer) for answer in state.answers],
            "scope": list(state.scope),
        }
        self.connection.execute(insert(enrollment), values)

    def _save_card(self, goal_id: str, card_id: str, state: CardState) -> None:
        earlier = self._remove(card, goal_id=goal_id, card_id=card_id)
        verification = {
            "verified_at": state.verified_at,
            "blocked_until": state.blocked_until,
            # Practice must not make an imported pass look as if the coach had seen it.
            "imported": any(
                row.imported and row.verified_at == state.verified_at for row in earlier
            ),
        }
        values = self._stamped(goal_id) | asdict(state.schedule) | verification
        self.connection.execute(insert(card), values | {"card_id": card_id})

    def _remove(self, table: Table, **ids: str) -> list[Row[Any]]:
        """Deletes and returns a goal's rows, also those written while it was in another file."""
        mine = {"learner_key": self.learner_key, **ids}
        rows = [
            row
            for row in self.connection.execute(select(table).filter_by(**mine))
            if self.counts_here(row.landscape_id, row.goal_id, row.was_unique)
        ]
        for row in rows:
            place = {"landscape_id": row.landscape_id, "was_unique": row.was_unique}
            self.connection.execute(delete(table).filter_by(**mine, **place))
        return rows


def answer_as_json(answer: Answer) -> dict[str, Any]:
    return {
        "groupId": answer.group_id,
        "landscapeId": answer.landscape_id,
        "values": list(answer.values),
        "completed": answer.completed,
    }


def answer_from_json(stored: dict[str, Any]) -> Answer:
    values = tuple(stored["values"])
    return Answer(stored["groupId"], stored["landscapeId"], values, stored["completed"])


def _card_state(row: Row[Any]) -> CardState:
    schedule = Schedule(
        row.phase, row.step, row.stability, row.difficulty, row.due_at, row.reviewed_at
    )
    return CardState(schedule, row.verified_at, row.blocked_until)


def _changed_cards(
    before: LearnerState, after: LearnerState
) -> Iterator[tuple[str, str, CardState]]:
    for goal_id, cards in after.cards.items():
        earlier = before.cards.get(goal_id, {})
        if cards is not earlier:
            yield from (
                (goal_id, id_, now) for id_, now in cards.items() if now != earlier.get(id_)
            )
