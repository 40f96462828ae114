"""A report for a terminal."""

import re
from collections.abc import Iterator
from itertools import groupby

from rich.text import Text

from skillpilot.authoring.check import Report
from skillpilot.authoring.circles import Circle, Relation
from skillpilot.authoring.verdict import Verdict
from skillpilot.curriculum.diagnostics import Fault, Finding, Severity

_SHOWN_WARNINGS = 3
_SHOWN_OBSTACLES = 20
_SHOWN_LINKS = 12
_COLOURS = {Severity.ERROR: "red", Severity.WARNING: "yellow"}
_RELATIONS = {
    Relation.REQUIRES: "requires",
    Relation.CONTAINS: "contains",
    Relation.PART_OF: "is part of",
}
_OBSTACLES = {
    Fault.UNREADABLE_FILE: "a file that it needs cannot be read",
    Fault.SCHEMA_VIOLATION: "a file that it needs has a wrong value",
    Fault.INVALID_FLOW: "its flow is invalid",
    Fault.NOTHING_TO_LEARN: "it shows no goal",
    Fault.PREREQUISITE_CIRCLE: "prerequisites wait on each other",
    Fault.EXAM_UNPASSABLE: "an exam cannot be passed",
    Fault.MISSING_DECK: "a deck is missing",
    Fault.NO_CARDS: "a memory goal has no cards",
    Fault.INCOMPLETE_CARD: "a deck has incomplete cards",
    Fault.DUPLICATE_ID: "cards of a deck share an id",
}
_GRAVE = {Fault.PREREQUISITE_CIRCLE, Fault.NOTHING_TO_LEARN, Fault.EXAM_UNPASSABLE}
# These are escaped, since a terminal would obey them or could not show them: control characters,
# line and direction marks, and lone surrogates.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def as_text(report: Report, *, show_all: bool) -> Iterator[Text]:
    """The gravest findings come last, next to the verdicts, where the eye lands."""
    groups = [(fault, list(each)) for fault, each in groupby(report.findings, lambda f: f.fault)]
    for fault, findings in reversed(groups):
        yield from _group(fault, findings, report, show_all)
    for verdict in report.verdicts:
        yield from _goals_behind_circles(verdict)
    counts = (_count(report.count(severity), severity) for severity in Severity)
    yield _line(", ".join(counts), "bold")
    yield from _note_on_exams(report.verdicts, show_all)
    yield from map(_closing_line, report.verdicts)


def _group(fault: Fault, findings: list[Finding], report: Report, show_all: bool) -> Iterator[Text]:
    is_grave = fault.severity is Severity.ERROR or fault in _GRAVE
    shown = len(findings) if show_all else _SHOWN_OBSTACLES if is_grave else _SHOWN_WARNINGS
    heading = f"{fault.severity}[{fault.code}]: {_count(len(findings), 'finding')}"
    yield _line(heading, f"bold {_COLOURS[fault.severity]}")
    for finding in findings[:shown]:
        yield _line(f"  {_location(finding)}", "cyan")
        yield _line(f"    {finding.message}")
        if sighting := report.circles.get(finding):
            yield from (_line(f"      {each}") for each in _chain(sighting.circle, show_all))
    if rest := findings[shown:]:
        files = _count(len({each.file for each in rest}), "file")
        yield _line(f"  and {len(rest):,} more in {files} (--all lists them)")
    yield _line(f"  help: {fault.remedy}", "green")
    yield _line("")


def _location(finding: Finding) -> str:
    file = ":".join([finding.file, *map(str, finding.position or ())])
    title = finding.goal_title and f'"{finding.goal_title}"'
    return " ".join(filter(None, [file, finding.pointer, title]))


def _chain(circle: Circle, show_all: bool) -> list[str]:
    titles = [f'"{link.goal.title.base}"' for link in circle.chain]
    lines = [
        f"{_RELATIONS[link.relation]} {title}"
        for link, title in zip(circle.chain, titles[1:] + titles[:1], strict=True)
    ]
    lines[0] += "  <- remove this entry"
    if len(lines) > _SHOWN_LINKS and not show_all:
        half = _SHOWN_LINKS // 2
        lines[half:-half] = [f"({_count(len(lines) - _SHOWN_LINKS, 'more link')})"]
    return [titles[0], *lines]


def _goals_behind_circles(verdict: Verdict) -> Iterator[Text]:
    if trials := [trial for trial in verdict.trials if trial.circles]:
        yield _line(f"Goals behind a circle in {verdict.curriculum.root.title.base}", "bold")
        for trial in trials:
            label = f" ({trial.variant.label})" if trial.variant.label else ""
            yield _line(f"  {len(trial.behind_circles):,} of {trial.goals:,}{label}")
        yield _line("")


def _note_on_exams(verdicts: list[Verdict], show_all: bool) -> Iterator[Text]:
    exams = dict.fromkeys(goal for each in verdicts for goal in each.exams_opened_by_scope)
    if titles := [f'"{goal.title.base}"' for goal in exams]:
        if not show_all and (rest := titles[_SHOWN_WARNINGS:]):
            titles[_SHOWN_WARNINGS:] = [f"and {len(rest):,} more"]
        yield _line(f"note: A narrow scope opens a locked exam: {', '.join(titles)}.", "cyan")
        yield _line("  Prerequisites outside the scope that a learner chooses do not block.")
        yield _line("  In a class, the teacher can hold an exam back until a date.")


def _closing_line(verdict: Verdict) -> Text:
    sizes = {"goal": verdict.goals, "deck": verdict.decks, "exam": verdict.exams}
    counts = ", ".join(_count(number, noun) for noun, number in sizes.items())
    start = f"{verdict.curriculum.root.title.base}: {counts}"
    if not verdict.obstacles:
        return _line(f"{start}; can be finished as written")
    reasons = " and ".join(_OBSTACLES[fault] for fault in verdict.obstacles)
    return _line(f"{start}; cannot be finished as written: {reasons}", "yellow")


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _line(text: str, style: str = "") -> Text:
    return Text(_UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text), style)
