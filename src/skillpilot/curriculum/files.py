"""Finds the JSON files of a folder or in memory, reads them, and tells what each one is."""

import os
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from operator import itemgetter
from pathlib import Path, PurePosixPath
from typing import Any

from skillpilot.curriculum.diagnostics import Fault, Findings, Place
from skillpilot.curriculum.parsing import Unreadable, parse
from skillpilot.curriculum.skipped import why_skipped
from skillpilot.curriculum.text import read_text

MANIFEST_NAME = "curriculum_manifest.json"

Source = Path | Mapping[str, bytes]
"""A folder, or the content of each of its files by relative POSIX path."""


class FileKind(StrEnum):
    LANDSCAPE = "landscape"
    DECK = "deck"
    EXERCISES = "exercises"
    MANIFEST = "manifest"


@dataclass(frozen=True, slots=True)
class SourceFile:
    kind: FileKind
    place: Place
    document: Any

    def place_at(self, *steps: str | int) -> Place:
        """The place also names the goal that the steps lead into, even if the file is invalid."""
        match steps:
            case ("goals", int(index), *_) if isinstance(self.document["goals"][index], dict):
                goal = self.document["goals"][index]
                title = read_text(goal, "title", str(goal.get("id", "")).strip()).base
                return self.place.at(*steps).about(title) if title else self.place.at(*steps)
        return self.place.at(*steps)


def read_files(
    source: Source, findings: Findings, contents: Mapping[str, bytes]
) -> Iterator[SourceFile]:
    """The landscapes, decks, exercise files and manifests, in path order."""
    found = [each for each in json_files(source, findings) if each[0] not in contents]
    for name, content in sorted([*found, *contents.items()], key=itemgetter(0)):
        if file := read_file(content, Place(findings, name)):
            yield file


def read_file(content: Path | bytes, place: Place) -> SourceFile | None:
    try:
        document = parse(content)
    except Unreadable as error:
        place.report(Fault.UNREADABLE_FILE, str(error), error.position)
        return None
    if kind := _kind_of(PurePosixPath(place.file), document):
        return SourceFile(kind, place, document)
    place.report(*why_skipped(place.file, document, MANIFEST_NAME))
    return None


def json_files(source: Source, findings: Findings) -> list[tuple[str, Path | bytes]]:
    """The name and the path or content of each JSON file, in path order."""
    return files_ending_in((".json",), source, findings)


def files_ending_in(
    endings: tuple[str, ...], source: Source, findings: Findings
) -> list[tuple[str, Path | bytes]]:
    if isinstance(source, Path):
        return sorted(files_in_folder(source, findings, endings))
    return sorted(_in_memory(source, endings))


def _in_memory(files: Mapping[str, bytes], endings: tuple[str, ...]) -> Iterator[tuple[str, bytes]]:
    for name, content in files.items():
        if name.lower().endswith(endings) and "/." not in f"/{name}":
            yield unicodedata.normalize("NFC", name), content


def files_in_folder(
    folder: Path, findings: Findings, endings: tuple[str, ...] = (".json",)
) -> Iterator[tuple[str, Path]]:
    def name_of(path: Path) -> str:
        return unicodedata.normalize("NFC", path.relative_to(folder).as_posix())

    def report(error: OSError) -> None:
        place = Place(findings, name_of(Path(error.filename)))
        place.report(Fault.UNREADABLE_FILE, f"The folder cannot be read: {error.strerror}.")

    for parent, folders, files in os.walk(folder, onerror=report):
        folders[:] = _unhidden(folders)
        for link in filter(Path.is_symlink, (Path(parent, name) for name in folders)):
            if link != folder / "assets":
                message = "A link to a folder is not followed."
                Place(findings, name_of(link)).report(Fault.SKIPPED_FILE, message)
        paths = (Path(parent, name) for name in _unhidden(files))
        yield from ((name_of(path), path) for path in paths if path.suffix.lower() in endings)


def _unhidden(names: list[str]) -> list[str]:
    # Editors and archivers hide old copies, which would come first in path order and win.
    return sorted(name for name in names if not name.startswith("."))


def _kind_of(path: PurePosixPath, document: object) -> FileKind | None:
    if path.name.lower() == MANIFEST_NAME:
        return FileKind.MANIFEST
    if not isinstance(document, dict):
        return None
    if "goals" in document and ("landscapeId" in document or "id" in document):
        return FileKind.LANDSCAPE
    if "cards" in document:
        return FileKind.DECK
    return FileKind.EXERCISES if "exercises" in document else None
