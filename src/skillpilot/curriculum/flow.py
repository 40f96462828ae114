"""A personalization flow, checked and unrolled into the questions that it can ask (rule 11)."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from skillpilot.curriculum.diagnostics import Fault, Finding, Findings, Place
from skillpilot.curriculum.model import Choice, Landscape
from skillpilot.curriculum.schema import flow_conforms
from skillpilot.curriculum.text import Text, read_id, read_text
from skillpilot_generated.curriculum_v1 import landscape as file


class Effect(StrEnum):
    """What choosing a value does."""

    FILTER = "filter"
    LANDSCAPE = "landscape"
    SCOPE_VALUE = "scopeValue"


@dataclass(frozen=True, slots=True)
class Question:
    """One instance of a group."""

    group_id: str
    stage_label: Text
    label: Text
    minimum: int
    maximum: int
    effect: Effect = Effect.FILTER
    choices: tuple[Choice, ...] = ()
    landscape_id: str = ""
    """Whose filter or scope value is chosen."""
    subject: Text | None = None
    """The name of that landscape, where it takes the name to tell questions apart."""
    scope_key: str = ""
    follows: str | None = None
    """The group in which the landscape must be selected for this question to arise."""


@dataclass(frozen=True, slots=True)
class Flow:
    questions: tuple[Question, ...]
    faults: tuple[Finding, ...] = ()
    """With any fault there are no questions, and the curriculum fails closed."""

    def offered_landscapes(self) -> list[str]:
        asking = (each for each in self.questions if each.effect is Effect.LANDSCAPE)
        return list(dict.fromkeys(choice.value for each in asking for choice in each.choices))


_REQUIRED_FIELDS = {
    "landscapeFilters": {"landscapeId"},
    "landscapes": {"landscapeIds"},
    "filtersForSelectedLandscapes": {"selectedLandscapesFromGroupId"},
    "scopeValues": {"landscapeId", "scopeKey", "values"},
}
_FILTER_KINDS = {"landscapeFilters", "filtersForSelectedLandscapes"}
_FIELDS_OF_UNSUPPORTED_KINDS = {"scopeBindings", "optionalWhenUnavailable", "targetLandscapeId"}
_SOURCE_FIELDS = set(file.Source.__annotations__) - {"kind"} | _FIELDS_OF_UNSUPPORTED_KINDS


def read_flow(source: Any, root_id: str, landscapes: Mapping[str, Landscape], at: Place) -> Flow:
    place = replace(at, findings=Findings())
    questions = []
    if flow_conforms(source, place):
        questions = _FlowReader(root_id, landscapes).read(source, place)
    faults = tuple(place.findings)
    for fault in faults:
        at.findings.add(fault)
    return Flow((), faults) if faults else Flow(tuple(questions))


class _FlowReader:
    def __init__(self, root_id: str, landscapes: Mapping[str, Landscape]) -> None:
        self._root_id = root_id
        self._landscapes = landscapes
        self._offered_by_group: dict[str, list[Landscape]] = {}
        self._group_ids: set[str] = set()

    def read(self, flow: file.Flow, place: Place) -> list[Question]:
        stages = flow["stages"]
        _unique("stage id", (read_id(stage["id"]) for stage in stages), place.at("stages"))
        _unique("stage order", (stage["order"] for stage in stages), place.at("stages"))
        return [
            question
            for index, stage in sorted(enumerate(stages), key=lambda entry: entry[1]["order"])
            for question in self._stage(stage, place.at("stages", index))
        ]

    def _stage(self, stage: file.Stage, place: Place) -> Iterator[Question]:
        _unique("group order", (group["order"] for group in stage["groups"]), place.at("groups"))
        for index, group in sorted(enumerate(stage["groups"]), key=lambda entry: entry[1]["order"]):
            here = place.at("groups", index)
            question = Question(
                group_id=read_id(group["id"]),
                stage_label=read_text(stage, "label"),
                label=read_text(group, "label"),
                minimum=int(group["minSelections"]),
                maximum=int(group["maxSelections"]),
            )
            if question.group_id in self._group_ids:
                _invalid(here, f'The group id "{question.group_id}" is used twice.')
            self._group_ids.add(question.group_id)
            if _has_its_fields(group["source"], here.at("source")):
                _check_cardinality(question, group["source"], here)
                yield from self._instances(question, group["source"], here.at("source"))

    def _instances(self, question: Question, source: file.Source, place: Place) -> list[Question]:
        if source["kind"] == "landscapes":
            return [self._about_landscapes(question, source, place)]
        if source["kind"] == "filtersForSelectedLandscapes":
            return self._about_selected_landscapes(question, source, place)
        landscape = self._landscape(source["landscapeId"], place.at("landscapeId"))
        if landscape is None:
            return []
        if source["kind"] == "scopeValues":
            return [_about_scope_values(question, landscape, source, place)]
        question = self._about_filters(question, landscape, source, place)
        if question.minimum > len(question.choices):
            _invalid(place, f'minSelections is more than the filters of "{landscape.id}".')
        return [question]

    def _about_landscapes(self, question: Question, source: file.Source, place: Place) -> Question:
        ids, here = source["landscapeIds"], place.at("landscapeIds")
        _unique("landscape", map(read_id, ids), here)
        found = (self._landscape(id_, here.at(index)) for index, id_ in enumerate(ids))
        offered = [landscape for landscape in found if landscape]
        self._offered_by_group[question.group_id] = offered
        choices = tuple(Choice(landscape.id, landscape.label) for landscape in offered)
        return replace(question, effect=Effect.LANDSCAPE, choices=choices)

    def _about_selected_landscapes(
        self, question: Question, source: file.Source, place: Place
    ) -> list[Question]:
        earlier = read_id(source["selectedLandscapesFromGroupId"])
        if earlier not in self._offered_by_group:
            _invalid(place, f'"{earlier}" is not an earlier group of the kind landscapes.')
        instances = [
            self._about_filters(replace(question, follows=earlier), landscape, source, place)
            for landscape in self._offered_by_group.get(earlier, [])
        ]
        return [instance for instance in instances if instance.choices]

    def _about_filters(
        self, question: Question, landscape: Landscape, source: file.Source, place: Place
    ) -> Question:
        declared = {choice.value.casefold(): choice for choice in landscape.filters}
        wanted = [read_id(id_) for id_ in source.get("filterIds", list(declared))]
        _unique("filter", (id_.casefold() for id_ in wanted), place.at("filterIds"))
        if landscape.repeats_a_filter:
            _invalid(place, f'The landscape "{landscape.id}" declares a filter id twice.')
        for id_ in wanted:
            if id_.casefold() not in declared:
                _invalid(place, f'The landscape "{landscape.id}" has no filter "{id_}".')
        return replace(
            question,
            landscape_id=landscape.id,
            subject=None if landscape.id == self._root_id else landscape.label,
            choices=tuple(found for id_ in wanted if (found := declared.get(id_.casefold()))),
        )

    def _landscape(self, id_: file.Id, place: Place) -> Landscape | None:
        landscape = self._landscapes.get(read_id(id_))
        if landscape is None:
            _invalid(place, f'No landscape with the id "{id_}" has loaded.')
        return landscape


def _about_scope_values(
    question: Question, landscape: Landscape, source: file.Source, place: Place
) -> Question:
    here = place.at("values")
    choices = tuple(
        Choice(read_id(entry["value"]), read_text(entry, "label"), here.at(index).pointer)
        for index, entry in enumerate(source["values"])
    )
    _unique("value", (choice.value.casefold() for choice in choices), here)
    return replace(
        question,
        effect=Effect.SCOPE_VALUE,
        choices=choices,
        landscape_id=landscape.id,
        scope_key=source["scopeKey"].strip(),
    )


def _has_its_fields(source: file.Source, place: Place) -> bool:
    kind = source["kind"]
    allowed = _REQUIRED_FIELDS[kind] | ({"filterIds"} if kind in _FILTER_KINDS else set())
    missing = _REQUIRED_FIELDS[kind] - source.keys()
    for name in sorted(missing):
        _invalid(place, f"The kind {kind} needs {name}.")
    for name in sorted((_SOURCE_FIELDS & source.keys()) - allowed):
        _invalid(place.at(name), f"{name} does not belong to the kind {kind}.")
    return not missing


def _check_cardinality(question: Question, source: file.Source, place: Place) -> None:
    most = len(source["landscapeIds"]) if source["kind"] == "landscapes" else 1
    if question.minimum > question.maximum:
        _invalid(place, "minSelections is more than maxSelections.")
    if question.maximum > most:
        _invalid(place, f"maxSelections is more than {most}, the most that this source allows.")


def _unique(what: str, values: Iterable[str | int], place: Place) -> None:
    seen = set()
    for index, value in enumerate(values):
        if value in seen:
            _invalid(place.at(index), f'The {what} "{value}" is used twice.')
        seen.add(value)


def _invalid(place: Place, message: str) -> None:
    place.report(Fault.INVALID_FLOW, message)
