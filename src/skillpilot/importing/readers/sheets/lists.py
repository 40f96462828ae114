"""Takes a list without our headings as cards, by joining its columns into a front and a back."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from skillpilot.importing.draft import Origin
from skillpilot.importing.notices import Notices
from skillpilot.importing.readers.sheets.columns import CARDS, Column, Language, near_miss
from skillpilot.importing.readers.sheets.grid import Cell, Sheet
from skillpilot.importing.readers.sheets.headers import Header, header_of

_FRONTS = (Column.FRONT, Column.TASK)
_BACKS = (Column.BACK, Column.SOLUTION)
_DECK = 0
"""No cell has this place."""
_OF_A_PLAN = (Column.GOAL, Column.DESCRIPTION, Column.TOPIC, Column.TASK)


def list_start(sheet: Sheet, header: Header) -> Header | None:
    """The header or else the first row of a list. Returns None if the sheet is no list."""
    if header.heads_a_list:
        return header
    wide = [number for number, cells in sorted(sheet.rows.items()) if len(cells) > 1]
    if not wide or _heads_a_plan(sheet, header, wide[0]):
        return None
    if len(wide) * 3 <= sum(number >= wide[0] for number in sheet.rows):
        return None
    if header.strength > 1:
        return header
    first = header_of(wide[0], sheet.rows[wide[0]])
    # Whatever its words, a row that has text above a column of numbers is a header.
    numbered = _places_of_numbers(sheet, wide[1:]) if len(wide) > 3 else set()
    cells = sheet.rows[first.row]
    is_label = len(cells) > 2 and numbered & cells.keys() - _places_of_numbers(sheet, wide[:1])
    has_ids = len(cells) > 2 and Column.ID in first.columns.values()
    if is_label or has_ids or first.row == sheet.ruled_row:
        return first
    return Header(first.row, {}, is_implied=True)


def as_cards(sheet: Sheet, start: Header, file: str, notices: Notices) -> Header:
    """Rewrites the sheet's rows, and returns the header that they have then."""
    decks = _without_subheadings(sheet)
    numbers = sorted(it for it in sheet.rows if it >= start.body)
    labels = {} if start.is_implied else {at: it.text for at, it in sheet.rows[start.row].items()}
    if sheet.separator:
        _rejoin(sheet, numbers, labels, Origin(file), notices)
    kept = {at: it for at, it in start.columns.items() if it in CARDS.columns}
    kept = {at: it for at, it in kept.items() if it not in CARDS.required}
    filled = {place for number in numbers for place in sheet.rows[number]}
    places = sorted((filled | labels.keys()) - kept.keys())
    figures = _places_of_numbers(sheet, numbers) if len(places) > 2 else set()
    places.sort(key=lambda place: (place not in filled, place in figures))
    if len(places) < 2:
        return Header(start.row, start.columns)
    front = _take(places, start.meanings, _FRONTS)
    back = _take(places, start.meanings, _BACKS)
    header, further = dict(sheet.rows[start.row]), set(places)
    for number in numbers:
        cells = sheet.rows[number]
        if start.is_implied or cells != header:
            lines = [_labelled(cells.pop(at), labels.get(at)) for at in sorted(further & {*cells})]
            if lines:
                cells[back] = _joined([cells[back], *lines] if back in cells else lines, "\n")
            if number in decks:
                cells[_DECK] = decks[number]
    _report(sheet, start, (front, back), Origin(file, sheet.name, start.row), notices)
    columns = {
        **({_DECK: Column.DECK} if decks else {}),
        **kept,
        front: Column.FRONT,
        back: Column.BACK,
    }
    return replace(start, columns=columns)


def _without_subheadings(sheet: Sheet) -> dict[int, Cell]:
    """Removes rows such as `## Animals`, and gives each row below one that name of its deck."""
    decks, deck = {}, None
    for number, cells in sorted(sheet.rows.items()):
        [first, *others] = cells.values()
        if not others and first.text.startswith("##") and (name := first.text.strip("# ")):
            deck = Cell(name)
            del sheet.rows[number]
        elif deck:
            decks[number] = deck
    return decks


def _heads_a_plan(sheet: Sheet, header: Header, first: int) -> bool:
    """Goals and exams whose headings are not quite ours must not become cards."""
    cells = sheet.rows[first]
    is_header = header.strength > 1 or (header.row == first and len(cells) > 2)
    if is_header and any(meaning in _OF_A_PLAN for meaning in header.meanings.values()):
        return True
    typed = [cell.text for cell in list(cells.values())[:26] if cell.text[0].isupper()]
    return any(len(text) > 5 and near_miss(text, [Column.GOAL], cutoff=85) for text in typed)


def _places_of_numbers(sheet: Sheet, numbers: list[int]) -> set[int]:
    cells = [each for number in numbers for each in sheet.rows[number].items()]
    return {at for at, _ in cells} - {at for at, it in cells if not it.text.strip(".)").isdigit()}


def _rejoin(
    sheet: Sheet, numbers: list[int], labels: Mapping[int, str], origin: Origin, notices: Notices
) -> None:
    """In a row with more cells than the others, a separator is part of the text."""
    widths = Counter(sheet.widths[it] for it in numbers if len(sheet.rows[it]) > 1)
    usual = min(widths, key=lambda width: (-widths[width], width), default=0)
    is_a_pair = not labels and sheet.separator in "-=:"  # As in `speed = v = s/t`.
    last = 2 if is_a_pair else max(usual, *labels, 2)
    for number in numbers:
        cells = sheet.rows[number]
        if surplus := [cells.pop(place) for place in sorted(cells) if place > last]:
            between = sheet.separator.replace("\t", "") + " "
            between = f" {between}" if sheet.separator in "-=" else between
            cells[last] = _joined([cells[last], *surplus] if last in cells else surplus, between)
        if surplus and sheet.widths[number] > usual:
            notices.remark("sheets.rejoined", replace(origin, row=number), text=cells[last].text)


def _take(places: list[int], meanings: Mapping[int, str], wanted: tuple[str, ...]) -> int:
    """Removes and returns the first place that is named as this side or by a language."""

    def rank(place: int) -> int:
        meaning = meanings.get(place)
        if meaning in wanted or isinstance(meaning, Language):
            return 0
        return 2 if meaning in (*_FRONTS, *_BACKS) else 1

    best = min(places, key=rank)
    places.remove(best)
    return best


def _labelled(cell: Cell, label: str | None) -> Cell:
    return _joined([Cell(label.rstrip(": ")), cell], ": ") if label else cell


def _joined(cells: list[Cell], between: str) -> Cell:
    return Cell(
        between.join(cell.text for cell in cells),
        between.join(cell.german or cell.text for cell in cells),
        next((cell.doubt for cell in cells if cell.doubt), None),
    )


def _report(
    sheet: Sheet, start: Header, sides: tuple[int, int], origin: Origin, notices: Notices
) -> None:
    cells = sheet.rows[start.row]
    front, back = (cells[place].text if place in cells else "" for place in sides)
    key = "sheets.list_without_header" if start.is_implied else "sheets.list_header"
    notices.remark(key, origin, front=front, back=back)
