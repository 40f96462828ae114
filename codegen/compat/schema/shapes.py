"""A schema as a choice among flat shapes, free of `$ref`, `allOf`, `anyOf` and `oneOf`.

The rules read shapes, so how a schema is spelled does not affect their verdict.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice, product

from codegen.compat.documents import Document, Value, canonical
from codegen.sources import Json

# "number" stands for the numbers with a fraction here, so that no two types overlap.
TYPES = ("string", "integer", "number", "boolean", "object", "array", "null")
MAX_ALTERNATIVES = 256

_ONLY: dict[str, Json] = {name: {"type": name} for name in TYPES}


class TooManyAlternativesError(Exception):
    """Multiplying out a schema's unions would give more than `MAX_ALTERNATIVES` shapes."""


def type_of(value: Value) -> str:
    if isinstance(value, float):
        return "integer" if value.is_integer() else "number"
    names = {str: "string", int: "integer", bool: "boolean", dict: "object", list: "array"}
    return names.get(type(value), "null")


def spelled(types: Iterable[str]) -> list[str]:
    """The types as a schema would list them."""
    present = set(types)
    if "number" in present:
        present.discard("integer")
    return [name for name in TYPES if name in present]


@dataclass(frozen=True, eq=False)
class Node:
    """All the schemas that apply to one position in a payload."""

    document: Document
    schemas: tuple[Value, ...]

    @property
    def identity(self) -> tuple[int, ...]:
        """Equal whenever a recursive schema comes round to the same position."""
        return tuple(sorted({id(schema) for schema in self.schemas}))

    @cached_property
    def shapes(self) -> list["Shape"]:
        choices = _combine([_expand(self.document, schema, ()) for schema in self.schemas])
        return [Shape(self.document, parts) for parts in choices]

    @cached_property
    def fingerprint(self) -> str:
        return self.document.fingerprint(self.schemas)

    def accepts(self, payload: Value) -> bool:
        return all(self.document.accepts(schema, payload) for schema in self.schemas)


@dataclass(frozen=True, eq=False)
class Shape:
    """One alternative of a node: schemas whose own keywords all hold together."""

    document: Document
    parts: tuple[Json, ...]

    def each(self, keyword: str) -> list[Value]:
        return [part[keyword] for part in self.parts if keyword in part]

    def accepts(self, payload: Value) -> bool:
        return all(self.document.accepts(part, payload) for part in self.parts)

    @cached_property
    def listed(self) -> dict[str, Value] | None:
        """The values that `enum` and `const` leave, by canonical form; None without either."""
        lists = self.each("enum") + [[value] for value in self.each("const")]
        if not lists:
            return None
        common = set.intersection(*({canonical(value) for value in values} for values in lists))
        return {canonical(value): value for value in lists[0] if canonical(value) in common}

    @cached_property
    def types(self) -> frozenset[str]:
        allowed = set(TYPES if self.listed is None else map(type_of, self.listed.values()))
        for declared in self.each("type"):
            names = {declared} if isinstance(declared, str) else set(declared)
            allowed &= names | {"integer"} if "number" in names else names
        return frozenset(allowed)

    @cached_property
    def required(self) -> list[str]:
        return list(dict.fromkeys(chain.from_iterable(self.each("required"))))

    @cached_property
    def declared(self) -> list[str]:
        return list(dict.fromkeys(chain.from_iterable(self.each("properties"))))

    def member(self, name: str) -> Node:
        """What applies to the property of that name, declared or not."""
        schemas = (
            part.get("properties", {}).get(name, part.get("additionalProperties", True))
            for part in self.parts
        )
        return self._node(schemas)

    @cached_property
    def extras(self) -> Node:
        return self._node(self.each("additionalProperties"))

    @cached_property
    def items(self) -> Node:
        return self._node(self.each("items"))

    def by_type(self) -> list["Shape"]:
        """Split a list of types, so that it lines up with the same choice written as `anyOf`."""
        names = spelled(self.types)
        if len(names) == 1 or self.types == set(TYPES):
            return [self]
        return [Shape(self.document, (*self.parts, _ONLY[name])) for name in names]

    def _node(self, schemas: Iterable[Value]) -> Node:
        return Node(self.document, tuple(schema for schema in schemas if schema is not True))


_Choices = list[tuple[Json, ...]]


def _expand(document: Document, schema: Value, trail: tuple[str, ...]) -> _Choices:
    if isinstance(schema, bool):
        return [()] if schema else []
    factors: list[_Choices] = [[(schema,)]]
    if "$ref" in schema:
        factors.append(_expand_reference(document, schema["$ref"], trail))
    factors += [_expand(document, member, trail) for member in schema.get("allOf", [])]
    for union in filter(None, (schema.get("anyOf"), schema.get("oneOf"))):
        factors.append([parts for branch in union for parts in _expand(document, branch, trail)])
    return _combine(factors)


def _expand_reference(document: Document, reference: str, trail: tuple[str, ...]) -> _Choices:
    if reference in trail:
        raise document.error(f"the reference {reference!r} is defined by itself")
    return _expand(document, document.checked(document.resolve(reference)), (*trail, reference))


def _combine(factors: list[_Choices]) -> _Choices:
    combinations = list(islice(product(*factors), MAX_ALTERNATIVES + 1))
    if len(combinations) > MAX_ALTERNATIVES:
        raise TooManyAlternativesError
    return [tuple({id(p): p for p in chain(*chosen)}.values()) for chosen in combinations]
