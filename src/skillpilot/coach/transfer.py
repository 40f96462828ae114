"""Exports, imports and deletes a learner of any size, without making others wait."""

from collections.abc import Iterator
from contextlib import contextmanager

from skillpilot.access.permits import Permit, UnknownLearner
from skillpilot.coach.service import Coach
from skillpilot.coach.visit import Visit
from skillpilot.store import archive, stand_ins
from skillpilot.store.archive import Archive, Counts


def is_large(coach: Coach, permit: Permit) -> bool:
    with coach.database.read() as connection:
        return archive.is_large(connection, permit.learner.key)


@contextmanager
def export(coach: Coach, visit: Visit) -> Iterator[Archive]:
    with archive.read(coach.database, visit._learner.key) as found:
        if found is None:
            raise UnknownLearner
        yield found


def restore(coach: Coach, visit: Visit, incoming: Archive) -> Counts:
    """An import may take many transactions, so it does not use the visit's own."""
    permit = visit._learner.permit
    return archive.restore(coach.database, permit.learner.key, incoming, permit.lock)


def delete(coach: Coach, visit: Visit) -> None:
    """The first step ends the ID and all sessions. If the rest fails, housekeeping does it."""
    learner = visit._learner
    with coach.database.write() as connection:
        learner.permit.lock(connection)
        stand_ins.discard(connection, learner.key)
    learner.forget()
    stand_ins.empty(coach.database, learner.key)
