"""What `curriculum import` does for the OATutor collection alone."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from skillpilot.importing.draft import Upload
from skillpilot.importing.limits import DEFAULT_LIMITS
from skillpilot.importing.notices import Notices, Refused
from skillpilot.importing.readers import oatutor
from skillpilot.importing.readers.formats import collection_in


class Folder:
    """Links are not followed, so that no file from elsewhere is published as a picture."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.names = frozenset(_names(path, ""))

    def read(self, name: str) -> bytes:
        """A file that cannot be read counts as damaged. Of a huge one, only the start is read."""
        with suppress(OSError), (self._path / name).open("rb") as file:
            return file.read(min(os.fstat(file.fileno()).st_size, DEFAULT_LIMITS.picture_bytes + 1))
        return b""


def collection_at(path: Path) -> Folder | None:
    """The folder itself, or the one that unpacking the zip has made in it."""
    plans = [*path.glob(oatutor.PLANS), *path.glob(f"*/{oatutor.PLANS}")] if path.is_dir() else []
    return Folder(plans[0].parent) if plans else None


def courses_in(uploads: Sequence[Upload], chosen: str) -> list[str]:
    """The courses to list, if none is chosen. Raises `Refused` for a choice without any."""
    notices = Notices()
    for upload in uploads:
        with suppress(Refused):  # The import reports it, with the faults of the other files.
            if collection := collection_in(upload, notices, DEFAULT_LIMITS):
                return [] if chosen else oatutor.course_names(collection)
    if chosen and not notices.has_faults:
        raise notices.refusal("oatutor.no_collection", None)
    return []


def _names(folder: Path | str, prefix: str) -> Iterator[str]:
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in (each for each in entries if not each.name.startswith(".")):
            if entry.is_dir(follow_symlinks=False):
                yield from _names(entry.path, f"{prefix}{entry.name}/")
            elif entry.is_file(follow_symlinks=False):
                yield prefix + entry.name
