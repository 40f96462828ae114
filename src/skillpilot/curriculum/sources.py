"""Where a group of a flow gets its choices from: one class for each kind of source."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar

from skillpilot.curriculum.diagnostics import Fault, Place
from skillpilot.curriculum.model import Choice, Landscape
from skillpilot.curriculum.questions import Effect, Question
from skillpilot.curriculum.text import read_id, read_text
from skillpilot_generated.curriculum_v1 import landscape as file


@dataclass(frozen=True)
class Surroundings:
    """What the sources of one flow can refer to."""

    root_id: str
    landscapes: Mapping[str, Landscape]
    offered_by_group: dict[str, list[Landscape]] = field(default_factory=dict)


@dataclass(frozen=True)
class ChoiceSource(ABC):
    needs: ClassVar[set[str]]
    may_have: ClassVar[set[str]] = set()

    fields: file.Source
    place: Place
    around: Surroundings

    @abstractmethod
    def questions(self, group: Question) -> list[Question]:
        """The questions that the group asks. `group` holds the fields that they all share."""

    def most_selections(self) -> int:
        return 1

    def _landscape(self, id_: file.Id, *steps: str | int) -> Landscape | None:
        landscape = self.around.landscapes.get(read_id(id_))
        if landscape is None:
            message = f'No landscape with the id "{id_}" has loaded.'
            self.place.at(*steps).report(Fault.INVALID_FLOW, message, subject=read_id(id_))
        return landscape

    def _about_filters(self, group: Question, landscape: Landscape) -> Question:
        declared = {choice.value.casefold(): choice for choice in landscape.filters}
        wanted = [read_id(id_) for id_ in self.fields.get("filterIds", list(declared))]
        require_unique("filter", (id_.casefold() for id_ in wanted), self.place.at("filterIds"))
        if landscape.repeats_a_filter:
            invalid(self.place, f'The landscape "{landscape.id}" declares a filter id twice.')
        for id_ in wanted:
            if id_.casefold() not in declared:
                invalid(self.place, f'The landscape "{landscape.id}" has no filter "{id_}".')
        return replace(
            group,
            landscape_id=landscape.id,
            subject=None if landscape.id == self.around.root_id else landscape.label,
            choices=tuple(found for id_ in wanted if (found := declared.get(id_.casefold()))),
        )


class LandscapeFilters(ChoiceSource):
    needs: ClassVar = {"landscapeId"}
    may_have: ClassVar = {"filterIds"}

    def questions(self, group: Question) -> list[Question]:
        if not (landscape := self._landscape(self.fields["landscapeId"], "landscapeId")):
            return []
        question = self._about_filters(group, landscape)
        if question.minimum > len(question.choices):
            invalid(self.place, f'minSelections is more than the filters of "{landscape.id}".')
        return [question]


class Landscapes(ChoiceSource):
    needs: ClassVar = {"landscapeIds"}

    def questions(self, group: Question) -> list[Question]:
        ids = self.fields["landscapeIds"]
        require_unique("landscape", map(read_id, ids), self.place.at("landscapeIds"))
        found = (self._landscape(id_, "landscapeIds", index) for index, id_ in enumerate(ids))
        self.around.offered_by_group[group.group_id] = offered = list(filter(None, found))
        choices = tuple(Choice(landscape.id, landscape.label) for landscape in offered)
        return [replace(group, effect=Effect.LANDSCAPE, choices=choices)]

    def most_selections(self) -> int:
        return len(self.fields["landscapeIds"])


class FiltersForSelectedLandscapes(ChoiceSource):
    needs: ClassVar = {"selectedLandscapesFromGroupId"}
    may_have: ClassVar = {"filterIds"}

    def questions(self, group: Question) -> list[Question]:
        earlier = read_id(self.fields["selectedLandscapesFromGroupId"])
        if earlier not in self.around.offered_by_group:
            invalid(self.place, f'"{earlier}" is not an earlier group of the kind landscapes.')
        instances = [
            self._about_filters(replace(group, follows=earlier), landscape)
            for landscape in self.around.offered_by_group.get(earlier, [])
        ]
        return [instance for instance in instances if instance.choices]


class ScopeValues(ChoiceSource):
    needs: ClassVar = {"landscapeId", "scopeKey", "values"}

    def questions(self, group: Question) -> list[Question]:
        if not (landscape := self._landscape(self.fields["landscapeId"], "landscapeId")):
            return []
        here, key = self.place.at("values"), self.fields["scopeKey"].strip()
        choices = tuple(
            Choice(read_id(entry["value"]), read_text(entry, "label"), here.at(index).pointer)
            for index, entry in enumerate(self.fields["values"])
        )
        require_unique("value", (choice.value.casefold() for choice in choices), here)
        question = replace(group, effect=Effect.SCOPE_VALUE, landscape_id=landscape.id)
        return [replace(question, choices=choices, scope_key=key)]


SOURCES: dict[str, type[ChoiceSource]] = {
    "landscapeFilters": LandscapeFilters,
    "landscapes": Landscapes,
    "filtersForSelectedLandscapes": FiltersForSelectedLandscapes,
    "scopeValues": ScopeValues,
}


def require_unique(what: str, values: Iterable[str | int], place: Place) -> None:
    seen = set()
    for index, value in enumerate(values):
        if value in seen:
            invalid(place.at(index), f'The {what} "{value}" is used twice.')
        seen.add(value)


def invalid(place: Place, message: str) -> None:
    place.report(Fault.INVALID_FLOW, message)
