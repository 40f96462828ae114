"""Recognises what is surely the same as in an earlier import, or is confirmed to be (rule 6).

Lost progress costs a check, but inherited progress skips a lesson unseen. So no likeness counts
here. `doubts` shows the author what is only alike.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Sequence

from skillpilot.importing.draft import Kind
from skillpilot.importing.markup.typed import as_plain_title
from skillpilot.importing.matching.cards import CardMatching, moved_cards
from skillpilot.importing.matching.pairing import Pairing
from skillpilot.importing.names import fold, is_a_name
from skillpilot.importing.pairs import old_half
from skillpilot.importing.tree.nodes import Node
from skillpilot.importing.written.reading import WrittenCurriculum, WrittenNode

_MOST_HOLDERS = 20
"""A title that more topics hold, such as "Introduction", points to none of them."""

AnyNode = Node | WrittenNode


class Matching(Pairing[WrittenNode, Node]):
    """Pairs topics, goals, decks and exams. What an earlier import removed can come back."""

    def __init__(self, before: WrittenCurriculum, root: Node, confirmed: Collection[str]) -> None:
        self.before, self.root = before, root
        self.present, news = list(before.root.below()), list(root.below())
        super().__init__([*self.present, *before.gone], news)
        self.pairs[root] = before.root
        self._old_by_half = {old_half(old.id): old for old in self.olds}
        self._new_by_half = {new.half: new for new in news}
        self._old_by_path = {_path(old): old for old in self.present}
        self._new_paths = set(map(_path, news))
        self._marks = Counter(map(_mark, self.present)), Counter(map(_mark, news))
        self._gone_from: dict[str, list[WrittenNode]] = defaultdict(list)
        for old in before.gone:
            self._gone_from[old.parent_id].append(old)

        for sides in filter(None, map(self.sides_of, sorted(confirmed))):
            self.join(*sides)
        self._match_by_id(lambda old: not old.is_gone and old.own_id)
        self._match_by_id(lambda old: old.own_id)
        self._match_by_id(lambda old: old.id)  # The report names it, so that a row can ask for it.
        self.follow(root)
        # A record of version 1 knows only the id that its place gave to what is gone.
        self.by_key(lambda old: not old.title and old.own_id, lambda new: new.derived_id)
        for old, new in self.by_contents(Kind.DECK, contents):
            self.join(old, new)
        self._match_topics_that_moved_whole(news)
        self.decks = {
            new: CardMatching(old, new, confirmed) for new, old in self.pairs.items() if new.cards
        }
        self.moves = moved_cards([*self.present, *before.gone], news, self.decks)

    def sides_of(self, key: str) -> tuple[WrittenNode, Node] | None:
        """A card's key starts with that of its deck, and so confirms the deck too."""
        old, new = self._old_by_half.get(key[:8]), self._new_by_half.get(key[8:16])
        return (old, new) if old and new and old.kind is new.kind else None

    def has_joined(self, key: str) -> bool:
        sides = self.sides_of(key)
        return bool(sides and self.pairs.get(sides[1]) is sides[0])

    def follow(self, top: Node) -> None:
        """Pairs what has the same title in the same topic, from `top` downwards."""
        for new in (top, *top.below()):
            if new.children and (old := self.pairs.get(new)):
                self._match_children(old.children, new)
                self._match_children(self._gone_from[old.id], new)
                if old.is_gone and (stand_in := self._old_by_path.get(_path(new))):
                    self._match_children(stand_in.children, new)

    def by_contents(
        self, kind: Kind, held_by: Callable[[AnyNode], frozenset[str]]
    ) -> list[tuple[WrittenNode, Node]]:
        """Free topics or decks that share over half of the smaller one, the best fit first."""
        held = {old: held_by(old) for old in self.olds if old.kind is kind}
        holders: dict[str, list[WrittenNode]] = defaultdict(list)
        for old, each in ((old, each) for old, all_ in held.items() for each in all_):
            holders[each].append(old)
        found = {}
        for new in (each for each in self.news if each.kind is kind):
            own = held_by(new)
            few = (olds for each in sorted(own) if len(olds := holders[each]) <= _MOST_HOLDERS)
            for old, shared in Counter(old for olds in few for old in olds).items():
                if 2 * shared > min(len(own), len(held[old])):
                    words = {*re.findall(r"\w+", old.key)} & {*re.findall(r"\w+", new.key)}
                    found[old, new] = new.level, -shared, -len(words)
        return sorted(found, key=found.__getitem__)

    def _match_by_id(self, id_of: Callable[[WrittenNode], Hashable]) -> None:
        self.by_key(id_of, lambda new: new.entry.id, self._id_is_sure)

    def _id_is_sure(self, old: WrittenNode, new: Node) -> bool:
        is_other_kind = old.kind is not new.kind and bool(old.title)
        if new.is_editable and (is_other_kind or not is_a_name(new.entry.id)):
            return False
        if not new.is_editable or not old.title:
            return True
        if old.is_gone:  # An author may give a free ID to another goal.
            return old.own_id != new.entry.id or old.key == new.key
        # An ID has slipped to another row if either row still stands where it stood.
        namesake = self._old_by_path.get(_path(new))
        has_slipped = _path(old) in self._new_paths or bool(namesake and namesake.own_id)
        return _path(old) == _path(new) or not has_slipped

    def _match_children(self, olds: Sequence[WrittenNode], parent: Node) -> None:
        free = [old for old in olds if old in self.olds]
        inner = Pairing(free, (new for new in parent.children if new in self.news))
        # Rows with IDs may share a title, and then only their texts and IDs tell them apart.
        twins = {key for key, count in Counter(map(_title, free)).items() if count > 1}
        twins |= {key for key, count in Counter(map(_title, inner.news)).items() if count > 1}
        inner.by_key(lambda old: (_whole(old), old.own_id), lambda new: (_whole(new), new.entry.id))
        inner.by_key(_whole, _whole)
        # Release 1.1.0 stored a cell's tags as part of the title.
        inner.by_key(
            lambda old: "<" in old.title and (old.kind, fold(as_plain_title(old.title)), old.text),
            lambda new: (new.kind, new.key, new.text),
        )
        inner.by_key(
            _title, _title, lambda old, new: _title(new) not in twins and self._is_edit(old, new)
        )
        for new, old in inner.pairs.items():
            # Two different names of the author's say that these are different goals.
            ids = {old.own_id, new.entry.id}
            if len(ids) == 1 or not all(map(is_a_name, ids)):
                self.join(old, new)

    def _is_edit(self, old: WrittenNode, new: Node) -> bool:
        """Whether a namesake with other content is still the same, and has not taken its place."""
        if new.kind is Kind.EXAM:
            return False
        if contents(old) and contents(old) <= contents(new):
            return True
        # When units are renumbered, the content of one of the two now stands elsewhere.
        marks = (_mark(each) for each in (old, new) if each.text or contents(each))
        return not any(self._marks[0][mark] == self._marks[1][mark] == 1 for mark in marks)

    def _match_topics_that_moved_whole(self, news: Sequence[Node]) -> None:
        for new in (each for each in reversed(news) if each.children):
            olds = [self.pairs[child] for child in new.children if child in self.pairs]
            for parent, count in Counter(old.parent for old in olds).most_common(1):
                if parent and count == len(parent.children):
                    self.join(parent, new)


def contents(node: AnyNode) -> frozenset[str]:
    """The titles in a topic, or the cards in a deck."""
    if node.kind is not Kind.DECK:
        return frozenset(child.key for child in node.children)
    shelved = node.shelved if isinstance(node, WrittenNode) else []
    return frozenset(card.content for card in node.cards or shelved)


def _title(node: AnyNode) -> Hashable:
    return node.kind, node.key


def _path(node: AnyNode) -> Hashable:
    return node.parent and (_path(node.parent), _title(node))


def _mark(node: AnyNode) -> Hashable:
    """What a node is apart from its place. A topic or deck is what it holds."""
    return node.kind, contents(node) or (node.key, node.text)


def _whole(node: AnyNode) -> Hashable:
    return node.key, _mark(node)
