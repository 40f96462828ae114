"""Learners as they were last read, so that a repeated read costs one query."""

import gc
import threading
from collections import OrderedDict
from collections.abc import Hashable
from dataclasses import dataclass, field
from datetime import datetime
from sys import getsizeof
from typing import Any

from skillpilot.curriculum.index import Curriculum
from skillpilot.learning.standing import Standing
from skillpilot.store.learners import LearnerRef

CAPACITY_BYTES = 120_000_000
# These are upper bounds, since measuring each learner would take longer than reading them.
_LEARNER_BYTES = 4_000
_DERIVED_BYTES = 20_000
_CARD_BYTES = 700
_ID_BYTES = 400
_DATE_BYTES = 32

_Key = tuple[int, str | None]


@dataclass(frozen=True)
class LearnerVersion:
    ref: LearnerRef
    standing: Standing | None
    """None while no curriculum is chosen, or the chosen one is withdrawn."""
    derived: dict[Hashable, Any] = field(default_factory=dict)
    """What has been worked out from the standing, and holds as long as it does."""
    lapses: set[datetime] = field(default_factory=set)
    """When the other curricula that were read for it change by time alone."""

    @property
    def shared_parts(self) -> tuple[object, ...]:
        return self.standing.shared_parts() if self.standing else ()


class LearnerCache:
    """Holds a learner once for each curriculum, and gives them out only at the version that the
    database has just given.

    Nothing else keeps courses and scopes alive, so they count here too, each once.
    """

    def __init__(self) -> None:
        self.bytes = 0
        self._lock = threading.Lock()
        self._by_key: OrderedDict[_Key, tuple[LearnerVersion, int]] = OrderedDict()
        self._shared: dict[object, tuple[int, int]] = {}
        """The size of each part, and how many learners hold it."""

    def get(self, ref: LearnerRef, now: datetime) -> LearnerVersion | None:
        with self._lock:
            if (entry := self._by_key.get(_key(ref))) is None or entry[0].ref != ref:
                return None
            self._by_key.move_to_end(_key(ref))
        standing = entry[0].standing
        if any(time <= now for time in tuple(entry[0].lapses)):
            return None
        return None if standing and standing.has_lapsed(now) else entry[0]

    def keep(self, version: LearnerVersion) -> None:
        """Call this again after deriving something from the version, to update its size."""
        size = _own_bytes(version)
        parts = {p: self._shared.get(p) or (_deep_bytes(p), 0) for p in version.shared_parts}
        with self._lock:
            for part, (part_size, _) in parts.items():
                self._hold(part, part_size, 1)
            self._drop(_key(version.ref))
            self._by_key[_key(version.ref)] = version, size
            self.bytes += size
            while self.bytes > CAPACITY_BYTES and len(self._by_key) > 1:
                self._drop(next(iter(self._by_key)))

    def forget(self, learner_key: int) -> None:
        with self._lock:
            for key in [each for each in self._by_key if each[0] == learner_key]:
                self._drop(key)

    def _drop(self, key: _Key) -> None:
        if key in self._by_key:
            version, size = self._by_key.pop(key)
            self.bytes -= size
            for part in version.shared_parts:
                self._hold(part, self._shared[part][0], -1)

    def _hold(self, part: object, size: int, change: int) -> None:
        size, before = self._shared.get(part, (size, 0))
        self._shared[part] = size, before + change
        self.bytes += size * (bool(before + change) - bool(before))
        if not before + change:
            del self._shared[part]


def _key(ref: LearnerRef) -> _Key:
    return ref.key, ref.curriculum_id


def _own_bytes(version: LearnerVersion) -> int:
    size = _LEARNER_BYTES + _DERIVED_BYTES * len(version.derived)
    if standing := version.standing:
        state = standing.state
        size += sum(map(getsizeof, standing.containers()))
        size += _CARD_BYTES * sum(map(len, state.cards.values()))
        size += _ID_BYTES * (len(state.scope) + len(state.answers) + len(state.attempts))
        size += _ID_BYTES * sum(len(each.goal_ids) for each in state.deadlines)
        size += _CARD_BYTES * len(state.sittings) + getsizeof(state.checked)
        size += _ID_BYTES * (len(state.missed_at) + sum(map(len, state.flagged.values())))
        size += _CARD_BYTES * (len(state.hand_ins) + len(state.exam_terms))
        size += _DATE_BYTES * (len(state.due) + 2 * len(state.shown_at))
        size += _CARD_BYTES * (len(state.notes) + bool(state.reviews))
    return size


def _deep_bytes(part: object) -> int:
    """Leaves out the curriculum and its texts, which are in memory anyway."""
    size, level = 0, [part]
    seen: set[int] = set()
    while level:
        fresh = {id(each): each for each in level if not isinstance(each, str | type | Curriculum)}
        level = [each for key, each in fresh.items() if key not in seen]
        seen.update(fresh)
        size += sum(map(getsizeof, level))
        level = gc.get_referents(*level)
    return size
