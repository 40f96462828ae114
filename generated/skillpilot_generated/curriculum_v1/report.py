# Generated from contracts/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import Literal, NotRequired, TypedDict


class Link(TypedDict):
    """A goal of a chain, and how it leads to the next."""

    goalId: str
    title: str
    relation: Literal["requires", "contains", "partOf"]


class Variant(TypedDict):
    """One personalization, for a new learner whose scope is everything."""

    label: str
    """The labels of the choices; empty if nothing is chosen."""
    landscapeIds: list[str]
    filters: dict[str, str]
    """Filter ids by landscape id."""
    scopeValues: dict[str, str]
    """Values by scope key."""
    goals: int
    """Visible atomic goals."""
    goalsBehindCircles: int
    """Those that could never be reached if the server did not ignore circles."""


class Circle(TypedDict):
    """A prerequisite circle. The finding's pointer is the entry to remove."""

    chain: list[Link]
    """The last link leads back to the first."""
    goalsBehind: int
    """The goals in it or waiting for it. A goal behind several circles counts for the nearest."""
    variant: str
    """The label of the variant in which the goals were counted."""


class Curriculum(TypedDict):
    """A curriculum that learners can choose."""

    curriculumId: str
    title: str
    file: str
    goals: int
    """Atomic goals, hidden or not, in all the landscapes on offer."""
    decks: int
    """The deck files that give its goals cards, translations aside."""
    exams: int
    """Exams that are ready."""
    finishableAsWritten: bool
    obstacles: list[str]
    """The codes of the findings that keep it from being finished as written."""
    variants: list[Variant]
    """The personalizations that were searched for circles."""
    examsOpenedByScope: NotRequired[list[str]]
    """The ids of the exams with prerequisites. A learner whose scope leaves those out can sit such an exam at once. This is no fault."""


class Finding(TypedDict):
    """One fault at one place."""

    code: str
    """Stable: it names the kind of fault."""
    severity: Literal["error", "warning"]
    file: str
    """Relative to the folder, with forward slashes."""
    pointer: str
    """A JSON pointer into the file; empty for the whole file."""
    line: NotRequired[int]
    """Where an unreadable file stops being JSON, from 1."""
    column: NotRequired[int]
    goalTitle: NotRequired[str]
    message: str
    """For people. Its wording may change."""
    remedy: str
    """What to do. Its wording may change."""
    circle: NotRequired[Circle]


class Report(TypedDict):
    """What `skillpilot curriculum check --json` prints. Later versions may add fields and codes."""

    formatVersion: Literal[1]
    passed: bool
    """Whether the command exits with 0."""
    errors: int
    warnings: int
    findings: list[Finding]
    curricula: list[Curriculum]
