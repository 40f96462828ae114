"""Makes the cards of a note, and says what they lose."""

import re
from collections import ChainMap
from collections.abc import Iterator
from dataclasses import dataclass, replace
from html import escape, unescape

from skillpilot.importing.draft import Card, Origin
from skillpilot.importing.markup import macros
from skillpilot.importing.markup.context import STEP, Context, Page, TooIntricate
from skillpilot.importing.markup.elements import as_markdown
from skillpilot.importing.notices import Value, one_line
from skillpilot.importing.readers.anki import cloze
from skillpilot.importing.readers.anki.latex import without_latex
from skillpilot.importing.readers.anki.media import Pictures
from skillpilot.importing.readers.anki.notes import DeckPath, Note, NoteType
from skillpilot.importing.readers.anki.reading import Reading
from skillpilot.importing.readers.anki.templates import BrokenTemplate, Filled, Template, as_text
from skillpilot.typesetting.macros import Macro

_OCCLUSION = "::image-occlusion:"
_OCCLUSION_ADD_ON = "Image Occlusion Enhanced"
_NO_WORDS = re.compile(r"<[^<>]*(?:>|\Z)|\[sound:[^\[\]]*\]|\{\{c[0-9,]+::|\}\}")
_FILE_NAME = re.compile(r"(?:src=[\"']?|\[sound:)([^\"'<>\[\]]+)")
_DOLLAR_IN_SCRIPT = re.compile(r"""(?:inlineMath|left)["']?\s*:[^:]{0,80}?["']\$["']""")
_LABEL_LENGTH = 60
_NO_LOSS_OF_CONTENT = ("tex", "tex_picture", "colours", "faint", "style_sheet")


class _LeftOut(Exception):
    def __init__(self, key: str, **values: Value) -> None:
        self.key, self.values = key, values


@dataclass(frozen=True, slots=True)
class _Sides:
    question: Template
    answer: Template

    @property
    def repeats_question(self) -> bool:
        """Whether the answer shows the question's fields without `{{FrontSide}}`."""
        return "FrontSide" not in self.answer.shown and self.question.shown <= self.answer.shown


class CardMaker:
    def __init__(self, pictures: Pictures, reading: Reading) -> None:
        self._pictures, self._reading = pictures, reading
        self._sides: dict[tuple[NoteType, int], _Sides | BrokenTemplate] = {}
        self._pages: dict[NoteType, Page] = {}
        self._with_scripts: set[NoteType] = set()
        self._keys: set[str] = set()
        self._context = Context(reading.spend, self._picture, self._lose, pictures.media)
        # These belong to the note that is being read.
        self._origin = reading.origin
        self._reported: set[tuple[str, str]] = set()
        self._losses = 0
        self._hidden: list[str] = []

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
            "CardFlag": "flag0",
            "CardID": "0",
            f"c{gap}": "1",
            **dict(zip(kind.fields, note.fields, strict=False)),
        }
        page = self._page(kind, note, gap)
        question = sides.question.fill(values, gap, self._reading, is_question=True)
        front = self._front(question, replace(page, is_question=True), kind)
        hidden = self._hidden
        answer = sides.answer.fill(values, gap, self._reading, is_question=False)
        # We show both sides at once, so the back needs the front only to uncover a part of it.
        if hidden and not {*map(_letters, hidden)} <= {*map(_words, answer.values.values())} - {""}:
            values["FrontSide"] = question.html
            answer = sides.answer.fill(values, gap, self._reading, is_question=False)
        back = self._back(question, answer, page, front, bool(hidden) or sides.repeats_question)
        if max(len(front), len(back)) > (most := self._reading.limits.text_length):
            raise _LeftOut("too_long", most=most)
        self._report_hidden([*hidden, *self._hidden], front + back)
        return front, back

    def _front(self, question: Filled, page: Page, kind: NoteType) -> str:
        """The words of the template alone, such as "Listen:", are no question."""
        self._losses = 0
        front, own = self._markdown(question, page), "".join(question.values.values())
        fields = [html for name, html in question.values.items() if name in kind.fields]
        if self._hides_all(fields, front) and not self._losses:
            front = self._markdown(question, replace(page, shows_faint_text=True))
        if self._hides_all(fields, front):
            is_waiting = kind in self._with_scripts and not self._losses
            front = self._uncovered(question, page) if is_waiting else ""
        if self._losses and not as_markdown(own, self._context, replace(page, hides=False)):
            raise _LeftOut("only_media")
        if not (front and own):
            raise _LeftOut("empty_front")
        return front

    def _back(self, question: Filled, answer: Filled, page: Page, front: str, repeats: bool) -> str:
        # Our cards have nothing to unfold, and on the front a hint would give the answer away.
        withheld = (html for name, html in question.withheld.items() if name not in answer.values)
        answer.html += "".join(f"<p>{html}</p>" for html in withheld)
        repeated = front if repeats else ""
        back = _after(repeated, self._markdown(answer, page))
        fields = (html for name, html in answer.values.items() if name != "FrontSide")
        if self._hidden and self._hides_all(
            [html for html in fields if _words(html) not in _letters(front)], back
        ):
            back = _after(repeated, self._uncovered(answer, page))
        if not back:
            raise _LeftOut("empty_back")
        return back

    def _markdown(self, side: Filled, page: Page) -> str:
        self._hidden = []
        if side.has_speech:
            self._lose("speech", "")
        html = (
            without_latex(side.html, page.macros, self._context) if "[/" in side.html else side.html
        )
        return as_markdown(html, self._context, page)

    def _hides_all(self, fields: list[str], markdown: str) -> bool:
        if not (self._hidden and markdown) or "![" in markdown:
            return bool(self._hidden) and not markdown
        hidden, shown = _letters("".join(self._hidden)), _letters(markdown)
        self._reading.spend(len(fields) * (len(hidden) + len(shown)))
        words = [*filter(None, map(_words, fields))]
        return bool(words) and all(each in hidden and each not in shown for each in words)

    def _uncovered(self, side: Filled, page: Page) -> str:
        self._lose("uncovered", "")
        return self._markdown(side, replace(page, hides=False))

    def _report_hidden(self, hidden: list[str], markdown: str) -> None:
        shown = _letters(markdown) if hidden else ""
        self._reading.spend(len(hidden) * len(shown) // STEP)
        if lost := next((text for text in hidden if _letters(text) not in shown), ""):
            self._report("hidden", lost)

    def _page(self, kind: NoteType, note: Note, number: int) -> Page:
        if kind not in self._pages:
            self._pages[kind] = self._page_of_type(kind)
        page = self._pages[kind]
        own = self._macros("\n".join(note.fields))
        known = ChainMap(own, page.macros) if own else page.macros  # type: ignore[arg-type]
        return Page(page.css, f"card card{number}", known, page.has_dollars)

    def _page_of_type(self, kind: NoteType) -> Page:
        source = "\n".join(
            side for each in kind.card_types for side in (each.question, each.answer)
        )
        source += kind.css
        if "<script" in source.lower():
            self._with_scripts.add(kind)
            self._reading.notices.remark("anki.type_script", self._reading.origin, name=kind.name)
        known = macros.defined_in(macros.without_comments(kind.preamble), self._context)
        known |= macros.configured_in(source) | self._macros(source)
        # Anki puts the text into a style element, which authors close to add scripts.
        css = re.sub(r"(?is)</style>.*?(?:<style>|\Z)|<style>", "", kind.css)
        return Page(css, macros=known, has_dollars=bool(_DOLLAR_IN_SCRIPT.search(source)))

    def _macros(self, html: str) -> dict[str, Macro]:
        return macros.defined_in(unescape(as_text(html)), self._context) if "\\" in html else {}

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
            return _Sides(Template(source.question, fields), Template(source.answer, fields))
        except BrokenTemplate as fault:
            return fault

    def _picture(self, source: str) -> str | None:
        address = self._pictures.address(source, self._origin)
        self._losses += address is None
        return address

    def _lose(self, key: str, name: str) -> None:
        if key == "hidden":
            self._hidden.append(name)
        else:
            self._losses += key not in _NO_LOSS_OF_CONTENT
            self._report(key, name)

    def _report(self, key: str, name: str) -> None:
        # One formula or faint text is enough to find the note by.
        if (loss := (key, "" if key in ("tex", "faint") else name)) not in self._reported:
            self._reported.add(loss)
            name = (
                one_line(name, _LABEL_LENGTH)
                if key.startswith(("tex", "hidden", "faint"))
                else name
            )
            self._reading.notices.remark(f"anki.{key}", self._origin, name=name)


def _after(front: str, back: str) -> str:
    is_repeated = front and f"{back}\n".startswith(f"{front}\n")
    return back.removeprefix(front).lstrip("\n") if is_repeated else back


def _words(html: str) -> str:
    return _letters(unescape(_NO_WORDS.sub("", html)))


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text)


def _label(note: Note) -> str:
    """Words by which Anki's browser finds the note, or else the name of a file in it."""
    starts = [field[: 20 * _LABEL_LENGTH] for field in note.fields[:10] if _OCCLUSION not in field]
    for start in starts:
        if words := one_line(unescape(_NO_WORDS.sub(" ", start)), _LABEL_LENGTH):
            return words
    named = _FILE_NAME.search(" ".join(starts))
    return one_line(named[1], _LABEL_LENGTH) if named else ""
