"""Chooses the reader for a file by its content, since names mislead."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from skillpilot.importing.draft import Draft, Origin, Upload
from skillpilot.importing.limits import MIB, Limits
from skillpilot.importing.notices import Notices, Refused
from skillpilot.importing.readers import anki, case, oatutor, sheets
from skillpilot.importing.readers.archives import Archive, is_archive

Reader = Callable[[Upload, Notices, Limits], Draft]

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


def read_all(uploads: Sequence[Upload], notices: Notices, limits: Limits) -> list[Draft]:
    """If a file is unreadable, raises `Refused` once the others have been tried."""
    if not uploads:
        raise notices.refusal("build.nothing", None)
    check_amount([len(upload.content) for upload in uploads], notices, limits)
    drafts = []
    for upload in uploads:
        with suppress(Refused):
            drafts.append(_read(upload, notices, limits))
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


def collection_in(upload: Upload, notices: Notices, limits: Limits) -> oatutor.Collection | None:
    tree = Archive(upload, notices, limits) if is_archive(upload) else upload.folder
    if tree and oatutor.root_of(tree.names) is not None:
        return oatutor.Collection(upload.name, tree, notices)
    return None


def _read(upload: Upload, notices: Notices, limits: Limits) -> Draft:
    if collection := collection_in(upload, notices, limits):
        return oatutor.read(collection, upload.course, notices, limits)
    return _reader_for(upload, notices, limits)(upload, notices, limits)


def _reader_for(upload: Upload, notices: Notices, limits: Limits) -> Reader:
    origin = Origin(upload.name)
    if not upload.content or upload.content.isspace():
        raise notices.refusal("build.empty_file", origin)
    for start, kind in _OTHER_KINDS.items():
        if upload.content.startswith(start):
            raise notices.refusal("build.other_kind", origin, kind=kind)
    if is_archive(upload):
        names = Archive(upload, notices, limits).names
        if any(name.startswith("collection.anki") for name in names):
            return anki.read
        if "content.xml" in names or any(name.startswith("xl/") for name in names):
            return sheets.read
        kind = next((kind for name, kind in _OTHER_ARCHIVES.items() if name in names), "ZIP")
        raise notices.refusal("build.other_kind", origin, kind=kind)
    if case.is_json(upload):
        return case.read
    return anki.read if anki.is_text_export(upload) else sheets.read
