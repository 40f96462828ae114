"""Holds back the findings that only follow from a file being left out.

Such a file cannot be parsed or trusted, but its text still shows which ids and names it holds.
"""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from skillpilot.authoring.verdict import Verdict
from skillpilot.curriculum.decks import file_name_of
from skillpilot.curriculum.diagnostics import Fault, Finding, Findings
from skillpilot.curriculum.files import Source, json_files
from skillpilot.curriculum.parsing import Unreadable, content_of

_CAUSES = (Fault.UNREADABLE_FILE, Fault.SCHEMA_VIOLATION)
_LACKS = (Fault.INVALID_FLOW, Fault.DANGLING_REFERENCE, Fault.MISSING_DECK)
"""These effects mean that a curriculum has lost a part."""
_LARGEST = 4 * 1024 * 1024
"""A larger file is not searched, and counts as holding anything."""
_BETWEEN_QUOTES = re.compile(r'[^"“”\n]+')
_UNQUOTED = re.compile(r"\d[\d.]*|(?<=')[^',:]+(?=')")


class _LeftOut:
    """All the files that are left out for one kind of fault."""

    def __init__(self, fault: Fault, contents: Mapping[str, Path | bytes | None]) -> None:
        self.fault, self._contents = fault, contents
        self._file_names = set(map(file_name_of, contents))

    def explains(self, finding: Finding) -> bool:
        subject = finding.subject
        match finding.fault:
            case Fault.NO_CURRICULUM:
                return True
            case Fault.MISSING_DECK:
                return subject in self._file_names
            case Fault.UNUSED_FILE:  # A landscape may lead to another by way of a third.
                return self._holds(subject or "goals")
            case Fault.DANGLING_REFERENCE if subject:
                return self._holds(subject) or self._holds(subject.partition(":")[2] or subject)
            case Fault.INVALID_FLOW | Fault.UNUSED_FILTER | Fault.UNUSED_SCOPE_VALUE if subject:
                return self._holds(subject)
        return False

    def _holds(self, name: str) -> bool:
        return self._names is None or name.casefold() in self._names

    @cached_property
    def _names(self) -> set[str] | None:
        names: set[str] = set()
        for content in self._contents.values():
            with suppress(Unreadable):
                content = content_of(content) if isinstance(content, Path) else content
            if not isinstance(content, bytes) or len(content) > _LARGEST:
                return None
            names.update(_names_in(content.decode(json.detect_encoding(content), "replace")))
        return names


def causes_alone(
    findings: list[Finding], verdicts: list[Verdict], source: Source
) -> tuple[list[Finding], list[Verdict]]:
    """The findings without the effects, and the verdicts with the causes as their obstacles."""
    faults = {each.file: each.fault for each in findings if each.fault in _CAUSES}
    if not faults:
        return findings, verdicts
    contents = dict(json_files(source, Findings()))
    left_out = [
        _LeftOut(cause, {name: contents.get(name) for name in faults if faults[name] is cause})
        for cause in _CAUSES
        if cause in faults.values()
    ]
    causes = {
        finding: cause.fault
        for finding in findings
        if finding.fault not in _CAUSES
        and (cause := next((each for each in left_out if each.explains(finding)), None))
    }
    _add_further_effects(causes, findings, verdicts)
    kept = [each for each in findings if each not in causes]
    return kept, [_with_causes(verdict, causes, kept) for verdict in verdicts]


def _add_further_effects(
    causes: dict[Finding, Fault], findings: list[Finding], verdicts: list[Verdict]
) -> None:
    """Adds the effects of effects.

    A missing deck leaves cards untranslated, and a missing part can leave a curriculum empty.
    """
    of_decks = {(f.file, f.pointer): c for f, c in causes.items() if f.fault is Fault.MISSING_DECK}
    of_roots = {v.curriculum.root.file: c for v in verdicts for c in _lacks(v, causes)}
    for each in findings:
        if each.fault is Fault.MISSING_TRANSLATION and (each.file, each.pointer) in of_decks:
            causes[each] = of_decks[each.file, each.pointer]
        elif each.fault is Fault.NOTHING_TO_LEARN and each.file in of_roots:
            causes[each] = of_roots[each.file]


def _with_causes(verdict: Verdict, causes: Mapping[Finding, Fault], kept: list[Finding]) -> Verdict:
    files = _files(verdict)
    explained = {each.fault for each in causes if each.file in files}
    explained -= {each.fault for each in kept if each.file in files}
    obstacles = _lacks(verdict, causes) | (set(verdict.obstacles) - explained)
    return replace(verdict, obstacles=[fault for fault in Fault if fault in obstacles])


def _lacks(verdict: Verdict, causes: Mapping[Finding, Fault]) -> set[Fault]:
    files = _files(verdict)
    return {cause for each, cause in causes.items() if each.fault in _LACKS and each.file in files}


def _files(verdict: Verdict) -> set[str]:
    return {each.file for each in verdict.curriculum.landscapes.values()}


def _names_in(text: str) -> Iterator[str]:
    """Reads both inside and outside quotes, since a broken file may lack a quote."""
    for piece in set(_BETWEEN_QUOTES.findall(text)):
        with suppress(ValueError):
            piece = json.loads(f'"{piece}"') if "\\" in piece else piece
        name = piece.strip().casefold()
        for each in (name, *_UNQUOTED.findall(name)):
            yield from (each, each.replace("\\", "/").rpartition("/")[2])
