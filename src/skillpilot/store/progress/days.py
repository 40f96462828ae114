"""What a learner's day covers, across all curricula (rule 35)."""

from datetime import date, datetime

from sqlalchemy import Connection, and_, exists, func, or_, select, union, update

from skillpilot.store.class_tables import membership, school_class
from skillpilot.store.progress.rows import LEARNER
from skillpilot.store.tables import agenda, attempt, card, enrollment, exercise_try, mastery

_BEGUN = union(
    select(enrollment.c.curriculum_id).where(enrollment.c.learner_key == LEARNER),
    select(agenda.c.curriculum_id).where(agenda.c.learner_key == LEARNER),
    select(school_class.c.curriculum_id)
    .join_from(membership, school_class)
    .where(membership.c.learner_key == LEARNER),
).subquery()
_PLANNED = and_(agenda.c.learner_key == LEARNER, agenda.c.curriculum_id == _BEGUN.c.curriculum_id)
_CURRICULA = (
    select(_BEGUN.c.curriculum_id, func.coalesce(agenda.c.is_put_aside, False))
    .select_from(_BEGUN.outerjoin(agenda, _PLANNED))
    .order_by(_BEGUN.c.curriculum_id)
)


def curricula(connection: Connection, key: int) -> dict[str, bool]:
    """The begun ones and those of the learner's classes, and whether each is put aside."""
    return {id_: bool(aside) for id_, aside in connection.execute(_CURRICULA, {"learner": key})}


def take_up(transaction: Connection, key: int, curriculum_id: str) -> None:
    planned = update(agenda).filter_by(learner_key=key, curriculum_id=curriculum_id)
    transaction.execute(planned.values(is_put_aside=False))


def has_worked_since(connection: Connection, key: int, moment: datetime, day: date) -> bool:
    found = (
        exists().where(mastery.c.learner_key == key, mastery.c.mastered_at >= moment),
        exists().where(card.c.learner_key == key, card.c.reviewed_at >= moment),
        exists().where(attempt.c.learner_key == key, attempt.c.day >= day),
        exists().where(exercise_try.c.learner_key == key, exercise_try.c.day >= day),
    )
    return bool(connection.scalar(select(or_(*found))))
