"""Loads a learner's state in one curriculum, and writes what happens to it."""

from dataclasses import asdict, dataclass, replace
from datetime import datetime
from itertools import chain, starmap
from typing import Any, NamedTuple, assert_never

from pydantic import TypeAdapter
from sqlalchemy import (
    Connection,
    Integer,
    Row,
    Table,
    and_,
    bindparam,
    case,
    delete,
    desc,
    exists,
    func,
    insert,
    select,
    update,
)

from skillpilot.curriculum.catalogue import Catalogue
from skillpilot.curriculum.index import Curriculum
from skillpilot.learning import events
from skillpilot.learning.state import Answer, CardState, LastRating, LearnerState, Schedule
from skillpilot.store.prepared import Prepared
from skillpilot.store.tables import card, enrollment, learner, mastery, review

_KEY = bindparam("learner", type_=Integer)
_SEPARATOR = "\n"  # The curriculum format allows no control character in an id.
_ENROLLED = and_(
    enrollment.c.learner_key == _KEY, enrollment.c.curriculum_id == bindparam("curriculum")
)

_HAS_CARDS = exists().where(card.c.learner_key == _KEY).label("has_cards")
_ACTIVE_GOAL = case(
    (learner.c.curriculum_id == bindparam("curriculum"), learner.c.active_goal_id),
    else_=enrollment.c.active_goal_id,
).label("active_goal_id")
_SETUP = Prepared(
    select(
        _ACTIVE_GOAL, enrollment.c.answers, enrollment.c.scope, _HAS_CARDS, learner.c.last_rating
    )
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
_LAST_RATING = TypeAdapter(LastRating)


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
        [(active_goal_id, answers, scope, has_cards, last_rating)] = rows
        return LearnerState(
            answers=tuple(map(answer_from_json, answers or ())),
            scope=tuple(scope or ()),
            active_goal_id=active_goal_id,
            mastered=self._mastered(),
            cards=self._cards() if has_cards else {},
            last_rating=_LAST_RATING.validate_json(last_rating) if last_rating else None,
        )

    def write(self, event: events.Event, now: datetime) -> None:
        match event:
            case events.Answered(answers):
                self._enrol(answers=[answer_as_json(answer) for answer in answers])
            case events.ScopeSet(goal_ids):
                self._enrol(scope=list(goal_ids))
            case events.Activated(goal_id):
                _SET_ACTIVE(self.connection, learner=self.learner_key, goal=goal_id)
            case events.Mastered(id_):
                _ADD_MASTERY(self.connection, **self._stamped(id_), mastered_at=now, imported=False)
            case events.MasteryUndone(goal_id):
                self._undo(goal_id)
            case events.CardReviewed():
                self._review(event, now)
            case events.RatingNoted(last):
                self._note(last)
            case events.RatingUndone(last):
                self._undo_rating(last)
            case _:
                assert_never(event)

    def earned(self) -> dict[str, Earned]:
        """When each goal was first mastered or, without a mastery, its last card was verified."""
        mine = {"learner_key": self.learner_key}
        verified = select(card, card.c.verified_at.label("at")).where(
            card.c.verified_at.is_not(None)
        )
        mastered = select(mastery, mastery.c.mastered_at.label("at"))
        return {
            row.goal_id: Earned(row.at, row.imported)
            for query in (verified.order_by("at"), mastered.order_by(desc("at")))
            for row in self.connection.execute(query.filter_by(**mine))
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

    def _enrol(self, **changes: Any) -> None:
        key = {"learner_key": self.learner_key, "curriculum_id": self.curriculum.id}
        if not self.connection.execute(update(enrollment).filter_by(**key), changes).rowcount:
            self.connection.execute(
                insert(enrollment), key | {"answers": [], "scope": []} | changes
            )

    def _undo(self, goal_id: str) -> None:
        self._remove(mastery, goal_id=goal_id)
        unverified = {"verified_at": None, "imported": False}
        if rows := self._remove(card, goal_id=goal_id):
            self.connection.execute(insert(card), [row._asdict() | unverified for row in rows])

    def _review(self, event: events.CardReviewed, now: datetime) -> None:
        goal_id, state, named = event.goal_id, event.card, {"card_id": event.card_id}
        earlier = self._remove(card, goal_id=goal_id, **named)
        verification = {
            "verified_at": state.verified_at,
            "blocked_until": state.blocked_until,
            # Practice must not make an imported pass look as if the coach had seen it.
            "imported": any(
                row.imported and row.verified_at == state.verified_at for row in earlier
            ),
        }
        times = asdict(state.schedule) | {"first_reviewed_at": state.first_reviewed_at}
        values = self._stamped(goal_id) | named | times | verification
        self.connection.execute(insert(card), values)
        entry = {"rating": event.rating, "verified": event.is_tested, "reviewed_at": now}
        self.connection.execute(insert(review), self._address(goal_id) | named | entry)

    def _note(self, last: LastRating) -> None:
        mine = update(learner).filter_by(key=self.learner_key)
        self.connection.execute(mine.values(last_rating=_LAST_RATING.dump_json(last).decode()))

    def _undo_rating(self, last: LastRating) -> None:
        named = {"goal_id": last.goal_id, "card_id": last.card_id}
        rows = self._remove(card, **named)
        if last.before:
            latest = max(rows, key=lambda row: row.reviewed_at)
            self.connection.execute(insert(card), latest._asdict() | asdict(last.before))
        entry = select(func.max(review.c.key)).filter_by(
            learner_key=self.learner_key, reviewed_at=last.after.reviewed_at, **named
        )
        self.connection.execute(delete(review).filter_by(key=self.connection.scalar(entry)))
        self._note(replace(last, is_undone=True))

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
    return CardState(schedule, row.verified_at, row.blocked_until, row.first_reviewed_at)
