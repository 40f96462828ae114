"""What a comparison returns."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, Literal

Side = Literal["old", "new"]


class Level(IntEnum):
    """The step in a semantic version that a change demands."""

    NONE = 0
    PATCH = 1
    MINOR = 2
    MAJOR = 3

    def __str__(self) -> str:
        return self.name.lower()


@dataclass(frozen=True)
class Witness:
    """A payload that one version accepts and the other refuses."""

    payload: Any = field(hash=False)
    accepted_by: Side

    @property
    def refused_by(self) -> Side:
        return "new" if self.accepted_by == "old" else "old"


@dataclass(frozen=True)
class Finding:
    """One difference between two versions of a contract."""

    level: Level
    rule: str
    place: str
    message: str
    witness: Witness | None = None


def required_level(findings: Iterable[Finding]) -> Level:
    """The smallest version step that covers all the findings."""
    return max((finding.level for finding in findings), default=Level.NONE)
