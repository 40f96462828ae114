"""Reads a course of the OATutor collection: open textbooks with exercises and hints."""

from skillpilot.importing.readers.oatutor.collection import PLANS, Collection, root_of
from skillpilot.importing.readers.oatutor.courses import course_names, read

__all__ = ["PLANS", "Collection", "course_names", "read", "root_of"]
