"""Finds the goals that a teacher's prerequisites name, and the circles among them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from rapidfuzz import fuzz, process

from skillpilot.importing.draft import Kind
from skillpilot.importing.limits import Limits
from skillpilot.importing.names import fold
from skillpilot.importing.notices import Notices
from skillpilot.importing.tree.nodes import Node
from skillpilot.learning.course.circles import circles_of

_LIKENESS = 70
_MAX_PIECES = 6
"""A title with semicolons arrives as several prerequisites. Up to so many are joined again."""
_SHOWN_LINKS = 8

_Graph = dict[int, list[int]]


def link_prerequisites(root: Node, notices: Notices, limits: Limits) -> None:
    """Fills each node's `requires`. The nodes have their ids already."""
    nodes = list(root.below())
    names, count = _Names(nodes, notices), 0
    for node in nodes:
        if node.entry.requires:
            node.requires = list(dict.fromkeys(names.resolve(node)))
        elif node.kind is Kind.EXAM and node.parent:
            node.requires = [each for each in node.parent.children if each.kind is not Kind.EXAM]
        count += len(node.requires)
        if count > limits.prerequisites:
            most = limits.prerequisites
            raise notices.refusal("build.too_many_prerequisites", node.entry.origin, most=most)
    if count and _tangles(_waiting_graph(nodes)):
        _drop_implied_circles(nodes)
        _report_circles(nodes, notices)


class _Names:
    def __init__(self, nodes: Sequence[Node], notices: Notices) -> None:
        self._notices = notices
        self._by_id = {n.id: n for n in nodes} | {n.entry.id: n for n in nodes if n.entry.id}
        self._by_name: dict[str, list[Node]] = defaultdict(list)
        """A node is listed under its folded title, id and code, and each ending of its path."""
        self._within: dict[str, dict[Node, list[Node]]] = {}
        for node in nodes if any(each.entry.requires for each in nodes) else ():
            for name in dict.fromkeys([*node.endings, fold(node.entry.id), fold(node.entry.code)]):
                if name:
                    self._by_name[name].append(node)

    def resolve(self, node: Node) -> Iterator[Node]:
        typed, start = node.entry.requires, 0
        while start < len(typed):
            ends = range(min(len(typed), start + _MAX_PIECES), start + 1, -1)
            end = next((e for e in ends if self._is_known("; ".join(typed[start:e]))), start + 1)
            for name in self._split_at_commas("; ".join(typed[start:end])):
                yield from self._find(name, node)
            start = end

    def _is_known(self, name: str) -> bool:
        return name in self._by_id or fold(name) in self._by_name

    def _split_at_commas(self, name: str) -> list[str]:
        """Commas divide a text only if the whole names nothing and each piece names something."""
        if self._is_known(name):
            return [name]
        pieces = [piece.strip() for piece in name.split(",") if piece.strip()]
        return pieces if pieces and all(map(self._is_known, pieces)) else [name]

    def _find(self, name: str, node: Node) -> Iterator[Node]:
        origin = node.entry.origin
        match [self._by_id[name]] if name in self._by_id else self._nearest(fold(name), node):
            case [found]:
                yield found
            case [one, other, *_]:
                places = {"first": one.entry.origin, "second": other.entry.origin}
                path = (one if one.level > 1 else other).path
                self._notices.fault("build.ambiguous", origin, name=name, path=path, **places)
            case _ if meant := self._near_miss(name):
                self._notices.fault("build.near_miss", origin, name=name, meant=meant)
            case _:
                self._notices.fault("build.unknown", origin, name=name)

    def _nearest(self, name: str, node: Node) -> list[Node]:
        """Finds the nodes of this name in the closest topic around `node`, other than itself."""
        namesakes = self._by_name.get(name, [])
        if len(namesakes) < 2:
            return namesakes
        if name not in self._within:
            self._within[name] = defaultdict(list)
            for each in namesakes:
                for topic in each.lineage():
                    self._within[name][topic].append(each)
        lineage = node.lineage()
        for group in [*(self._within[name].get(t, []) for t in reversed(lineage[:-1])), namesakes]:
            if others := [each for each in group[: len(lineage) + 2] if each not in lineage]:
                # A topic stands for its goal or deck of the same name.
                return [each for each in others if each.parent not in others]
        return namesakes[:1]

    def _near_miss(self, name: str) -> str:
        if self._notices.is_full("build.near_miss") or self._notices.is_full("build.unknown"):
            return ""
        names, typed = self._by_name.keys(), fold(name)
        best = process.extractOne(typed, names, scorer=fuzz.ratio, score_cutoff=_LIKENESS)
        best = best or process.extractOne(
            typed, names, scorer=fuzz.token_set_ratio, score_cutoff=100
        )
        if not best:
            return ""
        meant = self._by_name[best[0]][0]
        written = (meant.entry.title, meant.entry.id, meant.entry.code)
        return next((each for each in written if fold(each) == best[0]), meant.path)


def _waiting_graph(nodes: Sequence[Node]) -> _Graph:
    """Edges lead to what must happen first (rule 15). Node n starts at 2n, and ends at 2n + 1."""
    graph: _Graph = {index: [] for index in range(2 * len(nodes))}
    start = {node: 2 * number for number, node in enumerate(nodes)}
    for node, own in start.items():
        graph[own + 1].append(own)
        graph[own] += (start[needed] + 1 for needed in node.requires)
        if node.parent in start:
            graph[own].append(start[node.parent])
            graph[start[node.parent] + 1].append(own + 1)
    return graph


def _tangles(graph: _Graph) -> list[list[int]]:
    """Finds the groups of indices that all wait for each other."""
    parts: dict[int, list[int]] = defaultdict(list)
    for index, number in circles_of(graph).items():
        parts[number].append(index)
    return [part for part in parts.values() if len(part) > 1]


def _drop_implied_circles(nodes: Sequence[Node]) -> None:
    """An exam that names no prerequisites does not wait for what in turn waits for it."""
    for tangle in _tangles(_waiting_graph(nodes)):
        done = {nodes[index // 2] for index in tangle if index % 2}
        for node in (nodes[index // 2] for index in tangle if index % 2 == 0):
            if not node.entry.requires:
                node.requires = [each for each in node.requires if each not in done]


def _report_circles(nodes: Sequence[Node], notices: Notices) -> None:
    graph = _waiting_graph(nodes)
    for tangle in _tangles(graph):
        circle = _circle_in(tangle, graph)
        # The likeliest mistake is the prerequisite that points furthest ahead.
        entries = [n for n, (a, b) in enumerate(pairwise(circle)) if a % 2 == 0 and b % 2]
        slip = max(entries, key=lambda n: circle[n + 1] - circle[n])
        chain = [nodes[index // 2] for index in circle[slip:-1] + circle[: slip + 1]]
        node, needed = chain[:2]
        report = notices.fault if any(each.is_editable for each in chain) else notices.remark
        origin, titles = node.entry.origin, {"title": node.entry.title, "name": needed.entry.title}
        if needed is node:
            report("build.requires_itself", origin, **titles)
        elif needed in node.lineage():
            report("build.requires_own_topic", origin, **titles)
        else:
            report(
                "build.circle",
                origin,
                chain=_with_arrows(chain),
                other=needed.entry.origin,
                **titles,
            )


def _circle_in(tangle: list[int], graph: _Graph) -> list[int]:
    """Finds one circle in the tangle. Its first index is also its last."""
    inside, walk = set(tangle), {tangle[0]: 0}
    index = tangle[0]
    while (index := min(inside.intersection(graph[index]))) not in walk:
        walk[index] = len(walk)
    return [*list(walk)[walk[index] :], index]


def _with_arrows(chain: Iterable[Node]) -> str:
    titles = [a.entry.title for a, b in pairwise([*chain, None]) if a and a is not b]
    if len(titles) > _SHOWN_LINKS:
        titles[_SHOWN_LINKS // 2 : -_SHOWN_LINKS // 2] = ["…"]
    return " → ".join(titles)
