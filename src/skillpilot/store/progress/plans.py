"""The scopes and deadlines that all learners have set in one curriculum."""

from collections.abc import Callable
from dataclasses import replace

from sqlalchemy import Connection, select, update

from skillpilot.learning.plans.deadlines import without_twins
from skillpilot.store.json_columns import DEADLINES
from skillpilot.store.tables import agenda, enrollment

GoalIds = tuple[str, ...]


def rewrite_plans(
    transaction: Connection, curriculum_id: str, follow: Callable[[GoalIds], GoalIds]
) -> None:
    """Those to whom the curriculum is open must be locked."""
    here = {"curriculum_id": curriculum_id}
    scopes = select(enrollment.c.learner_key, enrollment.c.scope).filter_by(**here)
    for key, scope in transaction.execute(scopes).all():
        if (followed := list(follow(tuple(scope)))) != scope:
            own = update(enrollment).filter_by(learner_key=key, **here)
            transaction.execute(own.values(scope=followed))
    plans = select(agenda.c.learner_key, agenda.c.deadlines).filter_by(**here)
    for key, stored in transaction.execute(plans).all():
        before = DEADLINES.validate_json(stored or "[]")
        after = without_twins([replace(each, goal_ids=follow(each.goal_ids)) for each in before])
        if after != before:
            own = update(agenda).filter_by(learner_key=key, **here)
            transaction.execute(own.values(deadlines=DEADLINES.dump_json(after).decode()))
