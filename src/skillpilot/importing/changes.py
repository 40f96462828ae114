"""What an import makes new, changes and removes."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from skillpilot.importing.edition import Edition, Written
from skillpilot.importing.outline import Kind

_CONTENT = ("title", "shortKey", "description", "teachingNotes", "examData")


class State(StrEnum):
    NEW = "new"
    CHANGED = "changed"
    GONE = "gone"


@dataclass(frozen=True, slots=True)
class Change:
    state: State
    kind: Kind
    id: str
    title: str
    """Of a card, its front."""
    was: str = ""
    """The earlier title, if it was another."""


_Item = tuple[Kind, str, str, object]
"""Kind, id, title, and all else whose change counts."""


def changes_between(before: Edition | None, after: Edition) -> Iterator[Change]:
    """In teaching order, then what is gone. Another order alone is no change."""
    olds = dict(_items(before)) if before else {}
    for key, (kind, id_, title, content) in _items(after):
        if not (old := olds.pop(key, None)):
            yield Change(State.NEW, kind, id_, title)
        elif old != (kind, id_, title, content):
            yield Change(State.CHANGED, kind, id_, title, "" if old[2] == title else old[2])
    yield from (Change(State.GONE, kind, id_, title) for kind, id_, title, _ in olds.values())


def _items(edition: Edition) -> Iterator[tuple[tuple[str, str], _Item]]:
    nodes = list(edition.root.below())
    # A deck that outgrows one part is required under another id, and is still the same deck.
    lasting = {node.fields["id"]: node.id for node in nodes}
    for node in nodes:
        requires = {lasting.get(id_, id_) for id_ in node.requires}
        content = [node.fields.get(name) for name in _CONTENT], requires, _home(node)
        yield (node.id, ""), (node.kind, node.id, node.title, content)
        for card in node.cards:
            yield (node.id, card.id), (Kind.CARD, card.id, card.front, (card.back, card.category))


def _home(node: Written) -> str:
    return node.parent.id if node.parent else ""
