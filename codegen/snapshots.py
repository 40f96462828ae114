"""`snapshots/`: a folder for each released version, and a draft for each that is to come."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from codegen.sources import Json, dump, read
from codegen.surfaces import Surface
from codegen.versions import Version

SNAPSHOTS = Path("snapshots")
DOCUMENT, MANIFEST, DRAFT = "document.json", "manifest.json", "draft.json"


@dataclass(frozen=True, order=True)
class Snapshot:
    root: Path
    surface: str
    version: Version

    @property
    def path(self) -> Path:
        return SNAPSHOTS / self.surface / str(self.version)

    @property
    def folder(self) -> Path:
        return self.root / self.path

    def read(self) -> Surface:
        return Surface(self.surface, read(self.folder / DOCUMENT))


def released(root: Path, surface: str = "*") -> list[Snapshot]:
    """The releases, sorted by surface and then from oldest to newest."""
    return sorted(
        Snapshot(root, folder.parent.name, version)
        for folder in (root / SNAPSHOTS).glob(f"{surface}/*/")
        if (version := Version.parse(folder.name))
    )


def unreleased(root: Path, surfaces: Iterable[Surface]) -> list[Surface]:
    frozen = released(root)
    return [each for each in surfaces if Snapshot(root, each.name, each.version) not in frozen]


def drafts(root: Path, surfaces: Iterable[Surface]) -> dict[Path, str]:
    """The draft file of each unreleased surface. The document itself is in `generated/`."""
    return {
        SNAPSHOTS / each.name / DRAFT: dump(_identity(each)) for each in unreleased(root, surfaces)
    }


def freeze(root: Path, surface: Surface) -> Snapshot:
    snapshot = Snapshot(root, surface.name, surface.version)
    snapshot.folder.mkdir(parents=True)
    (snapshot.folder / DOCUMENT).write_bytes(dump(surface.document).encode())
    (snapshot.folder / MANIFEST).write_bytes(dump(manifest_for(snapshot)).encode())
    (root / SNAPSHOTS / surface.name / DRAFT).unlink(missing_ok=True)
    return snapshot


def manifest_for(snapshot: Snapshot) -> Json:
    """What the manifest must say, given the files as they are now.

    It also holds the checksum of the previous release, so a gap or a forgery shows without git.
    """
    earlier = [each for each in released(snapshot.root, snapshot.surface) if each < snapshot]
    follows = {str(each.version): _digest(each) for each in earlier[-1:]}
    return _identity(snapshot.read()) | {"sha256": _digest(snapshot), "follows": follows}


def _identity(surface: Surface) -> Json:
    return {"surface": surface.name, "version": str(surface.version), "contractHash": surface.hash}


def _digest(snapshot: Snapshot) -> str | None:
    document = snapshot.folder / DOCUMENT
    return hashlib.sha256(document.read_bytes()).hexdigest() if document.is_file() else None
