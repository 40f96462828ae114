"""Finds the JSON files of a folder, reads them, and tells what each one is."""

import json
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any, NoReturn

from skillpilot.curriculum.diagnostics import Fault, Finding, Place
from skillpilot.limits import MAX_CURRICULUM_FILE_BYTES, MAX_JSON_DEPTH, is_too_deep

MANIFEST_NAME = "curriculum_manifest.json"


class FileKind(StrEnum):
    LANDSCAPE = "landscape"
    DECK = "deck"
    MANIFEST = "manifest"


@dataclass(frozen=True, slots=True)
class SourceFile:
    kind: FileKind
    place: Place
    document: Any


def read_folder(folder: Path, findings: list[Finding]) -> Iterator[SourceFile]:
    """The landscapes, decks and manifests below the folder, in path order."""
    for name, path in sorted(_json_files(folder)):
        place = Place(findings, name)
        document = _read(path, place)
        if isinstance(document, dict) and (kind := _kind_of(path, document, place)):
            yield SourceFile(kind, place, document)


def _json_files(folder: Path) -> Iterator[tuple[str, Path]]:
    for path in folder.rglob("*.[jJ][sS][oO][nN]"):
        relative = path.relative_to(folder)
        # Editors and archivers leave hidden files that only look like JSON.
        if not path.is_dir() and not any(part.startswith(".") for part in relative.parts):
            yield unicodedata.normalize("NFC", relative.as_posix()), path


def _kind_of(path: Path, document: dict[str, Any], place: Place) -> FileKind | None:
    if path.name.lower() == MANIFEST_NAME:
        return FileKind.MANIFEST
    if "goals" in document:
        if "landscapeId" in document or "id" in document:
            return FileKind.LANDSCAPE
        place.report(Fault.NO_LANDSCAPE_ID, "The file has goals but no id, and is skipped.")
    return FileKind.DECK if "cards" in document else None


def _read(path: Path, place: Place) -> object:
    try:
        return _parse(path)
    except json.JSONDecodeError as error:
        cause = f"Line {error.lineno}, column {error.colno}: {error.msg}."
    except UnicodeDecodeError as error:
        before = error.object[: error.start].split(b"\n")
        cause = f"Line {len(before)}, column {len(before[-1]) + 1}: the text is not UTF-8."
    except UnicodeEncodeError:
        cause = "A \\u escape is half of a character."
    except RecursionError:
        cause = f"The JSON is nested deeper than {MAX_JSON_DEPTH} levels."
    except OSError as error:
        cause = f"{error.strerror}."
    except ValueError as error:
        cause = str(error)
    place.report(Fault.UNREADABLE_FILE, cause)
    return None


def _parse(path: Path) -> object:
    if path.stat().st_size > MAX_CURRICULUM_FILE_BYTES:
        raise ValueError(f"The file is larger than {MAX_CURRICULUM_FILE_BYTES >> 20} MiB.")
    document = json.loads(path.read_bytes(), object_pairs_hook=_tidy, parse_constant=_no_number)
    if is_too_deep(document):
        raise RecursionError
    return document


def _tidy(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """An object as a clean file would have it: null is absent, and accents are composed."""
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if value is not None:
            composed = _composed(value)
            if fields.setdefault(_composed(key), composed) != composed:
                owner = dict(pairs).get("id")
                where = f'the object with id "{owner}"' if owner else "one object"
                raise ValueError(f'The field "{key}" has two different values in {where}.')
    return fields


def _composed(value: Any) -> Any:
    if isinstance(value, str) and not value.isascii():
        value.encode()  # JSON can spell a lone surrogate, which nothing could store or send.
        return unicodedata.normalize("NFC", value)
    if isinstance(value, list):
        return [_composed(item) for item in value]
    return value


def _no_number(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a JSON number.")
