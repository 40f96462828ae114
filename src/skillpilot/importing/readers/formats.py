"""Chooses the reader for a file by its content, since names mislead."""

import re
from collections.abc import Sequence
from contextlib import suppress

from skillpilot.importing.draft import Draft, Origin, Upload
from skillpilot.importing.limits import MIB, Limits
from skillpilot.importing.notices import Notices, Refused
from skillpilot.importing.readers import anki, case, oatutor, outlines, sheets
from skillpilot.importing.readers.archives import Archive, is_archive
from skillpilot.importing.readers.decoding import decode
from skillpilot.importing.readers.sheets.grid import Allowance

_OTHER_KINDS = {
    b"%PDF": "PDF",
    b"{\\rtf": "RTF",
    b"\x89PNG": "PNG",
    b"\xff\xd8\xff": "JPEG",
    b"SQLite format 3\0": "SQLite",
}
_OTHER_ARCHIVES = {
    "word/document.xml": "Word",
    "ppt/presentation.xml": "PowerPoint",
    "Index/Document.iwa": "Numbers/Pages",
}
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_MARKUP = re.compile(rb"(\xef\xbb\xbf)?\s*(<\?xml|<!doctype|<html|<table|%PDF-|\{\\rtf)", re.I)
# A chat gives its text in a code fence.
_FENCED = re.compile(r"```\w*(\r?\n.*\n)```", re.DOTALL)


def read_all(uploads: Sequence[Upload], notices: Notices, limits: Limits) -> list[Draft]:
    """If a file is unreadable, raises `Refused` once the others have been tried."""
    if not uploads:
        raise notices.refusal("build.nothing", None)
    check_amount([len(upload.content) for upload in uploads], notices, limits)
    drafts = []
    for upload in uploads:
        with suppress(Refused):
            drafts.append(read_file(upload, notices, limits))
        if sum(len(p) for draft in drafts for p in draft.pictures.values()) > limits.unpacked_bytes:
            most = limits.unpacked_bytes // MIB
            raise notices.refusal("files.unpacks_too_large", Origin(upload.name), most=most)
        if sum(len(draft.entries) for draft in drafts) > limits.rows:
            raise notices.refusal("build.too_many_goals", Origin(upload.name), most=limits.goals)
    if len(drafts) < len(uploads):
        raise Refused(notices)
    return drafts


def check_amount(sizes: Sequence[int], notices: Notices, limits: Limits) -> None:
    """Takes sizes, so that a caller can refuse files without reading them."""
    if len(sizes) > limits.files:
        raise notices.refusal("build.too_many_files", None, most=limits.files)
    if sum(sizes) > limits.file_bytes:
        raise notices.refusal("build.too_many_bytes", None, most=limits.file_bytes // MIB)


def read_file(upload: Upload, notices: Notices, limits: Limits) -> Draft:
    """Raises `Refused` if the file cannot be read at all. Other faults are left in `notices`."""
    if collection := collection_in(upload, notices, limits):
        return oatutor.read(collection, upload.course, notices, limits)
    if is_archive(upload):
        return _read_archive(upload, notices, limits)
    _refuse_other_kinds(upload, notices)
    if case.is_json(upload):
        return case.read(upload, notices, limits)
    return _read_text(upload, notices, limits)


def collection_in(upload: Upload, notices: Notices, limits: Limits) -> oatutor.Collection | None:
    folder = Archive(upload, notices, limits) if is_archive(upload) else upload.folder
    if folder and oatutor.root_of(folder.names) is not None:
        return oatutor.Collection(upload.name, folder, notices)
    return None


def _read_archive(upload: Upload, notices: Notices, limits: Limits) -> Draft:
    names = Archive(upload, notices, limits).names
    if any(name.startswith("collection.anki") for name in names):
        return anki.read_package(upload, notices, limits)
    if "content.xml" in names or any(name.startswith("xl/") for name in names):
        return sheets.read_workbook(upload, notices, limits)
    kind = next((kind for name, kind in _OTHER_ARCHIVES.items() if name in names), "ZIP")
    raise notices.refusal("build.other_kind", Origin(upload.name), kind=kind)


def _read_text(upload: Upload, notices: Notices, limits: Limits) -> Draft:
    text = decode(upload, notices)
    text = fenced[1] if (fenced := _FENCED.fullmatch(text.strip())) else text
    if anki.is_text_export(text):
        return anki.read_text(text, upload.name, notices, limits)
    allowance = Allowance(upload.name, notices, limits)
    if len(upload.content) > allowance.most_bytes:
        raise allowance.exceeded()
    if outlines.is_outline(text) and not sheets.has_header(text):
        return outlines.read(text, upload.name, notices, limits)
    return sheets.read_text(text, upload.name, notices, allowance)


def _refuse_other_kinds(upload: Upload, notices: Notices) -> None:
    origin, content = Origin(upload.name), upload.content
    if not content or content.isspace():
        raise notices.refusal("build.empty_file", origin)
    for start, kind in _OTHER_KINDS.items():
        if content.startswith(start):
            raise notices.refusal("build.other_kind", origin, kind=kind)
    if content.startswith(_COMPOUND_FILE):
        raise notices.refusal(_compound_file_fault(content), origin)
    if _MARKUP.match(content):
        raise notices.refusal("sheets.no_spreadsheet", origin)


def _compound_file_fault(content: bytes) -> str:
    """Office keeps encrypted workbooks in the container of its old formats."""
    if "EncryptedPackage".encode("utf-16-le") in content:
        return "files.locked"
    is_document = "WordDocument".encode("utf-16-le") in content
    return "sheets.no_spreadsheet" if is_document else "sheets.old_excel"
