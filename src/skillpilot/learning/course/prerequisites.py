"""Who waits for whom among the atomic goals in a scope (rule 15).

A cluster that requires a cluster would mean an edge from every goal of the one to every goal of
the other. Junctions between the two ends keep the graph as small as the files: a goal waits for
another exactly if a path of junctions alone leads there.
"""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from skillpilot.learning.course.visibility import Course


class Role(Enum):
    GOAL = auto()
    """An atomic goal."""
    HANDS_DOWN = auto()
    """A junction: what the goals below this cluster inherit."""
    STANDS_FOR = auto()
    """A junction: the goals that this cluster means as a prerequisite."""


class Node(NamedTuple):
    role: Role
    id: str


Graph = dict[Node, list[Node]]


def prerequisite_graph(course: Course, in_scope: frozenset[str]) -> Graph:
    """Edges to a `HANDS_DOWN` node carry inherited prerequisites; a goal's others are direct."""
    builder = _Builder(course, in_scope)
    goals = (Node(Role.GOAL, id_) for id_ in filter(in_scope.__contains__, course.curriculum.goals))
    graph = {goal: list(builder.successors(goal)) for goal in goals}
    pending = [node for successors in graph.values() for node in successors]
    while pending:
        node = pending.pop()
        if node not in graph:
            graph[node] = list(builder.successors(node))
            pending += graph[node]
    return graph


class _Builder:
    def __init__(self, course: Course, in_scope: frozenset[str]) -> None:
        self._tree, self._with_core, self._in_scope = course.tree, course.with_core, in_scope

    def successors(self, node: Node) -> Iterator[Node]:
        if node.role is Role.STANDS_FOR:
            children = self._tree.children[node.id]
            yield from self._targets(
                [id_ for id_ in children if id_ in self._with_core] or children
            )
        else:
            yield from self._targets(self._tree.requires.get(node.id, ()))
            yield from (Node(Role.HANDS_DOWN, id_) for id_ in self._tree.parents.get(node.id, ()))

    def _targets(self, ids: Iterable[str]) -> Iterator[Node]:
        for id_ in ids:
            if id_ in self._tree.children:
                yield Node(Role.STANDS_FOR, id_)
            elif id_ in self._in_scope:
                yield Node(Role.GOAL, id_)
