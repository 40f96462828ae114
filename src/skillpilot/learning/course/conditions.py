"""What must be mastered before each goal, in a form that is quick to check (rules 15 and 16).

Suppose that 100 goals each require topic A, which has 50 goals. Listing every prerequisite of every
goal would take 5,000 entries. So "all of topic A" is stored once, as a numbered *condition*, and
each of the 100 goals refers to that number. A condition may also refer to earlier conditions.

Files can make goals wait for each other in a circle. Nobody could start those, so a prerequisite
that leads back to its own goal is ignored. One that the goal inherits from a topic is ignored if
any path leads back. One that the goal states itself is ignored only if a path of stated
prerequisites does.

Now suppose that goal g requires topic A, and that one goal in A requires g. Then g still waits for
the rest of A. For that, A gets a second condition, which leaves out the goals in the circle.
"""

from collections.abc import Iterable, Mapping, Sequence, Set
from enum import Enum, auto
from graphlib import TopologicalSorter
from heapq import heappop, heappush
from itertools import chain, compress

from skillpilot.learning.course.circles import circles_of
from skillpilot.learning.course.prerequisites import Graph, Node, Role

Condition = tuple[frozenset[str], frozenset[int]]
"""Met once these goals are mastered, and the earlier conditions with these numbers are met."""


class Conditions:
    def __init__(self, conditions: Sequence[Condition], of_goal: Mapping[str, int]) -> None:
        self.of_goal = of_goal
        """The number of each goal's condition, in depth-first order."""
        self._all = conditions
        self._naming: dict[str | int, list[int]] = {}
        for number, (goals, earlier) in enumerate(conditions):
            for named in goals | earlier:
                self._naming.setdefault(named, []).append(number)
        # Flat lists, because every first read of a learner goes through both from end to end.
        self._naming_goal = [tuple(self._naming.get(id_, ())) for id_ in of_goal]
        self._compound = [(n, tuple(each)) for n, (_, each) in enumerate(conditions) if each]
        self.learning_order = self._as_followed()
        """The order in which a learner meets the goals if they always take the first on offer."""
        self._turn = {id_: turn for turn, id_ in enumerate(self.learning_order)}

    def unmet(self, is_unmastered: Iterable[bool]) -> bytes:
        """A flag for each condition, from one flag for each goal in `of_goal`.

        Each cached learner keeps the result, and a set of numbers would take forty times the room.
        """
        unmet = set(chain.from_iterable(compress(self._naming_goal, is_unmastered)))
        for number, earlier in self._compound:
            if number not in unmet and not unmet.isdisjoint(earlier):
                unmet.add(number)
        return bytes(map(unmet.__contains__, range(len(self._all))))

    def met_by(self, goal_id: str, mastered: Set[str], unmet: bytes) -> tuple[set[int], bytes]:
        """The conditions that mastering this goal has met, and the flags after that."""
        met, flags = set(), bytearray(unmet)
        pending = list(self._naming.get(goal_id, ()))
        while pending:
            goals, earlier = self._all[number := pending.pop()]
            if flags[number] and goals <= mastered and not any(flags[each] for each in earlier):
                met.add(number)
                flags[number] = False
                pending += self._naming.get(number, ())
        return met, bytes(flags)

    def prerequisites_of(self, *goal_ids: str) -> set[str]:
        """The atomic goals that must be mastered before these."""
        seen = {self.of_goal[id_] for id_ in goal_ids}
        pending = list(seen)
        while pending:
            earlier = self._all[pending.pop()][1] - seen
            seen |= earlier
            pending += earlier
        return {id_ for number in seen for id_ in self._all[number][0]}

    def in_learning_order(self, goal_ids: Iterable[str]) -> list[str]:
        return sorted(goal_ids, key=self._turn.__getitem__)

    def _as_followed(self) -> list[str]:
        behind: dict[int, list[tuple[int, str]]] = {}
        for position, (id_, number) in enumerate(self.of_goal.items()):
            behind.setdefault(number, []).append((position, id_))
        missing = [len(goals) + len(earlier) for goals, earlier in self._all]
        order: list[str] = []
        frontier: list[tuple[int, str]] = []
        done: list[str | int] = [number for number, count in enumerate(missing) if not count]
        while done or frontier:
            if not done:
                order.append(heappop(frontier)[1])
                done.append(order[-1])
            for goal in behind.get(last, ()) if isinstance(last := done.pop(), int) else ():
                heappush(frontier, goal)
            for number in self._naming.get(last, ()):
                missing[number] -= 1
                done += () if missing[number] else (number,)
        return order


def conditions_of(graph: Graph) -> Conditions:
    needs = _Needs(graph)
    goals = [node for node in graph if node.role is Role.GOAL]
    pending = [(goal, _Without.NOTHING) for goal in goals]
    parts: dict[_Key, tuple[frozenset[str], list[_Key]]] = {}
    while pending:
        if (key := pending.pop()) not in parts:
            parts[key] = needs.of(*key)
            pending += parts[key][1]

    # Equal conditions are one, so the many goals of one cluster cost one check.
    distinct: dict[Condition, int] = {(frozenset(), frozenset()): 0}
    numbers: dict[_Key, int] = {}
    for key in TopologicalSorter({key: part[1] for key, part in parts.items()}).static_order():
        ids, earlier = parts[key][0], frozenset(numbers[each] for each in parts[key][1]) - {0}
        if not ids and len(earlier) == 1:
            [numbers[key]] = earlier
        else:
            numbers[key] = distinct.setdefault((ids, earlier), len(distinct))
    return Conditions(tuple(distinct), {goal.id: numbers[goal, _Without.NOTHING] for goal in goals})


class _Without(Enum):
    """The goals that a condition leaves out."""

    NOTHING = auto()
    CIRCLE = auto()
    DIRECT_CIRCLE = auto()


_Key = tuple[Node, _Without]


class _Needs:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        circles = direct = circles_of(graph)
        if len(set(circles.values())) < len(graph):
            direct = circles_of(
                {a: [b for b in graph[a] if b.role is not Role.HANDS_DOWN] for a in graph}
            )
        self._circles = {_Without.CIRCLE: circles, _Without.DIRECT_CIRCLE: direct}

    def of(self, node: Node, without: _Without) -> tuple[frozenset[str], list[_Key]]:
        edges = list(self._edges(node, without))
        return (
            frozenset(
                to.id for to, cut in edges if to.role is Role.GOAL and cut is _Without.NOTHING
            ),
            [(to, cut) for to, cut in edges if to.role is not Role.GOAL],
        )

    def _edges(self, node: Node, without: _Without) -> Iterable[_Key]:
        for to in self._graph[node]:
            cut = without
            if node.role is Role.GOAL:
                cut = _Without.CIRCLE if to.role is Role.HANDS_DOWN else _Without.DIRECT_CIRCLE
            circle = self._circles.get(cut)
            yield to, cut if circle and circle[node] == circle[to] else _Without.NOTHING
