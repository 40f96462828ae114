"""The mastery table: what is mastered, how, and when it comes back."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import asdict, fields
from datetime import UTC, date, datetime, time
from heapq import nlargest
from itertools import chain, starmap
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    String,
    bindparam,
    cast,
    delete,
    desc,
    func,
    insert,
    select,
    update,
)

from skillpilot.learning.events import Assumed, Mastered
from skillpilot.learning.lessons.reviews import first_schedule
from skillpilot.learning.state import FIRST_INTERVAL, RECENT_MASTERIES, GoalSchedule
from skillpilot.store.progress.rows import LEARNER, SEPARATOR, Rows, split
from skillpilot.store.tables import card, mastery

_DATE_LENGTH = len("2000-01-01")
_M = mastery.c
_IS_SHOWN = _M.assumed_by.is_(None)
_IS_TIMED = (_M.mastered_at >= bindparam("lately")) & _IS_SHOWN & ~_M.imported
IS_CHECKED = _M.checked_at.is_not(None) & ~_M.imported


def _joined(condition: ColumnElement[bool], value: ColumnElement[str] = _M.goal_id) -> Any:
    return func.aggregate_strings(value, SEPARATOR).filter(condition)


# One string per landscape is several times quicker to fetch than one row per goal.
_BY_LANDSCAPE = (
    select(
        _M.landscape_id,
        _M.was_unique,
        func.aggregate_strings(_M.goal_id, SEPARATOR),
        _joined(~_IS_SHOWN),
        _joined(IS_CHECKED),
        _joined(IS_CHECKED & (_M.checked_at >= bindparam("morning"))),
        _joined(_M.due_on <= bindparam("today"), _M.due_on + _M.goal_id),
        _joined(_M.due_on.is_(None) & _IS_SHOWN & (_M.mastered_at < bindparam("long_ago"))),
        _joined((_M.mastered_at >= bindparam("morning")) & _IS_SHOWN),
        _joined(_IS_TIMED, _M.goal_id + SEPARATOR + cast(_M.mastered_at, String)),
        func.max(_M.mastered_at).filter(~_IS_TIMED),
    )
    .where(_M.learner_key == LEARNER)
    .group_by(_M.landscape_id, _M.was_unique)
)
_IN_LANDSCAPE = (
    _M.learner_key == LEARNER,
    _M.landscape_id == bindparam("landscape"),
    _M.was_unique == bindparam("unique"),
)
_LATEST_FIRST = (
    select(_M.mastered_at, _M.goal_id)
    .where(*_IN_LANDSCAPE, _IS_SHOWN)
    .order_by(desc(_M.mastered_at), desc(_M.goal_id))
)
_LATEST = _LATEST_FIRST.limit(RECENT_MASTERIES)
_THE_ROW = (*_IN_LANDSCAPE, _M.goal_id == bindparam("goal"))
_SCHEDULE = (_M.mastered_at, _M.stability, _M.difficulty, _M.reviewed_on, _M.due_on)
_SCHEDULE_OF = select(*_SCHEDULE).where(*_THE_ROW, _IS_SHOWN)
_PLACES = select(_M.landscape_id, _M.was_unique).where(
    _M.learner_key == LEARNER, _M.goal_id == bindparam("goal")
)
_RESCHEDULE = (
    update(mastery)
    .where(*_THE_ROW)
    .values({each.name: bindparam(f"new_{each.name}") for each in fields(GoalSchedule)})
)
_CHECK = update(mastery).where(*_THE_ROW).values(checked_at=bindparam("at"), imported=False)
_ROW = (_M.landscape_id, _M.goal_id, _M.was_unique)
_EARNED = (
    select(*_ROW, _M.mastered_at, _M.imported, _M.assumed_by)
    .where(_M.learner_key == LEARNER)
    .order_by(desc(_M.mastered_at))
)
_ASSUMED = select(_M.goal_id).where(_M.learner_key == LEARNER, ~_IS_SHOWN).correlate(None)
_VERIFIED = (
    select(*(card.c[each.name] for each in _ROW), card.c.card_id)
    .add_columns(card.c.verified_at, card.c.imported)
    .where(card.c.learner_key == LEARNER, card.c.verified_at.is_not(None))
    .order_by(card.c.verified_at)
)


class Earned(NamedTuple):
    at: datetime
    imported: bool
    assumed_by: str | None = None


class Masteries(Rows):
    def load(self, today: date, since: date) -> dict[str, Any]:
        """The fields of a learner's state that come from this table."""
        times = {
            "today": today.isoformat(),
            "morning": datetime.combine(today, time(), self.zone),
            "lately": datetime.combine(since, time(), self.zone),
            "long_ago": datetime.combine(today - FIRST_INTERVAL, time.max, self.zone),
        }
        mastered: list[str] = []
        assumed: list[str] = []
        checked: list[str] = []
        checked_today: list[str] = []
        shown_today: list[str] = []
        shown_at: dict[str, datetime] = {}
        due: dict[str, date | None] = {}
        latest: list[tuple[datetime, str, bool]] = []
        for landscape, unique, ids, *lists, last in self._fetch(_BY_LANDSCAPE, **times):
            unshown, proved, proved_today, dated, undated, todays, timed = lists
            mastered += (here := self._here(landscape, unique, ids))
            if here:
                latest += [(last, landscape, unique)] if last else []
                assumed += self._here(landscape, unique, unshown)
                checked += self._here(landscape, unique, proved)
                checked_today += self._here(landscape, unique, proved_today)
                shown_today += self._here(landscape, unique, todays)
                shown_at |= self._timed(landscape, unique, timed)
                due |= dict.fromkeys(self._here(landscape, unique, undated))
                due |= self._dated(landscape, unique, dated)
        return {
            "mastered": frozenset(mastered),
            "assumed": frozenset(assumed),
            "checked": frozenset(checked),
            "checked_today": frozenset(checked_today),
            "due": due,
            "recent": self._recent(shown_at, sorted(latest, reverse=True)),
            "shown_today": frozenset(shown_today),
            "shown_at": shown_at,
        }

    def schedules(self, goal_ids: Collection[str]) -> dict[str, GoalSchedule]:
        """Returns the schedules of those goals that were shown, and not assumed.

        A goal without a stored schedule gets the first one, counted from the day of its mastery.
        """
        found = ((id_, next(self._schedules_of(id_), None)) for id_ in goal_ids)
        return {id_: schedule for id_, schedule in found if schedule}

    def earned(self, goal_id: str | None = None) -> dict[str, Earned]:
        """When each goal was first mastered or, without a mastery, its last card was verified.

        Given a goal, it leaves out the others, except for the assumed ones.
        """
        mastered = _EARNED
        if goal_id:
            mastered = mastered.where((_M.goal_id == goal_id) | _M.goal_id.in_(_ASSUMED))
        goal = self.curriculum.goals.get(goal_id or "")
        cards = self._placed([] if goal and not goal.cards else self._run(_VERIFIED).all())
        return {id_: Earned(r[-2], r[-1]) for id_, _, r in cards if goal_id in (None, id_)} | {
            id_: Earned(*rest)
            for landscape, id_, unique, *rest in self._run(mastered).all()
            if self.counts_here(landscape, id_, unique)
        }

    def add(self, event: Mastered) -> None:
        values = self._stamped(event.goal_id) | _columns(event.schedule)
        self.connection.execute(insert(mastery), values | {"mastered_at": event.at})

    def check(self, goal_id: str, at: datetime | None) -> None:
        """An imported mastery is this server's own from then on. With None it is not checked."""
        for key in self._keys_of(goal_id):
            self._run(_CHECK, **key, at=at)

    def assume(self, event: Assumed, now: datetime) -> None:
        shared = {"mastered_at": now, "assumed_by": event.source}
        self.connection.execute(
            insert(mastery), [self._stamped(i) | shared for i in event.goal_ids]
        )

    def remove(self, goal_ids: Collection[str]) -> None:
        ids = set(goal_ids)
        rows = self._run(select(*_ROW).where(_M.learner_key == LEARNER)).all()
        if keys := [
            self._key(id_, landscape, unique)
            for landscape, id_, unique in rows
            if id_ in ids and self.counts_here(landscape, id_, unique)
        ]:
            self.connection.execute(delete(mastery).where(*_THE_ROW), keys)

    def reschedule(self, goal_id: str, schedule: GoalSchedule) -> None:
        values = {f"new_{name}": value for name, value in _columns(schedule).items()}
        for key in self._keys_of(goal_id):
            self._run(_RESCHEDULE, **key, **values)

    def _schedules_of(self, goal_id: str) -> Iterator[GoalSchedule]:
        """Tries the goal's present landscape first, which spares a pass over all masteries."""
        home = self.curriculum.goals[goal_id].landscape_id
        today = self._key(goal_id, home, self.catalogue.is_unique(goal_id))
        for key in chain([today], self._keys_of(goal_id)):
            yield from starmap(self._schedule, self._run(_SCHEDULE_OF, **key).all())

    def _keys_of(self, goal_id: str) -> Iterator[dict[str, Any]]:
        """The keys of the goal's rows, including those written while it was in another file."""
        for landscape, unique in self._run(_PLACES, goal=goal_id).all():
            if self.counts_here(landscape, goal_id, unique):
                yield self._key(goal_id, landscape, unique)

    def _key(self, goal_id: str, landscape_id: str, was_unique: bool) -> dict[str, Any]:
        place = {"landscape": landscape_id, "unique": was_unique}
        return place | {"learner": self.learner_key, "goal": goal_id}

    def _here(self, landscape_id: str, was_unique: bool, joined: str | None) -> list[str]:
        ids = split(joined)
        try:
            return list(map(self.curriculum.ids_by_landscape[landscape_id].__getitem__, ids))
        except KeyError:
            # Some of these are another curriculum's goals, or have left their file.
            here = self.curriculum.goals.keys() & ids
            return [id_ for id_ in here if self.counts_here(landscape_id, id_, was_unique)]

    def _dated(self, landscape_id: str, was_unique: bool, joined: str | None) -> dict[str, date]:
        days = {each[_DATE_LENGTH:]: each[:_DATE_LENGTH] for each in split(joined)}
        here = self._here(landscape_id, was_unique, SEPARATOR.join(days))
        return {id_: date.fromisoformat(days[id_]) for id_ in here}

    def _timed(self, landscape: str, was_unique: bool, joined: str | None) -> dict[str, datetime]:
        values = split(joined)
        times = dict(zip(values[::2], values[1::2], strict=True))
        here = self._here(landscape, was_unique, SEPARATOR.join(times))
        return {id_: instant_of(times[id_]) for id_ in here}

    def _recent(
        self, timed: dict[str, datetime], latest: Iterable[tuple[datetime, str, bool]]
    ) -> tuple[tuple[datetime, str], ...]:
        """Looks only into the landscapes whose last other mastery is late enough to matter."""
        recent = nlargest(RECENT_MASTERIES, zip(timed.values(), timed, strict=True))
        for last, landscape, unique in latest:
            place = {"landscape": landscape, "unique": unique}
            if len(recent) < RECENT_MASTERIES or last >= recent[-1][0]:
                found = self._run(_LATEST, **place).all()
                if not all(self.counts_here(landscape, id_, unique) for _, id_ in found):
                    found = self._run(_LATEST_FIRST, **place).all()  # Some have left the files.
                here = ((at, id_) for at, id_ in found if self.counts_here(landscape, id_, unique))
                recent = nlargest(RECENT_MASTERIES, {*recent, *here})
        return tuple(recent)

    def _schedule(
        self, mastered_at: datetime, stability: float, difficulty: float, reviewed_on: str, due: str
    ) -> GoalSchedule:
        if not due:
            return first_schedule(mastered_at.astimezone(self.zone).date())
        return GoalSchedule(stability, difficulty, *map(date.fromisoformat, (reviewed_on, due)))


def instant_of(text: str) -> datetime:
    """SQLite keeps UTC and does not say so."""
    moment = datetime.fromisoformat(text)
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _columns(schedule: GoalSchedule | None) -> dict[str, Any]:
    values = asdict(schedule) if schedule else {}
    return {name: v.isoformat() if isinstance(v, date) else v for name, v in values.items()}
