"""The goals that a learner sees, given their personalization (rules 7 to 10)."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from skillpilot.curriculum.index import Curriculum
from skillpilot.curriculum.model import Goal, GoalKind
from skillpilot.learning.plan import Selection


@dataclass(frozen=True, eq=False)
class View:
    curriculum: Curriculum
    selection: Selection
    atomic: frozenset[str]
    """The visible atomic goals."""
    clusters: frozenset[str]
    """The visible clusters."""

    def shows(self, goal_id: str) -> bool:
        return goal_id in self.atomic or goal_id in self.clusters

    def atomic_below(self, entries: Iterable[str]) -> frozenset[str]:
        return self.atomic & self.curriculum.below(entries)

    @cached_property
    def areas(self) -> dict[str, frozenset[str]]:
        """The natural scopes with their atomic goals, the top goal last (rule 14)."""
        curriculum, top_id = self.curriculum, self.curriculum.top_id
        tops = curriculum.landscape_tops.items()
        parts = [
            *curriculum.children.get(top_id, ()),
            *(top for landscape_id, top in tops if landscape_id in self.selection.landscapes),
        ]
        ordered = [*(id_ for id_ in parts if id_ != top_id), top_id]
        return {id_: self.atomic_below([id_]) for id_ in ordered if self.shows(id_)}

    def topics_above(self, goal_id: str) -> list[Goal]:
        """The visible clusters on one path from the top goal to this one."""
        topics = []
        while parents := self.curriculum.parents.get(goal_id):
            goal_id = next((id_ for id_ in parents if id_ in self.clusters), parents[0])
            if goal_id in self.clusters:
                topics.append(self.curriculum.goals[goal_id])
        return topics[::-1]


@lru_cache(maxsize=256)
def view_of(curriculum: Curriculum, selection: Selection) -> View:
    selected = {
        id_
        for landscape_id in selection.landscapes
        for id_ in _goals_of(curriculum, curriculum.landscape_tops[landscape_id])
    }
    own = curriculum.ids_by_landscape[curriculum.id].keys()
    shown = own | selected if selection.landscapes else curriculum.contained
    members = [curriculum.goals[id_] for id_ in curriculum.contained | shown]
    hidden = {goal.id for goal in _hidden(curriculum, selection, members)}
    atomic = frozenset(shown - hidden - curriculum.children.keys())
    return View(curriculum, selection, atomic, frozenset(shown & _above(curriculum, atomic)))


def carries(goal: Goal, filter_id: str) -> bool:
    return filter_id.casefold() in goal.tags | _applicability_values(goal)


def _goals_of(curriculum: Curriculum, top_id: str) -> Iterable[str]:
    return curriculum.contained if top_id == curriculum.top_id else curriculum.below([top_id])


def _above(curriculum: Curriculum, atomic: frozenset[str]) -> set[str]:
    filled = set(atomic)
    for id_, children in curriculum.children.items():
        if not filled.isdisjoint(children):
            filled.add(id_)
    return filled - atomic


def _hidden(curriculum: Curriculum, selection: Selection, goals: list[Goal]) -> Iterator[Goal]:
    yield from (goal for goal in goals if not _has_its_material(goal))
    for landscape_id, filter_id in selection.filters:
        yield from _hidden_by_filter(curriculum, landscape_id, filter_id, goals)
    for key, value in selection.scope_values:
        yield from _hidden_by_scope_value(key, value.casefold(), goals)


def _has_its_material(goal: Goal) -> bool:
    return goal.kind is GoalKind.TUTOR or bool(goal.exam or goal.cards)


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
