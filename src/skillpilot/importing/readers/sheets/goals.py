"""Reads a table of goals. A row without a goal describes its topic."""

from collections.abc import Iterator

from skillpilot.importing.draft import Entry, Goal, Topic
from skillpilot.importing.notices import Notices
from skillpilot.importing.readers.sheets.columns import Column
from skillpilot.importing.readers.sheets.rows import Path, Row, Table, joined, placed, prerequisites


def goals_in(table: Table, topic: Path, notices: Notices) -> Iterator[Entry]:
    for path, rows in _groups(table, topic):
        first = rows[0]
        kind: type[Entry]
        if first[Column.GOAL]:
            kind, title = Goal, first.line(Column.GOAL)
        elif first.own(Column.TOPIC) or first.own(Column.SUBTOPIC):
            kind, title, path = Topic, path[-1], path[:-1]
        else:
            text = next(iter(first.texts.values()))
            column = table.headings[Column.GOAL]
            notices.fault("sheets.empty_cell", first.origin, column=column, text=text)
            continue
        yield kind(
            title=title,
            origin=first.origin,
            path=path,
            description=joined(rows, Column.DESCRIPTION),
            notes=joined(rows, Column.NOTES),
            requires=prerequisites(rows),
            id=first.line(Column.ID),
        )


def _groups(table: Table, topic: Path) -> list[tuple[Path, list[Row]]]:
    """A goal whose cell is merged takes several rows."""
    groups: list[tuple[Path, list[Row]]] = []
    for path, row in placed(table.rows, topic):
        goes_on = Column.GOAL in row.merged and not row.own(Column.ID)
        if goes_on and groups and groups[-1][0] == path:
            groups[-1][1].append(row)
        else:
            groups.append((path, [row]))
    return groups
