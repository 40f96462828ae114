"""A curriculum folder that is being edited while it is served."""

import os
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from skillpilot.curriculum.assets import image_type
from skillpilot.curriculum.catalogue import Catalogue
from skillpilot.curriculum.diagnostics import Fault, Finding, Findings, Severity
from skillpilot.curriculum.files import files_in_folder
from skillpilot.curriculum.loader import Reading, read_curricula
from skillpilot.curriculum.parsing import Unreadable, content_of

Fingerprint = frozenset[tuple[object, ...]]


class Loaded(NamedTuple):
    catalogue: Catalogue
    kept: dict[str, Finding]
    """The files whose last good version is served instead, each with its first fault."""


class WatchedFolder:
    """Polls the folder, since a container's mount or a network folder may send no events."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._good: dict[str, bytes] = {}
        """The last version of each file that loaded, compressed."""
        self._seen = self._fingerprint()
        self._loaded: Fingerprint | None = self._seen

    def load(self) -> Loaded:
        loaded, self._good = self._read()
        return loaded

    def load_if_changed(self) -> Loaded | None:
        """Loads only when two polls in a row agree, since a program may save in several steps."""
        before, self._seen = self._seen, self._fingerprint()
        if self._seen != before or self._seen == self._loaded:
            return None
        self._loaded = self._seen
        loaded, good = self._read()
        # The files changed while they were read, so the result may mix two versions.
        if self._fingerprint() != self._seen:
            self._loaded = None
            return None
        if loaded.catalogue.curricula:
            self._good = good
        return loaded

    def _read(self) -> tuple[Loaded, dict[str, bytes]]:
        contents = dict(self._contents())
        reading = read_curricula(self.path, contents)
        kept: dict[str, Finding] = {}
        # Flows are judged second, since a flow may be invalid only because a file was left out.
        for is_fatal in (_leaves_file_out, _closes_curriculum):
            older = {
                name: (content, finding)
                for name, finding in self._hit_by(is_fatal, reading).items()
                if (content := zlib.decompress(self._good[name])) != contents.get(name)
            }
            if older:
                contents |= {name: content for name, (content, _) in older.items()}
                kept |= {name: finding for name, (_, finding) in older.items()}
                reading = read_curricula(self.path, contents)
        faulty = {f.file for f in reading.catalogue.findings if f.fault.severity is Severity.ERROR}
        sound = {file.place.file for file in reading.files} - faulty
        good = {name: self._good[name] for name in faulty & self._good.keys()}
        good |= {name: zlib.compress(contents[name], 1) for name in sound & contents.keys()}
        return Loaded(reading.catalogue, kept), good

    def _hit_by(self, is_fatal: Callable[[Finding], bool], reading: Reading) -> dict[str, Finding]:
        """The first fatal finding of each file that has a good version.

        A finding about a folder counts for every file that was in it.
        """
        first = {f.file: f for f in reversed(reading.catalogue.findings) if is_fatal(f)}
        return {
            name: first[place]
            for name in (self._good if first else ())
            for place in (name, *(each.as_posix() for each in Path(name).parents))
            if place in first
        }

    def _contents(self) -> Iterator[tuple[str, bytes]]:
        for name, file in files_in_folder(self.path, Findings()):
            with suppress(Unreadable):  # The loader then tries it too, and reports it.
                yield name, content_of(file)

    def _fingerprint(self) -> Fingerprint:
        """Pictures count by name alone, since they are read for each request."""
        found: set[tuple[object, ...]] = set()
        for name, file in files_in_folder(self.path, Findings()):
            with suppress(OSError):
                info = file.stat()
                found.add((name, info.st_ino, info.st_size, info.st_mtime_ns, info.st_ctime_ns))
        for parent, _, names in os.walk((self.path / "assets").resolve()):
            found.update((parent, name) for name in names if image_type(name))
        return frozenset(found)


def _leaves_file_out(finding: Finding) -> bool:
    if finding.fault in {Fault.INVALID_FLOW, Fault.NO_CURRICULUM}:
        return False
    return finding.fault is Fault.SKIPPED_FILE or finding.fault.severity is Severity.ERROR


def _closes_curriculum(finding: Finding) -> bool:
    return finding.fault is Fault.INVALID_FLOW
