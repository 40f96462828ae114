"""Reads and checks a JSON body that is too large to parse at once.

A pattern only finds where to cut. Each piece then goes through the parser and the schema that a
small body meets, so the first faulty piece ends the reading.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO, Any

from skillpilot.bounds.limits import MAX_ENTRY_VALUES, MAX_JSON_DEPTH
from skillpilot.bounds.validation import Path, Rule, Violation, values_in
from skillpilot.serving.inputs import Complaint, InputSchema, InvalidInput, parse_piece
from skillpilot.store.pace import paced

_PIECE_BYTES = 64 * 1024
"""Any text or number that a contract allows must fit."""

_TEXT = rb'"[^"\\]*+(?>(?:\\.[^"\\]*+)*)"'
_REST = rb'[^"\[\]{}]*+'


def _inside(depth: int) -> bytes:
    nested = rb"|[\[{]" + _inside(depth - 1) + rb"[\]}]" if depth else b""
    return _REST + rb"(?>(?:(?:" + _TEXT + nested + rb")" + _REST + rb")*)"


_MEMBER = rb'(?>(?:[^"\[\]{},]++|' + _TEXT + rb"|[\[{]" + _inside(MAX_JSON_DEPTH) + rb"[\]}])+)"
_MEMBERS = re.compile(rb"(?>(?:" + _MEMBER + rb",)*)", re.DOTALL)
_LAST_MEMBER = re.compile(_MEMBER + rb"(?=[\]}])", re.DOTALL)
_SCALAR = re.compile(_TEXT + rb"|[\w.+-]++", re.DOTALL)
_SPACE = re.compile(rb"[ \t\n\r]*")


def read_in_pieces(file: IO[bytes], schema: InputSchema) -> Any:
    """Checks the whole document and returns it. A list without `maxItems` is a `LongList`."""
    cursor = _Cursor(file)
    document = _Reader(cursor, schema, keeps=True).value(schema.rule, ())
    if cursor.peek():
        raise _not_json()
    return document


@dataclass(frozen=True)
class LongList:
    """Reads its items from the body each time."""

    file: IO[bytes]
    start: int
    schema: InputSchema
    rule: Rule
    path: Path

    def __iter__(self) -> Iterator[Any]:
        reader = _Reader(_Cursor(self.file, self.start), self.schema, keeps=True)
        for items in reader.entries(self.rule, self.path):
            yield from items


@dataclass
class _Cursor:
    file: IO[bytes]
    position: int = 0

    def ahead(self, size: int | None = None) -> bytes:
        self.file.seek(self.position)
        return self.file.read(size or _PIECE_BYTES)

    def peek(self) -> bytes:
        """Skips white space and returns the next byte, which is empty at the end."""
        while self.ahead(1).isspace() and self.take(_SPACE):
            pass
        return self.ahead(1)

    def accept(self, byte: bytes) -> bool:
        if found := self.peek() == byte:
            self.position += 1
        return found

    def expect(self, byte: bytes) -> None:
        if not self.accept(byte):
            raise _not_json()

    def take(self, pattern: re.Pattern[bytes]) -> bytes:
        taken = found[0] if (found := pattern.match(self.ahead())) else b""
        self.position += len(taken)
        return taken

    def members(self, brackets: bytes) -> Iterator[Any]:
        """Yields a list or object in parsed pieces.

        At None, the caller must read a member that is too large for a piece.
        """
        opening, closing = brackets[:1], brackets[1:]
        self.expect(opening)
        is_over = self.accept(closing)
        while not is_over:
            self.peek()
            piece = self.take(_MEMBERS)[:-1]
            self.position -= bool(piece)  # Back to the comma.
            piece = piece or self.take(_LAST_MEMBER)
            yield parse_piece(opening + piece + closing) if piece else None
            if not (is_over := self.accept(closing)):
                self.expect(b",")


@dataclass
class _Reader:
    """Reads one entry of a long list, or what is around the long lists."""

    cursor: _Cursor
    schema: InputSchema
    keeps: bool
    """If this is False, the reader checks the items of lists and drops them."""
    values: int = 0

    def value(self, rule: Rule, path: Path) -> Any:
        opening = self.cursor.peek()
        if opening not in {b"[", b"{"}:
            return self._checked(self._scalar(path), rule, path)
        if rule.keywords["type"] != ("array" if opening == b"[" else "object"):
            raise self.schema.refusal(rule.violations([] if opening == b"[" else {}, path))
        if opening == b"{":
            return self._object(rule, path)
        return (self._list if "maxItems" in rule.keywords else self._long_list)(rule, path)

    def entries(self, rule: Rule, path: Path) -> Iterator[list[Any]]:
        """A long list's items, of which each may hold as many values as the limit allows."""
        return self._items(rule, path, are_entries=True)

    def _long_list(self, rule: Rule, path: Path) -> LongList:
        found = LongList(self.cursor.file, self.cursor.position, self.schema, rule, path)
        for _ in _Reader(self.cursor, self.schema, keeps=False).entries(rule, path):
            pass
        return found

    def _list(self, rule: Rule, path: Path) -> list[Any]:
        kept, count, most = [], 0, rule.keywords["maxItems"]
        for items in self._items(rule, path, are_entries=False):
            if (count := count + len(items)) > most:
                raise self.schema.refusal(rule.own_violations([None] * count, path))
            kept += items if self.keeps else []
        return kept

    def _items(self, rule: Rule, path: Path, *, are_entries: bool) -> Iterator[list[Any]]:
        item_rule, count = _part(rule, 0), 0
        for items in paced(self.cursor.members(b"[]")):
            if items is None:
                reader = _Reader(self.cursor, self.schema, self.keeps) if are_entries else self
                items = [reader.value(item_rule, (*path, count))]
            else:
                if not rule.allows(items):
                    self._check_each(items, item_rule, path, count)
                if not are_entries:
                    self._count(items, path)
            count += len(items)
            yield items

    def _check_each(self, items: list[Any], rule: Rule, path: Path, first: int) -> None:
        for index, item in enumerate(items, first):
            self._checked(item, rule, (*path, index))

    def _object(self, rule: Rule, path: Path) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        for piece in paced(self.cursor.members(b"{}")):
            if piece is None:
                fields |= self._large_field(rule, path)
            else:
                self._refuse(v for v in rule.violations(piece, path) if not _is_absence(v, path))
                self._count(piece, path)
                fields |= piece
        self._refuse(rule.own_violations(dict.fromkeys(fields), path))
        return fields

    def _large_field(self, rule: Rule, path: Path) -> dict[str, Any]:
        name = self._scalar(path)
        if not isinstance(name, str):
            raise _not_json()
        self.cursor.expect(b":")
        self._refuse(v for v in rule.own_violations({name: None}, path) if not _is_absence(v, path))
        return {name: self.value(_part(rule, name), (*path, name))}

    def _scalar(self, path: Path) -> Any:
        is_cut_off = len(self.cursor.ahead()) < _PIECE_BYTES
        if token := self.cursor.take(_SCALAR):
            return parse_piece(token)
        if is_cut_off or self.cursor.peek() != b'"':
            raise _not_json()
        raise InvalidInput(Complaint("long_text", self.schema.name_of(path)))

    def _checked(self, value: Any, rule: Rule, path: Path) -> Any:
        if not rule.allows(value):
            raise self.schema.refusal(rule.violations(value, path))
        return value

    def _refuse(self, violations: Iterator[Violation]) -> None:
        if (refusal := self.schema.refusal(violations)).complaints:
            raise refusal

    def _count(self, piece: Any, path: Path) -> None:
        self.values += sum(1 for _ in values_in(piece))
        if self.values > MAX_ENTRY_VALUES:
            name = self.schema.name_of(path)
            raise InvalidInput(Complaint("many_values", name, {"limit": MAX_ENTRY_VALUES}))


def _part(rule: Rule, step: str | int) -> Rule:
    if part := rule.part(step):
        return part
    raise TypeError(f"A large body's schema must be closed, but is not at {rule.place}.")


def _is_absence(violation: Violation, path: Path) -> bool:
    """Whether a required field is missing, which another piece of the object may still bring."""
    return violation.path == path and violation.schema_path[-1] == "required"


def _not_json() -> InvalidInput:
    return InvalidInput(Complaint("not_json"))
