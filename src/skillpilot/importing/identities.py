"""Gives goals, cards and the parts of decks the ids under which learners' progress is stored.

A first import derives each id from the content, so the same material always gets the same ids.
A later import hands on the id of whatever it recognises.
"""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import count, pairwise

from skillpilot.importing.draft import Card
from skillpilot.importing.matching import match_cards, match_nodes
from skillpilot.importing.names import digest, readable_id
from skillpilot.importing.notices import Notices
from skillpilot.importing.outline import Kind, Node
from skillpilot.importing.written import WrittenCard, WrittenCurriculum, WrittenNode

CARDS_IN_A_SITTING = 20
"""One batch of verified recall (rule 21)."""
_FEWEST_FOR_A_NEW_PART = 5
_MAX_SHELVED_CARDS = 50_000
_MAX_GONE_GOALS = 5_000
_ROOT = "all-topics"


@dataclass(slots=True)
class Part:
    """A memory goal."""

    id: str
    cards: list[int]
    """The positions of its cards in the deck."""


@dataclass(frozen=True, slots=True)
class SplitDeck:
    card_ids: list[str]
    parts: list[Part]


class Identities:
    def __init__(
        self,
        root: Node,
        before: WrittenCurriculum | None,
        notices: Notices,
        prefix: str,
        reserved: Collection[str],
    ) -> None:
        """Sets the id of each node. `reserved` are the ids of other curricula."""
        self._prefix, self._reserved = prefix, reserved
        self._earlier = match_nodes(before.root, root, notices) if before else {}
        self.inherited: dict[str, str] = dict(before.inherited) if before else {}
        """Maps the id that a first import would give a goal to the id that it has or last had.
        A goal that was mended and later left out thus finds its progress when it returns."""
        self.shelved: dict[str, dict[str, str]] = dict(before.shelved) if before else {}
        """The cards of decks that are gone, by deck and part. Each line is a digest and an id."""
        self.gone: list[str] = list(before.gone) if before else []
        """The ids of goals that are gone. A reworded row can name one to regain its progress."""
        self._release_rows_that_ask_for_a_gone_id()
        self._taken = {id_ for old in self._earlier.values() for id_ in (old.id, *old.parts)}
        self.decks: dict[Node, SplitDeck] = {}
        nodes = [root, *root.below()]
        for node in sorted(nodes, key=lambda each: not each.entry.id):
            self._name(node)
        for node in nodes:
            if node.kind is Kind.DECK:
                self.decks[node] = self._split(node, self._cards_before(node))
        if before:
            self._shelve(before.root)
            self._note_gone(before.root)

    def _release_rows_that_ask_for_a_gone_id(self) -> None:
        gone = set(self.gone)
        for node, old in list(self._earlier.items()):
            if node.entry.id in gone and node.entry.id != old.own_id:
                del self._earlier[node]

    def _note_gone(self, before: WrittenNode) -> None:
        goals = (old for old in before.below() if old.kind in (Kind.GOAL, Kind.EXAM))
        ids = [*self.gone, *(old.id for old in goals if not old.own_id)]
        self.gone = [id_ for id_ in ids if id_ not in self._taken][-_MAX_GONE_GOALS:]

    def _name(self, node: Node) -> None:
        own = node.entry.id
        keys = [each.key for each in node.lineage()]
        derived = readable_id(node.entry.title, node.kind, *keys) if keys else _ROOT
        first = self._prefixed(own or derived)
        if old := self._earlier.get(node):
            node.id = old.id
        elif (last := self.inherited.get(first)) and last not in self._taken:
            node.id = self._take(last)
        else:
            node.id = self._take(first, is_given=bool(own))
        if node.id == first:
            self.inherited.pop(first, None)
        else:
            self.inherited[first] = node.id

    def _prefixed(self, id_: str) -> str:
        return id_ if id_.startswith(self._prefix) else self._prefix + id_

    def _take(self, wanted: str, *, is_given: bool = False) -> str:
        id_, numbers = wanted, count(2)
        while id_ in self._taken or (id_ in self._reserved and not is_given):
            id_ = f"{wanted}-{next(numbers)}"
        self._taken.add(id_)
        return id_

    def _cards_before(self, deck: Node) -> list[WrittenCard]:
        """The deck's cards in the last import that had it, in the order of their parts."""
        if (old := self._earlier.get(deck)) is not None:
            rank = {part: number for number, part in enumerate(old.parts)}
            return sorted((c for c in old.cards if c.part in rank), key=lambda c: rank[c.part])
        known = {digest(card.front, card.back): card for card in deck.cards}
        parts = {p: c for p, c in self.shelved.pop(deck.id, {}).items() if p not in self._taken}
        self._taken.update(parts)
        return [
            WrittenCard(id_, card.front, card.back, "", part)
            for part, cards in parts.items()
            for content, _, id_ in (line.partition(" ") for line in cards.split("\n"))
            if (card := known.get(content))
        ]

    def _shelve(self, before: WrittenNode) -> None:
        """A file that is forgotten in one import must not cost the progress on its decks."""
        staying = {deck.id for deck in self.decks}
        for old in (each for each in before.below() if each.cards and each.id not in staying):
            parts: dict[str, list[str]] = {part: [] for part in old.parts}
            for card in (each for each in old.cards if each.part in parts):
                parts[card.part].append(f"{digest(card.front, card.back)} {card.id}")
            self.shelved[old.id] = {part: "\n".join(lines) for part, lines in parts.items()}
        room = _MAX_SHELVED_CARDS
        for deck_id, shelf in reversed(list(self.shelved.items())):
            room -= sum(cards.count("\n") + 1 for cards in shelf.values())
            if room < 0:
                del self.shelved[deck_id]

    def _split(self, deck: Node, before: Sequence[WrittenCard]) -> SplitDeck:
        """Cards stay in their parts, because a card's results are stored under its goal."""
        first_ids = [self._prefix + _card_id(card) for card in deck.cards]
        earlier = match_cards(before, deck.cards, first_ids) if before else {}
        taken = {old.id for old in earlier.values()}
        parts = {old.part: Part(old.part, []) for old in before}
        ids: list[str] = []
        added: list[int] = []
        for number, id_ in enumerate(first_ids):
            old = earlier.get(number)
            while not old and id_ in taken:
                id_ += "x"
            taken.add(id_ := old.id if old else id_)
            ids.append(id_)
            (parts[old.part].cards if old else added).append(number)
        # A part that keeps none of its cards is dropped, so that new cards inherit no mastery.
        kept = [part for part in parts.values() if part.cards]
        roomy = [part for part in kept if len(part.cards) + len(added) <= CARDS_IN_A_SITTING]
        # A mastered goal stays mastered when it grows, so more than a few cards get a new one.
        if roomy and len(added) < _FEWEST_FOR_A_NEW_PART:
            roomy[-1].cards = sorted(roomy[-1].cards + added)
        else:
            for cards in _evenly(added):
                id_ = readable_id(deck.entry.title, deck.id, min(ids[n] for n in cards))
                kept.append(Part(self._take(self._prefix + id_), cards))
        return SplitDeck(ids, kept)


def _card_id(card: Card) -> str:
    return digest(*([card.key] if card.key else [card.front, card.back]), length=16)


def _evenly(cards: Sequence[int]) -> list[list[int]]:
    parts = math.ceil(len(cards) / CARDS_IN_A_SITTING)
    cuts = [math.ceil(len(cards) * n / parts) for n in range(parts + 1)] if cards else []
    return [list(cards[start:end]) for start, end in pairwise(cuts)]
