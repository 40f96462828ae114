"""Finds the table in a sheet, and reports whatever lies outside it."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping

from skillpilot.importing.draft import Origin
from skillpilot.importing.markup.typed import as_plain_title, as_typed
from skillpilot.importing.notices import Notices
from skillpilot.importing.readers.sheets.columns import (
    CARDS,
    Column,
    column_named,
    heading,
    language_of,
    near_miss,
)
from skillpilot.importing.readers.sheets.grid import Allowance, Cell, Doubt, Extra, Merge, Sheet
from skillpilot.importing.readers.sheets.headers import Header, header_of
from skillpilot.importing.readers.sheets.rows import Row, Table
from skillpilot.importing.readers.sheets.titles import split_title

_REFERENCES = (Column.ID, Column.REQUIRES)
_GROUPINGS = (Column.TOPIC, Column.SUBTOPIC, Column.DECK, Column.EXAM)
_TITLES = (*_GROUPINGS, Column.GOAL, Column.REQUIRES, Column.CATEGORY)
_PROSE = frozenset(
    {Column.DESCRIPTION, Column.FRONT, Column.BACK, Column.TASK, Column.SOLUTION, Column.CRITERION}
    | {Column.QUESTION, Column.HINT}
)
_DITTO = frozenset(
    {'"', "''", "“", "”", "„", "〃", '-"-', '- " -', "ditto", "dito", "dto.", "s.o."}
)
_LETTERS = 26


def table_in(
    sheet: Sheet, header: Header, file: str, notices: Notices, allowance: Allowance
) -> Table:
    origin = Origin(file, sheet.name, header.row)
    if len(header.kinds) > 1:
        first, second = (_heading(sheet, header, kind.required[0]) for kind in header.kinds[:2])
        notices.fault("sheets.mixed", origin, first=first, second=second)
    return _TableReader(sheet, header, origin, notices, allowance).table()


class _TableReader:
    def __init__(
        self, sheet: Sheet, header: Header, origin: Origin, notices: Notices, allowance: Allowance
    ) -> None:
        self._sheet, self._header, self._origin = sheet, header, origin
        self._notices, self._allowance = notices, allowance
        self._kind = header.kinds[-1]
        self._cells = {} if header.is_implied else sheet.rows[header.row]
        self._is_list = header_of(0, self._cells).columns != header.columns
        self._language = language_of(cell.text for cell in self._cells.values())
        self._headings = {place: _letter(place) for place in header.columns}
        self._headings |= {place: cell.text for place, cell in self._cells.items()}
        self._numbers = sorted(it for it in sheet.rows if it >= header.body)
        self._has_html = False
        self._columns = self._used_columns()
        self._banners = self._banner_rows()

    def table(self) -> Table:
        title = self._title()
        self._report_unused()
        headings = {column: self._headings[place] for place, column in self._columns.items()}
        rows = list(self._rows())
        return Table(self._origin, self._kind, self._language, title, headings, rows, self._is_list)

    def _used_columns(self) -> dict[int, Column]:
        filled = {place for number in self._numbers for place in self._sheet.rows[number]}
        places: dict[Column, int] = {}
        more: dict[int, Column] = {}
        for place, column in sorted(self._header.columns.items()):
            if column not in self._kind.columns:
                continue
            if column not in places or places[column] not in filled:
                places[column] = place
            elif place in filled and column is Column.WRONG_CHOICES:
                more[place] = column
            elif place in filled:
                letters = {"first": _letter(places[column]), "second": _letter(place)}
                self._notices.fault(
                    "sheets.column_twice", self._origin, column=self._headings[place], **letters
                )
        return {place: column for column, place in places.items()} | more

    def _title(self) -> str:
        above = sorted(row for row in self._sheet.rows.items() if row[0] < self._header.row)
        # The last of these rows cannot head another table, because no row would belong to it.
        if any(header_of(*row).kinds not in ([], self._header.kinds) for row in above[:-1]):
            self._notices.fault("sheets.second_table", self._origin)
            return ""
        title = ""
        for number, cells in above:
            texts = [self._shown(cell) for _, cell in sorted(cells.items())]
            if not title:
                title, texts = split_title(texts, is_markdown=self._sheet.separator in (*"|-=: ",))
            if texts:
                self._notices.remark("sheets.above_header", self._at(number), text=" ".join(texts))
        return title

    def _report_unused(self) -> None:
        first_rows: dict[int, int] = {}
        for number in (each for each in self._numbers if each not in self._banners):
            cells = self._sheet.rows[number]
            for place in cells.keys() - self._columns.keys() if cells != self._cells else ():
                first_rows.setdefault(place, number)
        for place, number in sorted(first_rows.items()):
            if place in self._headings:
                self._report_column(place)
            else:
                self._report_stray_text(place, number)
        if hidden := [number for number in self._numbers if number in self._sheet.hidden_rows]:
            self._notices.remark("sheets.hidden_rows", self._at(hidden[0]), count=len(hidden))
        for extra in Extra:
            if extra in self._sheet.extras:
                self._notices.remark(extra.value, self._at(None))

    def _report_column(self, place: int) -> None:
        found, remark = self._headings[place], self._notices.remark
        free = [column for column in self._kind.columns if column not in self._columns.values()]
        if (column := self._header.columns.get(place)) and column in self._kind.columns:
            return
        if likely := near_miss(found, free):
            meant = heading(likely, self._language)
            remark("sheets.column_near", self._origin, column=found, meant=meant)
        else:
            known = ", ".join(heading(it, self._language) for it in self._kind.columns)
            remark("sheets.column", self._origin, column=found, known=known)

    def _report_stray_text(self, place: int, number: int) -> None:
        origin, text = self._at(number), self._sheet.rows[number][place].text
        if self._sheet.separator and place > self._sheet.widths[self._header.row]:
            separator = self._sheet.separator.replace("\t", "Tab")
            self._notices.fault("sheets.too_many_cells", origin, text=text, separator=separator)
        else:
            self._notices.remark("sheets.no_heading", origin, letter=_letter(place), text=text)

    def _rows(self) -> Iterator[Row]:
        covered = self._covered_cells()
        for number in self._numbers:
            cells, origin = self._sheet.rows[number], self._at(number)
            if self._is_header(cells, origin):
                continue
            if number in self._banners:
                [banner] = cells.values()
                yield self._subheading(None, self._shown(banner), origin)
                continue
            over = covered.get(number, {})
            texts, merged = self._texts(cells, over, origin)
            if len(texts) == 1 and len(over) == len(self._columns) - 1 > 0 and not merged:
                yield self._subheading(*texts.popitem(), origin)
            elif len(texts) > len(merged):
                yield self._row(texts, origin, frozenset(merged))

    def _texts(
        self, cells: Mapping[int, Cell], over: Mapping[int, Merge], origin: Origin
    ) -> tuple[dict[Column, str], set[Column]]:
        """The filled columns of a row, and those of them that a merged cell above has filled."""
        texts, merged = dict[Column, str](), set()
        for place, column in self._columns.items():
            cell, merge = cells.get(place), over.get(place)
            if merge is None:
                # Wrong choices may have a column each.
                text = self._text(cell, place, origin) if cell else ""
                texts[column] = "\n".join(filter(None, [texts.get(column), text]))
                continue
            first = self._sheet.rows[merge.rows.start][merge.columns.start]
            if cell and cell != first:
                self._notices.remark("sheets.covered", origin, text=cell.text)
            if place == merge.columns.start:
                texts[column] = self._shown(first, column)
                merged.add(column)
        return {column: text for column, text in texts.items() if text}, merged

    def _row(
        self, typed: dict[Column, str], origin: Origin, merged: frozenset[Column] = frozenset()
    ) -> Row:
        def left_out(kind: str, name: str) -> None:
            self._notices.remark("sheets.html_loss", origin, text=name or text)

        def on_html() -> None:
            if not self._has_html:
                self._notices.remark("sheets.html", origin)
            self._has_html = True

        texts = dict(typed)
        for column, text in typed.items():
            if column in _PROSE:
                texts[column] = as_typed(text, on_html, left_out)
            elif column in _TITLES:
                texts[column] = as_plain_title(text, on_html)
        return Row(origin, texts, merged, typed)

    def _subheading(self, column: Column | None, text: str, origin: Origin) -> Row:
        """A text that is merged across the whole table names a topic."""
        if column not in _GROUPINGS:
            column = Column.TOPIC
            self._notices.remark("sheets.subheading", origin, text=text)
        return self._row({column: text}, origin)

    def _banner_rows(self) -> set[int]:
        """The rows whose only text starts in an unused column and is merged across the table."""
        first, last = min(self._columns), max(self._columns)
        return {
            merge.rows.start
            for merge in self._sheet.merges
            if merge.columns.start < first
            and last in merge.columns
            and self._sheet.rows.get(merge.rows.start, {}).keys() == {merge.columns.start}
        }

    def _covered_cells(self) -> dict[int, dict[int, Merge]]:
        """Maps the row and column of each covered cell to the merge that covers it."""
        covered: dict[int, dict[int, Merge]] = {}
        for merge in self._sheet.merges:
            top, left = merge.rows.start, merge.columns.start
            cell = self._sheet.rows.get(top, {}).get(left)
            if cell is None or left not in self._columns or top < self._header.body:
                continue
            start, stop = (bisect_left(self._numbers, it) for it in (top, merge.rows.stop))
            places = [place for place in self._columns if place in merge.columns]
            count = max(0, stop - start)
            self._allowance.spend(cells=count * len(places), characters=count * len(cell.text))
            for number in self._numbers[start:stop]:
                over = {place: merge for place in places if (number, place) != (top, left)}
                covered.setdefault(number, {}).update(over)
        return covered

    def _is_header(self, cells: Mapping[int, Cell], origin: Origin) -> bool:
        """Long tables repeat their header, and some sheets hold a second table."""
        if cells == self._cells:
            self._notices.remark("sheets.header_again", origin)
            return True
        texts = [cell.text for cell in cells.values()]
        if len(texts) < 2 or not all(map(column_named, texts)):
            return False
        header = header_of(0, cells)
        # On cards, `front, back` is a pair of opposites.
        if self._kind is CARDS and header.strength < 3 and (self._is_list or texts[0].islower()):
            return False
        if header.columns == self._header.columns:
            self._notices.remark("sheets.header_again", origin)
        elif header.kinds and header.strength == len(cells):
            self._notices.fault("sheets.second_table", origin)
        else:
            return False
        return True

    def _text(self, cell: Cell, place: int, origin: Origin) -> str:
        text = self._shown(cell, self._columns[place])
        if text in _DITTO and self._columns[place] in (*_PROSE, Column.GOAL):
            self._notices.remark("sheets.no_ditto", origin, text=text)
        if cell.doubt:
            is_fault = cell.doubt in (Doubt.ERROR, Doubt.UNCALCULATED)
            report = self._notices.fault if is_fault else self._notices.remark
            report(cell.doubt.value, origin, column=self._headings[place], text=text)
        return text

    def _shown(self, cell: Cell, column: Column | None = None) -> str:
        if column in _GROUPINGS and cell.text.casefold() in _DITTO:
            return ""  # Like an empty cell, it means the one above.
        # An id such as 1.2 keeps its point, as it does in a list of prerequisites.
        is_german = self._language == "de" and (column not in _REFERENCES or cell.doubt)
        return cell.german if is_german and cell.german else cell.text

    def _at(self, row: int | None) -> Origin:
        return Origin(self._origin.file, self._origin.sheet, row)


def _heading(sheet: Sheet, header: Header, column: Column) -> str:
    place = next(place for place, it in header.columns.items() if it is column)
    return sheet.rows[header.row][place].text


def _letter(place: int) -> str:
    rest, last = divmod(place - 1, _LETTERS)
    return (_letter(rest) if rest > 0 else "") + chr(ord("A") + last)
