"""Pairs the items of the last import with new ones, each at most once."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import Generic, TypeVar

Old = TypeVar("Old")
New = TypeVar("New")


class Pairing(Generic[Old, New]):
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
