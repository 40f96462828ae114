"""A scope: the goals in it, their order, and what each waits for (rules 14 to 17)."""

from bisect import insort
from collections import deque
from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import filterfalse, islice, zip_longest
from typing import NamedTuple

from skillpilot.learning.gates import Gates, gates_of
from skillpilot.learning.prerequisites import prerequisite_graph
from skillpilot.learning.visibility import View

MAX_SCOPE_OPTIONS = 50
MAX_OUTLINE = 100
MAX_LISTED_GOALS = 20


class Unlocked(NamedTuple):
    goals: list[str]
    """The unmastered goals whose prerequisites are mastered, in depth-first order."""
    closed_gates: set[int]
    unmastered: int
    """How many goals in scope are left, locked or not."""


@dataclass(frozen=True, eq=False)
class Scope:
    """Depends on no learner's progress, so all who chose the same share one."""

    view: View
    entries: tuple[str, ...]
    atomic: frozenset[str]
    entry_of: Mapping[str, int]
    """For each goal in scope, cluster or not, the first entry that holds it."""

    @cached_property
    def gates(self) -> Gates:
        return gates_of(prerequisite_graph(self.view, self.atomic))

    @cached_property
    def landscape_ids(self) -> frozenset[str]:
        goals = self.view.curriculum.goals
        return frozenset(goals[id_].landscape_id for id_ in self.entry_of)

    def unlocked(self, mastered: Set[str]) -> Unlocked:
        gate_of = self.gates.of_goal
        unmastered = list(filterfalse(mastered.__contains__, gate_of))
        closed = self.gates.closed(unmastered)
        return Unlocked(
            [id_ for id_ in unmastered if gate_of[id_] not in closed], closed, len(unmastered)
        )

    def unlocked_after(self, before: Unlocked, goal_id: str, mastered: Set[str]) -> Unlocked:
        """The same, from what held before one more goal was mastered, without a pass over all."""
        opened = self.gates.opened_by(goal_id, mastered, before.closed_gates)
        goals = before.goals.copy()
        with suppress(ValueError):
            goals.remove(goal_id)
        for gate in opened:
            for id_ in self._behind.get(gate, set()) - mastered:
                insort(goals, id_, key=self._position.__getitem__)
        closed = before.closed_gates - opened if opened else before.closed_gates
        return Unlocked(goals, closed, before.unmastered - (goal_id in self.atomic))

    def in_order(self, goal_ids: Set[str]) -> list[str]:
        return sorted(goal_ids, key=self._position.__getitem__)

    @cached_property
    def _position(self) -> dict[str, int]:
        return {id_: position for position, id_ in enumerate(self.gates.of_goal)}

    @cached_property
    def _behind(self) -> dict[int, set[str]]:
        behind: dict[int, set[str]] = {}
        for id_, gate in self.gates.of_goal.items():
            behind.setdefault(gate, set()).add(id_)
        return behind

    def listed(self, frontier: Sequence[str]) -> list[str]:
        """As many goals as a result lists, taken in turn from each entry."""
        if len(self.entries) == 1:
            return list(frontier[:MAX_LISTED_GOALS])
        queues: list[list[str]] = [[] for _ in self.entries]
        for id_ in frontier:
            queues[self.entry_of[id_]].append(id_)
        in_turn = (id_ for turn in zip_longest(*queues) for id_ in turn if id_ is not None)
        return list(islice(in_turn, MAX_LISTED_GOALS))


@lru_cache(maxsize=256)
def scope_of(view: View, stored: tuple[str, ...]) -> Scope | None:
    entries = tuple(id_ for id_ in stored if view.shows(id_))
    entry_of: dict[str, int] = {}
    for number, entry in enumerate(entries):
        pending = [entry]
        while pending:
            if (id_ := pending.pop()) not in entry_of:
                entry_of[id_] = number
                pending += view.curriculum.children.get(id_, ())
    return Scope(view, entries, view.atomic.intersection(entry_of), entry_of) if entries else None


def scope_options(view: View, done: Set[str], *, only_unfinished: bool = False) -> list[str]:
    """The areas with a goal that is not done, then the others, and last the top goal."""
    finished = {id_: goals <= done for id_, goals in view.areas.items()}
    if not finished:
        return []
    *parts, top_id = finished
    options = [*sorted(parts, key=finished.__getitem__)[: MAX_SCOPE_OPTIONS - 1], top_id]
    return [id_ for id_ in options if not (only_unfinished and finished[id_])]


def outline(view: View, scope: Scope | None) -> list[tuple[str, str | None]]:
    """Topics, each with its parent: breadth first, those in the scope before the rest."""
    topics = dict(_breadth_first(view))
    inside = [id_ for id_ in topics if scope and id_ in scope.entry_of]
    # However large the scope, the outline keeps the ways out of it.
    exits = [id_ for id_ in scope_options(view, set()) if id_ in topics and id_ not in inside]
    ordered = dict.fromkeys([*inside[: MAX_OUTLINE - len(exits)], *exits, *topics])
    chosen = set(islice(ordered, MAX_OUTLINE))
    return [(id_, topics[id_]) for id_ in dict.fromkeys([*inside, *topics]) if id_ in chosen]


def _breadth_first(view: View) -> Iterator[tuple[str, str | None]]:
    top_id, children = view.curriculum.top_id, view.curriculum.children
    pending: deque[tuple[str, str | None]] = deque([(top_id, None)])
    seen = {top_id}
    while pending:
        id_, parent = pending.popleft()
        if view.shows(id_):
            yield id_, parent
            parent = id_
        for child in children.get(id_, ()):
            if child in children and child not in seen:
                seen.add(child)
                pending.append((child, parent))
