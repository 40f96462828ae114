"""Who is calling, and whose data that opens."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection

from skillpilot.store.learners import LearnerRef


class UnknownLearner(Exception):
    pass


class Caller(NamedTuple):
    is_still_in: Callable[[Connection], bool]
    """Asked again under the lock: a write may have queued behind the one that revoked them."""
    language: str | None = None


class Permit(NamedTuple):
    caller: Caller
    learner: LearnerRef
