"""Recognises the cards that are surely the same as before, or are confirmed to be."""

from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence

from skillpilot.importing.draft import Card
from skillpilot.importing.markup.typed import as_typed
from skillpilot.importing.matching.pairing import Pairing
from skillpilot.importing.names import digest, gist, is_a_name
from skillpilot.importing.pairs import old_half
from skillpilot.importing.tree.nodes import Node
from skillpilot.importing.written.reading import WrittenCard, WrittenNode

_CARD_ID_LENGTH = 16


def first_id(card: Card) -> str:
    return digest(*([card.key] if card.key else [card.front, card.back]), length=_CARD_ID_LENGTH)


class CardMatching(Pairing[WrittenCard, int]):
    """Pairs the cards of one deck with their positions in the new one."""

    def __init__(self, old: WrittenNode, new: Node, confirmed: Collection[str]) -> None:
        self.cards, self._deck_key = new.cards, old_half(old.id) + new.half
        super().__init__([*old.cards, *old.shelved], range(len(new.cards)))
        self._old_by_content = {card.content: card for card in reversed(self.olds)}
        self._new_by_content = {card.content: n for n, card in enumerate(new.cards)}
        for sides in filter(None, map(self.sides_of, sorted(confirmed))):
            self.join(*sides)
        self._match(old.cards)
        # A part may have been mastered without a card that was away, so only whole parts return.
        self._match([card for card in old.shelved if card.part not in old.parts])

    def key_of(self, old: WrittenCard, position: int) -> str:
        return self._deck_key + old.content + self.cards[position].content

    def sides_of(self, key: str) -> tuple[WrittenCard, int] | None:
        old, position = self._old_by_content.get(key[16:24]), self._new_by_content.get(key[24:])
        is_own = key.startswith(self._deck_key)
        return (old, position) if is_own and old and position is not None else None

    def _match(self, olds: Sequence[WrittenCard]) -> None:
        inner, cards = Pairing((old for old in olds if old in self.olds), self.news), self.cards

        def is_unchanged(old: WrittenCard, n: int) -> bool:
            # Among thousands of cards, two may have one digest.
            return not old.front or (old.front, old.back) == (cards[n].front, cards[n].back)

        inner.by_key(
            lambda old: (old.content, old.id),
            lambda n: (cards[n].content, first_id(cards[n])),
            is_unchanged,
        )
        for twins, news in inner.groups(lambda old: old.content, lambda n: cards[n].content):
            for old, position in zip(twins, news, strict=False):
                if is_unchanged(old, position):
                    inner.join(old, position)
        inner.by_key(_sides, lambda n: _sides(cards[n]))
        # Release 1.1.0 stored cells as they were typed. Of a card that is away, it kept a digest.
        inner.by_key(_as_cells, lambda n: (cards[n].front, cards[n].back))
        inner.by_key(
            lambda old: old.content, lambda n: "\0" in cards[n].key and digest(cards[n].key)
        )
        inner.by_key(_first_id_of, lambda n: is_a_name(cards[n].key) and first_id(cards[n]))
        for position, old in inner.pairs.items():
            self.join(old, position)


def moved_cards(
    olds: Iterable[WrittenNode], news: Iterable[Node], decks: Mapping[Node, CardMatching]
) -> dict[tuple[Node, int], WrittenCard]:
    """Pairs the cards that have left one deck with those that are new in another, or are back."""
    stayed = {card for deck in decks.values() for card in deck.pairs.values()}
    left = [card for old in olds for card in (*old.cards, *old.shelved) if card not in stayed]
    come = {
        (new, n): new.cards[n]
        for new in news
        for n in (decks[new].news if new in decks else range(len(new.cards)))
    }
    moves = Pairing(left, come)
    moves.by_key(lambda old: old.front and (old.front, old.back), lambda at: _texts(come[at]))
    # Of a card that was away, only digests are left. One alone is too short for all decks.
    moves.by_key(
        lambda old: (old.content, _first_id_of(old)),
        lambda at: (come[at].content, first_id(come[at])),
    )
    moves.by_key(_first_id_of, lambda at: is_a_name(come[at].key) and first_id(come[at]))
    for deck in decks.values():
        deck.olds = {old: None for old in deck.olds if old in moves.olds}
    for new, position in (at for at in moves.pairs if at[0] in decks):
        del decks[new].news[position]
    return moves.pairs


def _first_id_of(card: WrittenCard) -> str:
    return card.id.rstrip("x")[-_CARD_ID_LENGTH:]


def _texts(card: Card) -> Hashable:
    return card.front, card.back


def _sides(card: Card | WrittenCard) -> Hashable:
    return card.front and (gist(card.front), gist(card.back))


def _as_cells(card: WrittenCard) -> Hashable:
    return card.front and (as_typed(card.front), as_typed(card.back))
