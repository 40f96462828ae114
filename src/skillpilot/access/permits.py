"""Who is calling, and whose data that opens."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection

from skillpilot.store import learners
from skillpilot.store.learners import LearnerRef


class UnknownLearner(Exception):
    pass


class Caller(NamedTuple):
    find_learner: Callable[[Connection], LearnerRef | None]
    """Looks up the learner whom the caller's ID, session or code opens at this moment."""
    language: str | None = None


class Permit(NamedTuple):
    caller: Caller
    learner: LearnerRef

    def lock(self, connection: Connection) -> LearnerRef:
        """Checks the caller again, since a write may have queued behind one that revoked them."""
        locked = learners.lock(connection, self.learner.key)
        found = self.caller.find_learner(connection)
        if locked is None or found is None or found.key != locked.key:
            raise UnknownLearner
        return locked
