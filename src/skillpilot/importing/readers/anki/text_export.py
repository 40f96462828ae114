"""Reads Anki's "Notes in Plain Text": lines such as `#separator:tab`, then one note in each row."""

import csv
import html
import io
import re
from collections.abc import Iterator

from skillpilot.importing.draft import Origin
from skillpilot.importing.markup.context import STEP
from skillpilot.importing.readers.anki import cloze, stock
from skillpilot.importing.readers.anki.notes import Collection, Note, NoteType, deck_path
from skillpilot.importing.readers.anki.reading import Reading

_COLUMNS = ("guid", "notetype", "deck", "tags")
_KEYS = (
    *(f"{name} column" for name in _COLUMNS),
    *("separator", "html", "columns", "notetype", "deck", "tags", "if matches"),
)
# A spreadsheet that saves the file again may quote these lines, and pads them with empty cells.
_HEADER = re.compile(rf'^"?# ?({"|".join(_KEYS)}) ?:(.*)', re.IGNORECASE | re.MULTILINE)
_SEPARATORS = {"tab": "\t", "semicolon": ";", "comma": ",", "pipe": "|", "colon": ":", "space": " "}
_FRONTS = ("front", "vorderseite", "recto", "anverso", "fronte", "question", "frage")
_BACKS = ("back", "rückseite", "verso", "reverso", "retro", "answer", "antwort")
_REVERSE = "add reverse"
_BOOKKEEPING = ("id", "guid", "nr", "nr.", "#", "tags", "deck", "notetype")
_PADDING = '\t ,;"\n'
_MARKUP = re.compile(r"</[a-z]+>|<(br|img|hr)\b|&(nbsp|amp|lt|gt);", re.IGNORECASE)
_START = 1024


def is_text_export(text: str) -> bool:
    """A text without Anki's header lines is a spreadsheet like any other."""
    start = text[:_START].replace("\r", "\n").lstrip()
    # Further down, a line such as "#tags:" may be part of a spreadsheet's cell.
    return any(not m.start() or m[1].lower() == "separator" for m in _HEADER.finditer(start))


def collection_in_text(text: str, reading: Reading) -> Collection:
    lines = text.replace("\r\n", "\n").replace("\r", "\n")
    return Collection(list(_Export(lines, reading).notes()))


class _Export:
    def __init__(self, text: str, reading: Reading) -> None:
        self._reading = reading
        self._lines = io.StringIO(text)
        self._headers: dict[str, str] = {}
        self._unknown_types: set[str] = set()
        self._line = self._row = 0
        self._is_between_rows = True
        self._first_row = self._read_headers(text)
        self._separator = self._stated_separator()
        self._columns = {
            name: self._column(name) for name in _COLUMNS if f"{name} column" in self._headers
        }
        self._check_separator(text)
        names = self._headers.get("columns", "").split(self._separator)
        self._names = [name.strip(_PADDING) for name in names]
        self._unused: set[str] = set()
        stated = self._header("html").lower()
        self._is_html = stated == "true" if stated else bool(_MARKUP.search(text))

    def notes(self) -> Iterator[Note]:
        cards, most = 0, self._reading.limits.cards
        try:
            for cells in csv.reader(self._content(), delimiter=self._separator, strict=True):
                self._is_between_rows = True
                self._reading.spend(STEP * len(cells))
                if any(map(str.strip, cells)):
                    note = self._note(cells)
                    if (cards := cards + len(note.cards)) > most:
                        raise self._reading.refusal("anki.too_many_cards", most=most)
                    yield note
        except csv.Error as error:
            raise self._reading.notices.refusal("anki.quotes", self._origin) from error

    @property
    def _origin(self) -> Origin:
        return Origin(self._reading.origin.file, row=self._row)

    def _read_headers(self, text: str) -> str:
        """Reads up to the first note, and returns that note's first line."""
        start = 0
        while line := self._lines.readline():
            self._reading.spend(STEP)
            if header := _HEADER.match(line):
                self._headers.setdefault(header[1].lower(), header[2])
            elif line.strip(_PADDING):
                is_above_headers = not self._headers and _HEADER.search(text, start, _START)
                if not (line.startswith("#") or is_above_headers):
                    break
                self._row = self._line + 1
                self._reading.notices.remark("anki.comment", self._origin)
            self._line, start = self._line + 1, self._lines.tell()
        self._lines.seek(start)
        return line

    def _content(self) -> Iterator[str]:
        for line in self._lines:
            self._line += 1
            self._reading.spend(STEP)
            if self._is_between_rows:
                self._row = self._line
                if line.startswith("#"):
                    self._skip(line)
                    continue
            self._is_between_rows = False
            yield line

    def _skip(self, line: str) -> None:
        """A second export may be pasted below the first, if its columns are the same."""
        header = _HEADER.match(line)
        if not header:
            self._reading.notices.remark("anki.comment", self._origin)
        elif header[2].strip(_PADDING) != self._header(header[1].lower()):
            raise self._reading.notices.refusal("anki.late_header", self._origin, line=line)

    def _header(self, key: str) -> str:
        return self._headers.get(key, "").strip(_PADDING)

    def _stated_separator(self) -> str:
        if "separator" not in self._headers:
            return next((each for each in "\t|;," if each in self._first_row), "\t")
        stated = self._header("separator").lower() or self._headers["separator"][:1]
        separator = _SEPARATORS.get(stated, stated)
        if separator not in _SEPARATORS.values():
            raise self._reading.refusal("anki.header", line=f"#separator:{stated}")
        return separator

    def _column(self, name: str) -> int:
        stated = self._header(f"{name} column")
        if not re.fullmatch(r"[1-9][0-9]{0,3}", stated):
            raise self._reading.refusal("anki.header", line=f"#{name} column:{stated}")
        return int(stated) - 1

    def _note(self, cells: list[str]) -> Note:
        guid, type_name, deck, tags = (self._cell(cells, name) for name in _COLUMNS)
        fields = self._fields(cells, type_name)
        if not self._is_html:
            fields = [html.escape(field, quote=False).replace("\n", "<br>") for field in fields]
        kind = self._type(type_name, fields)
        fields += [""] * (len(kind.fields) - len(fields))
        if kind is stock.OPTIONALLY_REVERSED:
            positions = [0, 1] if fields.pop(2).strip() else [0]
        elif kind.is_cloze:
            positions = [number - 1 for number in sorted(cloze.numbers(fields[0]))] or [0]
        else:
            positions = list(range(len(kind.card_types)))
        sides = [fields[0], "<br>".join(filter(str.strip, fields[1:]))]
        path = deck_path(deck)
        return Note(guid, kind, sides, tags, [(each, path) for each in positions], self._row)

    def _fields(self, cells: list[str], type_name: str) -> list[str]:
        """Like Anki, this finds a field by its name in `#columns:`, and else by its place."""
        names = dict(enumerate(name.casefold() for name in self._names[: len(cells)]))
        free = [n for n in range(len(cells)) if n not in self._columns.values()]
        front, back = (
            next((n for name in known for n in free if names.get(n) == name), None)
            for known in (_FRONTS, _BACKS)
        )
        rest = [n for n in free if n not in (front, back)]
        # A note type of the author's own may show any field.
        has_two = None not in (front, back) and (not type_name or stock.stock_type(type_name))
        kept = [
            n
            for n in rest
            if names.get(n) not in _BOOKKEEPING
            and (not has_two or names.get(n, "") in ("", _REVERSE))
        ]
        for n in sorted({*rest} - {*kept}):
            if cells[n].strip() and names[n] not in self._unused:
                self._unused.add(names[n])
                self._reading.notices.remark("anki.column", self._origin, name=self._names[n])
        first = [front] if front is not None else kept[:1]
        order = dict.fromkeys(n for n in (*first, back, *kept) if n is not None)
        return [cells[n] for n in order] or [""]

    def _check_separator(self, text: str) -> None:
        """A spreadsheet may have saved the file with another separator. Cloze notes need none."""
        is_unused = self._separator not in text[self._lines.tell() :]
        may_be_one_column = not self._columns and cloze.numbers(self._first_row)
        if is_unused and not may_be_one_column and any(s in self._first_row for s in "\t;,|"):
            raise self._reading.refusal("anki.separator")

    def _cell(self, cells: list[str], name: str) -> str:
        column = self._columns.get(name, len(cells))
        return (cells[column].strip() if column < len(cells) else "") or self._header(name)

    def _type(self, name: str, fields: list[str]) -> NoteType:
        if (kind := stock.stock_type(name)) and not kind.is_cloze:
            return kind
        with_gaps = next((field for field in fields if cloze.numbers(field)), None)
        if with_gaps:
            # Fields such as a title may come before the text.
            fields.remove(with_gaps)
            fields.insert(0, with_gaps)
        if with_gaps or kind:
            return stock.CLOZE
        if name and name not in self._unknown_types:
            self._unknown_types.add(name)
            self._reading.notices.remark("anki.unknown_type", self._origin, name=name)
        return stock.BASIC
