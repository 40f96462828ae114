"""What the rows of every kind of table say about topics and prerequisites."""

import re
from collections.abc import Container, Iterable, Iterator

from skillpilot.importing.sheets.columns import Column
from skillpilot.importing.sheets.tables import Row

Path = tuple[str, ...]

_NOTHING = frozenset({"", "-", "–", "—", "--", "/", "none", "n/a", "keine"})
# Not the one in an arrow or in `>=`.
_LEVEL = re.compile(r"(?<![-=])>(?!=)")


def placed(rows: Iterable[Row], start: Path = ()) -> Iterator[tuple[Path, Row]]:
    """Each row with its topic. An empty cell means the topic above."""
    topic, subtopic = start, _levels("")
    for row in rows:
        if (named := _levels(row.line(Column.TOPIC))) and named != topic:
            topic, subtopic = named, ()
        subtopic = _levels(row.line(Column.SUBTOPIC)) or subtopic
        yield (*topic, *subtopic), row


def grouped(rows: Iterable[Row], column: Column) -> dict[tuple[Path, str], list[Row]]:
    """By topic and by the name in `column`. An empty name is the one above, within a topic."""
    groups: dict[tuple[Path, str], list[Row]] = {}
    above: tuple[Path, str] = ((), "")
    for path, row in placed(rows):
        above = path, row.line(column) or (above[1] if path == above[0] else "")
        groups.setdefault(above, []).append(row)
    # A row that names only a topic is a subheading.
    return {
        key: group
        for key, group in groups.items()
        if any(row.texts.keys() - {Column.TOPIC, Column.SUBTOPIC} for row in group)
    }


def prerequisites(rows: Iterable[Row], titles: Container[str]) -> tuple[str, ...]:
    """`titles` are the file's, as `folded`. One of them may hold a semicolon or a line break."""
    names: list[str] = []
    for text in dict.fromkeys(row[Column.REQUIRES] for row in rows):
        for line in [text] if folded(text) in titles else text.split("\n"):
            names += [line] if folded(line) in titles else line.split(";")
    return tuple(
        dict.fromkeys(
            " ".join(name.split())
            for name in names
            if folded(name) not in _NOTHING or folded(name) in titles
        )
    )


def joined(rows: Iterable[Row], column: Column) -> str:
    """The text of several rows that belong together."""
    first, *further = rows
    return "\n\n".join(filter(None, [first[column], *(row.own(column) for row in further)]))


def folded(title: str) -> str:
    return " ".join(title.casefold().split())


def _levels(text: str) -> Path:
    levels = tuple(filter(None, map(str.strip, _LEVEL.split(text))))
    return levels or ((text,) if text else ())
