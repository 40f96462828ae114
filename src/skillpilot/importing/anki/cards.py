"""Makes the cards of a note, and says what they lose."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape, unescape

from skillpilot.importing.anki import cloze
from skillpilot.importing.anki.media import Pictures
from skillpilot.importing.anki.notes import DeckPath, Note, NoteType
from skillpilot.importing.anki.reading import Reading
from skillpilot.importing.anki.templates import BrokenTemplate, Filled, Template
from skillpilot.importing.draft import Card, Origin
from skillpilot.importing.markup.context import STEP, Context, TooIntricate
from skillpilot.importing.markup.elements import as_markdown
from skillpilot.importing.notices import Value, one_line

_OCCLUSION = "::image-occlusion:"
_OCCLUSION_ADD_ON = "Image Occlusion Enhanced"
_NO_WORDS = re.compile(r"<[^<>]*(?:>|\Z)|\[sound:[^\[\]]*\]|\{\{c[0-9,]+::|\}\}")
_FILE_NAME = re.compile(r"(?:src=[\"']?|\[sound:)([^\"'<>\[\]]+)")
_LABEL_LENGTH = 60


class _LeftOut(Exception):
    def __init__(self, key: str, **values: Value) -> None:
        self.key, self.values = key, values


@dataclass(frozen=True, slots=True)
class _Sides:
    question: Template
    answer: Template

    @property
    def repeats_question(self) -> bool:
        """Whether the answer shows the question's fields. `{{FrontSide}}` is never filled in."""
        return "FrontSide" not in self.answer.shown and self.question.shown <= self.answer.shown


class CardMaker:
    def __init__(self, pictures: Pictures, reading: Reading) -> None:
        self._pictures, self._reading = pictures, reading
        self._sides: dict[tuple[NoteType, int], _Sides | BrokenTemplate] = {}
        self._with_scripts: set[NoteType] = set()
        self._keys: set[str] = set()
        self._context = Context(reading.spend, self._picture, self._lose)
        # These belong to the note that is being read.
        self._origin = reading.origin
        self._reported: set[tuple[str, str]] = set()
        self._losses = 0

    def cards(self, note: Note) -> Iterator[tuple[DeckPath, Card]]:
        self._origin = Origin(self._reading.origin.file, row=note.row, item=_label(note))
        self._reported.clear()
        if not note.cards:
            self._reading.notices.remark("anki.no_cards", self._origin)
        for position, deck in note.cards:
            try:
                front, back = self._card(note, position, deck)
            except _LeftOut as reason:
                self._left_out(reason.key, position, **reason.values)
            except TooIntricate:
                self._left_out("too_intricate", position)
            else:
                yield deck, Card(front, back, self._origin, self._key(note, position))

    def _left_out(self, key: str, position: int, **values: Value) -> None:
        self._reading.notices.remark(f"anki.card.{key}", self._origin, card=position + 1, **values)

    def _key(self, note: Note, position: int) -> str:
        """Scripts that write packages sometimes give two notes one guid."""
        key = f"anki:{note.guid}:{position}"
        if not note.guid or key in self._keys:
            return ""
        self._keys.add(key)
        return key

    def _card(self, note: Note, position: int, deck: DeckPath) -> tuple[str, str]:
        kind = note.type
        index = 0 if kind and kind.is_cloze else position
        if kind is None or not 0 <= index < len(kind.card_types):
            raise _LeftOut("no_template")
        self._reading.spend(STEP * len(kind.fields) + sum(map(len, note.fields)))
        if kind.name.startswith(_OCCLUSION_ADD_ON) or any(_OCCLUSION in f for f in note.fields):
            raise _LeftOut("occlusion")
        sides, gap = self._templates(kind, index), position + 1
        if kind.is_cloze and not any(gap in cloze.numbers(field) for field in note.fields):
            raise _LeftOut("no_gap")
        values = {
            "Tags": escape(note.tags),
            "Type": escape(kind.name),
            "Deck": escape("::".join(deck)),
            "Subdeck": escape("".join(deck[-1:])),
            "Card": escape(kind.card_types[index].name),
            f"c{gap}": "1",
            **dict(zip(kind.fields, note.fields, strict=False)),
        }
        question = sides.question.fill(values, gap, self._reading, is_question=True)
        front = self._front(question)
        answer = sides.answer.fill(values, gap, self._reading, is_question=False)
        # Our cards have nothing to unfold, and on the front a hint would give the answer away.
        withheld = (html for name, html in question.withheld.items() if name not in answer.values)
        answer.html += "".join(f"<p>{html}</p>" for html in withheld)
        back = self._markdown(answer)
        if sides.repeats_question and f"{back}\n".startswith(f"{front}\n"):
            back = back.removeprefix(front).lstrip("\n")
        if not back:
            raise _LeftOut("empty_back")
        if max(len(front), len(back)) > (most := self._reading.limits.text_length):
            raise _LeftOut("too_long", most=most)
        return front, back

    def _front(self, question: Filled) -> str:
        """The words of the template alone, such as "Listen:", are no question."""
        self._losses = 0
        front = self._markdown(question, is_question=True)
        own = "".join(question.values.values())
        if self._losses and not as_markdown(own, self._context, is_question=True):
            raise _LeftOut("only_media")
        if not (front and own):
            raise _LeftOut("empty_front")
        return front

    def _markdown(self, side: Filled, *, is_question: bool = False) -> str:
        if side.has_speech:
            self._lose("speech", "")
        return as_markdown(side.html, self._context, is_question=is_question)

    def _templates(self, kind: NoteType, index: int) -> _Sides:
        if (kind, index) not in self._sides:
            self._sides[kind, index] = self._parsed(kind, index)
        sides = self._sides[kind, index]
        if isinstance(sides, BrokenTemplate):
            raise _LeftOut("broken_template", name=kind.name, tag=str(sides))
        return sides

    def _parsed(self, kind: NoteType, index: int) -> _Sides | BrokenTemplate:
        source, fields = kind.card_types[index], set(kind.fields)
        self._reading.spend(STEP * (source.question.count("{{") + source.answer.count("{{")))
        try:
            sides = _Sides(Template(source.question, fields), Template(source.answer, fields))
        except BrokenTemplate as fault:
            return fault
        has_script = sides.question.has_script or sides.answer.has_script
        if has_script and kind not in self._with_scripts:
            self._with_scripts.add(kind)
            self._reading.notices.remark("anki.type_script", self._reading.origin, name=kind.name)
        return sides

    def _picture(self, source: str) -> str | None:
        address = self._pictures.address(source, self._origin)
        self._losses += address is None
        return address

    def _lose(self, key: str, name: str) -> None:
        self._losses += 1
        if (key, name) not in self._reported:
            self._reported.add((key, name))
            self._reading.notices.remark(f"anki.{key}", self._origin, name=name)


def _label(note: Note) -> str:
    """Words by which Anki's browser finds the note, or else the name of a file in it."""
    starts = [field[: 20 * _LABEL_LENGTH] for field in note.fields[:10] if _OCCLUSION not in field]
    for start in starts:
        if words := one_line(unescape(_NO_WORDS.sub(" ", start)), _LABEL_LENGTH):
            return words
    named = _FILE_NAME.search(" ".join(starts))
    return one_line(named[1], _LABEL_LENGTH) if named else ""
