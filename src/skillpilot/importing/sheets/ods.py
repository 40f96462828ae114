"""OpenDocument spreadsheets, which store each cell's text as it is shown.

odfdo's own traversal unrolls repeated rows and cells, of which an ordinary sheet has a billion.
"""

from odfdo import Container, Content, Element

from skillpilot.importing.sheets.grid import Allowance, Cell, Doubt, Extra, Merge, Sheet, tidy_cell
from skillpilot.importing.superscripts import shifted

_ROWS = "descendant::table:table-row[not(ancestor::draw:frame)]"
_CELLS = ("table:table-cell", "table:covered-table-cell")
_VALUES = ("string-value", "date-value", "time-value", "boolean-value", "value")
_EXTRAS = {"office:annotation": Extra.COMMENTS, "draw:*": Extra.DRAWINGS, "text:a": Extra.LINKS}
_SPACING = {"text:tab": "\t", "text:line-break": "\n"}


def read_ods(content: bytes, allowance: Allowance) -> list[Sheet]:
    """`content` is that of the part `content.xml`."""
    container = Container()
    container.set_part("content.xml", content)
    book = _Workbook(Content("content.xml", container), allowance)
    return [book.sheet(table) for table in book.body.get_elements("table:table")]


class _Workbook:
    def __init__(self, document: Content, allowance: Allowance) -> None:
        self.body, self._allowance = document.body, allowance
        self._hidden = self._styles("style:table-properties/@table:display='false'")
        position = "style:text-properties/@style:text-position"
        self._lowered = self._styles(
            f"starts-with({position},'sub') or starts-with({position},'-')"
        )
        self._shifted = self._styles(f"{position} and not(starts-with({position},'0'))")

    def sheet(self, table: Element) -> Sheet:
        sheet = Sheet(table.get_attribute_string("table:name") or "")
        sheet.is_hidden = table.get_attribute_string("table:style-name") in self._hidden
        if sheet.is_hidden:
            return sheet
        sheet.extras = {it for tag, it in _EXTRAS.items() if table.xpath(f"descendant::{tag}[1]")}
        number = 1
        for row in table.get_elements(_ROWS):
            times = _count(row, "table:number-rows-repeated")
            cells = self._cells(row, number, sheet)
            self._allowance.add_row(sheet, number, cells, times)
            if cells and row.get_attribute_string("table:visibility") in ("collapse", "filter"):
                sheet.hidden_rows.update(range(number, number + times))
            number += times
        return sheet

    def _cells(self, row: Element, number: int, sheet: Sheet) -> dict[int, Cell]:
        cells: dict[int, Cell] = {}
        column = 1
        for element in row.children:
            if element.tag not in _CELLS:
                continue
            times = _count(element, "table:number-columns-repeated")
            if cell := self._cell(element):
                self._allowance.spend(cells=times - 1)
                cells |= dict.fromkeys(range(column, column + times), cell)
                down = _count(element, "table:number-rows-spanned")
                across = _count(element, "table:number-columns-spanned")
                if down > 1 or across > 1:
                    merge = Merge(range(number, number + down), range(column, column + across))
                    sheet.merges.append(merge)
            column += times
        return cells

    def _cell(self, element: Element) -> Cell | None:
        kind = element.get_attribute_string("office:value-type")
        lines = (self._text(it) for it in element.children if it.tag in ("text:p", "text:h"))
        text = tidy_cell("\n".join(lines))
        if kind and (not text or (kind != "string" and not text.strip("#"))):
            values = (element.get_attribute_string(f"office:{name}") for name in _VALUES)
            text = tidy_cell(next(filter(None, values), ""))
        if formula := element.get_attribute_string("table:formula"):
            # An error has no value, or an empty one that its text contradicts.
            if text and (not kind or element.get_attribute_string("office:string-value") == ""):
                return Cell(text, doubt=Doubt.ERROR)
            if not kind and not element.children:
                return Cell(formula.removeprefix("of:"), doubt=Doubt.UNCALCULATED)
        return Cell(text, doubt=Doubt.DATE if kind in ("date", "time") else None) if text else None

    def _text(self, element: Element) -> str:
        tag = element.tag
        if tag == "text:s":
            spaces = _count(element, "text:c")
            self._allowance.spend(characters=spaces)
            return " " * spaces
        if tag in _SPACING or not tag.startswith("text:"):
            return _SPACING.get(tag, "")
        text = element.text + "".join(self._text(it) + (it.tail or "") for it in element.children)
        style = element.get_attribute_string("text:style-name")
        return shifted(text, up=style not in self._lowered) if style in self._shifted else text

    def _styles(self, condition: str) -> set[str]:
        styles = self.body.get_elements(f"/*/office:automatic-styles/style:style[{condition}]")
        return {style.get_attribute_string("style:name") or "" for style in styles}


def _count(element: Element, attribute: str) -> int:
    return max(1, int(element.get_attribute_string(attribute) or 1))
