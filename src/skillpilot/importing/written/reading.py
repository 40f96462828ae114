"""Reads back what an import has written, to keep its ids and to see whether it was edited."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

from skillpilot.curriculum.model import CardPlace
from skillpilot.importing.draft import Exercise, Kind
from skillpilot.importing.names import digest, fold, text_digest
from skillpilot.importing.pairs import Pair
from skillpilot.importing.pictures import FOLDER
from skillpilot.importing.written.exercises import EXERCISES_SUFFIX, read_exercises

Document = dict[str, Any]
RECORD = "skillpilotImport"
"""Under this name, `extendedData.provenance` holds what only the next import needs."""
VERSION = 2
"""That of the record."""
PART_TAG = "select:"
DECK_SUFFIX = ".deck.json"
BROKEN_BY_AN_EDIT = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
_OTHER_FILE = re.compile(rf"[a-z0-9-]+\.(deck|exercises)\.json|{FOLDER}/[0-9a-f]+\.[a-z]+")


@dataclass(slots=True, eq=False)
class WrittenCard:
    id: str
    front: str
    back: str
    category: str
    part: str
    """The id of its memory goal."""
    content: str
    """A digest of both sides, which is all that is kept of them once the card is gone."""
    formerly: tuple[CardPlace, ...] = ()

    @property
    def places(self) -> tuple[CardPlace, ...]:
        """Wherever learners may have results for it, the first place first."""
        return (*self.formerly, CardPlace(self.part, self.id))


@dataclass(slots=True, eq=False)
class WrittenNode:
    """A topic, goal, exam or whole deck."""

    kind: Kind
    id: str
    title: str
    key: str
    """The folded title."""
    own_id: str
    """The id that the teacher's file gave it, if any."""
    parent_id: str
    text: str
    """A digest of its description, or of an exam's task."""
    parent: "WrittenNode | None" = field(default=None, repr=False)
    fields: Document = field(default_factory=dict, repr=False)
    children: list["WrittenNode"] = field(default_factory=list, repr=False)
    cards: list[WrittenCard] = field(default_factory=list, repr=False)
    shelved: list[WrittenCard] = field(default_factory=list, repr=False)
    """The cards that the deck once had."""
    exercises: list[Exercise] = field(default_factory=list, repr=False)
    parts: list[str] = field(default_factory=list)
    requires: list[str] = field(default_factory=list)

    @property
    def is_gone(self) -> bool:
        return not self.fields

    @property
    def path(self) -> str:
        above = self.parent and self.parent.parent and self.parent.path
        return f"{above} > {self.title}" if above else self.title

    def below(self) -> Iterator["WrittenNode"]:
        for child in self.children:
            yield child
            yield from child.below()


@dataclass(frozen=True)
class WrittenCurriculum:
    file: str
    curriculum_id: str
    root: WrittenNode
    is_edited: bool
    """Whether the landscape differs from what was written."""
    given_title: str
    other_files: list[str]
    """Its decks, exercises and pictures."""
    source: str
    """If the title was given: the id that the files alone would have led to."""
    gone: list[WrittenNode]
    """What imports have removed, oldest first. It can come back, and nothing else gets its id."""
    has_forgotten: bool
    """Whether ids were once in use that are no longer known."""
    unconfirmed: list[Pair]
    description: str = ""
    language: str = ""

    def lasting_ids(self) -> dict[str, str]:
        """Maps the id by which prerequisites name a node to its own. A deck of one part has two."""
        return {node.fields["id"]: node.id for node in self.root.below()}


def find_written(files: Mapping[str, bytes]) -> list[WrittenCurriculum]:
    """Finds the landscapes that an import has written, unless an edit has broken them."""
    found = []
    for name, content in files.items():
        if name.endswith(".json") and b'"checksum"' in content and RECORD.encode() in content:
            try:
                found.append(_Reader(files).curriculum(name))
            except BROKEN_BY_AN_EDIT:
                continue
    return found


def record_of(goal: Document) -> Document:
    record: Document = goal.get("extendedData", {}).get("provenance", {}).get(RECORD, {})
    return record


def checksum(document: object) -> str:
    """Covers only the content, because an editor or git may change indents and line ends."""
    return digest(json.dumps(document, sort_keys=True), length=16)


class _Reader:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._files = files
        self._unread: dict[str, Document] = {}
        self._exercises: dict[str, list[Exercise]] = {}

    def curriculum(self, name: str) -> WrittenCurriculum:
        landscape = json.loads(self._files[name])
        self._unread = {goal["id"]: goal for goal in landscape["goals"]}
        top = next(goal for goal in landscape["goals"] if "checksum" in record_of(goal))
        record = record_of(top)
        is_edited = record.pop("checksum") != checksum(landscape)
        self._exercises = self._read_exercises(record.get("files", []))
        root = self._read(self._unread.pop(top["id"]), None)
        if is_edited:
            json.dumps(landscape, ensure_ascii=False).encode()  # A lone surrogate raises here.
        gone = [_gone(*each) for each in _gone_rows(record)]
        shelves = record.get("shelved", {})
        for deck in (each for each in (*root.below(), *gone) if each.id in shelves):
            deck.shelved = list(_shelved(shelves[deck.id]))
        return WrittenCurriculum(
            file=name,
            curriculum_id=str(landscape["landscapeId"]),
            root=root,
            is_edited=is_edited,
            given_title=str(record.get("title", "")),
            other_files=[each for each in record.get("files", []) if _OTHER_FILE.fullmatch(each)],
            source=str(record.get("source", "")),
            gone=gone,
            has_forgotten=is_edited or record.get("version") != VERSION or "hasForgotten" in record,
            unconfirmed=[
                Pair(str(key), Kind(kind), str(was), str(now), is_earlier=True)
                for key, kind, was, now in record.get("unconfirmed", [])
            ],
            description=str(landscape.get("description", "")),
            language=str(landscape.get("locale", "")),
        )

    def _read(self, goal: Document, parent: WrittenNode | None) -> WrittenNode:
        record, title = record_of(goal), str(goal.get("title", ""))
        kind = Kind.TOPIC if goal.get("contains") else Kind.GOAL
        kind = Kind.DECK if "deck" in record else Kind.EXAM if "examData" in goal else kind
        id_, own_id = str(record.get("deck", goal["id"])), str(record.get("ownId", ""))
        text = goal["examData"]["taskContent"] if kind is Kind.EXAM else goal.get("description", "")
        node = WrittenNode(
            kind, id_, title, fold(title), own_id, parent.id if parent else "", text_digest(text)
        )
        node.parent, node.fields = parent, goal
        node.exercises = self._exercises.get(id_, [])
        node.requires = [str(needed) for needed in goal.get("requires") or []]
        inner = [self._unread.pop(i) for i in goal.get("contains") or [] if i in self._unread]
        if kind is Kind.DECK:
            node.parts = [str(part["id"]) for part in inner or [goal]]
            node.cards = self._cards((inner or [goal])[0])
        else:
            node.children = [self._read(child, node) for child in inner]
        return node

    def _read_exercises(self, names: list[str]) -> dict[str, list[Exercise]]:
        try:
            [name] = (each for each in names if each.endswith(EXERCISES_SUFFIX))
            return read_exercises(name, self._files[name])
        except BROKEN_BY_AN_EDIT:
            return {}

    def _cards(self, part: Document) -> list[WrittenCard]:
        try:
            deck = json.loads(self._files[part["extendedData"]["vocabularySource"]])
            return [_card(card) for card in deck["cards"]]
        except BROKEN_BY_AN_EDIT:
            return []


def gone_row(old: WrittenNode) -> list[str]:
    return [old.kind, old.id, old.title, old.own_id, old.parent_id, old.text]


def _gone(*row: object) -> WrittenNode:
    kind, id_, title, own_id, parent_id, text = map(str, row)
    return WrittenNode(Kind(kind), id_, title, fold(title), own_id, parent_id, text)


def _gone_rows(record: Document) -> list[list[str]]:
    """Version 1 kept no titles, but the id that a first import gives, which stands in as an ID."""
    if record.get("version") == VERSION:
        return list(record.get("removed", []))
    firsts = {last: first for first, last in record.get("inherited", {}).items()}
    kinds = dict.fromkeys(record.get("gone", []), "goal")
    kinds |= dict.fromkeys(record.get("shelved", {}), "deck")
    return [[kind, id_, "", firsts.get(id_, id_), "", ""] for id_, kind in kinds.items()]


def shelf_of(cards: Iterable[WrittenCard]) -> dict[str, str]:
    """Each part's cards as lines of a digest and an id, with any former places after tabs."""
    lines = defaultdict(list)
    for card in cards:
        lines[card.part].append("\t".join([f"{card.content} {card.id}", *chain(*card.formerly)]))
    return {part: "\n".join(own) for part, own in lines.items()}


def _shelved(shelf: Document) -> Iterator[WrittenCard]:
    for part, lines in shelf.items():
        for card, *ids in (line.split("\t") for line in lines.splitlines()):
            content, _, id_ = card.partition(" ")
            formerly = tuple(map(CardPlace, ids[::2], ids[1::2]))
            yield WrittenCard(id_, "", "", "", part, content, formerly)


def _card(card: Document) -> WrittenCard:
    part = next((t for t in card.get("tags", []) if str(t).startswith(PART_TAG)), "")
    texts = (str(card.get(name, "")) for name in ("id", "front", "back", "category"))
    id_, front, back, category = texts
    formerly = tuple(
        CardPlace(str(each["goalId"]), str(each.get("cardId", id_)))
        for each in card.get("formerly", [])
    )
    part, content = part.removeprefix(PART_TAG), digest(front, back)
    return WrittenCard(id_, front, back, category, part, content, formerly)
