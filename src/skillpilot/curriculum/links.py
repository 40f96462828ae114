"""Resolves the references between goals, and gives each landscape one top goal (rules 3, 4)."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from skillpilot.curriculum.diagnostics import Fault, Findings, Place
from skillpilot.curriculum.model import Goal, Landscape

Entries = dict[Goal, int | None]
"""Maps the goals that a list names to their index in it, or to None if the loader added them."""


@dataclass
class Links:
    """The goal graph of all landscapes."""

    landscapes: Mapping[str, Landscape]
    findings: Findings
    definitions: dict[str, list[Goal]] = field(default_factory=dict)
    """The goals with each id, in path order."""
    tops: dict[str, Goal] = field(default_factory=dict)
    children: dict[Goal, Entries] = field(default_factory=dict)
    """Has an entry for each cluster, and for no other goal."""
    requires: dict[Goal, Entries] = field(default_factory=dict)

    def place_of(self, goal: Goal) -> Place:
        file = self.landscapes[goal.landscape_id].file
        return Place(self.findings, file, goal.pointer, goal.title.base)

    def place_of_entry(self, goal: Goal, name: str, index: int | None) -> Place:
        return self.place_of(goal) if index is None else self.place_of(goal).at(name, index)


def link(landscapes: Mapping[str, Landscape], findings: Findings) -> Links:
    links = Links(landscapes, findings)
    goals = [goal for landscape in landscapes.values() for goal in landscape.goals.values()]
    for goal in goals:
        links.definitions.setdefault(goal.id, []).append(goal)
    resolver = _Resolver(links)
    for goal in goals:
        if goal.contains:
            links.children[goal] = resolver.resolve_all(goal, "contains", goal.contains)
        if goal.requires:
            links.requires[goal] = resolver.resolve_all(goal, "requires", goal.requires)
    for landscape in landscapes.values():
        links.tops[landscape.id] = _gather_under_top(landscape, links)
    return links


class _Resolver:
    def __init__(self, links: Links) -> None:
        self._links = links
        self._by_suffix: dict[tuple[str | None, str], Goal] = {}
        """The key is a landscape id (None for any) and the part of a goal id after a colon."""
        for goal in (goal for each in links.landscapes.values() for goal in each.goals.values()):
            suffix = goal.id
            while suffix := suffix.partition(":")[2]:
                self._by_suffix.setdefault((goal.landscape_id, suffix), goal)
                self._by_suffix.setdefault((None, suffix), goal)

    def resolve_all(self, goal: Goal, name: str, references: tuple[str, ...]) -> Entries:
        found: Entries = {}
        for index, reference in enumerate(references):
            if target := self._resolve(reference, goal.landscape_id):
                found.setdefault(target, index)
            else:
                message = f'No goal has the id "{reference}", so the entry is ignored.'
                place = self._links.place_of(goal).at(name, index)
                place.report(Fault.DANGLING_REFERENCE, message, subject=reference)
        return found

    def _resolve(self, reference: str, home: str) -> Goal | None:
        """Tries the exact id first, and then the format's older spellings.

        In those, a reference may have a `landscape:` prefix that the id lacks, or the other way
        round.
        """
        prefix, _, bare = reference.partition(":")
        return (
            self._defined(reference, home)
            or self._defined(bare, prefix if prefix in self._links.landscapes else home)
            or self._by_suffix.get((home, reference))
            or self._by_suffix.get((None, reference))
        )

    def _defined(self, id_: str, preferred: str) -> Goal | None:
        if goal := self._links.landscapes[preferred].goals.get(id_):
            return goal
        return next(iter(self._links.definitions.get(id_, ())), None)


def _gather_under_top(landscape: Landscape, links: Links) -> Goal:
    goals = landscape.goals.values()
    contained = {child for goal in goals for child in links.children.get(goal, ())}
    uncontained = [goal for goal in goals if goal not in contained]
    top = next((goal for goal in goals if "root" in goal.tags), None) or next(
        (goal for goal in uncontained if goal.contains), None
    )
    if top is None:
        top = _new_top(landscape, links)
        links.children[top] = {}
    reached: set[Goal] = set()
    _reach(top, links, reached)
    for goal in [*uncontained, *goals]:
        if goal not in reached:
            links.children.setdefault(top, {})[goal] = None
            _reach(goal, links, reached)
            message = f'No cluster leads to the goal, so it is placed under "{top.title.base}".'
            links.place_of(goal).report(Fault.UNCONTAINED_GOAL, message)
    return top


def _new_top(landscape: Landscape, links: Links) -> Goal:
    id_ = f"{landscape.id}:top"
    while id_ in links.definitions:
        id_ += "'"
    return Goal(landscape.id, id_, "", landscape.title, landscape.description)


def _reach(start: Goal, links: Links, reached: set[Goal]) -> None:
    """Adds what lies below the goal within its own landscape."""
    pending = [start]
    while pending:
        goal = pending.pop()
        if goal not in reached and goal.landscape_id == start.landscape_id:
            reached.add(goal)
            pending += links.children.get(goal, ())
