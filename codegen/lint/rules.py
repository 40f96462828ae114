"""What the rules of the host lint share."""

from collections.abc import Callable, Iterator

from codegen.sources import Json
from codegen.surfaces import Surface

Problems = Iterator[tuple[str, str]]
"""Places within a document, each with a sentence on what is wrong there."""
Rules = dict[str, Callable[[Surface], Problems]]

UNIONS = ("oneOf", "anyOf", "allOf")
_NAMED = ("properties", "patternProperties", "$defs")
_NESTED = ("items", "prefixItems", "additionalProperties", "not", *UNIONS)


def subschemas(schema: object, place: str) -> Iterator[tuple[str, Json]]:
    """A schema and those within it. A property named like a keyword is not taken for one."""
    if isinstance(schema, list):
        for each in schema:
            yield from subschemas(each, place)
    elif isinstance(schema, dict):
        yield place, schema
        for keyword in _NAMED:
            for name, each in schema.get(keyword, {}).items():
                yield from subschemas(each, f"{place}.{name}")
        for keyword in _NESTED:
            yield from subschemas(schema.get(keyword), place)


def too_long(fields: Json, key: str, limit: int, place: str) -> Problems:
    if (length := len(fields.get(key, ""))) > limit:
        yield place, f"`{key}` has {length} characters; the host takes {limit}."
