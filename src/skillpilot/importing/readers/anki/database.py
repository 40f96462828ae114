"""Finds notes, note types and decks in a collection's database, of the old or current layout."""

import json
import sqlite3
from collections import defaultdict
from contextlib import closing
from dataclasses import dataclass
from typing import Any

from google.protobuf.message import DecodeError

from skillpilot.importing.markup.context import STEP
from skillpilot.importing.readers.anki import protobuf
from skillpilot.importing.readers.anki.notes import CardType, DeckPath, Note, NoteType, deck_path
from skillpilot.importing.readers.anki.reading import Reading
from skillpilot.importing.readers.anki.tables import Tables

_CLOZE = 1
_SUSPENDED = -1
# Field numbers in the protocol buffers of the current layout.
_KIND = _QUESTION = _NORMAL_DECK = 1
_ANSWER = 2
_CSS = 3
_DESCRIPTION = 4
_PREAMBLE = 5
# The old layout keeps note types and decks as JSON, which may have any shape.
_ODD_JSON = (ValueError, TypeError, KeyError, AttributeError, RecursionError)
_DAMAGE = (sqlite3.Error, DecodeError, *_ODD_JSON)


@dataclass(frozen=True, slots=True)
class _Deck:
    path: DeckPath
    description: str


def read_database(content: bytearray, reading: Reading) -> tuple[list[Note], dict[DeckPath, str]]:
    """The notes in the order in which they were added, and the decks' descriptions."""
    try:
        with closing(sqlite3.connect(":memory:")) as connection:
            tables = Tables(connection, content, reading)
            types, decks = _current(tables) if tables.has("notetypes") else _old(tables)
            notes = _notes(tables, types, decks, reading)
    except _DAMAGE as error:
        raise reading.refusal("files.damaged") from error
    return notes, {deck.path: deck.description for deck in decks.values()}


def _notes(
    tables: Tables, types: dict[int, NoteType], decks: dict[int, _Deck], reading: Reading
) -> list[Note]:
    cards: dict[int, list[tuple[int, DeckPath]]] = defaultdict(list)
    suspended = 0
    for note, position, deck, home, queue in tables.rows(
        "cards", nid=int, ord=int, did=int, odid=int, queue=int
    ):
        # A filtered deck only borrows a card from its home.
        found = decks.get(home or deck)
        cards[note].append((position, found.path if found else ()))
        suspended += queue == _SUSPENDED
    notes = []
    for id_, guid, type_id, fields, tags in tables.rows(
        "notes", id=int, guid=str, mid=int, flds=str, tags=str
    ):
        reading.spend(STEP * fields.count("\x1f"))
        own = sorted(cards.pop(id_, ()))
        notes.append(Note(guid, types.get(type_id), fields.split("\x1f"), tags.strip(), own))
    if orphans := sum(map(len, cards.values())):
        reading.notices.remark("anki.no_note", reading.origin, count=orphans)
    if suspended:
        reading.notices.remark("anki.suspended", reading.origin, count=suspended)
    return notes


def _current(tables: Tables) -> tuple[dict[int, NoteType], dict[int, _Deck]]:
    fields: dict[int, list[str]] = defaultdict(list)
    for type_id, _, name in sorted(tables.rows("fields", ntid=int, ord=int, name=str)):
        fields[type_id].append(name)
    card_types: dict[int, list[CardType]] = defaultdict(list)
    for type_id, _, name, config in sorted(
        tables.rows("templates", ntid=int, ord=int, name=str, config=bytes)
    ):
        question, answer = protobuf.text(config, _QUESTION), protobuf.text(config, _ANSWER)
        card_types[type_id].append(CardType(name, question, answer))
    types = {
        id_: NoteType(
            name,
            fields[id_],
            card_types[id_],
            protobuf.integer(config, _KIND) == _CLOZE,
            protobuf.text(config, _CSS),
            protobuf.text(config, _PREAMBLE),
        )
        for id_, name, config in tables.rows("notetypes", id=int, name=str, config=bytes)
    }
    decks = {
        id_: _Deck(deck_path(name), protobuf.text(protobuf.part(kind, _NORMAL_DECK), _DESCRIPTION))
        for id_, name, kind in tables.rows("decks", id=int, name=str, kind=bytes)
    }
    return types, decks


def _old(tables: Tables) -> tuple[dict[int, NoteType], dict[int, _Deck]]:
    [(models, decks)] = tables.rows("col", models=str, decks=str)
    return (
        {int(id_): _old_note_type(model) for id_, model in json.loads(models).items()},
        {
            int(id_): _Deck(deck_path(_text(deck, "name")), _text(deck, "desc"))
            for id_, deck in json.loads(decks).items()
        },
    )


def _old_note_type(model: Any) -> NoteType:
    return NoteType(
        _text(model, "name"),
        [_text(field, "name") for field in model["flds"]],
        [CardType(_text(t, "name"), _text(t, "qfmt"), _text(t, "afmt")) for t in model["tmpls"]],
        model.get("type") == _CLOZE,
        _text(model, "css"),
        _text(model, "latexPre"),
    )


def _text(entry: Any, key: str) -> str:
    """JSON can spell a lone surrogate, which UTF-8 cannot hold, so that is replaced."""
    return str(entry.get(key) or "").encode(errors="replace").decode()
