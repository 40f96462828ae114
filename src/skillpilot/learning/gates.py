"""The prerequisites that stay in force once circles are ignored (rule 16), in a form quick to ask.

An inherited prerequisite is dropped if both goals lie in one circle. What circles are left then
consist of direct prerequisites only, so a direct one is dropped if both goals lie in one circle of
the direct graph. Neither needs goal-to-goal edges: a junction outside a circle leads to no goal of
it that the circle could reach that way, and a junction inside gets a second gate without them.
"""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from graphlib import TopologicalSorter
from itertools import chain

import rustworkx

from skillpilot.learning.prerequisites import Graph, Node, Role

Gate = tuple[frozenset[str], frozenset[int]]
"""Open once these goals are mastered and these earlier gates are open."""


@dataclass(frozen=True)
class Gates:
    gates: tuple[Gate, ...]
    """Each after those that it names."""
    of_goal: Mapping[str, int]
    """In depth-first order."""

    def closed(self, unmastered: Iterable[str]) -> set[int]:
        closed = set(chain.from_iterable(filter(None, map(self._waiting_for.get, unmastered))))
        for number, earlier in self._compound:
            if not closed.isdisjoint(earlier):
                closed.add(number)
        return closed

    def opened_by(self, goal_id: str, mastered: Set[str], closed: Set[int]) -> set[int]:
        """Those of the closed gates that open now that this goal is among the mastered."""
        opened: set[int] = set()
        pending = list(self._waiting_for.get(goal_id, ()))
        while pending:
            goals, gates = self.gates[number := pending.pop()]
            if number not in opened and goals <= mastered and gates & closed <= opened:
                opened.add(number)
                pending += self._waiting_for.get(number, ())
        return opened

    @cached_property
    def _compound(self) -> list[tuple[int, frozenset[int]]]:
        return [(number, gates) for number, (_, gates) in enumerate(self.gates) if gates]

    @cached_property
    def _waiting_for(self) -> dict[str | int, list[int]]:
        waiting: dict[str | int, list[int]] = {}
        for number, (goals, gates) in enumerate(self.gates):
            for awaited in goals | gates:
                waiting.setdefault(awaited, []).append(number)
        return waiting

    def prerequisites_of(self, goal_id: str) -> set[str]:
        """The atomic goals that must be mastered before this one."""
        pending, seen = [self.of_goal[goal_id]], {self.of_goal[goal_id]}
        while pending:
            earlier = self.gates[pending.pop()][1] - seen
            seen |= earlier
            pending += earlier
        return {id_ for number in seen for id_ in self.gates[number][0]}


def circles_of(graph: Graph) -> dict[Node, int]:
    """A number for each node, shared by the nodes of one strongly connected component."""
    digraph: rustworkx.PyDiGraph[Node, None] = rustworkx.PyDiGraph()
    numbers = dict(zip(graph, digraph.add_nodes_from(list(graph)), strict=True))
    digraph.add_edges_from_no_data([(numbers[a], numbers[b]) for a in graph for b in graph[a]])
    components = rustworkx.strongly_connected_components(digraph)
    return {digraph[member]: n for n, members in enumerate(components) for member in members}


def gates_of(graph: Graph) -> Gates:
    needs = _Needs(graph)
    goals = [node for node in graph if node.role is Role.GOAL]
    pending = [(goal, _Without.NOTHING) for goal in goals]
    parts: dict[_Key, tuple[frozenset[str], list[_Key]]] = {}
    while pending:
        if (key := pending.pop()) not in parts:
            parts[key] = needs.of(*key)
            pending += parts[key][1]

    # Equal gates are one gate, so the many goals of one cluster cost one check.
    distinct: dict[Gate, int] = {(frozenset(), frozenset()): 0}
    numbers: dict[_Key, int] = {}
    for key in TopologicalSorter({key: part[1] for key, part in parts.items()}).static_order():
        ids, earlier = parts[key][0], frozenset(numbers[each] for each in parts[key][1]) - {0}
        if not ids and len(earlier) == 1:
            [numbers[key]] = earlier
        else:
            numbers[key] = distinct.setdefault((ids, earlier), len(distinct))
    return Gates(tuple(distinct), {goal.id: numbers[goal, _Without.NOTHING] for goal in goals})


class _Without(Enum):
    """The goals that a gate leaves out."""

    NOTHING = auto()
    CIRCLE = auto()
    DIRECT_CIRCLE = auto()


_Key = tuple[Node, _Without]


class _Needs:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        direct = {a: [b for b in graph[a] if b.role is not Role.HANDS_DOWN] for a in graph}
        self._circles = {
            _Without.CIRCLE: circles_of(graph),
            _Without.DIRECT_CIRCLE: circles_of(direct),
        }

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
