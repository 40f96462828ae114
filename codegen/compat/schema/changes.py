"""What the schema rules find at one position, before direction gives it a level."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from codegen.compat.documents import Value
from codegen.compat.rules import Direction
from codegen.compat.schema.shapes import Node, Shape

T = TypeVar("T")


@dataclass(frozen=True)
class Change:
    rule: str
    message: str
    # A schema for the values that show this change rather than another at the same position.
    shown_by: Value = True


@dataclass(frozen=True)
class Step:
    """A move from a value into a property of it or, without a name, into its items."""

    old: Shape
    new: Shape
    name: str | None
    label: str

    def nodes(self) -> tuple[Node, Node]:
        if self.name is None:
            return self.old.items, self.new.items
        return self.old.member(self.name), self.new.member(self.name)


@dataclass(frozen=True)
class Located:
    """A change, the way to it from the root, and the shapes that it lies between."""

    change: Change
    path: tuple[Step, ...]
    old: list[Shape]
    new: list[Shape]


def sender_first(old: T, new: T, direction: Direction) -> tuple[T, T]:
    """Order the versions as sender and receiver; the receiver must accept all that is sent.

    Applied to a sender and a receiver, it gives old and new again.
    """
    return (old, new) if direction is Direction.REQUEST else (new, old)


def listing(words: Iterable[str], conjunction: str = "and", limit: int = 6) -> str:
    names = list(words)
    if len(names) > limit:
        names[limit - 1 :] = [f"{len(names) - limit + 1} more"]
    return f" {conjunction} ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))
