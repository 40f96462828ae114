"""Gives goals, cards and the parts of decks the ids under which learners' progress is stored.

A first import derives each id from the content, so the same material always gets the same ids.
A later import hands on the id of whatever it recognises, and gives no id out twice.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import count, pairwise

from skillpilot.importing.draft import Card, Kind
from skillpilot.importing.matching.cards import first_id
from skillpilot.importing.matching.nodes import Matching
from skillpilot.importing.names import is_a_name, readable_id
from skillpilot.importing.tree.nodes import Node
from skillpilot.importing.written.reading import Document, gone_row, shelf_of

CARDS_IN_A_SITTING = 20
"""One batch of verified recall (rule 21)."""
_MAX_SHELVED_CARDS = 50_000
_MAX_GONE = 5_000


class Identities:
    def __init__(
        self, root: Node, matching: Matching | None, prefix: str, reserved: Collection[str]
    ) -> None:
        """Sets the id of each node. `reserved` are the ids of other curricula."""
        self._prefix, self._reserved = prefix, reserved
        self._earlier = dict(matching.pairs) if matching else {}
        self._cards = matching.decks if matching else {}
        self._moves = matching.moves if matching else {}
        self._has_forgotten = bool(matching and matching.before.has_forgotten)
        self._olds = [*matching.before.gone, *matching.present] if matching else []
        # Learners may have progress under any id that was ever in use.
        self._taken = {id_ for old in self._olds for id_ in (old.id, *old.parts)}
        self._card_ids: dict[str, set[str]] = defaultdict(set)
        for card in (card for old in self._olds for card in (*old.cards, *old.shelved)):
            for part, card_id in card.places:
                self._card_ids[part].add(card_id)
        self._taken |= self._card_ids.keys()
        self._taken |= {old.id for old in self._earlier.values()}
        nodes = [root, *root.below()]
        for node in sorted(nodes, key=lambda each: not each.entry.id):
            node.id = old.id if (old := self._earlier.get(node)) else self._new_id(node)
        for deck in (node for node in nodes if node.kind is Kind.DECK):
            self._split(deck)

    def memory(self) -> Document:
        """What the next import must know of all that is gone. The oldest is forgotten first."""
        staying = set(self._earlier.values())
        gone = [gone_row(old) for old in self._olds if old not in staying]
        kept = {card for cards in self._cards.values() for card in cards.pairs.values()}
        kept.update(self._moves.values())
        shelved, room = {}, _MAX_SHELVED_CARDS
        for old in reversed(self._olds):
            cards = [card for card in (*old.shelved, *old.cards) if card not in kept]
            if cards and (room := room - len(cards)) >= 0:
                shelved[old.id] = shelf_of(cards)
        return {
            "removed": gone[-_MAX_GONE:],
            "shelved": dict(sorted(shelved.items())),
            "hasForgotten": self._has_forgotten or room < 0 or len(gone) > _MAX_GONE,
        }

    def _new_id(self, node: Node) -> str:
        own = node.entry.id
        # A row number may have been that of a goal which is forgotten.
        is_safe = not (self._has_forgotten and node.is_editable) or is_a_name(own)
        if own and is_safe and self._prefixed(own) not in self._taken:
            self._taken.add(self._prefixed(own))
            return self._prefixed(own)
        return self._take(self._prefixed(node.derived_id))

    def _prefixed(self, id_: str) -> str:
        return id_ if id_.startswith(self._prefix) else self._prefix + id_

    def _take(self, wanted: str) -> str:
        id_, numbers = wanted, count(2)
        while id_ in self._taken or id_ in self._reserved:
            id_ = f"{wanted}-{next(numbers)}"
        self._taken.add(id_)
        return id_

    def _new_card_id(self, card: Card) -> str:
        """A row number may have been that of a card of this deck which is forgotten."""
        is_unsafe = self._has_forgotten and card.key and not is_a_name(card.key)
        return self._prefix + (card.content if is_unsafe else "") + first_id(card)

    def _split(self, deck: Node) -> None:
        """Cards stay in their parts, because a card's results are stored under its goal.

        New and moved cards get new parts, because a goal that is mastered stays so when it grows.
        """
        earlier = self._cards[deck].pairs if deck in self._cards else {}
        before = self._earlier.get(deck)
        known = [*before.parts, *(card.part for card in before.shelved)] if before else []
        parts: dict[str, list[int]] = {part: [] for part in known}
        taken = {id_ for part in parts for id_ in self._card_ids[part]}
        ids: list[str] = []
        added: list[int] = []
        for number, card in enumerate(deck.cards):
            old = earlier.get(number)
            id_ = old.id if old else self._new_card_id(card)
            while not old and id_ in taken:
                id_ += "x"
            taken.add(id_)
            ids.append(id_)
            (parts.get(old.part, added) if old else added).append(number)
            moved = self._moves.get((deck, number))
            if formerly := moved.places if moved else old and old.formerly:
                deck.formerly[number] = formerly
        for cards in _evenly(added):
            identity = [min(ids[n] for n in cards)]
            identity += [deck.cards[n].content for n in cards if self._has_forgotten]
            id_ = readable_id(deck.entry.title, deck.id, *identity)
            parts[self._take(self._prefix + id_)] = cards
        deck.card_ids, deck.parts = ids, {id_: cards for id_, cards in parts.items() if cards}


def _evenly(cards: Sequence[int]) -> list[list[int]]:
    parts = math.ceil(len(cards) / CARDS_IN_A_SITTING)
    cuts = [math.ceil(len(cards) * n / parts) for n in range(parts + 1)] if cards else []
    return [list(cards[start:end]) for start, end in pairwise(cuts)]
