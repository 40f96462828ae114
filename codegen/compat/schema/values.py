"""Rules for the keywords that constrain a value itself: type, enum, bounds and patterns."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from codegen.compat.documents import Value, canonical
from codegen.compat.rules import Direction
from codegen.compat.schema.changes import Change, listing, sender_first
from codegen.compat.schema.shapes import TYPES, Shape, spelled


def compare_types(old: Shape, new: Shape) -> Iterator[Change]:
    lost, gained = old.types - new.types, new.types - old.types
    message = f"The type went from {describe_types(old)} to {describe_types(new)}."
    shown_by = {"not": {"allOf": [_of_type(old), _of_type(new)]}}
    if lost and gained:
        yield Change("type-changed", message, shown_by)
    elif lost | gained == {"null"}:
        yield null_change(added=bool(gained))
    elif lost or gained:
        yield Change("type-narrowed" if lost else "type-widened", message, shown_by)


def null_change(*, added: bool) -> Change:
    if added:
        return Change("null-added", "The value may now be null.", {"type": "null"})
    return Change("null-removed", "The value may no longer be null.", {"type": "null"})


def describe_types(shape: Shape) -> str:
    return "any" if shape.types == set(TYPES) else listing(spelled(shape.types), "or") or "none"


def _of_type(shape: Shape) -> Value:
    return {"type": spelled(shape.types)} if shape.types else False


def compare_enums(old: Shape, new: Shape, direction: Direction) -> Iterator[Change]:
    """Compare shapes of which at least one lists its values, by trying each on the other."""
    if old.listed is None:
        message = f"The value is now limited to {_names(_values(new))}."
        yield Change("enum-narrowed", message, {"not": {"enum": _values(new)}})
    if new.listed is None:
        message = f"The value is no longer limited to {_names(_values(old))}."
        yield Change("enum-widened", message, {"not": {"enum": _values(old)}})
    # If the sender lists no values, the break is reported above, and details would add nothing.
    sender, _ = sender_first(old, new, direction)
    if sender.listed is not None:
        yield from _compare_listed(old, new)


def _compare_listed(old: Shape, new: Shape) -> Iterator[Change]:
    if lost := [value for value in _values(old) if not new.accepts(value)]:
        yield Change("enum-narrowed", f"The value may no longer be {_names(lost)}.", {"enum": lost})
    if gained := [value for value in _values(new) if not old.accepts(value)]:
        yield Change("enum-widened", f"The value may now be {_names(gained)}.", {"enum": gained})


def _values(shape: Shape) -> list[Value]:
    return [value for value in (shape.listed or {}).values() if shape.accepts(value)]


def _names(values: list[Value]) -> str:
    return listing(map(canonical, values), "or") or "nothing"


@dataclass(frozen=True)
class Limit:
    """One end of a range, which a schema may state inclusively or exclusively."""

    applies_to: str
    sign: int  # 1 for a lower limit, -1 for an upper one
    keywords: tuple[str, ...]

    def stated(self, shape: Shape) -> list[tuple[str, float]]:
        return [(keyword, value) for keyword in self.keywords for value in shape.each(keyword)]

    def tightest(self, shape: Shape, *, whole: bool) -> tuple[tuple[float, bool], Value]:
        """How strict the shape is at this end, and the keyword that makes it so."""
        # No length or count is below zero, whether or not the schema says so.
        floor = 0 if self.sign > 0 and self.applies_to != "integer" else -math.inf
        bounds = [
            (self._rank(key, value, whole), {key: value}) for key, value in self.stated(shape)
        ]
        return max([((floor, False), {}), *bounds], key=lambda bound: bound[0])

    def _rank(self, keyword: str, value: float, whole: bool) -> tuple[float, bool]:
        edge, exclusive = self.sign * value, keyword.startswith("exclusive")
        if whole and math.isfinite(edge):
            return math.floor(edge) + 1 if exclusive else math.ceil(edge), False
        return edge, exclusive


LIMITS = (
    Limit("integer", 1, ("minimum", "exclusiveMinimum")),
    Limit("integer", -1, ("maximum", "exclusiveMaximum")),
    Limit("string", 1, ("minLength",)),
    Limit("string", -1, ("maxLength",)),
    Limit("array", 1, ("minItems",)),
    Limit("array", -1, ("maxItems",)),
    Limit("object", 1, ("minProperties",)),
    Limit("object", -1, ("maxProperties",)),
)


def compare_constraints(old: Shape, new: Shape) -> Iterator[Change]:
    """Compare the keywords that bear on a type which both versions allow."""
    shared = old.types & new.types
    for limit in LIMITS:
        if limit.applies_to in shared:
            yield from _compare_limit(limit, old, new, whole="number" not in shared)
    if "string" in shared:
        yield from _compare_labels("pattern", old, new)
    if shared - {"null"}:
        yield from _compare_labels("format", old, new)
    if "array" in shared:
        yield from _compare_uniqueness(old, new)


def _compare_limit(limit: Limit, old: Shape, new: Shape, *, whole: bool) -> Iterator[Change]:
    old_rank, before = limit.tightest(old, whole=whole)
    new_rank, after = limit.tightest(new, whole=whole)
    if old_rank != new_rank:
        rule = "bound-tightened" if new_rank > old_rank else "bound-loosened"
        message = f"The limit went from {_bound(before)} to {_bound(after)}."
        yield Change(rule, message, {"oneOf": [before, after]})


def _bound(bound: Value) -> str:
    return "".join(f"`{keyword}` {value}" for keyword, value in bound.items()) or "none"


def _compare_labels(keyword: str, old: Shape, new: Shape) -> Iterator[Change]:
    """Compare patterns or formats as text: whether one includes another is not decided."""
    before, after = set(old.each(keyword)), set(new.each(keyword))
    lost, gained = (listing(f"`{x}`" for x in sorted(s)) for s in (before - after, after - before))
    shown_by = {"not": {"allOf": [{keyword: label} for label in sorted(before ^ after)]}}
    if lost and gained:
        yield Change(f"{keyword}-changed", f"The {keyword} went from {lost} to {gained}.", shown_by)
    elif gained:
        yield Change(f"{keyword}-added", f"The {keyword} {gained} was added.", shown_by)
    elif lost:
        yield Change(f"{keyword}-removed", f"The {keyword} {lost} was removed.", shown_by)


def _compare_uniqueness(old: Shape, new: Shape) -> Iterator[Change]:
    before, after = any(old.each("uniqueItems")), any(new.each("uniqueItems"))
    repeats = {"not": {"uniqueItems": True}}
    if after and not before:
        yield Change("unique-items-added", "The items must now be unique.", repeats)
    elif before and not after:
        yield Change("unique-items-removed", "The items may now repeat.", repeats)
