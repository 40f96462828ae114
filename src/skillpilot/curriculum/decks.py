"""Decks, and which of their cards belong to a memory goal (rule 20)."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import PureWindowsPath

from skillpilot.curriculum.diagnostics import Fault, Place
from skillpilot.curriculum.model import Card, CardPlace
from skillpilot.curriculum.text import Text, read_id, read_text
from skillpilot_generated.curriculum_v1 import deck as deck_file
from skillpilot_generated.curriculum_v1 import landscape as landscape_file

_BASE = ""
_REQUIRED_FIELDS = ("id", "front", "back")
DeckNames = tuple[tuple[str, str], ...]
"""A goal's decks, as pairs of language and file name. The first decides which cards there are."""


@dataclass(frozen=True)
class Deck:
    file: str
    cards: Mapping[str, Card]
    positions: Mapping[str, int]
    ids_by_tag: Mapping[str, list[str]]
    has_faulty_cards: bool


class Decks:
    def __init__(self) -> None:
        self.by_file_name: dict[str, Deck] = {}
        # Many goals may draw on one deck, and then share its cards.
        self._selections: dict[tuple[DeckNames, frozenset[str]], tuple[Card, ...]] = {}

    def add(self, source: deck_file.Deck, place: Place) -> None:
        name = file_name_of(place.file)
        if first := self.by_file_name.get(name):
            place.report(Fault.DUPLICATE_FILE, f"The deck {first.file} has this name, and wins.")
        else:
            self.by_file_name[name] = _read_deck(source, place)

    def names_for(self, goal: landscape_file.Goal, place: Place) -> DeckNames:
        sources = read_text(goal.get("extendedData", {}), "vocabularySource")
        if not sources:
            place.report(Fault.MISSING_DECK, "The memory goal names no deck, and is hidden.")
            return ()
        written = {_BASE: sources.base, **sources.translations}
        found = {each: self._find(each, place) for each in dict.fromkeys(written.values())}
        return tuple((lang, name) for lang, each in written.items() if (name := found[each]))

    def cards_of(
        self, goal: landscape_file.Goal, names: DeckNames, place: Place
    ) -> tuple[Card, ...]:
        if not names:
            return ()
        tags, deck = _tags(goal), self.by_file_name[names[0][1]]
        selectors = frozenset(tag for tag in tags if tag.startswith("select:"))
        key = names, selectors or frozenset(tag for tag in tags if tag in deck.ids_by_tag)
        if key not in self._selections:
            chosen = _tagged(deck, key[1])
            self._selections[key] = tuple(self._translated(card, names) for card in chosen)
        if not self._selections[key]:
            place.report(Fault.NO_CARDS, f"No card of {deck.file} belongs to the memory goal.")
        return self._selections[key]

    def is_faulty(self, names: DeckNames) -> bool:
        """Whether the deciding deck has faulty cards, or is missing so that another is used."""
        return any(lang != _BASE or self.by_file_name[n].has_faulty_cards for lang, n in names[:1])

    def _find(self, source: str, place: Place) -> str | None:
        if "://" not in source and file_name_of(source) in self.by_file_name:
            return file_name_of(source)
        message, name = f'There is no deck "{source}".', file_name_of(source)
        place.at("extendedData").report(Fault.MISSING_DECK, message, subject=name)
        return None

    def _translated(self, card: Card, names: DeckNames) -> Card:
        others = {
            language: other
            for language, name in names
            if language != _BASE and (other := self.by_file_name[name].cards.get(card.id))
        }

        def side(name: str) -> Text:
            own: Text = getattr(card, name)
            texts = {language: getattr(each, name)(language) for language, each in others.items()}
            return Text(own.base, {**own.translations, **texts})

        if not others:
            return card
        return Card(card.id, side("front"), side("back"), side("category"), card.formerly)


def file_name_of(path: str) -> str:
    return PureWindowsPath(path).name  # A Windows path splits at both kinds of slash.


def _read_deck(source: deck_file.Deck, place: Place) -> Deck:
    cards: dict[str, Card] = {}
    positions: dict[str, int] = {}
    ids_by_tag: dict[str, list[str]] = {}
    reports_incomplete = True
    for index, entry in enumerate(source["cards"]):
        if not reports_incomplete and len(entry) < len(_REQUIRED_FIELDS):
            continue
        card = _read_card(entry)
        if not (card.id and card.front and card.back):
            if reports_incomplete := place.has_room(Fault.INCOMPLETE_CARD):
                place.at("cards", index).report(Fault.INCOMPLETE_CARD, _why_skipped(card))
        elif card.id in cards:
            message = f'An earlier card has the id "{card.id}", and wins.'
            place.at("cards", index).report(Fault.DUPLICATE_ID, message)
        else:
            cards[card.id], positions[card.id] = card, index
            for tag in _tags(entry):
                ids_by_tag.setdefault(tag, []).append(card.id)
    return Deck(place.file, cards, positions, ids_by_tag, len(cards) < len(source["cards"]))


def _read_card(entry: deck_file.Card) -> Card:
    id_ = read_id(entry.get("id", ""))
    front, back, category = (read_text(entry, name) for name in ("front", "back", "category"))
    formerly = tuple(
        CardPlace(read_id(each["goalId"]), read_id(each.get("cardId", id_)))
        for each in entry.get("formerly", ())
    )
    return Card(id_, front, back, category, formerly)


def _why_skipped(card: Card) -> str:
    lacking = (name for name in _REQUIRED_FIELDS if not getattr(card, name))
    return f"The card has no {' and no '.join(lacking)}, and is skipped."


def _tags(source: landscape_file.Goal | deck_file.Card) -> set[str]:
    return {read_id(tag) for tag in source.get("tags", [])}


def _tagged(deck: Deck, tags: frozenset[str]) -> list[Card]:
    """The cards that have one of the tags, in deck order. Without tags, all cards are returned."""
    if not tags:
        return list(deck.cards.values())
    ids = {id_ for tag in tags for id_ in deck.ids_by_tag.get(tag, ())}
    return [deck.cards[id_] for id_ in sorted(ids, key=deck.positions.__getitem__)]
