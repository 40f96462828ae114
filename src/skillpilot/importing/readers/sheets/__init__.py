"""Spreadsheets: xlsx, ods, CSV and tab-separated text."""

from skillpilot.importing.readers.sheets.delimited import has_header
from skillpilot.importing.readers.sheets.reader import read_text, read_workbook
from skillpilot.importing.readers.sheets.templates import template

__all__ = ["has_header", "read_text", "read_workbook", "template"]
