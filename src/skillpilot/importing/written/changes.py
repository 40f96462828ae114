"""What an import makes new, changes and removes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from skillpilot.importing.draft import Kind, Origin
from skillpilot.importing.names import is_a_name
from skillpilot.importing.written.reading import WrittenCurriculum
from skillpilot.typesetting.plain import as_line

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
    text: str
    """The title, or the front of a card in Markdown."""
    earlier_text: str = ""
    """It is empty unless the text has changed."""

    @property
    def title(self) -> str:
        return self._shown(self.text)

    @property
    def was(self) -> str:
        return self._shown(self.earlier_text)

    def _shown(self, text: str) -> str:
        """A report shows few of its changes, so only these are parsed."""
        return (as_line(text) or text) if text and self.kind is Kind.CARD else text

    @property
    def may_be_reworded(self) -> bool:
        """If so, its author needs its id: a new row with that ID takes over its progress."""
        return (
            self.state is State.GONE and self.kind in (Kind.GOAL, Kind.EXAM) and is_a_name(self.id)
        )


_Item = tuple[Kind, str, str, object]
"""The kind, the id, the title, and everything else that is compared."""


def changes_between(before: WrittenCurriculum | None, after: WrittenCurriculum) -> Iterator[Change]:
    """Yields the changes in teaching order, and then what is gone. Reordering is no change."""
    olds = dict(_items(before)) if before else {}
    for key, (kind, id_, title, content) in _items(after):
        if not (old := olds.pop(key, None)):
            yield Change(State.NEW, kind, id_, title)
        elif old != (kind, id_, title, content):
            yield Change(State.CHANGED, kind, id_, title, "" if old[2] == title else old[2])
    yield from (Change(State.GONE, kind, id_, title) for kind, id_, title, _ in olds.values())


def _items(written: WrittenCurriculum) -> Iterator[tuple[tuple[str, str], _Item]]:
    # When a deck outgrows one part, prerequisites name it by another id. That is no change.
    lasting = written.lasting_ids()
    for node in written.root.below():
        requires = {lasting.get(id_, id_) for id_ in node.requires}
        exercises = {replace(each, origin=Origin("")) for each in node.exercises}
        content = [node.fields.get(name) for name in _CONTENT], requires, node.parent_id, exercises
        yield (node.id, ""), (node.kind, node.id, node.title, content)
        for card in node.cards:
            rest = card.back, card.category, node.id
            yield card.places[0], (Kind.CARD, card.id, card.front, rest)
