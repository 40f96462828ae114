"""Learners as they were last read, so that a repeated read costs one query."""

import threading
from collections.abc import Hashable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from cachetools import LRUCache
from sqlalchemy import Connection

from skillpilot.curriculum.catalogue import Catalogue
from skillpilot.learning.standing import Standing
from skillpilot.store.learners import LearnerRef
from skillpilot.store.state import StateStore

_CAPACITY = 1_200_000
"""In mastered goals. Each takes up to 100 bytes, so a full cache holds about 120 MB."""
_BASE_WEIGHT = 500
_CARD_WEIGHT = 8


@dataclass(frozen=True)
class Record:
    learner: LearnerRef
    standing: Standing | None
    """None while no curriculum is chosen, or the chosen one is withdrawn."""
    derived: dict[Hashable, Any] = field(default_factory=dict)
    """What has been worked out from the standing, and holds as long as it does."""


def load_record(
    connection: Connection, catalogue: Catalogue, learner: LearnerRef, now: datetime
) -> Record:
    curriculum = catalogue.curricula.get(learner.curriculum_id or "")
    if curriculum is None:
        return Record(learner, None)
    state = StateStore(connection, catalogue, curriculum, learner.key).load()
    return Record(learner, Standing(curriculum, state, now))


class Records:
    """Never an authority: a record is used only at the version that the database just gave."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._by_key: LRUCache[int, Record] = LRUCache(_CAPACITY, getsizeof=_weight)

    def get(self, learner: LearnerRef, now: datetime) -> Record | None:
        with self._lock:
            record = self._by_key.get(learner.key)
        if record is None or record.learner != learner:
            return None
        valid_until = record.standing.valid_until if record.standing else None
        return None if valid_until and now >= valid_until else record

    def keep(self, record: Record) -> None:
        with self._lock:
            self._by_key[record.learner.key] = record


def _weight(record: Record) -> int:
    if record.standing is None:
        return _BASE_WEIGHT
    state = record.standing.state
    cards = sum(map(len, state.cards.values()))
    return min(_BASE_WEIGHT + len(state.mastered) + _CARD_WEIGHT * cards, _CAPACITY)
