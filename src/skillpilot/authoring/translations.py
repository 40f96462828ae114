"""Texts that lack a language which the rest of their file has. One language alone is no fault."""

from collections.abc import Iterator
from typing import Any

from skillpilot.authoring.objects import Object, objects_of
from skillpilot.curriculum.decks import Deck
from skillpilot.curriculum.diagnostics import Fault, Place
from skillpilot.curriculum.files import SourceFile
from skillpilot.curriculum.loader import Reading
from skillpilot.curriculum.model import Goal


def check_translations(reading: Reading) -> None:
    landscapes, decks = reading.catalogue.landscapes.values(), reading.decks.by_file_name
    for file in reading.served_files():
        _check_texts(file)
    memory_goals = [goal for each in landscapes for goal in each.goals.values() if goal.cards]
    for goal in memory_goals:
        _check_deck_languages(goal, reading)
    for base, *translations in dict.fromkeys(goal.deck_names for goal in memory_goals):
        for name in translations:
            _check_cards(decks[base], decks[name], "so it is asked untranslated", reading)
            _check_cards(decks[name], decks[base], "so it is never asked", reading)


def _check_texts(file: SourceFile) -> None:
    suffixes = sorted({suffix for each in _with_texts(file) for suffix in _suffixes(each)})
    for path, fields, shape in _with_texts(file) if suffixes else ():
        written = (text for text in shape.texts if _is_wording(fields, text))
        wanted = (text + suffix for text in written for suffix in suffixes)
        if missing := [name for name in wanted if not _has(fields, name)]:
            message = f"The file has translations, but here it lacks {', '.join(missing)}."
            file.place_at(*path).report(Fault.MISSING_TRANSLATION, message)


def _with_texts(file: SourceFile) -> Iterator[Object]:
    # `vocabularySource` can be translated too, but need not be if the cards hold translations.
    return (each for each in objects_of(file) if "vocabularySource" not in each.shape.texts)


def _suffixes(source: Object) -> Iterator[str]:
    _, fields, shape = source
    return (name[-2:] for name in fields if shape.language_of(name) and _has(fields, name))


def _is_wording(fields: dict[str, Any], name: str) -> bool:
    """Mathematics and a credit need no translation, and a choice's key follows its choices."""
    if name == "answer":
        return fields.get("kind") == "text" and _has(fields, name)
    return name != "credit" and _has(fields, name)


def _has(fields: dict[str, Any], name: str) -> bool:
    value = fields.get(name)
    if name.startswith("hints") and isinstance(value, list):
        return bool(value)
    return isinstance(value, str) and bool(value.strip())


def _check_deck_languages(goal: Goal, reading: Reading) -> None:
    for language in goal.title.translations:
        if not any(language in card.front.translations for card in goal.cards):
            field = f"vocabularySource{language.title()}"
            message = f"The goal is translated, but none of its cards is. Name a deck in {field}."
            place = reading.links.place_of(goal).at("extendedData")
            place.report(Fault.MISSING_TRANSLATION, message)


def _check_cards(deck: Deck, other: Deck, effect: str, reading: Reading) -> None:
    for id_, position in deck.positions.items():
        if id_ not in other.cards:
            place = Place(reading.links.findings, deck.file).at("cards", position)
            place.report(Fault.MISSING_TRANSLATION, f'{other.file} has no card "{id_}", {effect}.')
