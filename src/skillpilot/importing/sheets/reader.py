"""Turns the tables of one file into a draft."""

import re

from skillpilot.importing.draft import Draft, Origin, Upload
from skillpilot.importing.limits import Limits
from skillpilot.importing.notices import Notices
from skillpilot.importing.sheets.cards import decks_in
from skillpilot.importing.sheets.columns import CARDS, GOALS, Column
from skillpilot.importing.sheets.exams import exams_in
from skillpilot.importing.sheets.formats import sheets_of
from skillpilot.importing.sheets.goals import goals_in
from skillpilot.importing.sheets.grid import Allowance
from skillpilot.importing.sheets.missing_headings import report_missing_headings
from skillpilot.importing.sheets.tables import Table, table_in

_DEFAULT_NAME = re.compile(r"(sheet|tabelle|tabellenblatt|blatt|table)\s*\d*", re.IGNORECASE)


def read(upload: Upload, notices: Notices, limits: Limits) -> Draft:
    """Raises `Refused` if the file cannot be read at all. Other faults are left in `notices`."""
    tables = _tables(upload, notices, limits)
    main = next((table for table in tables if table.kind is GOALS), tables[0])
    draft = Draft(upload.name, title=main.title, language=main.language)
    tables = [table for table in tables if table.rows]
    goal_tables = sum(table.kind is GOALS for table in tables)
    for table in tables:
        name = _name(table, is_alone=len(tables) == 1)
        if table.kind is GOALS:
            is_topic = name and goal_tables > 1 and Column.TOPIC not in table.headings
            draft.entries += goals_in(table, (name,) if is_topic else (), notices)
        elif table.kind is CARDS:
            draft.entries += decks_in(table, name)
        else:
            draft.entries += exams_in(table, name, notices)
        if table.title not in ("", draft.title, name):
            notices.remark("sheets.above_header", table.origin, text=table.title)
    return draft


def _tables(upload: Upload, notices: Notices, limits: Limits) -> list[Table]:
    allowance = Allowance(upload.name, notices, limits)
    tables, others = [], []
    for sheet in sheets_of(upload, notices, limits, allowance):
        if sheet.is_hidden:
            notices.remark("sheets.hidden", Origin(upload.name, sheet.name))
        elif table := table_in(sheet, upload.name, notices, allowance):
            tables.append(table)
        elif sheet.rows:
            others.append(sheet)
    filled = any(table.rows for table in tables)
    report_missing_headings(others, upload.name, notices, has_tables=filled)
    if not filled:
        if others:
            notices.raise_faults()
        raise notices.refusal("sheets.empty", Origin(upload.name))
    return tables


def _name(table: Table, *, is_alone: bool) -> str:
    """Several sheets often share a title, so their tabs name them. One alone goes by its title."""
    tab = "" if _DEFAULT_NAME.fullmatch(table.origin.sheet) else table.origin.sheet.strip()
    return (table.title or tab) if is_alone else (tab or table.title or table.origin.sheet)
