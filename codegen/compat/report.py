"""Findings as a report for people and as JSON for programs."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator

from codegen.compat.documents import canonical
from codegen.compat.findings import Finding, Level, Witness, required_level
from codegen.sources import Json

_SECTIONS = {
    Level.MAJOR: "Breaking changes",
    Level.MINOR: "Compatible changes",
    Level.PATCH: "Wording and form",
}
_PAYLOAD_WIDTH = 600


def render(findings: Iterable[Finding]) -> str:
    """A plain-text report, breaks first. One change seen from many places is told once."""
    findings = list(findings)
    if not findings:
        return "No changes."
    blocks: list[str] = []
    for level, title in _SECTIONS.items():
        if groups := _grouped(finding for finding in findings if finding.level is level):
            blocks += [f"{title} ({len(groups)})", *("\n".join(_lines(g)) for g in groups)]
    return "\n\n".join([*blocks, f"Required version step: {required_level(findings)}"])


def _grouped(findings: Iterable[Finding]) -> list[list[Finding]]:
    groups = defaultdict(list)
    for finding in findings:
        groups[finding.rule, finding.message, canonical(_evidence(finding.witness))].append(finding)
    return list(groups.values())


def _lines(group: list[Finding]) -> Iterator[str]:
    yield f"  [{group[0].rule}] {group[0].message}"
    yield from (f"    at {finding.place}" for finding in group)
    if witness := group[0].witness:
        yield f"    {witness.accepted_by} accepts, {witness.refused_by} refuses: {_shown(witness)}"


def _shown(witness: Witness) -> str:
    text = json.dumps(witness.payload, ensure_ascii=False)
    if len(text) <= _PAYLOAD_WIDTH:
        return text
    half = _PAYLOAD_WIDTH // 2
    return f"{text[:half]} … {text[-half:]} (shortened from {len(text)} characters)"


def as_json(findings: Iterable[Finding]) -> Json:
    """The required level and the findings with whole payloads, ready for `json.dumps`."""
    findings = list(findings)
    return {"level": str(required_level(findings)), "findings": list(map(_entry, findings))}


def _entry(finding: Finding) -> Json:
    return {
        "level": str(finding.level),
        "rule": finding.rule,
        "place": finding.place,
        "message": finding.message,
        "witness": _evidence(finding.witness),
    }


def _evidence(witness: Witness | None) -> Json | None:
    return {"acceptedBy": witness.accepted_by, "payload": witness.payload} if witness else None
