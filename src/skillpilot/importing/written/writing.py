"""Writes a finished tree as the files of curriculum format 1."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from skillpilot.importing.draft import Exam, Kind
from skillpilot.importing.names import readable_id, slug
from skillpilot.importing.notices import say
from skillpilot.importing.pairs import Pair
from skillpilot.importing.tree.nodes import Node
from skillpilot.importing.written.exercises import EXERCISES_SUFFIX, row_of
from skillpilot.importing.written.reading import (
    DECK_SUFFIX,
    PART_TAG,
    RECORD,
    VERSION,
    Document,
    checksum,
    record_of,
)

_MAX_UNCONFIRMED = 2_000
_PLAIN = re.compile(r"[a-z0-9][a-z0-9-]{0,63}")
_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")  # Windows has no files of these names.


@dataclass(frozen=True)
class Metadata:
    """What a landscape says about itself, and the name of its file."""

    file: str
    curriculum_id: str
    title: str
    is_title_given: bool
    source: str
    description: str
    language: str
    credits: list[dict[str, str]]


def landscape_file(curriculum_id: str, title: str) -> str:
    """A name that is safe on every file system and differs for each id."""
    is_plain = _PLAIN.fullmatch(curriculum_id) and not _DEVICE.fullmatch(curriculum_id)
    return f"{curriculum_id if is_plain else readable_id(title, curriculum_id)}.json"


def owner_of(name: str, content: bytes) -> str | None:
    """The id of the curriculum, if the file holds cards or exercises as an import wrote it."""
    try:
        file = json.loads(content) if name.endswith((DECK_SUFFIX, EXERCISES_SUFFIX)) else None
        return str(file["landscapeId"]) if file and name.endswith(_suffix(file)) else None
    except (ValueError, RecursionError, LookupError, TypeError):
        return None


def write_files(
    root: Node,
    metadata: Metadata,
    memory: Document,
    pictures: Mapping[str, bytes],
    doubts: Sequence[Pair],
) -> dict[str, bytes]:
    """Returns the files by path. The last is the landscape, which names the others."""
    writer = _Writer(metadata.curriculum_id)
    goals = [goal for node in root.below() for goal in writer.goals_of(node)]
    writer.add_exercises(root, slug(metadata.title) or "all")
    files = {address.lstrip("/"): pictures[address] for address in sorted(pictures)} | writer.files
    record = _filled(
        title=metadata.title if metadata.is_title_given else "",
        source=metadata.source if metadata.is_title_given else "",
        files=list(files),
        **memory,
        unconfirmed=[[p.key, p.kind, p.was, p.now] for p in doubts[:_MAX_UNCONFIRMED]],
        version=VERSION,
    )
    top = {
        "id": root.id,
        "title": metadata.title,
        "tags": ["root"],
        "contains": [_id_of(child) for child in root.children],
        "extendedData": {"provenance": _filled(credit=metadata.credits) | {RECORD: record}},
    }
    landscape = _filled(
        landscapeId=metadata.curriculum_id,
        title=metadata.title,
        description="\n\n".join(filter(None, [metadata.description, *_credit_lines(metadata)])),
        locale=metadata.language,
        goals=[top, *goals],
    )
    record_of(top)["checksum"] = checksum(landscape)
    return files | {metadata.file: _encoded(landscape)}


def _id_of(node: Node) -> str:
    """A deck with one part is written as that memory goal, with no topic around it."""
    return next(iter(node.parts)) if len(node.parts) == 1 and not node.entry.id else node.id


class _Writer:
    def __init__(self, curriculum_id: str) -> None:
        self._curriculum_id = curriculum_id
        self.files: dict[str, bytes] = {}

    def add_exercises(self, root: Node, stem: str) -> None:
        if rows := [row_of(n.id, each) for n in root.below() for each in n.exercises.values()]:
            self._add(stem, {"landscapeId": self._curriculum_id, "exercises": rows})

    def goals_of(self, node: Node) -> Iterator[Document]:
        entry = node.entry
        goal = _filled(
            id=_id_of(node),
            title=entry.title,
            shortKey=entry.code,
            description=entry.description,
            teachingNotes=entry.notes,
            contains=[_id_of(child) for child in node.children],
            requires=[_id_of(needed) for needed in node.requires],
        )
        if record := _filled(ownId=entry.id, deck=node.id if node.kind is Kind.DECK else ""):
            goal["extendedData"] = {"provenance": {RECORD: record}}
        if isinstance(entry, Exam):
            goal |= {"nodeKind": "exam", "examData": _exam(entry)}
        yield from self._deck(node, goal) if node.kind is Kind.DECK else [goal]

    def _deck(self, node: Node, goal: Document) -> Iterator[Document]:
        source = {"vocabularySource": self._deck_file(node)}
        if goal["id"] != node.id:
            memory = {"nodeKind": "memory", "tags": [PART_TAG + goal["id"]]}
            yield goal | memory | {"extendedData": source | goal["extendedData"]}
            return
        yield goal | {"contains": list(node.parts)}
        for number, part in enumerate(node.parts, start=1):
            yield _filled(
                id=part,
                title=f"{node.entry.title} ({number})" if len(node.parts) > 1 else node.entry.title,
                description=node.entry.description,
                teachingNotes=node.entry.notes,
                nodeKind="memory",
                tags=[PART_TAG + part],
                extendedData=source,
            )

    def _deck_file(self, node: Node) -> str:
        tags = {n: [PART_TAG + part] for part, positions in node.parts.items() for n in positions}
        cards = [
            _filled(id=id_, front=card.front, back=card.back, category=card.category, tags=tags[n])
            | _filled(formerly=[{"goalId": g, "cardId": c} for g, c in node.formerly.get(n, ())])
            for n, (id_, card) in enumerate(zip(node.card_ids, node.cards, strict=True))
        ]
        deck = {"title": node.entry.title, "landscapeId": self._curriculum_id, "cards": cards}
        return self._add(slug(node.entry.title) or "cards", deck)

    def _add(self, stem: str, file: Document) -> str:
        """Returns the name. The file's last field is a list, and gets a line for each item."""
        *head, (field, items) = file.items()
        start = _encoded(dict(head)).decode().removesuffix("\n}\n")
        lines = ",\n".join(f"    {json.dumps(item, ensure_ascii=False)}" for item in items)
        name = stem + _suffix(file)
        self.files[name] = f'{start},\n  "{field}": [\n{lines}\n  ]\n}}\n'.encode()
        return name


def _suffix(file: Document) -> str:
    """A changed file gets a new name. The landscape then switches to all new decks at once."""
    return f"-{checksum(file)}{DECK_SUFFIX if 'cards' in file else EXERCISES_SUFFIX}"


def _exam(exam: Exam) -> Document:
    total = exam.total_points
    steps = [
        _filled(id=str(number), description=step.description) | {"points": _number(step.points)}
        for number, step in enumerate(exam.steps, start=1)
    ]
    passing = _number(exam.passing_points or total / 2)
    scoring = {"maxPoints": _number(total), "passingPoints": passing, "steps": steps}
    return {"taskContent": exam.task, "solutionContent": exam.solution, "scoring": scoring}


def _number(points: float) -> float:
    return int(points) if points == int(points) else points


def _credit_lines(metadata: Metadata) -> Iterator[str]:
    """These lines go into the description, where learners see them."""
    for credit in metadata.credits:
        names = (credit.get(name) for name in ("creator", "publisher", "source", "license"))
        if shown := ", ".join(dict.fromkeys(filter(None, names))):
            yield f"{say('build.credit', metadata.language.partition('-')[0])} {shown}"


def _filled(**fields: object) -> Document:
    return {name: value for name, value in fields.items() if value}


def _encoded(document: object) -> bytes:
    return (json.dumps(document, ensure_ascii=False, indent=2) + "\n").encode()
