"""Small changes that an owner makes to a stored curriculum. `outline` has the large one."""

from dataclasses import dataclass, replace
from typing import Protocol

from skillpilot.importing.draft import Card, Deck, Kind, Origin
from skillpilot.importing.editing.revision import Item, Revision
from skillpilot.importing.names import gist, tidy

Sides = tuple[str, str]


class Edit(Protocol):
    """It can be pickled, and its `repr` tells a repeat from another edit."""

    def apply(self, revision: Revision) -> None:
        """Raises `Refused`, or leaves its faults in the revision's notices."""


@dataclass(frozen=True)
class Adopt:
    """Changes nothing in a curriculum that was imported elsewhere."""

    source: str
    """Tells a repeat from another curriculum."""

    def apply(self, revision: Revision) -> None:
        pass


@dataclass(frozen=True)
class Rename:
    title: str

    def apply(self, revision: Revision) -> None:
        revision.root.entry = replace(revision.root.entry, title=self.title)


@dataclass(frozen=True)
class Mend:
    """For a card, the title is its front and the text its back."""

    goal_id: str
    card_id: str | None
    title: str
    text: str

    def apply(self, revision: Revision) -> None:
        item, parent = revision.find(self.goal_id)
        if self.card_id:
            at = _position(revision, item, self.card_id)
            new = replace(item.cards[at], front=self.title, back=self.text)
            item.mended.append((item.cards[at], new))
            item.cards[at] = new
            return
        # An import would join two topics or decks of one title, and one would lose its id.
        others = (each for each in parent.children if each is not item)
        if not item.is_called(self.title) and any(each.is_called(self.title) for each in others):
            revision.notices.fault("outline.same_title", None, title=self.title)
        item.entry = replace(item.entry, title=self.title, description=self.text)


@dataclass(frozen=True)
class Remove:
    goal_id: str
    card_id: str | None

    def apply(self, revision: Revision) -> None:
        item, parent = revision.find(self.goal_id)
        if self.card_id:
            del item.cards[_position(revision, item, self.card_id)]
        else:
            parent.children.remove(item)


@dataclass(frozen=True)
class KeepCards:
    """Adds cards to the first deck. A front that the deck has already keeps its card."""

    cards: tuple[Sides, ...]
    title: str
    """For a curriculum that is new."""

    def apply(self, revision: Revision) -> None:
        Rename(revision.title or self.title).apply(revision)
        deck = deck_in(revision.root, revision.title)
        known = {front_of(card.front) for card in deck.cards}
        for front, back in self.cards:
            if front_of(front) not in known:
                known.add(front_of(front))
                deck.cards.append(Card(front, back, Origin(revision.title, item=front or back)))


def deck_in(topic: Item, title: str) -> Item:
    """The topic's first deck. If it has none, it gets one of this title."""
    if not (deck := next((each for each in topic.children if each.kind is Kind.DECK), None)):
        topic.children.append(deck := Item(Deck(title=title, origin=Origin(title))))
    return deck


def front_of(text: str) -> str:
    """Case tells cards apart, as in "essen" and "Essen"."""
    return gist(tidy(text))


def _position(revision: Revision, deck: Item, card_id: str) -> int:
    for position, card in enumerate(deck.cards):
        if card.key == card_id:
            return position
    raise revision.notices.refusal("outline.no_entry", None)
