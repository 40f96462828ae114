"""Which goals contain and require which others."""

from collections.abc import Iterable, Mapping, Set


class Tree:
    """`children` has no cycles, but a goal may have several parents."""

    def __init__(
        self, children: Mapping[str, tuple[str, ...]], requires: Mapping[str, tuple[str, ...]]
    ) -> None:
        self.children = children
        """Only clusters have an entry, and each comes after the clusters below it."""
        self.requires = requires
        self.parents: dict[str, list[str]] = {}
        for parent, ids in children.items():
            for id_ in ids:
                self.parents.setdefault(id_, []).append(parent)

    def below(self, entries: Iterable[str]) -> set[str]:
        """The goals with all their descendants."""
        found = set(entries)
        pending = list(found)
        while pending:
            for child in self.children.get(pending.pop(), ()):
                if child not in found:
                    found.add(child)
                    pending.append(child)
        return found

    def above(self, goal_ids: Iterable[str]) -> set[str]:
        """The goals with all their ancestors."""
        found = set(goal_ids)
        for id_, children in self.children.items():
            if not found.isdisjoint(children):
                found.add(id_)
        return found

    def only(self, kept: Set[str]) -> "Tree":
        """The tree of the kept goals. What lies below a dropped cluster moves up into its place."""
        nearest: dict[str, tuple[str, ...]] = {}
        for id_, children in self.children.items():
            parts = ((each,) if each in kept else nearest.get(each, ()) for each in children)
            nearest[id_] = tuple(dict.fromkeys(part for each in parts for part in each))
        requires = ((id_, ids) for id_, ids in self.requires.items() if id_ in kept)
        return Tree(
            {id_: parts for id_, parts in nearest.items() if id_ in kept},
            {id_: tuple(filter(kept.__contains__, ids)) for id_, ids in requires},
        )
