"""Loads a learner's state in one curriculum, and writes what happens to it."""

from dataclasses import asdict, fields, replace
from datetime import date, datetime
from typing import Any, assert_never

from sqlalchemy import (
    Table,
    and_,
    bindparam,
    delete,
    exists,
    func,
    insert,
    or_,
    select,
    update,
)

from skillpilot.learning import events
from skillpilot.learning.state import (
    REMEMBERED,
    SHOWN_OVERDUE,
    WEEK,
    Assignment,
    Attempt,
    CardState,
    FirstSitting,
    LastRating,
    LearnerState,
    Purpose,
    Schedule,
)
from skillpilot.store.class_tables import assignment, membership, school_class
from skillpilot.store.database import Database
from skillpilot.store.json_columns import (
    DEADLINES,
    DETOUR,
    LAST_RATING,
    REVIEWS,
    answer_as_json,
    answers_from_json,
)
from skillpilot.store.progress.hand_ins import HAS_HAND_INS_OR_TERMS, HandInStore, attempt_columns
from skillpilot.store.progress.masteries import Masteries
from skillpilot.store.progress.rows import LEARNER, Rows
from skillpilot.store.progress.tries import TryStore
from skillpilot.store.tables import (
    agenda,
    attempt,
    card,
    enrollment,
    exercise_try,
    learner,
    mastery,
    note,
    review,
    sitting,
)

MAX_ATTEMPTS_LOADED = 5000
"""Years of lessons leave fewer. An import may bring any number, and the export keeps all."""
_ENROLLED = and_(
    enrollment.c.learner_key == LEARNER, enrollment.c.curriculum_id == bindparam("curriculum")
)

_HAS_CARDS = exists().where(card.c.learner_key == LEARNER).label("has_cards")
_HAS_ATTEMPTS = exists().where(attempt.c.learner_key == LEARNER).label("has_attempts")
_HAS_SITTINGS = exists().where(sitting.c.learner_key == LEARNER).label("has_sittings")
_HAS_NOTES = exists().where(note.c.learner_key == LEARNER).label("has_notes")
_HAS_TRIES = exists().where(exercise_try.c.learner_key == LEARNER).label("has_tries")
_PLANNED = and_(agenda.c.learner_key == LEARNER, agenda.c.curriculum_id == bindparam("curriculum"))
_ASSIGNED = (
    select(
        assignment.c.goal_ids,
        assignment.c.due_on,
        assignment.c.set_on,
        school_class.c.class_id,
        assignment.c.needs_checks,
        membership.c.joined_at,
        membership.c.knows_of_exercises,
    )
    .select_from(membership.join(school_class).join(assignment))
    .where(
        membership.c.learner_key == LEARNER,
        school_class.c.curriculum_id == bindparam("curriculum"),
        assignment.c.due_on >= bindparam("still_shown"),
    )
)
_ASSIGNMENTS = _ASSIGNED.order_by(assignment.c.key)
_SETUP = (
    select(
        enrollment.c.active_goal_id,
        enrollment.c.answers,
        enrollment.c.scope,
        learner.c.last_rating,
        agenda.c.detour,
        agenda.c.deadlines,
        agenda.c.reviews,
        _HAS_CARDS,
        _HAS_ATTEMPTS,
        _HAS_SITTINGS,
        _HAS_NOTES,
        _HAS_TRIES,
        HAS_HAND_INS_OR_TERMS,
        _ASSIGNED.exists().label("has_assignments"),
    )
    .select_from(learner.outerjoin(enrollment, _ENROLLED).outerjoin(agenda, _PLANNED))
    .where(learner.c.key == LEARNER)
)
_ATTEMPTS = (
    select(
        attempt.c.landscape_id,
        attempt.c.was_unique,
        *attempt_columns(f.name for f in fields(Attempt)),
    )
    .where(
        attempt.c.learner_key == LEARNER,
        or_(
            ~attempt.c.passed,
            attempt.c.max_points.is_not(None),
            attempt.c.day > bindparam("a_week_ago"),
            attempt.c.goal_id.in_(
                select(attempt.c.goal_id)
                .where(attempt.c.learner_key == LEARNER, ~attempt.c.passed)
                .correlate(None)
            ),
            attempt.c.key.in_(
                select(func.max(attempt.c.key))
                .where(attempt.c.learner_key == LEARNER)
                .group_by(attempt.c.landscape_id)
                .correlate(None)
            ),
        ),
    )
    .order_by(attempt.c.key.desc())
    .limit(MAX_ATTEMPTS_LOADED)
)
_DECK = (card.c.landscape_id, card.c.goal_id, card.c.was_unique)
_DECKS = select(*_DECK).where(card.c.learner_key == LEARNER).distinct()
_CARDS = (
    select(*_DECK, card.c.card_id, card.c.verified_at, card.c.blocked_until)
    .add_columns(card.c.first_reviewed_at, *(card.c[each.name] for each in fields(Schedule)))
    .where(card.c.learner_key == LEARNER, card.c.landscape_id.in_(bindparam("landscapes")))
    .order_by(card.c.reviewed_at)
)
_CHANGES = {enrollment: update(enrollment).where(_ENROLLED), agenda: update(agenda).where(_PLANNED)}


class StateStore(Rows):
    @property
    def masteries(self) -> Masteries:
        return Masteries(**vars(self))

    @property
    def tries(self) -> TryStore:
        return TryStore(**vars(self))

    @property
    def hand_ins(self) -> HandInStore:
        return HandInStore(**vars(self))

    def load(self, today: date) -> LearnerState | None:
        """None if the learner's row is gone."""
        parameters = {"curriculum": self.curriculum.id, "still_shown": today - SHOWN_OVERDUE}
        row = self._run(_SETUP, **parameters).first()
        if row is None:
            return None
        goal_id, answers, scope, last_rating, detour, deadlines, reviews, *has = row
        has_cards, has_attempts, has_sittings, has_notes, has_tries, has_exams, has_assignments = (
            has
        )
        assignments = self._assignments(parameters) if has_assignments else ()
        since = min([today - REMEMBERED, *(each.set_on for each in assignments)])
        return LearnerState(
            answers=answers_from_json(answers),
            scope=tuple(scope or ()),
            active_goal_id=goal_id,
            cards=self._cards() if has_cards else {},
            last_rating=LAST_RATING.validate_json(last_rating) if last_rating else None,
            detour=DETOUR.validate_json(detour) if detour else None,
            deadlines=DEADLINES.validate_json(deadlines) if deadlines else (),
            assignments=assignments,
            attempts=self._attempts(today) if has_attempts else (),
            sittings=self._sittings() if has_sittings else {},
            reviews=REVIEWS.validate_json(reviews) if reviews else None,
            notes={row.goal_id: row.text for row in self._own(select(note))} if has_notes else {},
            **self.masteries.load(today, since),
            **(self.tries.load() if has_tries else {}),
            **(self.hand_ins.load() if has_exams else {}),
        )

    def write(self, event: events.Event, now: datetime) -> None:
        match event:
            case events.Answered(answers):
                self._enrol(answers=[answer_as_json(answer) for answer in answers])
            case events.ScopeSet(goal_ids):
                self._enrol(scope=list(goal_ids))
            case events.Activated(goal_id):
                self._enrol(active_goal_id=goal_id)
            case events.DetourSet(detour):
                self._put(agenda, {}, detour=detour and DETOUR.dump_json(detour).decode())
            case events.DeadlinesSet(deadlines):
                self._put(agenda, {}, deadlines=DEADLINES.dump_json(deadlines).decode())
            case events.ReviewsListed(reviews):
                self._put(agenda, {}, reviews=REVIEWS.dump_json(reviews).decode())
            case events.Noted(goal_id, text):
                self._take_note(goal_id, text)
            case events.Attempted(made):
                self.connection.execute(insert(attempt), asdict(made) | self._stamped(made.goal_id))
            case events.SittingSet(goal_id, first):
                self._remove(sitting, goal_id=goal_id)
                self.connection.execute(insert(sitting), asdict(first) | self._stamped(goal_id))
            case events.HandedIn():
                self.hand_ins.add(event)
            case events.HandInClosed(goal_id):
                self.hand_ins.close(goal_id)
            case events.Mastered():
                self.masteries.add(event)
            case events.Checked(goal_id, at):
                self.masteries.check(goal_id, at)
            case events.Tried():
                self.tries.save(event)
            case events.MissesForgotten(goal_ids, is_wished):
                self.tries.forget_misses(goal_ids, at_once=is_wished)
            case events.Assumed():
                self.masteries.assume(event, now)
            case events.AssumptionsDropped(goal_ids):
                self.masteries.remove(goal_ids)
            case events.GoalReviewed(goal_id, schedule):
                self.masteries.reschedule(goal_id, schedule)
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

    def put_aside(self, *, is_aside: bool) -> None:
        self._put(agenda, {}, is_put_aside=is_aside)

    def _take_note(self, goal_id: str, text: str | None) -> None:
        if self._remove(note, goal_id=goal_id):
            Database.purge_on_commit(self.connection)
        if text:
            self.connection.execute(insert(note), self._stamped(goal_id) | {"text": text})

    def _assignments(self, parameters: dict[str, Any]) -> tuple[Assignment, ...]:
        return tuple(
            Assignment(tuple(ids), *rest).for_pupil(
                at.astimezone(self.zone).date(), is_told=is_told
            )
            for ids, *rest, at, is_told in self._run(_ASSIGNMENTS, **parameters)
        )

    def _attempts(self, today: date) -> tuple[Attempt, ...]:
        rows = self._fetch(_ATTEMPTS, a_week_ago=today - WEEK)
        return tuple(
            Attempt(goal_id, day, Purpose(purpose), *result)
            for landscape_id, was_unique, goal_id, day, purpose, *result in reversed(rows)
            if self.counts_here(landscape_id, goal_id, was_unique)
        )

    def _sittings(self) -> dict[str, FirstSitting]:
        rows = self._own(select(sitting))
        return {
            row.goal_id: FirstSitting(row.ends_at, row.awaits_chat_until, row.opened_at)
            for row in rows
        }

    def _cards(self) -> dict[str, dict[str, CardState]]:
        """Of two rows for a card that has changed its goal or file, the later review wins."""
        cards: dict[str, dict[str, CardState]] = {}
        landscapes = set(self.curriculum.landscapes)
        landscapes.update(deck[0] for deck in self._fetch(_DECKS) if self.counts_here(*deck))
        rows = self._run(_CARDS, landscapes=list(landscapes)).all()
        for goal_id, card_id, row in self._placed(rows):
            verified, blocked, first, *schedule = row[4:]
            state = CardState(Schedule(*schedule), verified, blocked, first)
            cards.setdefault(goal_id, {})[card_id] = state
        return cards

    def _enrol(self, **changes: Any) -> None:
        self._put(enrollment, {"answers": [], "scope": []}, **changes)

    def _put(self, table: Table, if_new: dict[str, Any], **changes: Any) -> None:
        if not self._run(_CHANGES[table], curriculum=self.curriculum.id, **changes).rowcount:
            key = {"learner_key": self.learner_key, "curriculum_id": self.curriculum.id}
            self.connection.execute(insert(table), key | if_new | changes)

    def _undo(self, goal_id: str) -> None:
        self._remove(mastery, goal_id=goal_id)
        unverified = {"verified_at": None, "imported": False}
        if rows := self._remove_cards(goal_id):
            self.connection.execute(insert(card), [row._asdict() | unverified for row in rows])

    def _review(self, event: events.CardReviewed, now: datetime) -> None:
        goal_id, state, named = event.goal_id, event.card, {"card_id": event.card_id}
        earlier = self._remove_cards(goal_id, event.card_id)
        is_pass = event.is_tested and state.blocked_until is None
        verification = {
            "verified_at": state.verified_at,
            "blocked_until": state.blocked_until,
            # Only a pass with the coach ends the mark: practice and misses confirm nothing.
            "imported": not is_pass and any(row.imported for row in earlier),
        }
        times = asdict(state.schedule) | {"first_reviewed_at": state.first_reviewed_at}
        values = self._stamped(goal_id) | named | times | verification
        self.connection.execute(insert(card), values)
        entry = {"rating": event.rating, "verified": event.is_tested, "reviewed_at": now}
        self.connection.execute(insert(review), self._address(goal_id) | named | entry)

    def _note(self, last: LastRating) -> None:
        mine = update(learner).filter_by(key=self.learner_key)
        self.connection.execute(mine.values(last_rating=LAST_RATING.dump_json(last).decode()))

    def _undo_rating(self, last: LastRating) -> None:
        named = {"goal_id": last.goal_id, "card_id": last.card_id}
        rows = self._remove_cards(last.goal_id, last.card_id)
        if last.before:
            latest = max(rows, key=lambda row: row.reviewed_at)
            self.connection.execute(insert(card), latest._asdict() | asdict(last.before))
        entry = select(func.max(review.c.key)).filter_by(
            learner_key=self.learner_key, reviewed_at=last.after.reviewed_at, **named
        )
        self.connection.execute(delete(review).filter_by(key=self.connection.scalar(entry)))
        self._note(replace(last, is_undone=True))
