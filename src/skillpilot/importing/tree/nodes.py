"""A topic, goal, deck or exam in its place in the tree."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from skillpilot.curriculum.model import CardPlace
from skillpilot.importing.draft import (
    Card,
    Entry,
    Exam,
    Exercise,
    Kind,
)
from skillpilot.importing.names import readable_id, text_digest
from skillpilot.importing.pairs import new_half


@dataclass(slots=True, eq=False)
class Node:
    kind: Kind
    entry: Entry
    parent: "Node | None" = field(repr=False)
    key: str
    """The folded title."""
    level: int = 0
    is_editable: bool = True
    children: list["Node"] = field(default_factory=list, repr=False)
    cards: list[Card] = field(default_factory=list, repr=False)
    exercises: dict[str, Exercise] = field(default_factory=dict, repr=False)
    requires: list["Node"] = field(default_factory=list, repr=False)
    id: str = ""
    """`Identities` sets it once the tree is complete, and the next three for a deck."""
    card_ids: list[str] = field(default_factory=list, repr=False)
    formerly: dict[int, tuple[CardPlace, ...]] = field(default_factory=dict, repr=False)
    """Where the cards that have moved were before, by their positions."""
    parts: dict[str, list[int]] = field(default_factory=dict, repr=False)
    """The positions of the cards in each of its memory goals, by that goal's id."""

    def lineage(self) -> list["Node"]:
        """The nodes from the outermost topic down to this one, without the root."""
        return [*self.parent.lineage(), self] if self.parent else []

    def below(self) -> Iterator["Node"]:
        """Yields all descendants in teaching order."""
        for child in self.children:
            yield child
            yield from child.below()

    @property
    def path(self) -> str:
        return " > ".join(node.entry.title for node in self.lineage())

    @property
    def endings(self) -> list[str]:
        """The folded path and each ending of it, by which an author may name the node."""
        keys = [each.key for each in self.lineage()]
        return [">".join(keys[start:]) for start in range(len(keys))]

    @property
    def text(self) -> str:
        """A digest of its description, or of an exam's task."""
        entry = self.entry
        return text_digest(entry.task if isinstance(entry, Exam) else entry.description)

    @property
    def half(self) -> str:
        """Its half of the key of a `Pair`."""
        return new_half(self.kind, [each.key for each in self.lineage()], self.entry.id)

    @property
    def derived_id(self) -> str:
        """The same material gets the same ids on any computer."""
        keys = [each.key for each in self.lineage()]
        return readable_id(self.entry.title, self.kind, *keys) if keys else "all-topics"
