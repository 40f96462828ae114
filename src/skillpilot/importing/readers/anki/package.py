"""Opens an .apkg or .colpkg file: a zip archive with a database and numbered media files."""

import json
import struct
import sys
import unicodedata
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import IO, cast

from google.protobuf.message import DecodeError

from skillpilot.importing.draft import Upload
from skillpilot.importing.limits import MIB
from skillpilot.importing.readers.anki import protobuf
from skillpilot.importing.readers.anki.database import read_database
from skillpilot.importing.readers.anki.notes import Collection
from skillpilot.importing.readers.anki.reading import Reading
from skillpilot.importing.readers.archives import Archive

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_COLLECTIONS = ("collection.anki2", "collection.anki21", "collection.anki21b")
"""Each package version has its name. Newer packages also hold a decoy under the first name."""
_CURRENT = len(_COLLECTIONS)
_SQLITE_HEADER = struct.Struct(">16sH10xI")
_BYTES_TO_LIST_A_MEMBER = 200
_META_VERSION = _MEDIA_ENTRY = _ENTRY_NAME = 1


def collection_in_package(upload: Upload, reading: Reading) -> Collection:
    package = _Package(Archive(upload, reading.notices, reading.limits), reading)
    notes, descriptions = read_database(package.database(), reading)
    return Collection(notes, package.media, descriptions)


class _Package:
    def __init__(self, archive: Archive, reading: Reading) -> None:
        self._archive, self._reading = archive, reading
        present = [n for n, name in enumerate(_COLLECTIONS, 1) if name in archive.names]
        self._version = max([self._stated_version(), *present])
        if self._version > _CURRENT:
            raise reading.refusal("anki.too_new")
        if not self._version:
            raise reading.refusal("anki.no_package")

    def database(self) -> bytearray:
        """Its first bytes tell its size, so that most faults need no unpacking."""
        content, most = bytearray(), self._reading.limits.unpacked_bytes
        for chunk in self._chunks(_COLLECTIONS[self._version - 1]):
            content += chunk
            size = _stated_size(content)
            if size is None:
                raise self._reading.refusal("files.damaged")
            if size > most:
                raise self._reading.refusal("files.unpacks_too_large", most=most // MIB)
            if len(content) > size:
                break
        return content

    def media(self, name: str) -> bytes | None:
        """Reads a file that is too large for a picture only far enough to show that."""
        member = self._members.get(unicodedata.normalize("NFC", name))
        if member is None or member not in self._archive.names:
            return None
        return self._start_of(member, self._reading.limits.picture_bytes)

    @cached_property
    def _members(self) -> dict[str, str]:
        """Maps the file names that notes use to the archive's members."""
        if "media" not in self._archive.names:
            return {}
        most = self._reading.limits.archive_members
        listing = self._start_of("media", most * _BYTES_TO_LIST_A_MEMBER)
        if len(listing) > most * _BYTES_TO_LIST_A_MEMBER:
            raise self._reading.refusal("files.too_many_members", most=most)
        try:
            if self._version == _CURRENT:
                entries = islice(protobuf.values(listing, _MEDIA_ENTRY, bytes), most)
                names = {str(n): protobuf.text(e, _ENTRY_NAME) for n, e in enumerate(entries)}
            else:
                names = json.loads(listing or b"{}")
            return {unicodedata.normalize("NFC", name): n for n, name in names.items()}
        except (DecodeError, ValueError, TypeError, AttributeError, RecursionError) as error:
            raise self._reading.refusal("files.damaged") from error

    def _stated_version(self) -> int:
        if "meta" not in self._archive.names:
            return 0
        try:
            return protobuf.integer(next(self._archive.chunks("meta"), b""), _META_VERSION)
        except DecodeError as error:
            raise self._reading.refusal("files.damaged") from error

    def _start_of(self, member: str, most: int) -> bytes:
        """Stops reading as soon as it has more than `most` bytes."""
        content = bytearray()
        for chunk in self._chunks(member):
            content += chunk
            if len(content) > most:
                break
        return bytes(content)

    def _chunks(self, member: str) -> Iterator[bytes]:
        try:
            yield from self._archive.chunks(member, _unzstd if self._version == _CURRENT else None)
        except zstd.ZstdError as error:
            raise self._reading.refusal("files.damaged") from error


def _unzstd(packed: IO[bytes]) -> IO[bytes]:
    return cast("IO[bytes]", zstd.ZstdFile(packed))


def _stated_size(database: bytearray) -> int | None:
    if len(database) < _SQLITE_HEADER.size:
        return None
    magic, page_size, pages = _SQLITE_HEADER.unpack_from(database)
    if magic != b"SQLite format 3\0":
        return None
    return int(pages * (65536 if page_size == 1 else page_size))
