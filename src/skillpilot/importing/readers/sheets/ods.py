"""OpenDocument spreadsheets, which store each cell's text as it is shown.

The libraries for them unroll repeated rows and cells, of which an ordinary sheet has a billion.
"""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring  # type: ignore[import-untyped]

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

_OFFICE, _TABLE, _TEXT, _STYLE, _DRAW = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "table", "text", "style", "drawing")
)
_CELLS = (f"{_TABLE}table-cell", f"{_TABLE}covered-table-cell")
_VALUES = ("string-value", "date-value", "time-value", "boolean-value", "value")
_EXTRAS = {
    f"{_OFFICE}annotation": Extra.COMMENTS,
    f"{_DRAW}*": Extra.DRAWINGS,
    f"{_TEXT}a": Extra.LINKS,
}
_SPACING = {f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}


def read_ods(content: bytes, allowance: Allowance) -> list[Sheet]:
    """`content` is that of the part `content.xml`."""
    document: Element = fromstring(content)
    book = _Workbook(document, allowance)
    return [book.sheet(table) for table in document.iterfind(f"{_OFFICE}body/*/{_TABLE}table")]


class _Workbook:
    def __init__(self, document: Element, allowance: Allowance) -> None:
        self._allowance = allowance
        self._styles = {
            style.get(f"{_STYLE}name"): {key: it for part in style for key, it in part.items()}
            for style in document.iterfind(f"{_OFFICE}automatic-styles/{_STYLE}style")
        }

    def sheet(self, table: Element) -> Sheet:
        sheet = Sheet(table.get(f"{_TABLE}name", ""))
        style = self._styles.get(table.get(f"{_TABLE}style-name"), {})
        sheet.is_hidden = style.get(f"{_TABLE}display") == "false"
        if sheet.is_hidden:
            return sheet
        sheet.extras = {it for tag, it in _EXTRAS.items() if table.find(f".//{tag}") is not None}
        number = 1
        for row in _rows(table):
            times = _count(row, "number-rows-repeated")
            cells = self._cells(row, number, sheet)
            self._allowance.add_row(sheet, number, cells, times)
            if cells and row.get(f"{_TABLE}visibility") in ("collapse", "filter"):
                sheet.hidden_rows.update(range(number, number + times))
            number += times
        return sheet

    def _cells(self, row: Element, number: int, sheet: Sheet) -> dict[int, Cell]:
        cells: dict[int, Cell] = {}
        column = 1
        for element in (each for each in row if each.tag in _CELLS):
            times = _count(element, "number-columns-repeated")
            if cell := self._cell(element):
                self._allowance.spend(cells=times - 1)
                cells |= dict.fromkeys(range(column, column + times), cell)
                down = _count(element, "number-rows-spanned")
                across = _count(element, "number-columns-spanned")
                if down > 1 or across > 1:
                    merge = Merge(range(number, number + down), range(column, column + across))
                    sheet.merges.append(merge)
            column += times
        return cells

    def _cell(self, element: Element) -> Cell | None:
        kind = element.get(f"{_OFFICE}value-type")
        lines = (self._text(it) for it in element if it.tag in (f"{_TEXT}p", f"{_TEXT}h"))
        text = tidy_cell("\n".join(lines))
        if kind and (not text or (kind != "string" and not text.strip("#"))):
            values = (element.get(_OFFICE + name) for name in _VALUES)
            text = tidy_cell(next(filter(None, values), ""))
        if formula := element.get(f"{_TABLE}formula"):
            # An error has no value, or an empty one that its text contradicts.
            if text and (not kind or element.get(f"{_OFFICE}string-value") == ""):
                return Cell(text, doubt=Doubt.ERROR)
            if not kind and not len(element):
                return Cell(formula.removeprefix("of:"), doubt=Doubt.UNCALCULATED)
        return Cell(text, doubt=Doubt.DATE if kind in ("date", "time") else None) if text else None

    def _text(self, element: Element) -> str:
        if element.tag == f"{_TEXT}s":
            spaces = _count(element, "c", _TEXT)
            self._allowance.spend(characters=spaces)
            return " " * spaces
        if element.tag in _SPACING or not element.tag.startswith(_TEXT):
            return _SPACING.get(element.tag, "")
        text = (element.text or "") + "".join(self._text(it) + (it.tail or "") for it in element)
        style = self._styles.get(element.get(f"{_TEXT}style-name"), {})
        position = style.get(f"{_STYLE}text-position", "0")
        is_up = not position.startswith(("sub", "-"))
        return text if position.startswith("0") else shifted(text, up=is_up)


def _rows(group: Element) -> Iterator[Element]:
    for child in group:
        if child.tag == f"{_TABLE}table-row":
            yield child
        elif child.tag.startswith(f"{_TABLE}table-"):
            yield from _rows(child)


def _count(element: Element, attribute: str, namespace: str = _TABLE) -> int:
    return max(1, int(element.get(namespace + attribute) or 1))
