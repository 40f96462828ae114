"""Reads what an import has written: to carry its ids on, and to see whether it was edited."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from skillpilot.importing.names import digest, fold
from skillpilot.importing.outline import Kind
from skillpilot.importing.pictures import FOLDER

Document = dict[str, Any]
NOTE = "skillpilotImport"
"""Under this name, `extendedData.provenance` holds what only the next import needs."""
PART_TAG = "select:"
DECK_SUFFIX = ".deck.json"
_OTHER_FILE = re.compile(rf"[a-z0-9-]+{re.escape(DECK_SUFFIX)}|{FOLDER}/[0-9a-f]+\.[a-z]+")


@dataclass(slots=True, eq=False)
class WrittenCard:
    id: str
    front: str
    back: str
    category: str
    part: str
    """The id of its memory goal."""


@dataclass(slots=True, eq=False)
class Written:
    """A topic, goal, exam or whole deck."""

    kind: Kind
    id: str
    title: str
    key: str
    own_id: str
    parent: "Written | None" = field(repr=False)
    fields: Document = field(repr=False)
    children: list["Written"] = field(default_factory=list, repr=False)
    cards: list[WrittenCard] = field(default_factory=list, repr=False)
    parts: list[str] = field(default_factory=list)
    requires: list[str] = field(default_factory=list)

    @property
    def keys(self) -> tuple[str, ...]:
        return (*self.parent.keys, self.key) if self.parent else ()

    def below(self) -> Iterator["Written"]:
        for child in self.children:
            yield child
            yield from child.below()


@dataclass(frozen=True)
class Edition:
    file: str
    curriculum_id: str
    root: Written
    is_edited: bool
    """Whether the landscape differs from what was written."""
    given_title: str
    other_files: list[str]
    """Its decks and pictures."""
    inherited: dict[str, str]
    shelved: dict[str, dict[str, str]]
    gone: list[str]
    """All three as in `Identities`."""


def find_editions(files: Mapping[str, bytes]) -> list[Edition]:
    """One for each landscape that an import has written, as far as edits leave it readable."""
    found = []
    for name, content in files.items():
        if name.endswith(".json") and b'"checksum"' in content and NOTE.encode() in content:
            try:
                found.append(_Reader(files).edition(name))
            except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
                continue
    return found


def note_of(goal: Document) -> Document:
    note: Document = goal.get("extendedData", {}).get("provenance", {}).get(NOTE, {})
    return note


def checksum(document: object) -> str:
    """Of the content alone: an editor or git may change indents and line ends."""
    return digest(json.dumps(document, sort_keys=True), length=16)


class _Reader:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._files = files
        self._unread: dict[str, Document] = {}

    def edition(self, name: str) -> Edition:
        landscape = json.loads(self._files[name])
        self._unread = {goal["id"]: goal for goal in landscape["goals"]}
        top = next(goal for goal in landscape["goals"] if "checksum" in note_of(goal))
        note = note_of(top)
        is_edited = note.pop("checksum") != checksum(landscape)
        root = self._read(self._unread.pop(top["id"]), None)
        if is_edited:
            json.dumps(landscape, ensure_ascii=False).encode()  # Refuses half a character.
        return Edition(
            file=name,
            curriculum_id=str(landscape["landscapeId"]),
            root=root,
            is_edited=is_edited,
            given_title=str(note.get("title", "")),
            other_files=[each for each in note.get("files", []) if _OTHER_FILE.fullmatch(each)],
            inherited=_texts(note.get("inherited", {})),
            shelved={deck: _texts(parts) for deck, parts in note.get("shelved", {}).items()},
            gone=[str(id_) for id_ in note.get("gone", [])],
        )

    def _read(self, goal: Document, parent: Written | None) -> Written:
        note, title = note_of(goal), str(goal.get("title", ""))
        kind = Kind.TOPIC if goal.get("contains") else Kind.GOAL
        kind = Kind.DECK if "deck" in note else Kind.EXAM if "examData" in goal else kind
        id_, own_id = str(note.get("deck", goal["id"])), str(note.get("ownId", ""))
        node = Written(kind, id_, title, fold(title), own_id, parent, goal)
        node.requires = [str(needed) for needed in goal.get("requires") or []]
        inner = [self._unread.pop(i) for i in goal.get("contains") or [] if i in self._unread]
        if kind is Kind.DECK:
            node.parts = [str(part["id"]) for part in inner or [goal]]
            node.cards = self._cards((inner or [goal])[0])
        else:
            node.children = [self._read(child, node) for child in inner]
        return node

    def _cards(self, part: Document) -> list[WrittenCard]:
        try:
            deck = json.loads(self._files[part["extendedData"]["vocabularySource"]])
            return [_card(card) for card in deck["cards"]]
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            return []


def _texts(fields: Document) -> dict[str, str]:
    return {name: str(value) for name, value in fields.items()}


def _card(card: Document) -> WrittenCard:
    part = next((t for t in card.get("tags", []) if str(t).startswith(PART_TAG)), "")
    texts = (str(card.get(name, "")) for name in ("id", "front", "back", "category"))
    id_, front, back, category = texts
    return WrittenCard(id_, front, back, category, part.removeprefix(PART_TAG))
