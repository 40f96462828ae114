"""Reads a table of cards, with one deck for each topic and deck that it names."""

from collections.abc import Iterator

from skillpilot.importing.draft import Card, Deck
from skillpilot.importing.sheets.columns import Column
from skillpilot.importing.sheets.rows import grouped, prerequisites
from skillpilot.importing.sheets.tables import Table

_OF_A_CARD = (Column.FRONT, Column.BACK, Column.CATEGORY, Column.ID)


def decks_in(table: Table, name: str) -> Iterator[Deck]:
    """`name` becomes the title of a deck that the rows do not name."""
    for (path, title), rows in grouped(table.rows, Column.DECK).items():
        cards = [
            Card(
                row[Column.FRONT],
                row[Column.BACK],
                row.origin,
                key=row.line(Column.ID),
                category=row.line(Column.CATEGORY),
            )
            for row in rows
            if any(map(row.own, _OF_A_CARD))
        ]
        if path and not title:
            path, title = path[:-1], path[-1]
        requires = prerequisites(rows)
        yield Deck(
            title=title or name, origin=rows[0].origin, path=path, requires=requires, cards=cards
        )
