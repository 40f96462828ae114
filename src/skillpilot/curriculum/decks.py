"""Decks, and which of their cards belong to a memory goal (rule 20)."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import PureWindowsPath

from skillpilot.curriculum.diagnostics import Fault, Place
from skillpilot.curriculum.model import Card
from skillpilot.curriculum.text import Text, read_id, read_text
from skillpilot_generated.curriculum_v1 import deck as deck_file
from skillpilot_generated.curriculum_v1 import landscape as landscape_file

Deck = Mapping[str, deck_file.Card]


@dataclass(frozen=True)
class Decks:
    by_file_name: dict[str, Deck]

    def add(self, source: deck_file.Deck, place: Place) -> None:
        name = _file_name(place.file)
        if name in self.by_file_name:
            place.report(Fault.DUPLICATE_FILE, f'An earlier deck is also named "{name}", and wins.')
        else:
            self.by_file_name[name] = _read_cards(source, place)

    def cards_of(self, goal: landscape_file.Goal, place: Place) -> tuple[Card, ...]:
        """The base deck decides which cards there are; the others translate them by id."""
        sources = read_text(goal.get("extendedData", {}), "vocabularySource")
        if not sources:
            place.report(Fault.MISSING_DECK, "The memory goal names no deck, and is hidden.")
            return ()
        names = {"": sources.base, **sources.translations}
        found = {name: self._find(name, place) for name in dict.fromkeys(names.values())}
        decks = {lang: deck for lang, name in names.items() if (deck := found[name]) is not None}
        if not decks:
            return ()
        chosen = _selected(next(iter(decks.values())), _tags(goal))
        if not chosen:
            place.report(Fault.NO_CARDS, "No card of the deck belongs to the memory goal.")
        return tuple(_card(card_id, decks) for card_id in chosen)

    def _find(self, source: str, place: Place) -> Deck | None:
        deck = None if "://" in source else self.by_file_name.get(_file_name(source))
        if deck is None:
            place.at("extendedData").report(Fault.MISSING_DECK, f'There is no deck "{source}".')
        return deck


def _file_name(path: str) -> str:
    return PureWindowsPath(path).name  # Takes both kinds of slash.


def _read_cards(source: deck_file.Deck, place: Place) -> Deck:
    cards: dict[str, deck_file.Card] = {}
    for index, card in enumerate(source["cards"]):
        here = place.at("cards", index)
        if "id" not in card or not (read_text(card, "front") and read_text(card, "back")):
            here.report(Fault.INCOMPLETE_CARD, "The card is incomplete, and is skipped.")
        elif cards.setdefault(read_id(card["id"]), card) is not card:
            here.report(Fault.DUPLICATE_ID, f'An earlier card has the id "{card["id"]}", and wins.')
    return cards


def _tags(source: landscape_file.Goal | deck_file.Card) -> set[str]:
    return {read_id(tag) for tag in source.get("tags", [])}


def _selected(deck: Deck, goal_tags: set[str]) -> list[str]:
    selectors = {tag for tag in goal_tags if tag.startswith("select:")}
    sharing = [id_ for id_, card in deck.items() if _tags(card) & (selectors or goal_tags)]
    return sharing if sharing or selectors else list(deck)


def _card(card_id: str, decks: Mapping[str, Deck]) -> Card:
    def side(name: str) -> Text:
        texts = {
            language: read_text(deck[card_id], name).base
            for language, deck in decks.items()
            if card_id in deck
        }
        return Text(next(iter(texts.values())), texts)

    return Card(card_id, side("front"), side("back"), side("category"))
