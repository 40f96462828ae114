"""Writes small packages in the layouts that Anki uses, and reads them."""

import io
import json
import sqlite3
import sys
import zipfile
from contextlib import closing
from dataclasses import dataclass, field

import pytest

from skillpilot.importing.draft import Deck, Upload
from skillpilot.importing.limits import DEFAULT_LIMITS
from skillpilot.importing.notices import Notices, Refused
from skillpilot.importing.readers.formats import read_file
from skillpilot_generated.languages import LANGUAGES

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

ANSWER = "{{FrontSide}}\n\n<hr id=answer>\n\n"
PICTURE = b"\x89PNG\r\n\x1a\n and so on"


@dataclass(frozen=True)
class Kind:
    templates: tuple = (("{{Front}}", ANSWER + "{{Back}}"),)
    fields: tuple = ("Front", "Back")
    is_cloze: bool = False
    name: str = "Basic"
    css: str = ".card {color: black; background-color: white}"
    preamble: str = ""


BASIC = Kind()
REVERSED = Kind((*BASIC.templates, ("{{Back}}", ANSWER + "{{Front}}")))
CLOZE = Kind((("{{cloze:Text}}", "{{cloze:Text}}<br>\n{{Extra}}"),), ("Text", "Extra"), True)


@dataclass
class Note:
    fields: tuple
    kind: Kind = BASIC
    cards: list = field(default_factory=lambda: [0])
    deck: str = "Words"
    guid: str = ""


def message(*fields):
    """A protocol buffer of (number, value) pairs."""
    content = b""
    for number, value in fields:
        if isinstance(value, int):
            content += _varint(number << 3) + _varint(value)
        else:
            value = value.encode() if isinstance(value, str) else value
            content += _varint(number << 3 | 2) + _varint(len(value)) + value
    return content


def _varint(number):
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _varint(number >> 7)


def database(notes, *, is_current=True, sql="", descriptions=None):
    descriptions = descriptions or {}
    kinds = {kind: n for n, kind in enumerate(dict.fromkeys(note.kind for note in notes), 1)}
    names = dict.fromkeys([*(note.deck for note in notes), *descriptions])
    decks = {name: n for n, name in enumerate(names, 1)}
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(
            "CREATE TABLE notes (id integer PRIMARY KEY, guid, mid, flds, tags);"
            "CREATE TABLE cards (nid, ord, did, odid, queue);"
        )
        for n, note in enumerate(notes, 1):
            row = n, note.guid or f"g{n}", kinds[note.kind], "\x1f".join(note.fields)
            db.execute("INSERT INTO notes VALUES (?, ?, ?, ?, ' verb ')", row)
            cards = [(n, position, decks[note.deck]) for position in note.cards]
            db.executemany("INSERT INTO cards VALUES (?, ?, ?, 0, 0)", cards)
        (_current_layout if is_current else _old_layout)(db, kinds, decks, descriptions)
        db.executescript(sql)
        content = db.serialize()
    # Bytes 18 and 19 mark a database that uses a write-ahead log, as Anki's current ones do.
    return content[:18] + b"\2\2" + content[20:] if is_current else content


def _current_layout(db, kinds, decks, descriptions):
    db.create_collation("unicase", lambda a, b: (a > b) - (a < b))
    db.executescript(
        "CREATE TABLE notetypes (id, name, config); CREATE TABLE decks (id, name, kind);"
        "CREATE TABLE templates (ntid, ord, name, config);"
        "CREATE TABLE fields (ntid, ord, name COLLATE unicase, PRIMARY KEY (ntid, ord))"
        " WITHOUT ROWID;"
    )
    for kind, id_ in kinds.items():
        config = message((1, int(kind.is_cloze)), (3, kind.css), (5, kind.preamble))
        db.execute("INSERT INTO notetypes VALUES (?, ?, ?)", (id_, kind.name, config))
        for n, name in enumerate(kind.fields):
            db.execute("INSERT INTO fields VALUES (?, ?, ?)", (id_, n, name))
        for n, sides in enumerate(kind.templates):
            config = message(*enumerate(sides, 1))
            db.execute("INSERT INTO templates VALUES (?, ?, 'Card', ?)", (id_, n, config))
    for name, id_ in decks.items():
        config = message((1, message((4, descriptions.get(name, "")))))
        db.execute("INSERT INTO decks VALUES (?, ?, ?)", (id_, name.replace("::", "\x1f"), config))


def _old_layout(db, kinds, decks, descriptions):
    models = {
        id_: {
            "name": kind.name,
            "type": int(kind.is_cloze),
            "css": kind.css,
            "latexPre": kind.preamble,
            "flds": [{"name": name} for name in kind.fields],
            "tmpls": [{"name": "Card", "qfmt": q, "afmt": a} for q, a in kind.templates],
        }
        for kind, id_ in kinds.items()
    }
    named = {id_: {"name": name, "desc": descriptions.get(name)} for name, id_ in decks.items()}
    db.execute("CREATE TABLE col (models, decks)")
    db.execute("INSERT INTO col VALUES (?, ?)", (json.dumps(models), json.dumps(named)))


def members(notes, *, media=None, is_current=True, **options):
    media, collection = media or {}, database(notes, is_current=is_current, **options)
    files = {str(n): content for n, content in enumerate(media.values())}
    if not is_current:
        listing = json.dumps(dict(enumerate(media))).encode()
        return {"collection.anki2": collection, "media": listing, **files}
    listing = message(*((1, message((1, name))) for name in media))
    files |= {"collection.anki21b": collection, "media": listing}
    return {
        "meta": message((1, 3)),
        "collection.anki2": database([Note(("Please update", "Anki"))], is_current=False),
        **{name: zstd.compress(content) for name, content in files.items()},
    }


def zipped(files):
    """The members bear a fixed date, so that tests damage the same bytes whenever they run."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, member in files.items():
            archive.writestr(zipfile.ZipInfo(name), member, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def package(*notes, **options):
    return zipped(members(notes, **options))


class Result:
    def __init__(self, content, limits=DEFAULT_LIMITS):
        notices = Notices()
        content = content.encode() if isinstance(content, str) else content
        self.draft = read_file(Upload("Words.any", content), notices, limits)
        self.decks = [entry for entry in self.draft.entries if isinstance(entry, Deck)]
        self.cards = [card for deck in self.decks for card in deck.cards]
        self.sides = [(card.front, card.back) for card in self.cards]
        self.notices = list(notices)
        self.remarks = worded_keys(self.notices)


def worded_keys(notices):
    """Every notice that a test meets must have its words in each language."""
    for notice in notices:
        assert len({notice.text(language) for language in LANGUAGES}) == len(LANGUAGES)
    return [notice.key.removeprefix("anki.") for notice in notices]


def refusal(content, limits=DEFAULT_LIMITS):
    with pytest.raises(Refused) as refused:
        Result(content, limits)
    return worded_keys(refused.value.notices)[-1]
