"""The folder that an import writes to, which may also hold an author's own files.

There is no list of what was written, which could get lost or go stale. Each file proves itself:
a landscape holds its own checksum, and every other file is named after its content.
"""

import os
import secrets
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path, PurePosixPath

from skillpilot.curriculum.diagnostics import Findings, Place
from skillpilot.curriculum.files import FileKind, json_files, read_file
from skillpilot.curriculum.parsing import Unreadable, content_of
from skillpilot.importing import pictures
from skillpilot.importing.draft import Origin
from skillpilot.importing.importer import Imported
from skillpilot.importing.notices import Notices
from skillpilot.importing.written.reading import WrittenCurriculum, find_written
from skillpilot.importing.written.writing import owner_of


@dataclass
class Plan:
    writes: dict[str, bytes] = field(default_factory=dict)
    """The landscape comes last, since writing it is what switches a server to the new files."""
    removals: list[str] = field(default_factory=list)
    edited: list[str] = field(default_factory=list)
    """The files that the author has edited. A copy of each is kept before it is replaced."""


class ImportFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._json = self._read_json()
        self.previous = {name: content for name, content in self._json.items() if "/" not in name}
        """Only top-level files count, since an import into a subfolder belongs to that folder."""
        self.goal_ids: dict[str, set[str]] = {}
        """The goal ids of each landscape in the folder, by landscape id."""
        self._landscapes: dict[str, str] = {}
        for name, content in self._json.items():
            self._note_landscape(name, content)

    def plan(self, imported: Imported, *, replaces_edited: bool) -> Plan:
        """Raises `Refused` if a file of the author's is in the way."""
        notices, plan, id_ = Notices(), Plan(), imported.curriculum_id
        before = next((e for e in find_written(self.previous) if e.curriculum_id == id_), None)
        ours = [before.file, *before.other_files] if before else []
        plan.edited = list(self._edited(before, imported)) if before else []
        for name in () if replaces_edited else plan.edited:
            notices.fault("command.edited", self._origin(name))
        for name, other_id in self._landscapes.items():
            if other_id == id_ and name not in ours and name not in imported.files:
                notices.fault("command.id_in_use", self._origin(name), id=id_)
        for name, content in imported.files.items():
            path = self.path / name
            if path.is_file() and path.read_bytes() == content:
                continue
            plan.writes[name] = content
            is_ours = name in ours or owner_of(name, self.previous.get(name, b"")) == id_
            if path.is_symlink() or (path.exists() and not (is_ours and path.is_file())):
                notices.fault("command.in_the_way", self._origin(name))
        notices.raise_faults()
        plan.removals = self._unused(imported, ours, plan.edited)
        return plan

    def has_changed(self) -> bool:
        return self._read_json() != self._json

    def carry_out(self, plan: Plan) -> list[Path]:
        """Returns the copies of edited files. If it raises `OSError`, the last import is intact.

        New decks and pictures have new names, so the one rename of the landscape switches a server
        from the old curriculum to the new one.
        """
        copies = [self._keep_copy(name) for name in plan.edited]
        added: list[Path] = []
        try:
            for name, content in plan.writes.items():
                is_new = not (path := self.path / name).exists()
                _write_whole(path, content)
                added += [path] if is_new else []
        except OSError:
            for path in added:
                path.unlink()
            raise
        for name in plan.removals:
            with suppress(OSError):  # The check names a file that is left over.
                (self.path / name).unlink()
        return copies

    def _read_json(self) -> dict[str, bytes]:
        found = {}
        for name, source in json_files(self.path, Findings()) if self.path.is_dir() else ():
            with suppress(Unreadable):  # The check reports it.
                found[name] = content_of(source) if isinstance(source, Path) else source
        return found

    def _note_landscape(self, name: str, content: bytes) -> None:
        is_deck = b'"cards"' in content and b'"goals"' not in content
        file = None if is_deck else read_file(content, Place(Findings(), name))
        if file and file.kind is FileKind.LANDSCAPE:
            id_ = str(file.document.get("landscapeId", file.document.get("id"))).strip()
            goals = file.document["goals"] if isinstance(file.document["goals"], list) else []
            ids = (str(goal.get("id")) for goal in goals if isinstance(goal, dict))
            self._landscapes[name] = id_
            self.goal_ids.setdefault(id_, set()).update(ids)

    def _edited(self, before: WrittenCurriculum, imported: Imported) -> Iterator[str]:
        if before.is_edited:
            yield before.file
        for name in before.other_files:
            if name in self.previous:
                if owner_of(name, self.previous[name]) != before.curriculum_id:
                    yield name
            elif name in imported.files and self._is_picture_as_written(name) is False:
                yield name

    def _is_picture_as_written(self, name: str) -> bool | None:
        """Whether the picture's name still matches its content, or None if it does not exist."""
        path = self.path / name
        if str(PurePosixPath(name).parent) != pictures.FOLDER or not path.is_file():
            return None
        return name == pictures.file_of(path.read_bytes(), path.suffix)

    def _unused(self, imported: Imported, ours: list[str], edited: list[str]) -> list[str]:
        """The files that nothing needs any more, including decks left by an interrupted import."""
        decks = [
            name
            for name, content in self.previous.items()
            if name not in imported.files
            and (name in edited or owner_of(name, content) == imported.curriculum_id)
        ]
        shown = [n for n in ours if n not in imported.files and self._is_picture_as_written(n)]
        replaced = {*imported.files, *decks}
        others = b"\0".join(each for name, each in self._json.items() if name not in replaced)
        return [n for n in [*decks, *shown] if PurePosixPath(n).name.encode() not in others]

    def _keep_copy(self, name: str) -> Path:
        """The copy gets a name that the server does not read."""
        names = (self.path / f"{name}.edited-{number}" for number in count(1))
        copy = next(path for path in names if not os.path.lexists(path))
        _write_whole(copy, (self.path / name).read_bytes())
        return copy

    def _origin(self, name: str) -> Origin:
        return Origin(str(self.path / name))


def _write_whole(path: Path, content: bytes) -> None:
    """Writes under a hidden name and renames, so that a server never reads half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(f".import-{secrets.token_hex(8)}")
    try:
        with unfinished.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
