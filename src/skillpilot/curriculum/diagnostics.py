"""The faults that curriculum files can have, and the list in which they are collected."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum, StrEnum

_MAX_OF_A_KIND = 5000
"""One file gets at most this many findings with the same fault."""


class Severity(StrEnum):
    ERROR = "error"
    """A file is left out, or nobody can learn in a curriculum."""
    WARNING = "warning"
    """The server works around it."""


_E, _W = Severity.ERROR, Severity.WARNING


class Fault(Enum):
    """Each kind of fault: its stable code, its severity and what to do about it."""

    UNREADABLE_FILE = "unreadable-file", _E, "Save the file as valid JSON in UTF-8."
    SCHEMA_VIOLATION = "schema-violation", _E, "Correct the value; until then the file is left out."
    INVALID_FLOW = "invalid-flow", _E, "Correct the flow; until then nobody can learn here."
    NO_CURRICULUM = "no-curriculum", _E, "Add a landscape file, and name it in any manifest."
    PREREQUISITE_CIRCLE = "prerequisite-circle", _W, "Remove the entry, then check again."
    CONTAINS_CIRCLE = "contains-circle", _W, "Remove the entry from `contains`."
    NOTHING_TO_LEARN = "nothing-to-learn", _W, "Add a goal, or complete the hidden ones."
    SKIPPED_FILE = "skipped-file", _W, "Complete the file, or move it out of the folder."
    UNIMPORTED_FILE = "unimported-file", _W, "Run `skillpilot curriculum import` on the file."
    UNSUPPORTED_FILE = "unsupported-file", _W, "Move the file out; use filters or a flow instead."
    UNUSED_FILE = "unused-file", _W, "Refer to the file, or move it out of the folder."
    DUPLICATE_FILE = "duplicate-file", _W, "Rename or remove one of the files."
    DUPLICATE_LANDSCAPE = "duplicate-landscape", _W, "Remove one file, or give it its own id."
    DUPLICATE_ID = "duplicate-id", _W, "Give each entry its own id."
    SHADOWED_GOAL = "shadowed-goal", _W, "Remove one of the goals, or give it its own id."
    SHARED_GOAL_ID = "shared-goal-id", _W, "Use ids that no other landscape has."
    DANGLING_REFERENCE = "dangling-reference", _W, "Correct the id, or remove the entry."
    UNCONTAINED_GOAL = "uncontained-goal", _W, "Add the goal to the `contains` of a cluster."
    UNUSED_FILTER = "unused-filter", _W, "Tag the goals that belong to the filter, or remove it."
    UNUSED_SCOPE_VALUE = "unused-scope-value", _W, "List it in a goal's `applicability`."
    EXAM_NOT_READY = "exam-not-ready", _W, "Complete and release the exam; until then it is hidden."
    EXAM_POINTS_MISMATCH = "exam-points-mismatch", _W, "Make the steps add up to `maxPoints`."
    EXAM_UNPASSABLE = "exam-unpassable", _W, "Lower `passingPoints`, or award more points."
    MISSING_DECK = "missing-deck", _W, "Name a deck file in `extendedData.vocabularySource`."
    NO_CARDS = "no-cards", _W, "Add or tag cards for the goal; until then it is hidden."
    INCOMPLETE_CARD = "incomplete-card", _W, "Give the card an `id`, a `front` and a `back`."
    INCOMPLETE_EXERCISE = "incomplete-exercise", _W, "Add `id`, `goalId`, `prompt` and `answer`."
    STRAY_EXERCISE = "stray-exercise", _W, "Name a tutor goal of the landscape in `goalId`."
    FAULTY_KEY = "faulty-key", _W, "Correct the key, or the exercise's `kind`."
    TOO_FEW_EXERCISES = "too-few-exercises", _W, "Add exercises with typed answers that differ."
    EMPTY_TITLE = "empty-title", _W, "Write a `title`."
    BROKEN_TEX_ESCAPE = "broken-tex-escape", _W, "In JSON, write each backslash of TeX as two."
    REFUSED_FORMULA = "refused-formula", _W, "Correct the TeX; until then its source is shown."
    REFUSED_TEXT = "refused-text", _W, "Simplify or split it; until then its source is shown."
    MISSING_PICTURE = "missing-picture", _W, "Correct the link, or add the file below `assets/`."
    UNUSABLE_LINK = "unusable-link", _W, "Give an http(s) address, or an image below `/assets/`."
    MISSING_TRANSLATION = "missing-translation", _W, "Add the translation."
    MISSPELLED_FIELD = "misspelled-field", _W, "Correct the name; until then the field is ignored."
    MISSPELLED_VALUE = "misspelled-value", _W, "Spell it as the filter or scope value is spelled."
    IGNORED_FIELD = "ignored-field", _W, "Correct the field, or move it to a goal of its own."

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
    position: tuple[int, int] | None = None
    """The line and column at which a file stops being valid JSON."""
    subject: str = ""
    """The id, name or piece of text that the message is about, if there is one."""


class Findings(list[Finding]):
    """A list with a limit for each file and fault, since a small file could cause millions."""

    def __init__(self) -> None:
        self._kept: set[Finding] = set()
        self._counts: Counter[tuple[str, Fault]] = Counter()

    def has_room(self, file: str, fault: Fault) -> bool:
        """Ask before working out a finding of which a file may have very many."""
        return self._counts[file, fault] <= _MAX_OF_A_KIND

    def add(self, finding: Finding) -> None:
        kind = finding.file, finding.fault
        # Curricula that share a landscape would each report its faults, so repeats are dropped.
        if not self.has_room(*kind) or finding in self._kept:
            return
        self._counts[kind] += 1
        if self._counts[kind] > _MAX_OF_A_KIND:
            finding = Finding(finding.fault, finding.file, "", left_out(_MAX_OF_A_KIND))
        self._kept.add(finding)
        self.append(finding)


def left_out(shown: int) -> str:
    return f"The file has more faults of this kind. All but the first {shown:,} are left out."


@dataclass(frozen=True, slots=True)
class Place:
    """A position in a file, from which findings are added to a shared list."""

    findings: Findings
    file: str
    pointer: str = ""
    goal_title: str | None = None

    def at(self, *steps: str | int) -> "Place":
        escaped = (str(step).replace("~", "~0").replace("/", "~1") for step in steps)
        return Place(self.findings, self.file, "/".join([self.pointer, *escaped]), self.goal_title)

    def about(self, goal_title: str) -> "Place":
        return Place(self.findings, self.file, self.pointer, goal_title)

    def has_room(self, fault: Fault) -> bool:
        return self.findings.has_room(self.file, fault)

    def report(
        self,
        fault: Fault,
        message: str,
        position: tuple[int, int] | None = None,
        *,
        subject: str = "",
    ) -> None:
        self.findings.add(
            Finding(fault, self.file, self.pointer, message, self.goal_title, position, subject)
        )
