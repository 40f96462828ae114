"""Loads curriculum files, from a folder or from memory (rules 1 to 5)."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from skillpilot.curriculum.assets import find_assets
from skillpilot.curriculum.catalogue import Catalogue
from skillpilot.curriculum.decks import Decks
from skillpilot.curriculum.diagnostics import Fault, Findings, Place
from skillpilot.curriculum.exercise_files import Entries, find_exercises, with_exercises
from skillpilot.curriculum.files import FileKind, Source, SourceFile, read_files
from skillpilot.curriculum.flow import Flow, read_flow
from skillpilot.curriculum.index import Curriculum, index_curriculum
from skillpilot.curriculum.landscapes import landscape_id_of, read_landscape
from skillpilot.curriculum.links import Links, link
from skillpilot.curriculum.model import Landscape
from skillpilot.curriculum.schema import FLOW_FIELD, conforms
from skillpilot.curriculum.text import read_id

DEMO_FOLDER = Path(__file__).with_name("demo")


@dataclass(frozen=True)
class Reading:
    """A catalogue together with its parsed files, which the checker needs and a server does not."""

    catalogue: Catalogue
    files: list[SourceFile]
    """This includes the files that were left out for a fault."""
    decks: Decks
    exercises: Entries
    links: Links
    source: Source

    def served_files(self) -> list[SourceFile]:
        """The files of which a learner can see anything."""
        names = {each.file for each in self.catalogue.landscapes.values()}
        names |= {each.file for each in self.decks.by_file_name.values() if each.cards}
        names |= {e.file.place.file for own in self.exercises.values() for e in own.values()}
        return [file for file in self.files if file.place.file in names]


def load_catalogue(source: Source) -> Catalogue:
    """Loads all that it can. A fault raises nothing, and becomes a finding of the catalogue."""
    return read_curricula(source).catalogue


def read_curricula(source: Source, contents: Mapping[str, bytes] | None = None) -> Reading:
    """Any `contents` take the place of the JSON files with those names."""
    findings = Findings()
    files = list(read_files(source, findings, contents or {}))
    valid = [file for file in files if conforms(file)]
    assets, decks, sources = find_assets(source), _decks(valid), _landscape_sources(valid)
    landscapes = {
        id_: read_landscape(file.document, decks, assets, file.place)
        for id_, file in sources.items()
    }
    exercises = find_exercises(valid, landscapes)
    landscapes = {id_: with_exercises(each, exercises) for id_, each in landscapes.items()}
    flows, links = _flows(sources, landscapes), link(landscapes, findings)
    curricula = _curricula(_manifest(valid, landscapes), flows, links)
    if not curricula:
        Place(findings, ".").report(Fault.NO_CURRICULUM, "The folder holds no curriculum.")
    catalogue = Catalogue(
        curricula=curricula,
        landscapes=landscapes,
        sole_owners={id_: g[0].landscape_id for id_, g in links.definitions.items() if len(g) == 1},
        assets=assets,
        findings=tuple(findings),
    )
    return Reading(catalogue, files, decks, exercises, links, source)


def _flows(
    sources: Mapping[str, SourceFile], landscapes: Mapping[str, Landscape]
) -> dict[str, Flow]:
    return {
        id_: read_flow(file.document[FLOW_FIELD], id_, landscapes, file.place.at(FLOW_FIELD))
        for id_, file in sources.items()
        if FLOW_FIELD in file.document
    }


def _decks(files: list[SourceFile]) -> Decks:
    decks = Decks()
    for file in files:
        if file.kind is FileKind.DECK:
            decks.add(file.document, file.place)
    return decks


def _landscape_sources(files: list[SourceFile]) -> dict[str, SourceFile]:
    sources: dict[str, SourceFile] = {}
    for file in files:
        if file.kind is FileKind.LANDSCAPE:
            id_ = landscape_id_of(file.document)
            if (first := sources.setdefault(id_, file)) is not file:
                message = f'{first.place.file} also has the id "{id_}", and wins.'
                file.place.report(Fault.DUPLICATE_LANDSCAPE, message)
    return sources


def _manifest(files: list[SourceFile], landscapes: Mapping[str, Landscape]) -> list[str] | None:
    """The known entries of the outermost manifest, or None without one."""
    manifests = [file for file in files if file.kind is FileKind.MANIFEST]
    if not manifests:
        return None
    manifest, *others = sorted(manifests, key=lambda file: file.place.file.count("/"))
    for other in others:
        other.place.report(Fault.DUPLICATE_FILE, f"Only {manifest.place.file} is the manifest.")
    ids = []
    for index, entry in enumerate(manifest.document["curricula"]):
        if isinstance(entry, dict):
            entry = entry.get("id", entry.get("landscapeId", entry.get("curriculumId", "")))
        if read_id(entry) in landscapes:
            ids.append(read_id(entry))
        else:
            message = f'No landscape has the id "{entry}", so the entry is ignored.'
            place = manifest.place.at("curricula", index)
            place.report(Fault.DANGLING_REFERENCE, message, subject=read_id(entry))
    return ids


def _curricula(
    manifest: list[str] | None, flows: Mapping[str, Flow], links: Links
) -> dict[str, Curriculum]:
    def index(id_: str) -> Curriculum:
        return index_curriculum(links.landscapes[id_], flows.get(id_), links)

    if manifest is not None:
        return {id_: index(id_) for id_ in manifest}
    parts = _parts_of_others(flows, links)
    curricula = {id_: index(id_) for id_ in links.landscapes if id_ not in parts}
    reached = {goal for curriculum in curricula.values() for goal in curriculum.goals.values()}
    for id_, landscape in links.landscapes.items():
        missed = (
            g for g in landscape.goals.values() if g not in reached and g not in links.children
        )
        if id_ not in curricula and any(missed):
            curricula[id_] = index(id_)
            reached.update(curricula[id_].goals.values())
    return curricula


def _parts_of_others(flows: Mapping[str, Flow], links: Links) -> set[str]:
    contained = {
        child.landscape_id
        for parent, children in links.children.items()
        for child in children
        if child.landscape_id != parent.landscape_id
    }
    return contained | {
        offered
        for id_, flow in flows.items()
        for offered in flow.offered_landscapes()
        if offered != id_
    }
