"""What an import tells the teacher. A fault stops it, and a remark does not."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from skillpilot.config.languages import texts_in
from skillpilot.importing.draft import Origin

TEXTS = Path(__file__).with_name("texts")
MAX_OF_A_KIND = 50
"""Further notices with the same key are only counted."""
_LONGEST_VALUE = 300
_UNPRINTABLE = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]+")

Value = str | int | float


@dataclass(frozen=True, slots=True)
class Notice:
    key: str
    """`anki.sound` is the text `sound` in `texts/<language>/anki.toml`."""
    origin: Origin | None
    values: Mapping[str, Value | Origin]
    is_fault: bool

    def message(self, language: str) -> str:
        return say(self.key, language, **self.values)

    def text(self, language: str) -> str:
        """One line of plain text, with the place in front."""
        where = f"{place(self.origin, language)}: " if self.origin else ""
        return where + self.message(language)


class Refused(Exception):
    """The files have faults, so nothing is imported."""

    def __init__(self, notices: Iterable[Notice]) -> None:
        self.notices = tuple(notices)
        super().__init__(self.notices)

    def __str__(self) -> str:
        return "\n".join(notice.text("en") for notice in self.notices)


class Notices:
    def __init__(self) -> None:
        self._kept: list[Notice] = []
        self._counts: Counter[tuple[str, bool]] = Counter()

    def remark(self, key: str, origin: Origin | None, /, **values: Value | Origin) -> None:
        self._add(Notice(key, origin, values, is_fault=False))

    def fault(self, key: str, origin: Origin | None, /, **values: Value | Origin) -> None:
        """Reading goes on, so that the teacher learns of all faults at once."""
        self._add(Notice(key, origin, values, is_fault=True))

    def refusal(self, key: str, origin: Origin | None, /, **values: Value | Origin) -> Refused:
        """Records a fault that ends the reading of a file. The caller raises the result."""
        self.fault(key, origin, **values)
        return Refused(self)

    def raise_faults(self) -> None:
        if self.has_faults:
            raise Refused(self)

    @property
    def has_faults(self) -> bool:
        return any(is_fault for _, is_fault in self._counts)

    def is_full(self, key: str) -> bool:
        """Whether another fault of this kind is only counted, and so needs no costly hint."""
        return self._counts[key, True] >= MAX_OF_A_KIND

    def __iter__(self) -> Iterator[Notice]:
        shown: Counter[tuple[str, bool]] = Counter()
        for notice in self._kept:
            yield notice
            kind = notice.key, notice.is_fault
            shown[kind] += 1
            if shown[kind] == MAX_OF_A_KIND and (rest := self._counts[kind] - MAX_OF_A_KIND):
                yield Notice("files.more", None, {"count": rest}, notice.is_fault)

    def _add(self, notice: Notice) -> None:
        self._counts[notice.key, notice.is_fault] += 1
        if self._counts[notice.key, notice.is_fault] <= MAX_OF_A_KIND:
            self._kept.append(notice)


def say(key: str, language: str, /, **values: Value | Origin) -> str:
    """Fills in a text. If it has the forms `one` and `other`, the value `count` chooses."""
    template: Any = texts_in(TEXTS, language)
    for step in key.split("."):
        template = template[step]
    if isinstance(template, dict):
        template = template["one" if values["count"] == 1 else "other"]
    return str(template).format_map({name: _shown(v, language) for name, v in values.items()})


def place(origin: Origin, language: str) -> str:
    parts = {"sheet": origin.sheet, "row": str(origin.row or ""), "item": origin.item}
    named = (say(f"files.place.{name}", language, it=it) for name, it in parts.items() if it)
    return ", ".join([one_line(origin.file), *named])


def one_line(text: str, longest: int = _LONGEST_VALUE) -> str:
    """Shortens a file's text for a message, and removes what could control a terminal."""
    line = _UNPRINTABLE.sub(" ", text[: longest * 4]).strip()
    return line if len(line) <= longest else f"{line[: longest - 1].rstrip()}…"


def _shown(value: Value | Origin, language: str) -> str:
    if isinstance(value, Origin):
        return place(value, language)
    if isinstance(value, str):
        return one_line(value)
    number = f"{value:,}".removesuffix(".0")
    return number.translate(str.maketrans(",.", say("files.separators", language)))
