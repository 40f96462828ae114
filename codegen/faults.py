"""What the gate finds."""

from dataclasses import dataclass

from codegen.compat import Finding


@dataclass(frozen=True)
class Fault:
    rule: str
    place: str
    message: str
    excerpt: str = ""
    """The start of a diff, or the command that restores a file."""
    findings: tuple[Finding, ...] = ()
    """The changes behind a fault of compatibility."""


@dataclass(frozen=True)
class Verdict:
    check: str
    scope: str
    """What was examined, and what could not be."""
    faults: list[Fault]
