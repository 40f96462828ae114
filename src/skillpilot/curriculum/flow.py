"""A personalization flow, checked and unrolled into the questions that it can ask (rule 11)."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from skillpilot.curriculum.diagnostics import Finding, Findings, Place
from skillpilot.curriculum.model import Landscape
from skillpilot.curriculum.questions import Effect, Question
from skillpilot.curriculum.schema import flow_conforms
from skillpilot.curriculum.sources import (
    SOURCES,
    ChoiceSource,
    Surroundings,
    invalid,
    require_unique,
)
from skillpilot.curriculum.text import read_id, read_text
from skillpilot_generated.curriculum_v1 import landscape as file

_FIELDS_OF_UNSUPPORTED_KINDS = {"scopeBindings", "optionalWhenUnavailable", "targetLandscapeId"}
_SOURCE_FIELDS = set(file.Source.__annotations__) - {"kind"} | _FIELDS_OF_UNSUPPORTED_KINDS


@dataclass(frozen=True, slots=True)
class Flow:
    questions: tuple[Question, ...]
    faults: tuple[Finding, ...] = ()
    """A flow with a fault has no questions, and nobody can learn in its curriculum."""

    def offered_landscapes(self) -> list[str]:
        asking = (each for each in self.questions if each.effect is Effect.LANDSCAPE)
        return list(dict.fromkeys(choice.value for each in asking for choice in each.choices))


def read_flow(source: Any, root_id: str, landscapes: Mapping[str, Landscape], at: Place) -> Flow:
    place = replace(at, findings=Findings())
    questions = []
    if flow_conforms(source, place):
        questions = list(_questions(source, Surroundings(root_id, landscapes), place))
    faults = tuple(place.findings)
    for fault in faults:
        at.findings.add(fault)
    return Flow((), faults) if faults else Flow(tuple(questions))


def _questions(flow: file.Flow, around: Surroundings, place: Place) -> Iterator[Question]:
    group_ids = set()
    for stage, group, here in _groups(flow["stages"], place.at("stages")):
        question = Question(
            group_id=read_id(group["id"]),
            stage_label=read_text(stage, "label"),
            label=read_text(group, "label"),
            minimum=int(group["minSelections"]),
            maximum=int(group["maxSelections"]),
        )
        if question.group_id in group_ids:
            invalid(here, f'The group id "{question.group_id}" is used twice.')
        group_ids.add(question.group_id)
        source = SOURCES[group["source"]["kind"]](group["source"], here.at("source"), around)
        if _has_its_fields(source):
            _check_cardinality(question, source.most_selections(), here)
            yield from source.questions(question)


def _groups(stages: list[file.Stage], at: Place) -> Iterator[tuple[file.Stage, file.Group, Place]]:
    require_unique("stage id", (read_id(stage["id"]) for stage in stages), at)
    require_unique("stage order", (stage["order"] for stage in stages), at)
    for number, stage in sorted(enumerate(stages), key=lambda entry: entry[1]["order"]):
        groups, here = stage["groups"], at.at(number, "groups")
        require_unique("group order", (group["order"] for group in groups), here)
        for index, group in sorted(enumerate(groups), key=lambda entry: entry[1]["order"]):
            yield stage, group, here.at(index)


def _has_its_fields(source: ChoiceSource) -> bool:
    kind, missing = source.fields["kind"], source.needs - source.fields.keys()
    for name in sorted(missing):
        invalid(source.place, f"The kind {kind} needs {name}.")
    for name in sorted((_SOURCE_FIELDS & source.fields.keys()) - source.needs - source.may_have):
        invalid(source.place.at(name), f"{name} does not belong to the kind {kind}.")
    return not missing


def _check_cardinality(question: Question, most: int, place: Place) -> None:
    if question.minimum > question.maximum:
        invalid(place, "minSelections is more than maxSelections.")
    if question.maximum > most:
        invalid(place, f"maxSelections is more than {most}, the most that this source allows.")
