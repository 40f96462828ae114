"""Tells a file's format from its content, and names the formats that cannot be read."""

import re

from skillpilot.importing.draft import Origin, Upload
from skillpilot.importing.limits import Limits
from skillpilot.importing.notices import Notices, Refused
from skillpilot.importing.readers.archives import Archive
from skillpilot.importing.readers.decoding import decode
from skillpilot.importing.readers.sheets.grid import Allowance, Sheet
from skillpilot.importing.readers.sheets.ods import read_ods

_COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_MARKUP = re.compile(rb"(\xef\xbb\xbf)?\s*(<\?xml|<!doctype|<html|<table|%PDF-|\{\\rtf)", re.I)
# A chat gives its text in a code fence.
_FENCED = re.compile(r"```\w*(\r?\n.*\n)```", re.DOTALL)
_XML = re.compile(rb"[\s\0\xef\xbb\xbf\xfe\xff]*+(<|$)")
_SLOW_PARTS = ("xl/styles.xml", "xl/workbook.xml")
_BYTES_PER_TAG = 32
_BYTES_PER_SLOW_TAG = 512


def text_of(upload: Upload, notices: Notices, allowance: Allowance) -> str:
    """Decodes a file that is no archive."""
    origin = Origin(upload.name)
    if upload.content.startswith(_COMPOUND_FILE):
        raise notices.refusal(_compound_file_fault(upload.content), origin)
    if _MARKUP.match(upload.content):
        raise notices.refusal("sheets.no_spreadsheet", origin)
    if len(upload.content) > allowance.most_bytes:
        raise allowance.exceeded()
    try:
        text = decode(upload, notices) if upload.content else ""
    except UnicodeError as error:
        raise notices.refusal("sheets.no_spreadsheet", origin) from error
    return fenced[1] if (fenced := _FENCED.fullmatch(text.strip())) else text


def sheets_of(
    upload: Upload, notices: Notices, limits: Limits, allowance: Allowance
) -> list[Sheet]:
    origin, archive = Origin(upload.name), Archive(upload, notices, limits)
    is_excel = _is_excel(archive, origin, notices)
    _measure(archive, allowance)
    try:
        return _workbook(upload, Archive(upload, notices, limits), allowance, is_excel=is_excel)
    except (Refused, MemoryError):
        raise
    except Exception as error:  # The libraries raise whatever a damaged part runs into.
        raise notices.refusal("files.damaged", origin) from error


def _workbook(
    upload: Upload, archive: Archive, allowance: Allowance, *, is_excel: bool
) -> list[Sheet]:
    """openpyxl is imported late, because it takes a third of a second to load."""
    if is_excel:
        from skillpilot.importing.readers.sheets.xlsx import read_xlsx

        archive.verify()
        return read_xlsx(upload.content, allowance)
    return read_ods(archive.read("content.xml"), allowance)


def _compound_file_fault(content: bytes) -> str:
    """Office keeps encrypted workbooks in the container of its old formats."""
    if "EncryptedPackage".encode("utf-16-le") in content:
        return "files.locked"
    is_document = "WordDocument".encode("utf-16-le") in content
    return "sheets.no_spreadsheet" if is_document else "sheets.old_excel"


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
