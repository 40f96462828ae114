"""Reads a zip archive in memory, within the limits. No name in it ever becomes a path."""

import io
import zipfile
import zlib
from collections import deque
from collections.abc import Callable, Iterator
from typing import IO

from skillpilot.importing.draft import Origin, Upload
from skillpilot.importing.limits import MIB, Limits
from skillpilot.importing.notices import Notices, Refused

_DIRECTORY_ENTRY = b"PK\x01\x02"
_ENCRYPTED = 0x1
# The other methods can unpack gigabytes in a single step, and no office program uses them.
_METHODS = {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    ValueError,
    OverflowError,
    NotImplementedError,
)
_CHUNK = 64 * 1024

Unpack = Callable[[IO[bytes]], IO[bytes]]


def is_archive(upload: Upload) -> bool:
    return upload.content.startswith((b"PK\x03\x04", b"PK\x05\x06"))


class Archive:
    """Every method raises `Refused` for an archive that is damaged, locked or too large."""

    def __init__(self, upload: Upload, notices: Notices, limits: Limits) -> None:
        self._origin, self._notices, self._limits = Origin(upload.name), notices, limits
        self._unpacked = 0
        # The members are counted first, because opening builds an object for each of them.
        if upload.content.count(_DIRECTORY_ENTRY) > limits.archive_members:
            raise self._refusal("files.too_many_members", most=limits.archive_members)
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(upload.content))
        except _DAMAGE as error:
            raise self._refusal("files.damaged") from error
        self.names = frozenset(self._zip.namelist())

    def size_of(self, name: str) -> int:
        """The size that the archive declares. No more than that is ever unpacked."""
        return self._zip.getinfo(name).file_size

    def read(self, name: str, unpack: Unpack | None = None) -> bytes:
        """`unpack` undoes a second compression. The caller must catch its errors."""
        content = io.BytesIO()
        content.writelines(self.chunks(name, unpack))
        return content.getvalue()

    def chunks(self, name: str, unpack: Unpack | None = None) -> Iterator[bytes]:
        """Yields a member in pieces, so that it need not be held whole."""
        member = self._member(name)
        try:
            with self._zip.open(member) as packed:
                stream = unpack(packed) if unpack else packed
                while chunk := stream.read(_CHUNK):
                    self._unpacked += len(chunk)
                    if self._unpacked > self._limits.unpacked_bytes:
                        raise self._too_large()
                    yield chunk
        except _DAMAGE as error:
            raise self._refusal("files.damaged") from error

    def verify(self) -> None:
        """Checks every member against the limits. Call it before a library opens the archive."""
        if sum(member.file_size for member in self._zip.infolist()) > self._limits.unpacked_bytes:
            raise self._too_large()
        if len(self.names) < len(self._zip.infolist()):
            raise self._refusal("files.damaged")
        for name in self.names:
            deque(self.chunks(name), maxlen=0)

    def _member(self, name: str) -> zipfile.ZipInfo:
        if name not in self.names:
            raise self._refusal("files.damaged")
        member = self._zip.getinfo(name)
        if member.flag_bits & _ENCRYPTED:
            raise self._refusal("files.locked")
        if member.compress_type not in _METHODS:
            raise self._refusal("files.damaged")
        if self._unpacked + member.file_size > self._limits.unpacked_bytes:
            raise self._too_large()
        return member

    def _too_large(self) -> Refused:
        return self._refusal("files.unpacks_too_large", most=self._limits.unpacked_bytes // MIB)

    def _refusal(self, key: str, **values: int) -> Refused:
        return self._notices.refusal(key, self._origin, **values)
