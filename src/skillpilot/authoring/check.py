"""Loads a folder as the server does, and adds the findings that only an author needs."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from skillpilot.authoring.circles import Circle
from skillpilot.authoring.effects import causes_alone
from skillpilot.authoring.exams import check_exams
from skillpilot.authoring.exercises import check_exercises
from skillpilot.authoring.importables import check_importables
from skillpilot.authoring.spelling import check_field_names, check_values
from skillpilot.authoring.texts import Pictures, check_texts, check_titles
from skillpilot.authoring.translations import check_translations
from skillpilot.authoring.usage import check_usage
from skillpilot.authoring.verdict import Verdict, judge
from skillpilot.curriculum.diagnostics import Fault, Finding, Place, Severity
from skillpilot.curriculum.links import Links
from skillpilot.curriculum.loader import Reading, read_curricula
from skillpilot.curriculum.model import Goal


class Sighting(NamedTuple):
    circle: Circle
    variant: str


@dataclass(frozen=True)
class Report:
    findings: list[Finding]
    """They are sorted by fault, with errors first, and then by file."""
    circles: Mapping[Finding, Sighting]
    verdicts: list[Verdict]

    def count(self, severity: Severity) -> int:
        return sum(1 for each in self.findings if each.fault.severity is severity)

    def passes(self, *, strict: bool) -> bool:
        return not (self.findings if strict else self.count(Severity.ERROR))


def check_folder(folder: Path) -> Report:
    return check_reading(read_curricula(folder))


def check_reading(reading: Reading) -> Report:
    """Leaves the reading's catalogue unchanged, so that it can be served afterwards."""
    links = reading.links
    for file in reading.files:
        check_field_names(file)
    pictures = Pictures(reading.catalogue.assets)
    for file in reading.served_files():
        check_texts(file, pictures)
        check_titles(file)
    check_importables(reading.source, links.findings)
    for curriculum in reading.catalogue.curricula.values():
        check_values(curriculum, links)
    check_translations(reading)
    check_usage(reading)
    check_exams(links)
    check_exercises(reading)
    deck_faults = _deck_faults(reading)
    verdicts = [judge(each, deck_faults) for each in reading.catalogue.curricula.values()]
    _check_emptiness(verdicts, links)
    circles = {_finding(each, links): each for each in _worst_sightings(verdicts)}
    rank = {fault: number for number, fault in enumerate(Fault)}
    findings, verdicts = causes_alone([*links.findings, *circles], verdicts, reading.source)
    return Report(sorted(findings, key=lambda f: (rank[f.fault], f.file)), circles, verdicts)


def _deck_faults(reading: Reading) -> dict[str, set[Fault]]:
    names = {deck.file: name for name, deck in reading.decks.by_file_name.items()}
    faults: dict[str, set[Fault]] = {}
    for each in reading.catalogue.findings:
        if each.file in names and each.fault in (Fault.INCOMPLETE_CARD, Fault.DUPLICATE_ID):
            faults.setdefault(names[each.file], set()).add(each.fault)
    return faults


def _check_emptiness(verdicts: list[Verdict], links: Links) -> None:
    for verdict in verdicts:
        if Fault.NOTHING_TO_LEARN in verdict.obstacles:
            place = Place(links.findings, verdict.curriculum.root.file)
            place.report(Fault.NOTHING_TO_LEARN, "The curriculum shows a learner no goal.")


def _worst_sightings(verdicts: list[Verdict]) -> list[Sighting]:
    """Several variants may have the same circle.

    It is reported for the one where it blocks most.
    """
    worst: dict[tuple[Goal, Goal], Sighting] = {}
    for sighting in sorted(_sightings(verdicts), key=lambda each: -each.circle.goals_behind):
        worst.setdefault(sighting.circle.entry, sighting)
    return list(worst.values())


def _sightings(verdicts: list[Verdict]) -> Iterator[Sighting]:
    for trial in (trial for verdict in verdicts for trial in verdict.trials):
        label = trial.variant.label
        yield from (Sighting(circle, label) for circle in trial.circles)


def _finding(sighting: Sighting, links: Links) -> Finding:
    (goal, required), behind = sighting.circle.entry, sighting.circle.goals_behind
    entries = links.requires[goal]
    # The entry may name a goal that another with the same id has shadowed.
    named = required if required in entries else next(g for g in entries if g.id == required.id)
    place = links.place_of_entry(goal, "requires", entries[named])
    message = (
        f'Requiring "{required.title.base}" closes a circle, with {behind:,} '
        f"{'goal' if behind == 1 else 'goals'} behind it"
        f"{f' ({sighting.variant})' if sighting.variant else ''}."
    )
    fault, title = Fault.PREREQUISITE_CIRCLE, required.title.base
    return Finding(fault, place.file, place.pointer, message, place.goal_title, subject=title)
