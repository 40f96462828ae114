"""Opens an xlsx or ods workbook, unless it is locked or too costly to parse."""

import re

from skillpilot.importing.draft import Origin, Upload
from skillpilot.importing.limits import Limits
from skillpilot.importing.notices import Notices, Refused
from skillpilot.importing.readers.archives import Archive
from skillpilot.importing.readers.sheets.grid import Allowance, Sheet
from skillpilot.importing.readers.sheets.ods import read_ods

_XML = re.compile(rb"[\s\0\xef\xbb\xbf\xfe\xff]*+(<|$)")
_SLOW_PARTS = ("xl/styles.xml", "xl/workbook.xml")
_BYTES_PER_TAG = 32
_BYTES_PER_SLOW_TAG = 512


def sheets_of(
    upload: Upload, notices: Notices, limits: Limits, allowance: Allowance
) -> list[Sheet]:
    origin, archive = Origin(upload.name), Archive(upload, notices, limits)
    is_excel = _is_excel(archive, origin, notices)
    _measure(archive, allowance)
    archive = Archive(upload, notices, limits)  # What was measured must not count twice.
    try:
        if not is_excel:
            return read_ods(archive.read("content.xml"), allowance)
        from skillpilot.importing.readers.sheets.xlsx import read_xlsx  # openpyxl loads slowly.

        archive.verify()
        return read_xlsx(upload.content, allowance)
    except (Refused, MemoryError):
        raise
    except Exception as error:  # The libraries raise whatever a damaged part runs into.
        raise notices.refusal("files.damaged", origin) from error


def _is_excel(archive: Archive, origin: Origin, notices: Notices) -> bool:
    """Returns False for OpenDocument, and refuses any other archive."""
    if "xl/workbook.bin" in archive.names:
        raise notices.refusal("sheets.old_excel", origin)
    if any(name.startswith("xl/") for name in archive.names):
        return True
    manifest = "META-INF/manifest.xml"
    if manifest in archive.names and b"encryption-data" in _start(archive, manifest):
        raise notices.refusal("files.locked", origin)
    if "mimetype" in archive.names and b"opendocument.spreadsheet" in _start(archive, "mimetype"):
        return False
    raise notices.refusal("sheets.no_spreadsheet", origin)


def _start(archive: Archive, name: str) -> bytes:
    return next(archive.chunks(name), b"")


def _measure(archive: Archive, allowance: Allowance) -> None:
    """Refuses a workbook that is too costly to parse. Each tag counts, and a style counts most."""
    parts = [name for name in archive.names if _XML.match(_start(archive, name))]
    if sum(map(archive.size_of, parts)) > allowance.most_bytes:
        raise allowance.exceeded()
    cost = 0
    for name in parts:
        weight = _BYTES_PER_SLOW_TAG if name in _SLOW_PARTS else _BYTES_PER_TAG
        for chunk in archive.chunks(name):
            cost += (chunk.count(b"<") - chunk.count(b"</")) * weight
            if cost > allowance.most_bytes:
                raise allowance.exceeded()
