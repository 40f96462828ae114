"""Fills in a card's template: `{{Field}}`, `{{filter:Field}}`, `{{#Field}}` and `{{^Field}}`."""

import re
from collections.abc import Container, Mapping
from dataclasses import dataclass, field

from skillpilot.importing.markup.context import STEP
from skillpilot.importing.readers.anki import cloze
from skillpilot.importing.readers.anki.reading import Reading

_SPECIAL_FIELDS = ("FrontSide", "Tags", "Type", "Deck", "Subdeck", "Card", "CardFlag", "CardID")
_TAG = re.compile(r"\{\{+([^{}]*+)\}\}")
_UNSEEN = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style)\b.*?(?:</\1\s*>|\Z)", re.I | re.S)
_CONDITION = re.compile(r"\{\{\s*[#^/][^{}]*+\}\}")
_OTHER_BRACES = "{{=<% %>=}}"
_GAP_NUMBER = re.compile(r"c[0-9]+")
_BLANK = re.compile(r"(?:[\s\u200b]|</?(?:br|div) ?/?>)*+", re.IGNORECASE)
HTML_TAG = re.compile(r"</?[A-Za-z][^<>]*>")
_READING = re.compile(r" ?(?<![^ >\]])([^ >\[\]]++)\[(?!sound:)([^\[\]]++)\]")
_READING_FILTERS = {"furigana": r"<ruby>\1<rt>\2</rt></ruby>", "kana": r"\2", "kanji": r"\1"}


class BrokenTemplate(Exception):
    """Anki shows an error in place of the card. The text is the tag at fault."""


@dataclass(slots=True)
class _Field:
    name: str
    filters: list[str]
    """They are in the order in which they apply."""


@dataclass(slots=True)
class _Condition:
    name: str
    is_negated: bool
    end: int = 0


@dataclass(slots=True)
class Filled:
    html: str = ""
    values: dict[str, str] = field(default_factory=dict)
    """The HTML that each field has added."""
    withheld: dict[str, str] = field(default_factory=dict)
    """The fields that a question holds back: a hint, or the answer to be typed."""
    has_speech: bool = False


class Template:
    def __init__(self, source: str, fields: Container[str]) -> None:
        source = _UNSEEN.sub(_without_script, source).strip()
        if source.startswith(_OTHER_BRACES):
            source = source.removeprefix(_OTHER_BRACES).replace("<%", "{{").replace("%>", "}}")
        self._steps: list[str | _Field | _Condition] = []
        self._open: list[_Condition] = []
        for index, piece in enumerate(_TAG.split(re.sub(r"\{{3,}", "{{", source))):
            if index % 2:
                self._add(piece.strip(), fields)
            elif piece:
                self._steps.append(piece)
        if self._open:
            raise BrokenTemplate(f"{{{{#{self._open[-1].name}}}}}")
        self.shown = {
            step.name
            for step in self._steps
            if isinstance(step, _Field) and "type" not in step.filters
        }

    def fill(
        self, values: Mapping[str, str], gap: int, reading: Reading, *, is_question: bool
    ) -> Filled:
        filled, pieces, position = Filled(), [], 0
        reading.spend(STEP * len(self._steps))
        while position < len(self._steps):
            step, position = self._steps[position], position + 1
            if isinstance(step, str):
                reading.spend(len(step))
                pieces.append(step)
                continue
            value = values.get(step.name, "")
            reading.spend(len(value))
            if isinstance(step, _Condition):
                position = position if _is_blank(value) == step.is_negated else step.end
                continue
            for name in step.filters:
                reading.spend(STEP * (1 + value.count("{{")) + len(value))
                value = _filtered(value, name, step, gap, is_question, filled)
            pieces.append(value)
            if not _is_blank(value):
                filled.values[step.name] = value
        filled.html = "".join(pieces)
        return filled

    def _add(self, tag: str, fields: Container[str]) -> None:
        sign, name = tag[:1], tag[1:].strip()
        if sign == "/":
            if not self._open or self._open[-1].name != name:
                raise BrokenTemplate(f"{{{{{tag}}}}}")
            self._open.pop().end = len(self._steps)
            return
        if sign in ("#", "^"):
            self._open.append(_Condition(name, is_negated=sign == "^"))
            self._steps.append(self._open[-1])
            is_exempt = bool(_GAP_NUMBER.fullmatch(name))
        else:
            name, *filters = reversed(tag.split(":"))
            self._steps.append(_Field(name, filters))
            is_exempt = bool(filters) and not name
        if not (is_exempt or name in fields or name in _SPECIAL_FIELDS):
            raise BrokenTemplate(f"{{{{{tag}}}}}")


def _without_script(unseen: re.Match[str]) -> str:
    """A condition may begin outside a script and end inside it."""
    kind = (unseen[1] or "").lower()
    if kind == "script":
        return "".join(_CONDITION.findall(unseen[0]))
    return unseen[0] if kind else ""


def _is_blank(html: str) -> bool:
    return bool(_BLANK.fullmatch(html))


def as_text(html: str) -> str:
    return HTML_TAG.sub("", _UNSEEN.sub("", html))


def _filtered(
    value: str, name: str, step: _Field, gap: int, is_question: bool, filled: Filled
) -> str:
    """Like Anki, this passes over the filters of add-ons."""
    if name == "cloze" and "type" in step.filters:
        return cloze.only(value, gap, is_question=False)
    if name == "cloze-only":
        return cloze.only(value, gap, is_question=is_question)
    if name == "cloze":
        return cloze.render(value, gap, is_question=is_question)
    if name == "text":
        return as_text(value)
    if name in _READING_FILTERS:
        return _READING.sub(_READING_FILTERS[name], value.replace("&nbsp;", " "))
    if name in ("hint", "type") and is_question:
        filled.withheld[step.name] = value
        return ""
    if name in ("hint", "type"):
        return f"<div>{value}</div>"
    if name.startswith("tts"):
        filled.has_speech |= not _is_blank(value)
        return ""
    return value
