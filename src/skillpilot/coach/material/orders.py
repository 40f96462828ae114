"""What a conversion is given, and what it gives back. Both travel between processes."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from skillpilot.importing.draft import Upload
from skillpilot.importing.editing.edits import Edit
from skillpilot.importing.limits import Limits


class Order(NamedTuple):
    uploads: Sequence[Upload]
    curriculum_id: str
    title: str
    language: str
    previous: Mapping[str, bytes]
    limits: Limits
    confirmed: frozenset[str] = frozenset()
    edit: Edit | None = None
    is_strict: bool = False


class Finding(NamedTuple):
    is_fault: bool
    place: str | None
    message: str


class OutlineEntry(NamedTuple):
    title: str
    kind: str
    depth: int
    cards: int
    exercises: int


class ChangedEntries(NamedTuple):
    goals: int
    cards: int
    examples: list[str]


class Doubt(NamedTuple):
    """See `importing.pairs.Pair`."""

    key: str
    kind: str
    was: str
    now: str
    goals: int
    is_earlier: bool


class Tree(NamedTuple):
    """Both have every topic and goal, in teaching order."""

    titles: dict[str, str]
    children: dict[str, list[str]]


class Content(NamedTuple):
    title: str
    files: Mapping[str, bytes]
    goals: int
    cards: int
    exams: int
    exercises: int
    outline: list[OutlineEntry]
    outline_omitted: int
    changes: dict[str, ChangedEntries]
    """The keys are `new`, `changed` and `gone`."""
    doubts: list[Doubt]
    at_stake: dict[str, frozenset[str]]
    """The ids that each doubt would hand on, by its key."""
    tree: Tree
    earlier_tree: Tree
    exam_ids: list[str]
    removed_goals: list[str]
    """The titles of the first 300."""


class EncodingChoice(NamedTuple):
    files: list[str]
    """The names of those that are not Unicode."""
    labels: Mapping[str, str]


class Converted(NamedTuple):
    findings: list[Finding]
    content: Content | None = None
    """None if the files cannot be read."""
    encodings: EncodingChoice | None = None


class Crash(NamedTuple):
    trace: list[str]
    """Places in the code, without the message, which may quote the files."""
