"""A seat that passes from a lost key to a new one, with a copy of its progress (rule 34)."""

from dataclasses import asdict
from datetime import date, datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, Table, delete, insert, select, update

from skillpilot.learning.cards.schedules import scheduled
from skillpilot.learning.classes.records import CardMark, PupilRecord
from skillpilot.learning.classes.recovery import attempts_of, mastery_days
from skillpilot.learning.lessons.assumptions import OWN_WORD
from skillpilot.learning.state import Rating
from skillpilot.learning.zones import start_of
from skillpilot.store.class_tables import lost_seat, membership, recovery
from skillpilot.store.classes.pupil_versions import raise_versions
from skillpilot.store.database import Database
from skillpilot.store.progress.masteries import Masteries
from skillpilot.store.progress.rows import Rows
from skillpilot.store.tables import attempt, card, mastery, review


class Seat(NamedTuple):
    class_key: int
    learner_key: int
    pupil_id: str
    recovery_ends_at: datetime | None
    """None once the code is used."""


def seat_of(connection: Connection, code_hash: str) -> Seat | None:
    query = select(*(membership.c[name] for name in Seat._fields))
    row = connection.execute(query.filter_by(recovery_hash=code_hash)).first()
    return Seat(*row) if row else None


def use_code(transaction: Connection, seat: Seat) -> None:
    transaction.execute(_row_of(seat).values(recovery_ends_at=None))


def lock_holder(transaction: Connection, seat: Seat) -> None:
    raise_versions(transaction, [seat.class_key], seat.pupil_id)


def hand_over(transaction: Connection, seat: Seat, learner_key: int, today: date) -> None:
    """A seat that the new key has taken in the meantime goes, so nobody appears twice."""
    new = {"class_key": seat.class_key, "learner_key": learner_key}
    earlier = transaction.scalar(select(membership.c.earlier_curriculum_id).filter_by(**new))
    for table in (membership, lost_seat):
        transaction.execute(delete(table).filter_by(**new))
    transaction.execute(
        _row_of(seat).values(**new, earlier_curriculum_id=earlier, knows_of_exercises=True)
    )
    transaction.execute(
        insert(lost_seat), new | {"learner_key": seat.learner_key, "lost_on": today}
    )
    Database.purge_on_commit(transaction)


def _row_of(seat: Seat) -> Any:
    return update(membership).filter_by(pupil_id=seat.pupil_id)


class Copy(Rows):
    """Writes a teacher's record of a pupil as a learner's progress.

    It reads no row of the old account, so nothing that the record lacks can come along. Where the
    learner has a result of their own, the better one stays.
    """

    def write(self, record: PupilRecord, today: date) -> None:
        self._masteries(record)
        self._attempts(record)
        self._cards(record)
        mark = {"learner_key": self.learner_key, "curriculum_id": self.curriculum.id}
        self.connection.execute(delete(recovery).filter_by(**mark))
        self.connection.execute(insert(recovery), mark | {"recovered_on": today})

    def _masteries(self, record: PupilRecord) -> None:
        own = {row.goal_id: row for row in self._own(select(mastery))}
        days = {
            id_: day
            for id_, day in mastery_days(record).items()
            if id_ not in own or (own[id_].assumed_by and id_ not in record.assumed)
        }
        Masteries(**vars(self)).remove(days.keys() & own)
        rows = [
            {
                "goal_id": id_,
                "mastered_at": start_of(day, self.zone),
                "imported": id_ in record.imported,
                "assumed_by": OWN_WORD if id_ in record.assumed else None,
            }
            for id_, day in days.items()
        ]
        self._add(mastery, rows)
        # A backup that was imported first keeps its schedule, and is no longer only a file's word.
        for id_ in (record.mastered - record.imported).intersection(own) - days.keys():
            if own[id_].imported and (own[id_].assumed_by or id_ not in record.assumed):
                Masteries(**vars(self)).check(id_, None)
        for id_ in record.checked:
            Masteries(**vars(self)).check(id_, start_of(record.joined_on, self.zone))

    def _attempts(self, record: PupilRecord) -> None:
        own = self._own(select(attempt))
        days = {(r.goal_id, r.day, r.purpose, r.passed) for r in own}
        keys = {row.attempt_id: row.key for row in own}
        rows = []
        for each, imported in attempts_of(record):
            row = asdict(each) | {"imported": imported}
            if each.receipt_at and each.attempt_id in keys:
                # A backup that was imported first gets its receipt back, as the teacher saw it.
                same = update(attempt).filter_by(key=keys[each.attempt_id])
                self.connection.execute(same.values(row | self._stamped(each.goal_id)))
            elif each.receipt_at or (each.goal_id, each.day, each.purpose, each.passed) not in days:
                rows.append(row)
        self._add(attempt, rows)

    def _cards(self, record: PupilRecord) -> None:
        """Their schedules begin anew, since no teacher sees one."""
        at = start_of(record.last_active_on or record.joined_on, self.zone)
        stored = self.connection.execute(select(card).filter_by(learner_key=self.learner_key))
        own = {(goal_id, card_id): row for goal_id, card_id, row in self._placed(stored.all())}
        for goal_id, kinds in record.cards.items():
            rows = []
            for card_id, kind in kinds.items():
                had = own.get((goal_id, card_id))
                if had is None or (had.verified_at is None and kind is not CardMark.BEGUN):
                    if had:
                        self._remove_cards(goal_id, card_id)
                    rows.append(self._card(goal_id, card_id, kind, at, record))
            self._add(card, rows)
            self._card_misses(record, goal_id)

    def _card(
        self, goal_id: str, card_id: str, kind: CardMark, at: datetime, record: PupilRecord
    ) -> dict[str, Any]:
        is_known = kind is not CardMark.BEGUN
        schedule = scheduled(None, Rating.GOOD if is_known else Rating.AGAIN, at, self.zone)
        return asdict(schedule) | {
            "goal_id": goal_id,
            "card_id": card_id,
            "verified_at": at if is_known else None,
            "imported": kind is CardMark.IMPORTED or record.last_active_on is None,
        }

    def _card_misses(self, record: PupilRecord, goal_id: str) -> None:
        """The record has only their days, so they go to the first card that is still open."""
        still_open = [id_ for id_, kind in record.cards[goal_id].items() if kind is CardMark.BEGUN]
        missed = self._address(goal_id) | {"rating": Rating.AGAIN, "verified": True}
        for day in sorted(record.open_misses().get(goal_id, ())) if still_open else ():
            entry = {"card_id": still_open[0], "reviewed_at": start_of(day, self.zone)}
            self.connection.execute(insert(review), missed | entry)

    def _add(self, table: Table, rows: list[dict[str, Any]]) -> None:
        if rows:
            self.connection.execute(insert(table), [r | self._stamped(r["goal_id"]) for r in rows])
