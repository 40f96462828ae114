"""Spreadsheets: xlsx, ods, CSV and tab-separated text."""

from skillpilot.importing.sheets.reader import read
from skillpilot.importing.sheets.templates import template

__all__ = ["read", "template"]
