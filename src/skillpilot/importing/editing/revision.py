"""An imported curriculum, read back as a draft that can be edited and imported again.

Each entry remembers the id that it had, and confirms it to the next import (rule 6).
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from skillpilot.curriculum.assets import image_type
from skillpilot.importing.draft import (
    Card,
    Deck,
    Draft,
    Entry,
    Exam,
    Goal,
    Kind,
    Origin,
    Step,
    Topic,
)
from skillpilot.importing.names import digest, fold, tidy, tidy_line
from skillpilot.importing.notices import Notice, Notices, say
from skillpilot.importing.pairs import pair_key
from skillpilot.importing.written.reading import (
    BROKEN_BY_AN_EDIT,
    Document,
    WrittenCurriculum,
    WrittenNode,
    find_written,
)
from skillpilot_generated.languages import LANGUAGES

_REWORDED = {"nothing", "no_title", "no_front", "no_back", "same_title", "unknown", "ambiguous"}


@dataclass(eq=False)
class Item:
    """A topic, goal, exam or deck."""

    entry: Entry
    id: str = ""
    """The id that it has had so far."""
    children: list["Item"] = field(default_factory=list)
    mended: list[tuple[Card, Card]] = field(default_factory=list)
    """Cards as they were and as they are. The key of a card that was read back is its id."""

    @property
    def kind(self) -> Kind:
        return self.entry.kind

    @property
    def cards(self) -> list[Card]:
        return self.entry.cards if isinstance(self.entry, Deck) else []

    def is_called(self, title: str) -> bool:
        return name_of(self.entry.title) == name_of(title)

    def below(self, path: tuple[str, ...] = ()) -> Iterator[tuple["Item", "Item", tuple[str, ...]]]:
        """Each descendant in teaching order, with its parent and the titles above it."""
        for child in self.children:
            yield child, self, path
            yield from child.below((*path, child.entry.title))


def name_of(title: str) -> str:
    return fold(tidy_line(title))


class Revision:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        """Without files, the curriculum is new. Raises `Refused` if no import has written them."""
        self.notices = Notices()
        self.root = Item(Topic(title="", origin=Origin("")))
        self.gone: list[WrittenNode] = []
        self.credits: list[dict[str, str]] = []
        self.language = ""
        self._ids = frozenset[str]()
        self._pictures: dict[str, bytes] = {}
        try:
            if files:
                [written] = find_written(files)
                self._read(written, files)
        except BROKEN_BY_AN_EDIT as error:
            raise self.notices.refusal("outline.unreadable", None) from error

    @property
    def title(self) -> str:
        return self.root.entry.title

    def find(self, id_: str) -> tuple[Item, Item]:
        """The item and its parent."""
        for item, parent, _ in self.root.below():
            if item.id == id_:
                return item, parent
        raise self.notices.refusal("outline.no_entry", None)

    def drafts(self) -> list[Draft]:
        """A draft has one credit, so each further one gets an empty draft."""
        entries = list(self._entries())
        texts = repr(entries) if self._pictures else ""
        whole = Draft(
            self.title,
            self.title,
            self.root.entry.description,
            language=self.language,
            entries=entries,
            pictures={address: it for address, it in self._pictures.items() if address in texts},
        )
        return [whole, *(Draft(self.title, credit=credit) for credit in self.credits)]

    def confirmed(self) -> Iterator[str]:
        for item, _, path in self.root.below():
            if item.id:
                titles = [tidy_line(title) for title in (*path, item.entry.title)]
                yield (key := pair_key(item.id, item.kind, titles, item.entry.id))
                yield from (key + _content(old) + _content(new) for old, new in item.mended)

    def _entries(self) -> Iterator[Entry]:
        """A prerequisite goes with the goal that it names."""
        left = {item.id for item, _, _ in self.root.below() if _has_content(item)}
        removed = self._ids - left
        for item, parent, path in self.root.below():
            if _has_content(item) or not item.entry.title:
                requires = tuple(each for each in item.entry.requires if each not in removed)
                above = () if parent.entry.id else path
                yield replace(item.entry, requires=requires, path=above, parent_id=parent.entry.id)

    def _read(self, written: WrittenCurriculum, files: Mapping[str, bytes]) -> None:
        if written.file != f"{written.curriculum_id}.json":
            raise ValueError
        lasting = written.lasting_ids()
        provenance = written.root.fields["extendedData"]["provenance"]
        self.credits = [
            {str(name): str(value) for name, value in each.items()}
            for each in provenance.get("credit", [])
        ]
        self.gone, self.language = written.gone, written.language
        self._ids = frozenset(lasting.values())
        self._pictures = {f"/{n}": files[n] for n in written.other_files if image_type(n)}
        description = _without_credits(written.description) if self.credits else written.description
        top = replace(self.root.entry, title=written.root.title, description=description)
        self.root = Item(top, children=[_item(each, lasting) for each in written.root.children])


def without_rows(notice: Notice) -> Notice:
    """The same notice, in words for an author who has no file."""
    name = notice.key.removeprefix("build.")
    return replace(notice, key=f"outline.{name}") if name in _REWORDED else notice


def _has_content(item: Item) -> bool:
    is_holder = item.kind in (Kind.TOPIC, Kind.DECK)
    return not is_holder or bool(item.cards) or any(map(_has_content, item.children))


def _item(node: WrittenNode, lasting: Mapping[str, str]) -> Item:
    return Item(_entry(node, lasting), node.id, [_item(each, lasting) for each in node.children])


def _entry(node: WrittenNode, lasting: Mapping[str, str]) -> Entry:
    fields, origin = node.fields, Origin(node.path)
    common: Document = {
        "title": node.title,
        "origin": origin,
        "description": str(fields.get("description", "")),
        "notes": str(fields.get("teachingNotes", "")),
        "requires": tuple(lasting[id_] for id_ in node.requires if id_ in lasting),
        "id": node.own_id,
        "code": str(fields.get("shortKey", "")),
    }
    match node.kind:
        case Kind.TOPIC:
            return Topic(**common)
        case Kind.DECK:
            cards = [Card(it.front, it.back, origin, it.id, it.category) for it in node.cards]
            return Deck(**common, cards=cards)
        case Kind.EXAM:
            return _exam(fields["examData"], common)
    return Goal(**common, exercises=tuple(replace(it, origin=origin) for it in node.exercises))


def _exam(data: Document, common: Document) -> Exam:
    scoring = data["scoring"]
    steps = (Step(str(it.get("description", "")), float(it["points"])) for it in scoring["steps"])
    return Exam(
        **common,
        task=str(data["taskContent"]),
        solution=str(data["solutionContent"]),
        steps=tuple(steps),
        passing_points=float(scoring["passingPoints"]),
    )


def _without_credits(description: str) -> str:
    """The next import writes these lines anew."""
    starts = tuple(say("build.credit", language) for language in LANGUAGES)
    return "\n\n".join(each for each in description.split("\n\n") if not each.startswith(starts))


def _content(card: Card) -> str:
    return digest(tidy(card.front), tidy(card.back))
