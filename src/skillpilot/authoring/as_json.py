"""A report in the form of its contract."""

from skillpilot.authoring.check import Report, Sighting
from skillpilot.authoring.verdict import Trial, Verdict
from skillpilot.curriculum.diagnostics import Finding, Severity
from skillpilot_generated.curriculum_v1 import report as wire


def as_json(report: Report, *, strict: bool) -> wire.Report:
    return {
        "formatVersion": 1,
        "passed": report.passes(strict=strict),
        "errors": report.count(Severity.ERROR),
        "warnings": report.count(Severity.WARNING),
        "findings": [_finding(each, report.circles.get(each)) for each in report.findings],
        "curricula": [_curriculum(verdict) for verdict in report.verdicts],
    }


def _finding(finding: Finding, sighting: Sighting | None) -> wire.Finding:
    entry: wire.Finding = {
        "code": finding.fault.code,
        "severity": finding.fault.severity.value,
        "file": finding.file,
        "pointer": finding.pointer,
        "message": finding.message,
        "remedy": finding.fault.remedy,
    }
    if finding.position:
        entry["line"], entry["column"] = finding.position
    if finding.goal_title:
        entry["goalTitle"] = finding.goal_title
    if sighting:
        entry["circle"] = _circle(sighting)
    return entry


def _circle(sighting: Sighting) -> wire.Circle:
    return {
        "chain": [
            {"goalId": goal.id, "title": goal.title.base, "relation": relation.value}
            for goal, relation in sighting.circle.chain
        ],
        "goalsBehind": sighting.circle.goals_behind,
        "variant": sighting.variant,
    }


def _curriculum(verdict: Verdict) -> wire.Curriculum:
    root = verdict.curriculum.root
    return {
        "curriculumId": root.id,
        "title": root.title.base,
        "file": root.file,
        "goals": verdict.goals,
        "decks": verdict.decks,
        "exams": verdict.exams,
        "finishableAsWritten": not verdict.obstacles,
        "obstacles": [fault.code for fault in verdict.obstacles],
        "variants": [_variant(trial) for trial in verdict.trials],
        "examsOpenedByScope": [goal.id for goal in verdict.exams_opened_by_scope],
    }


def _variant(trial: Trial) -> wire.Variant:
    selection = trial.variant.selection
    return {
        "label": trial.variant.label,
        "landscapeIds": [choice.value for choice in trial.variant.landscapes],
        "filters": dict(sorted(selection.filters)),
        "scopeValues": dict(sorted(selection.scope_values)),
        "goals": trial.goals,
        "goalsBehindCircles": len(trial.behind_circles),
    }
