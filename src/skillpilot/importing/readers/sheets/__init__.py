"""Spreadsheets: xlsx, ods, CSV and tab-separated text."""

from skillpilot.importing.readers.sheets.reader import read
from skillpilot.importing.readers.sheets.templates import template

__all__ = ["read", "template"]
