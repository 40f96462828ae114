"""Keywords that the rules do not understand, and which therefore must not change."""

from collections.abc import Iterator

from codegen.compat.documents import Value
from codegen.compat.fields import WORDING
from codegen.compat.schema.changes import Change, listing
from codegen.compat.schema.overlap import is_exclusive
from codegen.compat.schema.shapes import Node, Shape
from codegen.compat.schema.values import LIMITS
from codegen.sources import Json

_WITHOUT_EFFECT = WORDING | {"$defs", "definitions"}
_UNDERSTOOD = _WITHOUT_EFFECT | {
    *("$ref", "allOf", "anyOf", "oneOf", "type", "enum", "const", "pattern", "format"),
    *("properties", "required", "additionalProperties", "items", "uniqueItems"),
    *("default", "deprecated"),
    *(keyword for limit in LIMITS for keyword in limit.keywords),
}
# These alter what their neighbours mean, so the rules for the neighbours do not hold.
_ENTANGLING = ("patternProperties", "prefixItems", "unevaluatedItems", "unevaluatedProperties")

_HOLDS_NAMED_SCHEMAS = {"properties", "patternProperties", "dependentSchemas"}
_HOLDS_SCHEMAS = {
    *("allOf", "anyOf", "oneOf", "not", "if", "then", "else", "contains", "propertyNames"),
    *("items", "prefixItems", "additionalProperties", "unevaluatedItems", "unevaluatedProperties"),
}


def compare_opaque(old: Shape, new: Shape) -> Iterator[Change]:
    entangling = [keyword for keyword in _ENTANGLING if old.each(keyword) or new.each(keyword)]
    if entangling:
        if meaning(old, old.parts) != meaning(new, new.parts):
            yield _not_understood(f"A schema with `{entangling[0]}` changed")
        return
    before, after = _opaque_parts(old), _opaque_parts(new)
    if meaning(old, before) != meaning(new, after):
        keywords = sorted({keyword for part in before + after for keyword in part})
        changed = [
            keyword
            for keyword in keywords
            if meaning(old, _only(keyword, before)) != meaning(new, _only(keyword, after))
        ]
        yield _not_understood(f"{listing(map(_name, changed or keywords))} changed")


def meaning(owner: Node | Shape, schemas: Value) -> str:
    """A key for some schemas and all that they refer to, wording aside."""
    return owner.document.fingerprint(_without_wording(schemas), _without_wording)


def _not_understood(what: str) -> Change:
    return Change("not-understood", f"{what}, and no rule shows that to be safe.")


def _name(keyword: str) -> str:
    return "`oneOf` with branches that may overlap" if keyword == "oneOf" else f"`{keyword}`"


def _only(keyword: str, parts: list[Json]) -> list[Json]:
    return [{keyword: part[keyword]} for part in parts if keyword in part]


def _opaque_parts(shape: Shape) -> list[Json]:
    return [opaque for part in shape.parts if (opaque := _opaque(shape, part))]


def _opaque(shape: Shape, part: Json) -> Json:
    opaque = {keyword: value for keyword, value in part.items() if keyword not in _UNDERSTOOD}
    # Widening one of two overlapping branches refuses the values that now match both.
    if "oneOf" in part and not is_exclusive(shape.document, part):
        opaque["oneOf"] = part["oneOf"]
    return opaque


def _without_wording(schema: Value) -> Value:
    if isinstance(schema, list | tuple):
        return [_without_wording(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    return {key: _reduce(key, value) for key, value in schema.items() if key not in _WITHOUT_EFFECT}


def _reduce(keyword: str, value: Value) -> Value:
    # A property may be called "description", so only schemas are stripped, never names or data.
    if keyword in _HOLDS_NAMED_SCHEMAS and isinstance(value, dict):
        return {name: _without_wording(schema) for name, schema in value.items()}
    return _without_wording(value) if keyword in _HOLDS_SCHEMAS else value
