"""The prerequisite circles that the server ignores (rule 16), and the goals behind them."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from skillpilot.curriculum.model import Goal
from skillpilot.learning.course.circles import circles_of
from skillpilot.learning.course.prerequisites import Graph, Node, Role, prerequisite_graph
from skillpilot.learning.course.visibility import Course

# Finding the shortest circle for certain takes quadratic time. The search stops after this many
# steps for each edge, which leaves only a large tangle without short circles in doubt.
_STEPS_PER_EDGE = 16


class Relation(StrEnum):
    REQUIRES = "requires"
    CONTAINS = "contains"
    PART_OF = "partOf"


class Link(NamedTuple):
    goal: Goal
    relation: Relation
    """How this goal relates to the goal of the next link."""


@dataclass(frozen=True)
class Circle:
    chain: tuple[Link, ...]
    """Starts with the goal whose `requires` entry should go, and leads back to it."""
    goals_behind: int
    """This includes the circle's own goals. A goal behind several counts for the nearest."""

    @property
    def entry(self) -> tuple[Goal, Goal]:
        """The goal that has the entry, and the goal that the entry names."""
        return self.chain[0].goal, self.chain[1 % len(self.chain)].goal


def find_circles(course: Course) -> tuple[list[Circle], frozenset[str]]:
    """One circle for each tangle, and the goals that could never be reached as written."""
    graph = prerequisite_graph(course, course.atomic)
    tangles = _tangles(graph)
    if not tangles:
        return [], frozenset()
    behind = {n.id: each for n, each in _nearest(graph, tangles).items() if n.role is Role.GOAL}
    counts = Counter(behind.values())
    order = {id_: number for number, id_ in enumerate(course.curriculum.goals)}
    circles = [
        Circle(_chain(_from_weakest_link(_shortest(tangle), order), course), counts[number])
        for number, tangle in enumerate(tangles)
    ]
    return circles, frozenset(behind)


def _tangles(graph: Graph) -> list[Graph]:
    """A tangle is a strongly connected part of the graph: everything in it waits for the rest."""
    number_of = circles_of(graph)
    tangles: dict[int, Graph] = {}
    for node, needs in graph.items():
        number = number_of[node]
        if inside := [each for each in needs if number_of[each] == number]:
            tangles.setdefault(number, {})[node] = inside
    return list(tangles.values())


def _nearest(graph: Graph, tangles: Sequence[Graph]) -> dict[Node, int]:
    """For each node that waits for a tangle, the number of the nearest."""
    waiting: Graph = {}
    for node, needs in graph.items():
        for need in needs:
            waiting.setdefault(need, []).append(node)
    nearest = {node: number for number, tangle in enumerate(tangles) for node in tangle}
    pending = deque(nearest)
    while pending:
        need = pending.popleft()
        for node in waiting.get(need, ()):
            if node not in nearest:
                nearest[node] = nearest[need]
                pending.append(node)
    return nearest


def _shortest(tangle: Graph) -> list[Node]:
    if loop := next((node for node, needs in tangle.items() if node in needs), None):
        return [loop]
    steps_left = _STEPS_PER_EDGE * sum(map(len, tangle.values()))
    best: list[Node] = []
    for start in (node for node in tangle if node.role is Role.GOAL):
        circle, steps = _circle_through(start, tangle, len(best) - 1 if best else len(tangle))
        best, steps_left = circle or best, steps_left - steps
        if len(best) == 2 or steps_left <= 0:
            break
    return best


def _circle_through(start: Node, tangle: Graph, longest: int) -> tuple[list[Node], int]:
    """The shortest circle through the node, unless it is too long, and the steps that it took."""
    came_from: dict[Node, Node] = {}
    level, steps = [start], 0
    for _ in range(longest):
        edges = [(node, need) for node in level for need in tangle[node]]
        level, steps = [], steps + len(edges)
        for node, need in edges:
            if need not in came_from:
                came_from[need] = node
                level.append(need)
        if start in came_from:
            return list(_walk_back(start, came_from))[::-1], steps
    return [], steps


def _walk_back(start: Node, came_from: dict[Node, Node]) -> Iterator[Node]:
    node = start
    while (node := came_from[node]) != start:
        yield node
    yield start


def _from_weakest_link(circle: list[Node], order: dict[str, int]) -> list[Node]:
    """Rotates the circle to begin at the `requires` entry that is most likely the mistake.

    An inherited entry is the most suspect, then one that names a cluster, and then one that names a
    later goal.
    """

    def weakness(index: int) -> tuple[bool, bool, int]:
        node, need = edges[index]
        ahead = order[need.id] - order[node.id]
        return node.role is Role.HANDS_DOWN, need.role is Role.STANDS_FOR, ahead

    edges = list(_edges(circle))
    entries = (n for n, edge in enumerate(edges) if _relation(*edge) is Relation.REQUIRES)
    index = max(entries, key=weakness)
    return circle[index:] + circle[:index]


def _chain(circle: list[Node], course: Course) -> tuple[Link, ...]:
    goals = course.curriculum.goals
    return tuple(Link(goals[node.id], _relation(node, need)) for node, need in _edges(circle))


def _edges(circle: list[Node]) -> Iterator[tuple[Node, Node]]:
    return zip(circle, circle[1:] + circle[:1], strict=True)


def _relation(node: Node, need: Node) -> Relation:
    if need.role is Role.HANDS_DOWN:
        return Relation.PART_OF
    return Relation.CONTAINS if node.role is Role.STANDS_FOR else Relation.REQUIRES
