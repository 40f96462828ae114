"""What the loader has to say about the files."""

from dataclasses import dataclass
from enum import Enum, StrEnum


class Severity(StrEnum):
    ERROR = "error"
    """Something does not load, or fails closed."""
    WARNING = "warning"
    """The server works around it."""


_E, _W = Severity.ERROR, Severity.WARNING


class Fault(Enum):
    """Each kind of fault: its stable code, its severity and what to do about it."""

    UNREADABLE_FILE = "unreadable-file", _E, "Save the file as valid JSON in UTF-8."
    SCHEMA_VIOLATION = "schema-violation", _E, "Correct the value; until then the file is left out."
    INVALID_FLOW = "invalid-flow", _E, "Correct the flow; until then nobody can learn here."
    NO_CURRICULUM = "no-curriculum", _E, "Add a landscape file with `landscapeId` and `goals`."
    NO_LANDSCAPE_ID = "no-landscape-id", _W, "Add a `landscapeId` if this is a landscape."
    DUPLICATE_LANDSCAPE = "duplicate-landscape", _W, "Remove one file, or give it its own id."
    DUPLICATE_ID = "duplicate-id", _W, "Give each entry its own id."
    DUPLICATE_FILE = "duplicate-file", _W, "Rename or remove one of the files."
    SHARED_GOAL_ID = "shared-goal-id", _W, "Give one of the goals another id."
    DANGLING_REFERENCE = "dangling-reference", _W, "Correct the id, or remove the entry."
    UNCONTAINED_GOAL = "uncontained-goal", _W, "Add the goal to the `contains` of a cluster."
    CONTAINS_CIRCLE = "contains-circle", _W, "Remove the entry from `contains`."
    EXAM_NOT_READY = "exam-not-ready", _W, "Complete and release the exam; until then it is hidden."
    MISSING_DECK = "missing-deck", _W, "Name a deck file in `extendedData.vocabularySource`."
    NO_CARDS = "no-cards", _W, "Add or tag cards for the goal; until then it is hidden."
    INCOMPLETE_CARD = "incomplete-card", _W, "Give the card an `id`, a `front` and a `back`."
    MISSING_PICTURE = "missing-picture", _W, "Correct the link, or add the file below `assets/`."
    UNUSABLE_LINK = "unusable-link", _W, "Give an http(s) address, or an image below `/assets/`."

    def __init__(self, code: str, severity: Severity, remedy: str) -> None:
        self.code = code
        self.severity = severity
        self.remedy = remedy


@dataclass(frozen=True, slots=True)
class Finding:
    fault: Fault
    file: str
    pointer: str
    message: str
    goal_title: str | None = None


@dataclass(frozen=True, slots=True)
class Place:
    """A position in a file, from which findings are added to a shared list."""

    findings: list[Finding]
    file: str
    pointer: str = ""
    goal_title: str | None = None

    def at(self, *steps: str | int) -> "Place":
        escaped = (str(step).replace("~", "~0").replace("/", "~1") for step in steps)
        return Place(self.findings, self.file, "/".join([self.pointer, *escaped]), self.goal_title)

    def about(self, goal_title: str) -> "Place":
        return Place(self.findings, self.file, self.pointer, goal_title)

    def report(self, fault: Fault, message: str) -> None:
        self.findings.append(Finding(fault, self.file, self.pointer, message, self.goal_title))
