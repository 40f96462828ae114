"""Pairs of something that the last import had and something in the new files."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from skillpilot.importing.draft import Kind
from skillpilot.importing.names import digest, fold

Old = TypeVar("Old")
New = TypeVar("New")


@dataclass(frozen=True, slots=True)
class Pair:
    """Two things that may be the same. The new one gets the old id only if the author confirms."""

    key: str
    """What confirms it. It is made from both sides, so it can never confirm another pair."""
    kind: Kind
    was: str
    now: str
    ids: tuple[str, ...] = ()
    """The ids that it would hand on, those of a topic's goals among them."""
    goals: int = 0
    """How many goals of a topic would keep their ids with it."""
    is_earlier: bool = False
    """An earlier import showed it. Confirming it now gives up the progress made since then."""


def pair_key(old_id: str, kind: Kind, path: Sequence[str], own_id: str = "") -> str:
    """Confirms that what has these titles, from the outermost topic down, had `old_id`."""
    return old_half(old_id) + new_half(kind, path, own_id)


def old_half(old_id: str) -> str:
    return digest(old_id)


def new_half(kind: Kind, path: Sequence[str], own_id: str) -> str:
    return digest(kind, own_id, *map(fold, path))


class Pairing(Generic[Old, New]):
    """Pairs the items of the last import with new ones, each at most once."""

    def __init__(self, olds: Iterable[Old], news: Iterable[New]) -> None:
        self.olds, self.news = dict.fromkeys(olds), dict.fromkeys(news)
        """These hold only the items that have no partner yet."""
        self.pairs: dict[New, Old] = {}

    def join(self, old: Old, new: New) -> bool:
        """Returns whether both were still free."""
        if is_free := old in self.olds and new in self.news:
            self.pairs[new] = old
            del self.olds[old], self.news[new]
        return is_free

    def groups(
        self, old_key: Callable[[Old], Hashable], new_key: Callable[[New], Hashable]
    ) -> list[tuple[list[Old], list[New]]]:
        """Groups the free items by each key that both sides have. Empty keys are ignored."""
        groups: dict[Hashable, tuple[list[Old], list[New]]] = defaultdict(lambda: ([], []))
        for old in self.olds if self.news else ():
            groups[old_key(old)][0].append(old)
        for new in self.news if self.olds else ():
            groups[new_key(new)][1].append(new)
        return [group for key, group in groups.items() if key and all(group)]

    def by_key(
        self,
        old_key: Callable[[Old], Hashable],
        new_key: Callable[[New], Hashable],
        fits: Callable[[Old, New], bool] = lambda old, new: True,
    ) -> None:
        """Pairs an old and a new item if no other item has their key."""
        for olds, news in self.groups(old_key, new_key):
            if len(olds) == len(news) == 1 and fits(olds[0], news[0]):
                self.join(olds[0], news[0])
