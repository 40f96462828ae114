"""Who is calling, and whose data that opens."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection

from skillpilot.store import learners
from skillpilot.store.learners import LearnerRef


class UnknownLearner(Exception):
    pass


class ReplacedId(UnknownLearner):
    pass


class Caller(NamedTuple):
    find_learner: Callable[[Connection], LearnerRef | None]
    """Looks up the learner whom the caller's ID, session or code opens at this moment."""
    language: str | None = None
    move_to: Callable[[Connection, str], None] = lambda transaction, curriculum_id: None
    """Keeps a session in the curriculum that it has chosen."""
    session_hash: str | None = None
    ends_at: datetime | None = None
    """These two are those of the caller's session, if they have one."""
    address: str = ""
    """Where the request comes from, if it has come over a network."""


class Permit(NamedTuple):
    caller: Caller
    learner: LearnerRef

    def coming_from(self, address: str) -> "Permit":
        return self._replace(caller=self.caller._replace(address=address))

    def naming(self, curriculum_id: str | None) -> "Permit":
        """For a visit in that curriculum, whichever was chosen last. It opens no closed one."""

        def find(connection: Connection) -> LearnerRef | None:
            found = self.caller.find_learner(connection)
            return found._replace(curriculum_id=curriculum_id) if found else None

        if curriculum_id is None:
            return self
        caller = self.caller._replace(find_learner=find)
        return Permit(caller, self.learner._replace(curriculum_id=curriculum_id))

    def lock(self, connection: Connection) -> LearnerRef:
        """Checks the caller again, since a write may have queued behind one that revoked them."""
        is_there = learners.lock(connection, self.learner.key)
        found = self.caller.find_learner(connection)
        if not is_there or found is None or found.key != self.learner.key:
            raise UnknownLearner
        return found
