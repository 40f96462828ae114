"""Excel's workbooks.

openpyxl's sheets make an object for each place in a merged range or a declared dimension, and its
read-only sheets know no merges. So this uses the parser beneath both, which yields only the cells
that the file holds.
"""

import io
import re
from typing import Any
from xml.etree.ElementTree import Element

from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.packaging.relationship import get_dependents, get_rels_path
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS, BUILTIN_FORMATS_MAX_SIZE
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils.datetime import CALENDAR_MAC_1904
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from skillpilot.importing.markup.superscripts import shifted
from skillpilot.importing.readers.sheets.grid import (
    Allowance,
    Cell,
    Doubt,
    Extra,
    Merge,
    Sheet,
    tidy_cell,
)
from skillpilot.importing.readers.sheets.number_formats import number_cell

_EXTRAS = {"comments": Extra.COMMENTS, "drawing": Extra.DRAWINGS, "hyperlink": Extra.LINKS}
_ESCAPED_CONTROL = re.compile("_x(00[01][0-9A-F])_", re.IGNORECASE)


class _Parser(WorkSheetParser):
    def parse_cell(self, element: Element) -> Any:
        cell: Any = super().parse_cell(element)
        # Only a formula's empty result has the type `str`.
        if cell["value"] is None and cell["data_type"] != "str":
            formula = element.find(FORMULA_TAG)
            if formula is not None:
                cell.update(value=f"={formula.text or ''}", data_type="f")
        return cell

    def parse_extensions(self, element: object) -> None:
        """They hold no cells, and openpyxl would print a warning for each."""

    parse_formatting = parse_extensions


def read_xlsx(content: bytes, allowance: Allowance) -> list[Sheet]:
    book = _Workbook(content)
    return [book.sheet(entry, link, allowance) for entry, link in book.reader.parser.find_sheets()]


class _Workbook:
    def __init__(self, content: bytes) -> None:
        self.reader: Any = ExcelReader(io.BytesIO(content), keep_links=False, rich_text=True)
        self.reader.read_manifest()
        self.reader.read_strings()
        self.reader.read_workbook()
        book: Any = self.reader.wb
        apply_stylesheet(self.reader.archive, book)
        codes = BUILTIN_FORMATS | dict(enumerate(book._number_formats, BUILTIN_FORMATS_MAX_SIZE))
        self._formats = {n: codes.get(it.numFmtId) for n, it in enumerate(book._cell_styles)}
        self._from_1904 = book.epoch == CALENDAR_MAC_1904
        self._strings = [_plain(text) for text in self.reader.shared_strings]
        self._parts: set[str] = set()

    def sheet(self, entry: Any, link: Any, allowance: Allowance) -> Sheet:
        if link.target in self._parts:
            raise ValueError("Two sheets share one part.")
        self._parts.add(link.target)
        sheet = Sheet(entry.name, is_hidden=entry.state in ("hidden", "veryHidden"))
        if sheet.is_hidden or "chartsheet" in link.Type:
            return sheet
        with self.reader.archive.open(link.target) as source:
            parser: Any = _Parser(source, self._strings, data_only=True, rich_text=True)
            for number, parsed in parser.parse():
                cells = {it["column"]: cell for it in parsed if (cell := self._cell(it))}
                allowance.add_row(sheet, number, cells)
                if parser.row_dimensions.pop(str(number), {}).get("hidden") in ("1", "true"):
                    sheet.hidden_rows.add(number)
        sheet.merges = [
            Merge(range(it.min_row, it.max_row + 1), range(it.min_col, it.max_col + 1))
            for it in (parser.merged_cells.mergeCell if parser.merged_cells else ())
        ]
        sheet.extras = self._extras(link.target)
        return sheet

    def _extras(self, part: str) -> set[Extra]:
        path = get_rels_path(part)  # type: ignore[no-untyped-call]
        if path not in self.reader.valid_files:
            return set()
        links = get_dependents(self.reader.archive, path)
        kinds = {link.Type.rpartition("/")[2] for link in links}
        return {extra for kind, extra in _EXTRAS.items() if kind in kinds}

    def _cell(self, parsed: dict[str, Any]) -> Cell | None:
        value = parsed["value"]
        if value is None:
            return None
        if isinstance(value, str | CellRichText):
            doubt = {"e": Doubt.ERROR, "f": Doubt.UNCALCULATED}.get(parsed["data_type"])
            return Cell(text, doubt=doubt) if (text := _plain(value)) else None
        code = self._formats.get(parsed["style_id"]) or "General"
        return number_cell(value, code, from_1904=self._from_1904)


def _plain(text: str | CellRichText) -> str:
    whole = text if isinstance(text, str) else "".join(map(_run, text))
    return tidy_cell(_ESCAPED_CONTROL.sub(lambda escape: chr(int(escape[1], 16)), whole))


def _run(run: str | TextBlock) -> str:
    if isinstance(run, TextBlock) and run.font.vertAlign in ("superscript", "subscript"):
        return shifted(str(run), up=run.font.vertAlign == "superscript")
    return str(run)
