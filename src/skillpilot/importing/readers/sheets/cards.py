"""Reads a table of cards, with one deck for each topic and deck that it names."""

from collections.abc import Iterator

from skillpilot.importing.draft import Card, Deck
from skillpilot.importing.names import tidy
from skillpilot.importing.notices import Notices
from skillpilot.importing.readers.sheets.columns import CARDS, Column
from skillpilot.importing.readers.sheets.rows import Row, Table, grouped, prerequisites

_OF_A_CARD = (Column.FRONT, Column.BACK, Column.CATEGORY, Column.ID)


def decks_in(table: Table, name: str, notices: Notices) -> Iterator[Deck]:
    """`name` becomes the title of a deck that the rows do not name."""
    for (path, title), rows in grouped(table.rows, Column.DECK).items():
        cards = [
            Card(
                row[Column.FRONT],
                row[Column.BACK],
                row.origin,
                key=row.line(Column.ID) or _typed_key(row),
                category=row.line(Column.CATEGORY),
            )
            for row in rows
            if any(map(row.own, _OF_A_CARD)) and _is_complete(row, notices)
        ]
        if path and not title:
            path, title = path[:-1], path[-1]
        requires = prerequisites(rows)
        yield Deck(
            title=title or name, origin=rows[0].origin, path=path, requires=requires, cards=cards
        )


def _is_complete(row: Row, notices: Notices) -> bool:
    if row[Column.FRONT] and row[Column.BACK]:
        return True
    key = "sheets.no_back" if row[Column.FRONT] else "sheets.no_front"
    notices.remark(key, row.origin, text=", ".join(row.typed.values()))
    return False


def _typed_key(row: Row) -> str:
    """Gives the id of the sides as typed, so that it does not depend on how they are escaped."""
    typed = [row.typed[side] for side in CARDS.required]
    is_same = typed == [row[side] for side in CARDS.required]
    return "" if is_same else "\0".join(map(tidy, typed))
