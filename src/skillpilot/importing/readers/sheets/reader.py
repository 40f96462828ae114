"""Turns the tables of one file into a draft."""

import re

from skillpilot.importing.draft import Draft, Origin, Upload
from skillpilot.importing.limits import Limits
from skillpilot.importing.notices import Notices
from skillpilot.importing.readers.sheets.cards import decks_in
from skillpilot.importing.readers.sheets.columns import CARDS, EXERCISES, GOALS, Column
from skillpilot.importing.readers.sheets.delimited import sheet_of
from skillpilot.importing.readers.sheets.exams import exams_in
from skillpilot.importing.readers.sheets.exercises import exercises_in
from skillpilot.importing.readers.sheets.goals import goals_in
from skillpilot.importing.readers.sheets.grid import Allowance, Sheet
from skillpilot.importing.readers.sheets.headers import Header, find_header
from skillpilot.importing.readers.sheets.lists import as_cards, list_start
from skillpilot.importing.readers.sheets.missing_headings import report_missing_headings
from skillpilot.importing.readers.sheets.rows import Table
from skillpilot.importing.readers.sheets.standards import as_standards
from skillpilot.importing.readers.sheets.tables import table_in
from skillpilot.importing.readers.sheets.workbooks import sheets_of

_DEFAULT_NAME = re.compile(r"(sheet|tabelle|tabellenblatt|blatt|table)\s*\d*", re.IGNORECASE)


def read_workbook(upload: Upload, notices: Notices, limits: Limits) -> Draft:
    allowance = Allowance(upload.name, notices, limits)
    sheets = sheets_of(upload, notices, limits, allowance)
    return _draft(_tables(sheets, upload.name, notices, allowance), upload.name, notices)


def read_text(text: str, file: str, notices: Notices, allowance: Allowance) -> Draft:
    sheets = [sheet_of(text, file, notices, allowance)]
    return _draft(_tables(sheets, file, notices, allowance), file, notices)


def _draft(tables: list[Table], file: str, notices: Notices) -> Draft:
    main = next((table for table in tables if table.kind is GOALS), tables[0])
    draft = Draft(file, title=main.title, language="" if main.is_list else main.language)
    tables = [table for table in tables if table.rows]
    goal_tables = sum(table.kind is GOALS for table in tables)
    for table in tables:
        name = _name(table, is_alone=len(tables) == 1)
        if table.kind is GOALS:
            is_topic = name and goal_tables > 1 and Column.TOPIC not in table.headings
            draft.entries += goals_in(table, (name,) if is_topic else (), notices)
        elif table.kind is CARDS:
            draft.entries += decks_in(table, name, notices)
        elif table.kind is EXERCISES:
            draft.exercises += exercises_in(table, notices)
        else:
            draft.entries += exams_in(table, name, notices)
        if table.title not in ("", draft.title, name):
            notices.remark("sheets.above_header", table.origin, text=table.title)
    return draft


def _tables(sheets: list[Sheet], file: str, notices: Notices, allowance: Allowance) -> list[Table]:
    shown = [sheet for sheet in sheets if sheet.rows and not sheet.is_hidden]
    headers = [find_header(sorted(sheet.rows.items())) for sheet in shown]
    # Beside a table with headings, a sheet without any is more likely the teacher's own notes.
    has_headings = any(header.kinds or header.heads_a_list for header in headers)
    tables, others = [], []
    for sheet, header in zip(shown, headers, strict=True):
        may_be_list = not header.kinds and (header.heads_a_list or not has_headings)
        found = _unheaded(sheet, header, file, notices) if may_be_list else header
        if found.kinds:
            tables.append(table_in(sheet, found, file, notices, allowance))
        else:
            others.append(sheet)
    for sheet in sheets:
        if sheet.is_hidden:
            notices.remark("sheets.hidden", Origin(file, sheet.name))
    filled = any(table.rows for table in tables)
    report_missing_headings(others, file, notices, has_tables=filled)
    if not filled:
        if others:
            notices.raise_faults()
        raise notices.refusal("sheets.empty", Origin(file))
    return tables


def _unheaded(sheet: Sheet, header: Header, file: str, notices: Notices) -> Header:
    if standards := as_standards(sheet, header, file, notices):
        return standards
    start = list_start(sheet, header)
    return as_cards(sheet, start, file, notices) if start else header


def _name(table: Table, *, is_alone: bool) -> str:
    """Several sheets often share a title, so their tabs name them. One alone goes by its title."""
    tab = "" if _DEFAULT_NAME.fullmatch(table.origin.sheet) else table.origin.sheet.strip()
    return (table.title or tab) if is_alone else (tab or table.title or table.origin.sheet)
