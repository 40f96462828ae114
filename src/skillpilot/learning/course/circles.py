"""The circles in a graph of what waits for what."""

from collections.abc import Hashable, Iterable, Mapping
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter
from typing import TypeVar

_Node = TypeVar("_Node", bound=Hashable)


def circles_of(graph: Mapping[_Node, Iterable[_Node]]) -> dict[_Node, int]:
    """A number for each node, shared by the nodes of one strongly connected component."""
    numbers = {node: number for number, node in enumerate(graph)}
    edges = {number: [numbers[to] for to in graph[node]] for node, number in numbers.items()}
    with suppress(CycleError):
        TopologicalSorter(edges).prepare()
        return numbers
    import networkx  # It takes long to load, and few curricula have a circle.

    parts = networkx.strongly_connected_components(networkx.DiGraph(edges))
    part_of = {member: number for number, part in enumerate(parts) for member in part}
    return {node: part_of[number] for node, number in numbers.items()}
