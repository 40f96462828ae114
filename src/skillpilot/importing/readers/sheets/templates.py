"""The workbook that a teacher starts from."""

import io
from typing import TYPE_CHECKING, Any

from skillpilot.config.languages import texts_in
from skillpilot.importing.notices import TEXTS
from skillpilot.importing.readers.sheets.columns import (
    EXERCISES,
    TABLE_KINDS,
    Column,
    TableKind,
    heading,
)

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

_TEXT = "@"
_NARROW, _MEDIUM, _WIDE = 12, 28, 46
_WIDTHS = {
    **dict.fromkeys((Column.ID, Column.POINTS), _NARROW),
    Column.PASS_MARK: 18,
    **dict.fromkeys((Column.QUESTION, Column.HINT), _WIDE),
    **dict.fromkeys((Column.DESCRIPTION, Column.NOTES, Column.TASK, Column.BACK), _WIDE),
}


def template(language: str) -> bytes:
    """Returns an xlsx file with an example."""
    from openpyxl import Workbook

    texts = texts_in(TEXTS, language)["template"]
    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator = "SkillPilot Coach"
    for kind in (*TABLE_KINDS, EXERCISES):
        sheet = book.create_sheet(texts[kind.name]["name"])
        _fill(sheet, kind, texts[kind.name], language)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def _fill(sheet: "Worksheet", kind: TableKind, texts: dict[str, Any], language: str) -> None:
    from openpyxl.styles import Alignment, Font, PatternFill
    from openpyxl.worksheet.datavalidation import DataValidation

    wrapped = Alignment(wrap_text=True, vertical="top")
    top = 2 if "title" in texts else 1
    if "title" in texts:
        title = sheet.cell(1, 1, texts["title"])
        title.font, title.number_format = Font(name="Calibri", size=16, bold=True), _TEXT
    for place, (name, advice) in enumerate(texts["help"].items(), 1):
        column = Column(name)
        head = sheet.cell(top, place, heading(column, language))
        head.font = Font(name="Calibri", size=11, bold=True, color="FFFFFF")
        head.fill = PatternFill("solid", fgColor="1F4E79" if column in kind.required else "5B6B7B")
        letter = head.column_letter
        # The whole column is formatted as text, so that 1.10 and 1/2 stay as they are typed.
        whole = sheet.column_dimensions[letter]
        whole.width = _WIDTHS.get(column, _MEDIUM)
        whole.number_format, whole.alignment = _TEXT, wrapped
        for number, row in enumerate(texts["rows"], top + 1):
            cell = sheet.cell(number, place, row.get(name))
            cell.number_format, cell.alignment = _TEXT, wrapped
        hint = DataValidation(promptTitle=str(head.value), prompt=advice, showInputMessage=True)
        hint.add(head.coordinate)
        sheet.add_data_validation(hint)
    sheet.freeze_panes = f"A{top + 1}"
    sheet.page_setup.orientation = "landscape"
    sheet.page_setup.fitToHeight = 0
    sheet.sheet_properties.pageSetUpPr.fitToPage = True  # type: ignore[union-attr]
