"""The objects of a file, each with the fields that the contract knows for it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from skillpilot.curriculum.files import FileKind, SourceFile
from skillpilot.curriculum.schema import schema_of
from skillpilot.curriculum.text import language_of

JsonPath = tuple[str | int, ...]


@dataclass(frozen=True, eq=False)
class Shape:
    """One kind of object in the contract."""

    fields: frozenset[str]
    texts: tuple[str, ...]
    """The fields that can have translations beside them."""
    parts: dict[str, "Shape"]
    """The fields that hold an object, or a list of them."""

    def language_of(self, field: str) -> str | None:
        return language_of(field) if field[:-2] in self.texts else None


class Object(NamedTuple):
    path: JsonPath
    fields: dict[str, Any]
    shape: Shape


def objects_of(file: SourceFile) -> Iterator[Object]:
    """Works on a file that violates its schema too, since a misspelled field may be the cause."""
    return _objects(file.document, _shape_of(file.kind), ())


def _objects(value: object, shape: Shape, path: JsonPath) -> Iterator[Object]:
    if isinstance(value, list):
        for index, item in enumerate(value):
            if item and isinstance(item, dict):
                yield from _objects(item, shape, (*path, index))
    elif isinstance(value, dict):
        yield Object(path, value, shape)
        for name, part in shape.parts.items():
            if name in value:
                yield from _objects(value[name], part, (*path, name))


@cache
def _shape_of(kind: FileKind, definition: str | None = None) -> Shape:
    definitions = schema_of(kind)["$defs"]
    fields = (definitions[definition] if definition else schema_of(kind))["properties"]
    parts = {
        field: _shape_of(kind, name)
        for field, schema in fields.items()
        for name in _definitions_in(schema)
        if "properties" in definitions[name]
    }
    texts = (field[:-2] for field in fields if field[:-2] in fields and language_of(field))
    return Shape(frozenset(fields), tuple(dict.fromkeys(texts)), parts)


def _definitions_in(schema: dict[str, Any]) -> Iterator[str]:
    item = schema.get("items", schema)
    for each in item.get("anyOf", [item]):
        if "$ref" in each:
            yield each["$ref"].rpartition("/")[2]
