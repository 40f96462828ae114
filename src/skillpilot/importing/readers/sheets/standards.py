"""Takes a table of codes and statements as goals, as standards are published."""

import re
from dataclasses import replace

from skillpilot.importing.draft import Origin
from skillpilot.importing.limits import LONGEST_STATEMENT
from skillpilot.importing.markup.typed import as_plain_title
from skillpilot.importing.notices import Notices, one_line
from skillpilot.importing.readers.sheets.columns import Column
from skillpilot.importing.readers.sheets.grid import Cell, Sheet
from skillpilot.importing.readers.sheets.headers import Header, header_of

_CODE = re.compile(r"(?=.*\d)\S{1,40}(?: \S{1,12})?")
# `3.OA.A.1` needs no heading to be a code. `H2O`, `1.5 km` and `28.6.1914` may be on a card.
_SURE_CODE = re.compile(r"(?=.*\d)(?=.*[A-Z])\w{1,12}(?:[.-]\w{1,12}){2,9}")
_OVER_CODES = (Column.ID, Column.GOAL, "code", "number")
_OVER_TOPICS = (Column.TOPIC, Column.SUBTOPIC, "grade")
_KEPT = frozenset[Column]({Column.NOTES, Column.REQUIRES})
_DESCRIPTION = 0
"""No cell has this place."""

_Texts = dict[int, list[str]]
"""The filled cells of each column."""


def as_standards(sheet: Sheet, header: Header, file: str, notices: Notices) -> Header | None:
    """Rewrites the rows and returns their header, or returns None if these are no standards."""
    start = _start(sheet, header)
    if start is None or start.heads_a_list or Column.TASK in start.meanings.values():
        return None
    rows = [cells for number, cells in sorted(sheet.rows.items()) if number >= start.body]
    texts: _Texts = {}
    for place, cell in (each for cells in rows for each in cells.items()):
        texts.setdefault(place, []).append(cell.text)
    codes = [at for at in sorted(texts) if _are_codes(texts[at], start.meanings.get(at))]
    others = {at: texts[at] for at in sorted(texts) if at not in codes}
    is_sure = any(_are_codes(texts[at], None) for at in codes)
    goal = _statements(others, start, is_sure=is_sure) if codes else None
    if goal is None:
        return None
    columns = {at: it for at, it in start.columns.items() if it in _KEPT}
    columns |= _beside(goal, others, start) | {goal: Column.GOAL}
    if unique := [at for at in codes if len({*texts[at]}) == len(texts[at])]:
        columns[unique[0]] = Column.ID
    _shorten(rows, goal, columns)
    origin, first = Origin(file, sheet.name, start.row), one_line(texts[goal][0], 80)
    notices.remark("sheets.standards", origin, text=first)
    named = {at for at, it in columns.items() if it in (Column.GOAL, *_OVER_TOPICS)}
    for number in [n for n, it in sheet.rows.items() if n >= start.body and not named & it.keys()]:
        text = ", ".join(cell.text for cell in sheet.rows.pop(number).values())
        notices.remark("sheets.no_statement", replace(origin, row=number), text=text)
    return replace(start, columns=columns)


def _start(sheet: Sheet, header: Header) -> Header | None:
    if header.strength > 1:
        return header
    for number, cells in sorted(sheet.rows.items()):
        if any(_SURE_CODE.fullmatch(cell.text) for cell in cells.values()):
            return Header(number, {}, is_implied=True)
        if len(cells) > 1:
            return header_of(number, cells)
    return None


def _are_codes(texts: list[str], meaning: str | None) -> bool:
    if meaning != "code" and all(text.rstrip(".)").isdigit() for text in texts):
        return False  # Lists of cards are numbered too.
    code = _CODE if meaning in _OVER_CODES else _SURE_CODE
    return sum(bool(code.fullmatch(text)) for text in texts) > 0.8 * len(texts)


def _statements(texts: _Texts, header: Header, *, is_sure: bool) -> int | None:
    """Without a heading that tells, it is the wordiest column of sentences beside sure codes."""
    words = {at: sum(it.count(" ") + 1 for it in all_) / len(all_) for at, all_ in texts.items()}
    for meaning, least in [(Column.GOAL, 1), (Column.DESCRIPTION, 1), *[(None, 5)] * is_sure]:
        if places := [
            at for at in words if header.meanings.get(at) == meaning and words[at] >= least
        ]:
            return max(places, key=words.__getitem__)
    return None


def _beside(goal: int, texts: _Texts, header: Header) -> dict[int, Column]:
    """A heading that merely resembles Description may hold what pupils should not see."""
    meanings = {at: header.meanings.get(at) for at in texts if at != goal}
    topics = [at for at, it in meanings.items() if it in _OVER_TOPICS]
    if header.is_implied:
        topics = [at for at in meanings if at < goal]
    topics = [at for at in topics if meanings[at] != "grade" or len({*texts[at]}) > 1]
    columns = dict(zip(topics, (Column.TOPIC, Column.SUBTOPIC), strict=False))
    described = (at for at in meanings if header.columns.get(at) is Column.DESCRIPTION)
    return columns | {next(described, _DESCRIPTION): Column.DESCRIPTION}


def _shorten(rows: list[dict[int, Cell]], goal: int, columns: dict[int, Column]) -> None:
    """A statement that is too long for a title is kept whole in the description."""
    place = next(at for at, it in columns.items() if it is Column.DESCRIPTION)
    for cells in rows:
        if goal in cells and len(cells[goal].text) > LONGEST_STATEMENT:
            cells[place] = Cell("\n\n".join(cells[at].text for at in (goal, place) if at in cells))
            cells[goal] = Cell(one_line(as_plain_title(cells[goal].text), LONGEST_STATEMENT))
