"""One curriculum as an acyclic graph in which an id names one goal (rule 5)."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from skillpilot.curriculum.diagnostics import Fault
from skillpilot.curriculum.flow import Flow
from skillpilot.curriculum.links import Links
from skillpilot.curriculum.model import Goal, Landscape
from skillpilot.curriculum.moved_cards import MovedCards
from skillpilot.curriculum.tree import Tree


@dataclass(frozen=True, eq=False)
class Curriculum:
    root: Landscape
    flow: Flow | None
    top_id: str
    goals: Mapping[str, Goal]
    """The goals are in depth-first order. Landscapes that the flow offers go below the top goal."""
    tree: Tree
    """This tree has every goal. The learning rules use the smaller tree of a learner's course."""
    contained: frozenset[str]
    """The goals that belong to the curriculum without being selected in its flow."""
    landscapes: Mapping[str, Landscape]
    landscape_tops: Mapping[str, str]
    """The top goal of each landscape that the flow offers."""
    ids_by_landscape: Mapping[str, Mapping[str, str]]
    """Each id maps to itself, so that all learners in memory can share these strings."""

    @property
    def id(self) -> str:
        return self.root.id

    @cached_property
    def moved_cards(self) -> MovedCards:
        return MovedCards(self.goals)


def index_curriculum(root: Landscape, flow: Flow | None, links: Links) -> Curriculum:
    top, walk = links.tops[root.id], _Walk(links)
    walk.descend(top)
    contained = frozenset(walk.goals)
    offered = {id_: links.tops[id_] for id_ in (flow.offered_landscapes() if flow else ())}
    for offered_top in offered.values():
        if offered_top.id not in walk.goals:
            walk.adopt(top, offered_top)
        walk.check_identity(offered_top)
    ids_by_landscape: dict[str, dict[str, str]] = {}
    for goal in walk.goals.values():
        ids_by_landscape.setdefault(goal.landscape_id, {})[goal.id] = goal.id
    return Curriculum(
        root=root,
        flow=flow,
        top_id=top.id,
        goals=walk.goals,
        tree=Tree(walk.children, _requires(walk.goals, links)),
        contained=contained,
        landscapes={id_: links.landscapes[id_] for id_ in [*ids_by_landscape, *offered]},
        landscape_tops={id_: goal.id for id_, goal in offered.items()},
        ids_by_landscape=ids_by_landscape,
    )


class _Walk:
    """A depth-first walk with its own stack, since files may nest deeper than Python recurses."""

    def __init__(self, links: Links) -> None:
        self._links = links
        self.goals: dict[str, Goal] = {}
        self.children: dict[str, tuple[str, ...]] = {}
        self._path: dict[str, tuple[Iterator[Goal], dict[str, None]]] = {}

    def descend(self, start: Goal) -> None:
        depth = len(self._path)
        self._enter(start)
        while len(self._path) > depth:
            id_, (pending, kept) = next(reversed(self._path.items()))
            child = next(pending, None)
            if child is None:
                self._path.popitem()
                self.children[id_] = tuple(kept)
            elif child.id in self._path:
                self._report_circle(self.goals[id_], child)
            else:
                kept[child.id] = None
                self._enter(child)

    def adopt(self, top: Goal, child: Goal) -> None:
        earlier = self.children.pop(top.id, ())
        self._path[top.id] = (iter(()), {})
        self.descend(child)
        self._path.popitem()
        self.children[top.id] = (*earlier, child.id)

    def check_identity(self, goal: Goal) -> bool:
        """Reports the goal and returns False if an earlier goal of this curriculum has its id."""
        first = self.goals[goal.id]
        if first is not goal:
            other = self._links.landscapes[first.landscape_id].file
            message = f'In one curriculum, "{goal.id}" also names a goal of {other}, which wins.'
            self._links.place_of(goal).report(Fault.SHADOWED_GOAL, message)
        return first is goal

    def _enter(self, goal: Goal) -> None:
        if goal.id in self.goals:
            self.check_identity(goal)
            return
        self.goals[goal.id] = goal
        if goal in self._links.children:
            self._path[goal.id] = (iter(self._links.children[goal]), {})

    def _report_circle(self, parent: Goal, child: Goal) -> None:
        if self.check_identity(child):
            held = "itself" if child is parent else f'"{child.title.base}", which lies above it'
            message = f"It contains {held}. The entry is ignored."
            index = self._links.children[parent][child]
            place = self._links.place_of_entry(parent, "contains", index)
            place.report(Fault.CONTAINS_CIRCLE, message)


def _requires(goals: Mapping[str, Goal], links: Links) -> dict[str, tuple[str, ...]]:
    return {
        id_: tuple(dict.fromkeys(each.id for each in links.requires[goal] if each.id in goals))
        for id_, goal in goals.items()
        if goal in links.requires
    }
