"""Reads Anki's packages and text exports as the cards that Anki would show."""

from skillpilot.importing.draft import Draft, Upload
from skillpilot.importing.limits import Limits
from skillpilot.importing.notices import Notices
from skillpilot.importing.readers.anki.decks import draft_of
from skillpilot.importing.readers.anki.package import collection_in_package
from skillpilot.importing.readers.anki.reading import Reading
from skillpilot.importing.readers.anki.text_export import collection_in_text, is_text_export

__all__ = ["is_text_export", "read_package", "read_text"]


def read_package(upload: Upload, notices: Notices, limits: Limits) -> Draft:
    reading = Reading(upload.name, notices, limits)
    return draft_of(collection_in_package(upload, reading), reading)


def read_text(text: str, file: str, notices: Notices, limits: Limits) -> Draft:
    reading = Reading(file, notices, limits)
    return draft_of(collection_in_text(text, reading), reading)
