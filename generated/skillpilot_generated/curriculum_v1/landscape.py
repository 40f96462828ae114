# Generated from contracts/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

Id: TypeAlias = str | float
"""Any text without control characters. A number counts as the text that it is written with."""


Applicability: TypeAlias = dict[str, str | float | list[str | float]]
"""For each dimension, the values that the goal applies to, such as {"year": ["11"]}."""


class Filter(TypedDict):
    id: Id
    """Goals carry the filter by naming this id as a tag or an applicability value."""
    label: NotRequired[str]
    labelEn: NotRequired[str]
    """The English label."""


class ExtendedData(TypedDict):
    vocabularySource: NotRequired[str]
    """The deck of a memory goal. Only the file name counts."""
    vocabularySourceEn: NotRequired[str]
    """The English deck, with the same card ids."""
    applicabilityOverrides: NotRequired[Applicability]
    provenance: NotRequired[Any]
    """Accepted and not used."""


class ResourceLink(TypedDict):
    type: NotRequired[str]
    """goal-visualization marks the goal's picture."""
    title: NotRequired[str]
    titleEn: NotRequired[str]
    """The English title."""
    url: NotRequired[str]
    """An http(s) address, or an image below /assets/."""
    resourceType: NotRequired[str]
    """image for the goal's picture."""
    provider: NotRequired[str]
    skillpilotId: NotRequired[Id]
    """For the goal's picture: the goal's own id."""
    altText: NotRequired[str]
    altTextEn: NotRequired[str]
    """The English altText."""
    description: NotRequired[Any]
    """Accepted and not used."""
    sections: NotRequired[Any]
    """Accepted and not used."""
    lang: NotRequired[Any]
    """Accepted and not used."""
    license: NotRequired[Any]
    """Accepted and not used."""
    role: NotRequired[Any]
    """Accepted and not used."""
    reviewStatus: NotRequired[Any]
    """Accepted and not used."""


class ScoringStep(TypedDict):
    id: NotRequired[Id]
    points: NotRequired[float]
    description: NotRequired[str]
    descriptionEn: NotRequired[str]
    """The English description."""


class ScopeValue(TypedDict):
    value: Id
    label: str
    labelEn: NotRequired[str]
    """The English label."""


class Scoring(TypedDict):
    maxPoints: NotRequired[float]
    passingPoints: NotRequired[float]
    steps: NotRequired[list[ScoringStep]]


class Source(TypedDict):
    """Where a group's options come from. Each kind takes only its own fields."""

    kind: Literal["landscapeFilters", "landscapes", "filtersForSelectedLandscapes", "scopeValues"]
    landscapeId: NotRequired[Id]
    """For landscapeFilters and scopeValues."""
    landscapeIds: NotRequired[list[Id]]
    """For landscapes."""
    filterIds: NotRequired[list[Id]]
    """For the two filter kinds: offer only these."""
    selectedLandscapesFromGroupId: NotRequired[Id]
    """For filtersForSelectedLandscapes: an earlier landscapes group."""
    scopeKey: NotRequired[str]
    """For scopeValues: a dimension of applicability."""
    values: NotRequired[list[ScopeValue]]
    """For scopeValues."""


class ExamData(TypedDict):
    taskContent: NotRequired[str]
    """The task, in Markdown."""
    taskContentEn: NotRequired[str]
    """The English taskContent."""
    solutionContent: NotRequired[str]
    """The reference solution, in Markdown."""
    solutionContentEn: NotRequired[str]
    """The English solutionContent."""
    scoring: NotRequired[Scoring]
    reviewStatus: NotRequired[str]
    """Anything but released, or leaving it out, hides the exam."""
    reviewNote: NotRequired[Any]
    """Accepted and not used."""
    coveredGoalIds: NotRequired[Any]
    """Accepted and not used."""
    coveredStrands: NotRequired[Any]
    """Accepted and not used."""
    demandLevels: NotRequired[Any]
    """Accepted and not used."""
    sourceArtifactPath: NotRequired[Any]
    """Accepted and not used."""


class Group(TypedDict):
    id: Id
    order: int
    label: str
    """The question."""
    labelEn: NotRequired[str]
    """The English label."""
    minSelections: int
    maxSelections: int
    source: Source


class Goal(TypedDict):
    id: Id
    """Progress is stored under it, so never change it."""
    title: NotRequired[str]
    titleEn: NotRequired[str]
    """The English title."""
    description: NotRequired[str]
    """What the learner must be able to do. Markdown, with TeX between dollar signs."""
    descriptionEn: NotRequired[str]
    """The English description."""
    contains: NotRequired[list[str | float]]
    """The goals below this one, in teaching order. A goal that lists any is a cluster."""
    requires: NotRequired[list[str | float]]
    """Goals to master first. All goals below a cluster inherit its prerequisites."""
    tags: NotRequired[list[str | float]]
    """root marks the top goal; filter ids mark variants; select:… picks flashcards."""
    core: NotRequired[bool]
    """False if the goal need not be mastered by learners whose prerequisite is its cluster."""
    nodeKind: NotRequired[str]
    """tutor, memory or exam."""
    applicability: NotRequired[Applicability]
    extendedData: NotRequired[ExtendedData]
    resourceLinks: NotRequired[list[ResourceLink]]
    examData: NotRequired[ExamData]
    type: NotRequired[Any]
    """Accepted and not used."""
    release: NotRequired[Any]
    """Accepted and not used."""
    sourceRef: NotRequired[Any]
    """Accepted and not used."""
    weight: NotRequired[Any]
    """Accepted and not used."""
    shortKey: NotRequired[Any]
    """Accepted and not used."""
    phase: NotRequired[Any]
    """Accepted and not used."""
    area: NotRequired[Any]
    """Accepted and not used."""
    level: NotRequired[Any]
    """Accepted and not used."""
    examples: NotRequired[Any]
    """Accepted and not used."""
    semanticAtomic: NotRequired[Any]
    """Accepted and not used."""
    semanticKind: NotRequired[Any]
    """Accepted and not used."""
    dimensionTags: NotRequired[Any]
    """Accepted and not used."""
    teachingNotes: NotRequired[Any]
    """Misconceptions, examples and hints, which only the coach gets, and only while the goal is active. A text, a list of texts, or an object that names such lists."""
    teachingNotesEn: NotRequired[Any]
    """The English teachingNotes."""


class Stage(TypedDict):
    id: Id
    order: int
    """Stages are asked in this order, not that of the list."""
    label: str
    labelEn: NotRequired[str]
    """The English label."""
    groups: list[Group]


class Flow(TypedDict):
    """The questions that a learner answers before learning. Any fault in it closes the curriculum."""

    version: Literal["1"]
    stages: list[Stage]


Landscape = TypedDict(
    "Landscape",
    {
        "$schema": NotRequired[str],
        "landscapeId": NotRequired[Id],
        "id": NotRequired[Id],
        "title": NotRequired[str],
        "titleEn": NotRequired[str],
        "description": NotRequired[str],
        "descriptionEn": NotRequired[str],
        "subject": NotRequired[str],
        "subjectEn": NotRequired[str],
        "locale": NotRequired[str],
        "filters": NotRequired[list[Filter]],
        "personalizationFlow": NotRequired[Flow],
        "goals": list[Goal],
        "country": NotRequired[Any],
        "region": NotRequired[Any],
        "schoolType": NotRequired[Any],
        "frameworkId": NotRequired[Any],
        "compatibilityOnly": NotRequired[Any],
        "legacyHiddenByDefault": NotRequired[Any],
        "landscapeFormatVersion": NotRequired[Any],
        "programUnits": NotRequired[Any],
        "goalPlacements": NotRequired[Any],
        "competencyCatalog": NotRequired[Any],
    },
)
