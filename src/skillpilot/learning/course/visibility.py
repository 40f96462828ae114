"""A course: the goals that a learner sees, given their personalization (rules 7 to 10)."""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property

from skillpilot.curriculum.index import Curriculum
from skillpilot.curriculum.model import Goal
from skillpilot.curriculum.tree import Tree
from skillpilot.learning.setup.personalization import Selection


@dataclass(frozen=True, eq=False)
class Course:
    curriculum: Curriculum
    tree: Tree
    """It holds only the visible goals."""
    atomic: frozenset[str]
    areas: dict[str, frozenset[str]]
    """The natural scopes with their atomic goals, the top goal last (rule 14)."""
    _goals_in: dict[str, tuple[str, ...]] = field(default_factory=dict)
    _stands_for: dict[str, tuple[str, ...]] = field(default_factory=dict)

    @cached_property
    def with_core(self) -> Set[str]:
        """The core goals, and the topics that hold one."""
        return self.tree.above(id_ for id_ in self.atomic if self.curriculum.goals[id_].core)

    def shows(self, goal_id: str) -> bool:
        return goal_id in self.atomic or self.is_topic(goal_id)

    def is_topic(self, goal_id: str) -> bool:
        return goal_id in self.tree.children

    def goal_ids(self) -> Iterator[str]:
        """In depth-first order."""
        return filter(self.shows, self.curriculum.goals)

    def topics_above(self, goal_id: str) -> list[Goal]:
        """One path from the top goal to this one."""
        topics = []
        while parents := self.tree.parents.get(goal_id):
            topics.append(self.curriculum.goals[goal_id := parents[0]])
        return topics[::-1]

    def first_fork(self) -> str:
        """The first topic from the top that does not just wrap one other topic."""
        id_ = self.curriculum.top_id
        while len(parts := self.tree.children.get(id_, ())) == 1 and self.is_topic(parts[0]):
            id_ = parts[0]
        return id_

    def goals_in(self, goal_id: str) -> tuple[str, ...]:
        """A topic's atomic goals in depth-first order, or the atomic goal itself."""
        if not self.is_topic(goal_id):
            return (goal_id,)
        if goal_id not in self._goals_in:
            below = depth_first([goal_id], self.tree.children)
            self._goals_in[goal_id] = tuple(filter(self.atomic.__contains__, below))
        return self._goals_in[goal_id]

    def stands_for(self, goal_id: str) -> tuple[str, ...]:
        """The atomic goals that are meant where this one is required (rule 15)."""
        if goal_id not in self._stands_for:
            ids, goals = self.goals_in(goal_id), self.curriculum.goals
            self._stands_for[goal_id] = tuple(id_ for id_ in ids if goals[id_].core) or ids
        return self._stands_for[goal_id]

    def required_by(self, goal_ids: Sequence[str]) -> list[str]:
        """What the files require of these goals and of the topics above them, nearest first."""
        holders = depth_first(goal_ids, self.tree.parents)
        return list(dict.fromkeys(id_ for h in holders for id_ in self.tree.requires.get(h, ())))


def depth_first(starts: Sequence[str], edges: Mapping[str, Sequence[str]]) -> Iterator[str]:
    pending, seen = list(reversed(starts)), set()
    while pending:
        if (id_ := pending.pop()) not in seen:
            seen.add(id_)
            yield id_
            pending += reversed(edges.get(id_, ()))


def course_of(curriculum: Curriculum, selection: Selection) -> Course:
    whole, top_id = curriculum.tree, curriculum.top_id
    tops = [top for id_, top in curriculum.landscape_tops.items() if id_ in selection.landscapes]
    shown = _selected(curriculum, tops) if tops else curriculum.contained
    members = [curriculum.goals[id_] for id_ in curriculum.contained | shown]
    hidden = {goal.id for goal in _hidden(curriculum, selection, members)}
    atomic = frozenset(shown - hidden - whole.children.keys())
    visible = shown & whole.above(atomic)
    tree = whole.only(visible)
    areas = [*(id_ for id_ in [*whole.children.get(top_id, ()), *tops] if id_ != top_id), top_id]
    goals_by_area = {id_: atomic & tree.below([id_]) for id_ in areas if id_ in visible}
    return Course(curriculum, tree, atomic, goals_by_area)


def carries(goal: Goal, filter_id: str) -> bool:
    return filter_id.casefold() in goal.tags | _applicability_values(goal)


def _selected(curriculum: Curriculum, tops: list[str]) -> frozenset[str]:
    """The goals of the selected landscapes, and the root file's own.

    The root's top goal is not followed down, since it also leads to landscapes not selected.
    """
    below = curriculum.tree.below(set(tops) - {curriculum.top_id})
    own = curriculum.ids_by_landscape[curriculum.id].keys()
    return frozenset(below).union(curriculum.contained if curriculum.top_id in tops else own)


def _hidden(curriculum: Curriculum, selection: Selection, goals: list[Goal]) -> Iterator[Goal]:
    yield from (goal for goal in goals if not goal.has_its_content)
    for landscape_id, filter_id in selection.filters:
        yield from _hidden_by_filter(curriculum, landscape_id, filter_id, goals)
    for key, value in selection.scope_values:
        yield from _hidden_by_scope_value(key, value.casefold(), goals)


def _hidden_by_filter(
    curriculum: Curriculum, landscape_id: str, filter_id: str, goals: list[Goal]
) -> Iterator[Goal]:
    if not any(carries(goal, filter_id) for goal in goals):
        return
    declared = {choice.value.casefold() for choice in curriculum.landscapes[landscape_id].filters}
    own = (curriculum.goals[id_] for id_ in curriculum.ids_by_landscape.get(landscape_id, ()))
    for goal in goals if landscape_id == curriculum.id else own:
        tags = goal.tags if goal.landscape_id == landscape_id else frozenset()
        carried = declared & (tags | _applicability_values(goal))
        if carried and filter_id.casefold() not in carried:
            yield goal


def _hidden_by_scope_value(key: str, value: str, goals: list[Goal]) -> list[Goal]:
    listed = {g: g.applicability[key] for g in goals if g.applicability and key in g.applicability}
    lacking = [goal for goal, values in listed.items() if value not in values]
    return lacking if len(lacking) < len(listed) else []


def _applicability_values(goal: Goal) -> frozenset[str]:
    return (
        frozenset[str]().union(*goal.applicability.values()) if goal.applicability else frozenset()
    )
