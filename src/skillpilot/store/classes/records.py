"""Reads what a whole class has done in its course, in a fixed number of queries.

Nothing about a goal outside the course leaves this module, not even a date (rule 34).
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta, tzinfo
from functools import cached_property
from itertools import compress
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    FromClause,
    String,
    Table,
    and_,
    case,
    cast,
    exists,
    func,
    or_,
    select,
)

from skillpilot.curriculum.catalogue import Catalogue
from skillpilot.curriculum.model import CardPlace
from skillpilot.learning.classes.missed_exercises import Misses
from skillpilot.learning.classes.records import CardMark, ExamResult, PupilRecord, UnmarkedExam
from skillpilot.learning.course.visibility import Course
from skillpilot.learning.exams.holds import opening_days
from skillpilot.learning.state import Purpose, Rating
from skillpilot.learning.zones import zone_of
from skillpilot.store.class_tables import assignment, exam_terms, membership, recovery
from skillpilot.store.classes.missed_exercises import misses_of
from skillpilot.store.json_columns import answers_from_json
from skillpilot.store.progress.hand_ins import attempt_columns
from skillpilot.store.progress.masteries import IS_CHECKED, instant_of
from skillpilot.store.progress.rows import SEPARATOR, split
from skillpilot.store.progress.state import MAX_ATTEMPTS_LOADED
from skillpilot.store.tables import (
    attempt,
    card,
    enrollment,
    exercise_try,
    hand_in,
    learner,
    mastery,
    review,
)

_PUPIL = membership.c
_HAS_TRIES = exists().where(exercise_try.c.learner_key == _PUPIL.learner_key).label("has_tries")
_SEAT = membership.alias()
"""A pupil's seat in any class."""
_IS_HELD = and_(_SEAT.c.class_key == exam_terms.c.class_key, exam_terms.c.held_until.is_not(None))
_HAS_HOLDS = exists().where(_SEAT.c.learner_key == _PUPIL.learner_key, _IS_HELD).label("has_holds")
_IS_UNMARKED = and_(hand_in.c.learner_key == _PUPIL.learner_key, hand_in.c.is_waiting)
_HAS_UNMARKED = exists().where(_IS_UNMARKED).label("has_unmarked")
_PASSED = "passed"


@dataclass(frozen=True)
class ClassRecords:
    connection: Connection
    catalogue: Catalogue
    course: Course
    class_key: int
    zone: tzinfo
    now: datetime
    pupil_id: str | None = None
    """Given one, it reads no other pupil."""

    def load(self) -> list[PupilRecord]:
        records, zones = self._pupils()
        self._read_masteries(records, zones)
        self._read_attempts(records)
        self._read_exams(records)
        if any(each.has_holds for each in records.values()):
            self._read_holds(records, zones)
        self._read_cards(records)
        self._read_reviews(records)
        if any(each.has_tries for each in records.values()):
            self._read_tries(records)
        return list(records.values())

    def misses(self) -> list[Misses]:
        found = misses_of(self.connection, self.class_key)
        return [each for place, each in found if self._here(place, [each.goal_id])]

    def unmarked_exams(self) -> list[UnmarkedExam]:
        """Those with a receipt, the latest first."""
        own = hand_in.c
        rows = self.connection.execute(
            select(own.landscape_id, own.was_unique, _PUPIL.pupil_id, own.goal_id)
            .add_columns(own.attempt_id, own.handed_in_at, own.is_sealed)
            .join_from(hand_in, membership, _IS_UNMARKED)
            .where(_PUPIL.class_key == self.class_key, ~own.is_on_paper, ~own.imported)
            .order_by(own.key.desc())
        )
        found = (((landscape, unique), UnmarkedExam(*rest)) for landscape, unique, *rest in rows)
        return [each for place, each in found if self._here(place, [each.goal_id])]

    def _pupils(self) -> tuple[dict[int, PupilRecord], dict[str, tzinfo]]:
        """The records by learner, and the time zones by pupil id."""
        is_enrolled = and_(
            enrollment.c.learner_key == _PUPIL.learner_key,
            enrollment.c.curriculum_id == self.course.curriculum.id,
        )
        recovered = select(recovery.c.recovered_on).filter_by(
            learner_key=_PUPIL.learner_key, curriculum_id=self.course.curriculum.id
        )
        rows = self.connection.execute(
            select(_PUPIL.learner_key, _PUPIL.pupil_id, _PUPIL.nickname, _PUPIL.joined_at)
            .add_columns(enrollment.c.answers, enrollment.c.scope, learner.c.zone)
            .add_columns(recovered.scalar_subquery(), _PUPIL.knows_of_exercises)
            .add_columns(_HAS_TRIES, _HAS_HOLDS, _HAS_UNMARKED)
            .select_from(membership.join(learner).outerjoin(enrollment, is_enrolled))
            .where(self._is_of_a_pupil(membership), _PUPIL.class_key == self.class_key)
        )
        records, zones = {}, {}
        for key, id_, nickname, at, answers, scope, stored_zone, day, is_told, *has in rows:
            zones[id_] = zone = zone_of(stored_zone, self.zone, self.now)
            joined_on, today = (each.astimezone(zone).date() for each in (at, self.now))
            own = answers_from_json(answers), tuple(scope or ()), today
            records[key] = PupilRecord(
                id_,
                nickname,
                joined_on,
                *own,
                recovered_on=day,
                is_told=is_told,
                has_tries=has[0],
                has_holds=has[1],
                has_unmarked=has[2],
            )
        return records, zones

    def _read_masteries(self, records: dict[int, PupilRecord], zones: dict[str, tzinfo]) -> None:
        columns, oldest = mastery.c, select(func.min(assignment.c.set_on))
        for record, place, earned, assumed, imported, checked, first_set_on in self._grouped(
            records,
            mastery,
            _joined(~columns.imported, columns.goal_id, columns.mastered_at),
            _joined(~columns.imported & columns.assumed_by.is_not(None), columns.goal_id),
            _joined(columns.imported, columns.goal_id),
            _joined(IS_CHECKED, columns.goal_id),
            oldest.where(assignment.c.class_key == self.class_key).scalar_subquery(),
        ):
            ids, times = _columns(earned, 2)
            here = self._here(place, ids)
            record.note_masteries(
                here, self._here(place, split(assumed)), self._here(place, split(imported))
            )
            if record.is_told:
                record.checked |= self._here(place, split(checked))
            if here:
                record.note_activity(self._day(instant_of(_latest(times, ids, here))))
            # The times are text in some zone, which is less than two days from the pupil's.
            since = (first_set_on - timedelta(days=2) if first_set_on else date.max).isoformat()
            record.shown_on |= {
                id_: instant_of(at).astimezone(zones[record.pupil_id]).date()
                for id_, at in zip(ids, times, strict=True)
                if at >= since and id_ in here and id_ not in record.assumed
            }

    def _read_attempts(self, records: dict[int, PupilRecord]) -> None:
        columns = attempt.c
        is_own, is_placing = ~columns.imported, columns.purpose == Purpose.PLACEMENT
        verdict = case((columns.passed, _PASSED), else_="failed")
        placed: list[tuple[int, PupilRecord, str, str, str]] = []
        for record, place, made, failed, placing in self._grouped(
            records,
            attempt,
            _joined(is_own, columns.goal_id, columns.day),
            _joined(is_own & ~is_placing & ~columns.passed, columns.goal_id, columns.day),
            _joined(is_own & is_placing, columns.key, columns.goal_id, columns.day, verdict),
        ):
            ids, days = _columns(made, 2)
            if here := self._here(place, ids):
                record.note_activity(date.fromisoformat(_latest(days, ids, here)))
            for id_, day in zip(*_columns(failed, 2), strict=True):
                if id_ in here:
                    record.note_miss(id_, date.fromisoformat(day))
            for key, id_, day, result in zip(*_columns(placing, 4), strict=True):
                if id_ in here:
                    placed.append((int(key), record, id_, day, result))
        for _, record, id_, day, result in sorted(placed):
            self._note_placing(record, id_, date.fromisoformat(day), passed=result == _PASSED)

    def _note_placing(self, record: PupilRecord, id_: str, day: date, *, passed: bool) -> None:
        if self.course.is_topic(id_):
            record.note_placement(id_, self.course.goals_in(id_), day)
        else:
            record.note_check(id_, day, passed=passed)

    def _read_exams(self, records: dict[int, PupilRecord]) -> None:
        columns = attempt.c
        age = func.row_number().over(partition_by=columns.learner_key, order_by=columns.key.desc())
        exams = (
            select(columns.learner_key, columns.landscape_id, columns.was_unique, age.label("age"))
            .add_columns(*attempt_columns(ExamResult._fields))
            .where(self._is_of_a_pupil(attempt), columns.max_points.is_not(None))
            .subquery()
        )
        latest = select(exams).where(exams.c.age <= MAX_ATTEMPTS_LOADED)
        for key, landscape, unique, _, *rest in self.connection.execute(
            latest.order_by(exams.c.age.desc())
        ):
            result = ExamResult(*rest)
            if key in records and self._here((landscape, unique), [result.goal_id]):
                records[key].exams.append(result)

    def _read_holds(self, records: dict[int, PupilRecord], zones: dict[str, tzinfo]) -> None:
        terms = exam_terms.c
        query = (
            select(_SEAT.c.learner_key, terms.landscape_id, terms.was_unique)
            .add_columns(terms.goal_id, terms.held_until)
            .join_from(_SEAT, exam_terms, _IS_HELD)
            .where(self._is_of_a_pupil(_SEAT))
        )
        holds = defaultdict(list)
        for key, landscape, unique, id_, until in self.connection.execute(query):
            if key in records and self._here((landscape, unique), [id_]):
                holds[key].append((id_, until))
        for key, own in holds.items():
            zone = zones[records[key].pupil_id]
            records[key].openings = opening_days(own, zone, self.now.astimezone(zone).date())

    def _read_cards(self, records: dict[int, PupilRecord]) -> None:
        columns = card.c
        is_verified = columns.verified_at.is_not(None)
        for record, place, id_, last, *by_kind in self._grouped(
            records,
            card,
            func.max(case((~columns.imported, columns.reviewed_at))),
            _joined(~is_verified, columns.card_id),
            _joined(is_verified & ~columns.imported, columns.card_id),
            _joined(is_verified & columns.imported, columns.card_id),
            also_by=[columns.goal_id],
        ):
            kinds = zip((CardMark.BEGUN, CardMark.KNOWN, CardMark.IMPORTED), by_kind, strict=True)
            stored = {card_id: kind for kind, joined in kinds for card_id in split(joined)}
            decks: dict[str, dict[str, CardMark]] = (
                {id_: stored} if self._here(place, [id_]) else {}
            )
            for was, (goal_id, card_id) in self._moved(place[0], id_, stored).items():
                decks.setdefault(goal_id, {})[card_id] = stored[was]
            for goal_id, cards in decks.items():
                record.note_cards(self.course.curriculum.goals[goal_id], cards)
            if decks and last:
                record.note_activity(self._day(last))

    def _read_reviews(self, records: dict[int, PupilRecord]) -> None:
        """Only the log has each day's misses, and the practice of cards that were imported."""
        columns = review.c
        is_miss = columns.verified & (columns.rating == Rating.AGAIN)
        importers = select(card.c.learner_key).where(self._is_of_a_pupil(card), card.c.imported)
        is_needed = or_(is_miss, columns.learner_key.in_(importers))
        group = (columns.learner_key, columns.landscape_id, columns.goal_id)
        misses = _joined(is_miss, columns.card_id, columns.reviewed_at)
        rows = select(*group, func.max(columns.reviewed_at), misses).group_by(*group)
        for key, landscape, id_, last, missed in self.connection.execute(
            rows.where(self._is_of_a_pupil(review), ~columns.imported, is_needed)
        ).all():
            if not (record := records.get(key)):
                continue
            # The log does not say whether an id was unique. The card's own row has settled that.
            if is_here := record.has_begun(id_) and self._here((landscape, True), [id_]):
                record.note_activity(self._day(last))
            card_ids, times = _columns(missed, 2)
            moved = self._moved(landscape, id_, card_ids)
            for was, at in zip(card_ids, times, strict=True):
                if is_here or was in moved:
                    goal_id, card_id = moved.get(was, (id_, was))
                    record.note_card_miss(goal_id, card_id, self._day(instant_of(at)))

    def _moved(self, landscape_id: str, goal_id: str, ids: Iterable[str]) -> dict[str, CardPlace]:
        moved = self.course.curriculum.moved_cards.out_of(landscape_id, goal_id, ids)
        return {id_: place for id_, place in moved.items() if place.goal_id in self._shown}

    def _read_tries(self, records: dict[int, PupilRecord]) -> None:
        columns = exercise_try.c
        for record, place, made, flagged in self._grouped(
            {key: each for key, each in records.items() if each.is_told},
            exercise_try,
            _joined(~columns.imported, columns.goal_id, columns.day),
            _joined(columns.is_flagged.is_(True), columns.goal_id, columns.exercise_id),
        ):
            ids, days = _columns(made, 2)
            if here := self._here(place, ids):
                record.note_activity(date.fromisoformat(_latest(days, ids, here)))
            for id_, exercise_id in zip(*_columns(flagged, 2), strict=True):
                if self._here(place, [id_]):
                    record.flagged.setdefault(id_, set()).add(exercise_id)

    def _grouped(
        self,
        records: dict[int, PupilRecord],
        table: Table,
        *aggregates: ColumnElement[Any],
        also_by: Sequence[ColumnElement[Any]] = (),
    ) -> Iterable[tuple[Any, ...]]:
        """Fetches one row for each pupil and landscape, which is far quicker than one per goal."""
        group = (table.c.learner_key, table.c.landscape_id, table.c.was_unique, *also_by)
        rows = select(*group, *aggregates).where(self._is_of_a_pupil(table)).group_by(*group)
        for key, landscape, unique, *rest in self.connection.execute(rows).all():
            if key in records:
                yield (records[key], (landscape, unique), *rest)

    def _is_of_a_pupil(self, table: FromClause) -> ColumnElement[bool]:
        named = {"pupil_id": self.pupil_id} if self.pupil_id else {}
        pupils = select(_PUPIL.learner_key).filter_by(class_key=self.class_key, **named)
        return table.c.learner_key.in_(pupils.correlate(None))

    def _here(self, place: tuple[str, bool], ids: Iterable[str]) -> set[str]:
        """Keeps the ids whose stored rows are about goals or topics of the course (rule 6)."""
        (landscape_id, was_unique), goals = place, self.course.curriculum.goals
        here = self._shown.intersection(ids)
        for id_ in here.difference(self.course.curriculum.ids_by_landscape.get(landscape_id, {})):
            if self.catalogue.home_of(landscape_id, id_, was_unique) != goals[id_].landscape_id:
                here.remove(id_)
        return here

    @cached_property
    def _shown(self) -> set[str]:
        return {*self.course.atomic, *self.course.tree.children}

    def _day(self, moment: datetime) -> date:
        return moment.astimezone(self.zone).date()


def _joined(condition: ColumnElement[bool], *columns: ColumnElement[Any]) -> ColumnElement[str]:
    first, *rest = (cast(each, String) for each in columns)
    text: ColumnElement[str] = first
    for each in rest:
        text = text + SEPARATOR + each
    return func.aggregate_strings(case((condition, text)), SEPARATOR)


def _columns(joined: str | None, count: int) -> list[list[str]]:
    values = split(joined)
    return [values[first::count] for first in range(count)]


def _latest(times: list[str], ids: list[str], here: set[str]) -> str:
    return max(compress(times, map(here.__contains__, ids)))
