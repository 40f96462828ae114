"""Reads Anki's packages and text exports as the cards that Anki would show."""

from skillpilot.importing.draft import Draft, Upload
from skillpilot.importing.limits import Limits
from skillpilot.importing.notices import Notices
from skillpilot.importing.readers.anki.decks import draft_of
from skillpilot.importing.readers.anki.package import read_package
from skillpilot.importing.readers.anki.reading import Reading
from skillpilot.importing.readers.anki.text_export import has_header, read_text_export
from skillpilot.importing.readers.archives import is_archive


def is_text_export(upload: Upload) -> bool:
    """A text file without Anki's header lines is a spreadsheet like any other."""
    return not is_archive(upload) and has_header(upload.content)


def read(upload: Upload, notices: Notices, limits: Limits) -> Draft:
    reading = Reading(upload.name, notices, limits)
    read_collection = read_package if is_archive(upload) else read_text_export
    return draft_of(read_collection(upload, reading), reading)
