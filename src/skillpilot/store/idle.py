"""Who was last seen when, and which learners and classes have been idle since a day."""

from collections.abc import Collection
from datetime import date, datetime
from typing import Any

from sqlalchemy import Connection, delete, exists, insert, literal, or_, select, update

from skillpilot.store.class_tables import membership, school_class, teacher
from skillpilot.store.classes.pupil_versions import raise_versions
from skillpilot.store.database import Database
from skillpilot.store.tables import learner, watched_day

_L, _C = learner.c, school_class.c
_IS_UNNOTED = _L.seen_on.is_(None)
"""The learner has written since their last visit was noted, or none has ever been noted."""


def watch(transaction: Connection, day: date) -> None:
    """Raises `IntegrityError` if another instance does so at the same moment."""
    is_known = exists().where(watched_day.c.day == day)
    once = select(literal(day, watched_day.c.day.type)).where(~is_known)
    transaction.execute(insert(watched_day).from_select(["day"], once))


def watched_days(connection: Connection) -> list[date]:
    return list(connection.scalars(select(watched_day.c.day).order_by(watched_day.c.day)))


def forget_days(transaction: Connection) -> None:
    transaction.execute(delete(watched_day))
    noted = update(learner).where(_L.seen_on.is_not(None))
    transaction.execute(noted.values(seen_on=None))


def unnoted_learners(connection: Connection) -> list[int]:
    return list(connection.scalars(select(_L.key).where(_IS_UNNOTED)))


def note(transaction: Connection, learner_keys: Collection[int], day: date) -> None:
    # A class locks its pupils in the same order, so the two cannot deadlock.
    locked = select(_L.key).where(_L.key.in_(learner_keys)).order_by(_L.key)
    keys = transaction.scalars(locked.with_for_update(key_share=True)).all()
    seen = update(learner).where(_L.key.in_(keys))
    transaction.execute(seen.values(seen_on=day))


def idle_learners(connection: Connection, since: date, limit: int) -> list[int]:
    return list(connection.scalars(select(_L.key).where(_L.seen_on < since).limit(limit)))


def lock_if_idle(transaction: Connection, learner_key: int, since: date) -> bool:
    still = update(learner).where(_L.key == learner_key, _L.seen_on < since)
    return bool(transaction.execute(still.values(version=_L.version + 1)).rowcount)


def idle_classes(connection: Connection, since: datetime, limit: int) -> list[int]:
    return list(connection.scalars(select(_C.key).where(*_is_deserted(since)).limit(limit)))


def remove_class_if_idle(transaction: Connection, class_key: int, since: datetime) -> bool:
    still = update(school_class).where(_C.key == class_key, *_is_deserted(since))
    if not transaction.execute(still.values(is_open=False)).rowcount:
        return False
    raise_versions(transaction, [class_key])
    transaction.execute(delete(school_class).filter_by(key=class_key))
    Database.purge_on_commit(transaction)
    return True


def _is_deserted(since: datetime) -> list[Any]:
    """`since` is a local midnight."""
    teacher_came = exists().where(teacher.c.key == _C.teacher_key, teacher.c.last_seen_at >= since)
    pupil_came = exists().where(
        membership.c.class_key == _C.key,
        membership.c.learner_key == _L.key,
        or_(_L.seen_on >= since.date(), _IS_UNNOTED),
    )
    return [_C.last_active_at < since, ~teacher_came, ~pupil_came]
