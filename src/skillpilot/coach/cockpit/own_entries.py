"""The topics, goals and cards of an own course, as its owner looks for one to mend."""

from collections.abc import Iterator
from typing import NamedTuple

from skillpilot.importing.draft import Kind
from skillpilot.importing.editing.revision import Revision

_MAX_LISTED = 200


class Entry(NamedTuple):
    goal_id: str
    card_id: str | None
    kind: str
    title: str
    text: str
    depth: int


def find(revision: Revision, query: str) -> tuple[list[Entry], int]:
    """The first that hold the query, and how many more there are."""
    wanted = query.strip().casefold()
    found = [it for it in _entries(revision) if wanted in f"{it.title}\n{it.text}".casefold()]
    return found[:_MAX_LISTED], len(found[_MAX_LISTED:])


def _entries(revision: Revision) -> Iterator[Entry]:
    for item, _, path in revision.root.below():
        entry, depth = item.entry, len(path)
        yield Entry(item.id, None, item.kind.value, entry.title, entry.description, depth)
        for card in item.cards:
            yield Entry(item.id, card.key, Kind.CARD.value, card.front, card.back, depth + 1)
