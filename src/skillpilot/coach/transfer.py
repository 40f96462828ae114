"""Exports, imports and deletes a learner."""

from collections.abc import Iterator
from contextlib import contextmanager

from skillpilot.access.permits import UnknownLearner
from skillpilot.coach.service import Coach
from skillpilot.coach.visit import Visit
from skillpilot.store import archive, learners
from skillpilot.store.archive import Archive, Counts


@contextmanager
def export(coach: Coach, visit: Visit) -> Iterator[Archive]:
    with archive.read(coach.database, visit._learner.key) as found:
        if found is None:
            raise UnknownLearner
        yield found


def restore(visit: Visit, incoming: Archive) -> Counts:
    learner = visit._learner
    counts = archive.restore(learner.transaction(), learner.key, incoming)
    learner.forget()
    return counts


def delete(visit: Visit) -> None:
    learner = visit._learner
    learners.remove(learner.transaction(), learner.key)
    learner.forget()
