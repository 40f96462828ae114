"""Values that a shape accepts: the plainest first, then those near another shape's edges."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice, pairwise

from codegen.compat.documents import Value, canonical
from codegen.compat.schema.objects import unused_names
from codegen.compat.schema.patterns import ALPHABET, spellings
from codegen.compat.schema.shapes import TYPES, Node, Shape
from codegen.compat.schema.values import LIMITS
from codegen.sources import Json

_LONGEST = {"string": 200_000, "array": 5_000, "object": 1_000}
_FORMATS = {
    "date-time": "2030-01-31T12:00:00Z",
    "date": "2030-01-31",
    "time": "12:00:00Z",
    "duration": "P1D",
    "email": "learner@example.org",
    "hostname": "example.org",
    "ipv4": "192.0.2.1",
    "ipv6": "2001:db8::1",
    "uri": "https://example.org/",
    "uuid": "00000000-0000-4000-8000-000000000000",
}
_ONE_OF_EACH_TYPE: tuple[Value, ...] = ("a", 1, 0.5, True, {}, [], None)


@dataclass(frozen=True)
class Sampler:
    """Deterministic and incomplete: every value is valid, but some shapes yield none."""

    shape: Shape
    # Shapes of the other version, whose limits and property names are worth trying.
    rivals: tuple[Shape, ...] = ()
    # The nodes being filled in further out. Entering one again would never end.
    trail: frozenset[tuple[int, ...]] = frozenset()

    def values(self) -> Iterator[Value]:
        return filter(self.shape.accepts, _distinct(self._candidates()))

    def containing(self, name: str | None, value: Value) -> Iterator[Value]:
        """Valid objects with the value under that name or, without one, arrays that hold it."""
        if name is None:
            candidates: Iterable[Value] = self._arrays_around(value)
        else:
            candidates = (base | {name: value} for base in self._objects())
        return filter(self.shape.accepts, candidates)

    def _candidates(self) -> Iterator[Value]:
        if self.shape.listed is not None:
            yield from self.shape.listed.values()
            return
        yield from chain.from_iterable(self.shape.each("examples"))
        sources = (self._strings(), self._integers(), self._fractions(), (True, False))
        for name, source in zip(
            TYPES, (*sources, self._objects(), self._arrays(), [None]), strict=True
        ):
            if name in self.shape.types:
                yield from source

    def _inside(self, node: Node, count: int = 1) -> list[Value]:
        if node.identity in self.trail and node.schemas:
            return []
        # Objects come last, because any other alternative gives a shorter payload.
        shapes = sorted(node.shapes, key=lambda shape: shape.types == {"object"})
        samplers = (Sampler(shape, (), self.trail | {node.identity}) for shape in shapes)
        return list(islice(_distinct(chain.from_iterable(s.values() for s in samplers)), count))

    def _edges(self, kind: str) -> list[float]:
        return [
            value
            for shape in (self.shape, *self.rivals)
            for limit in LIMITS
            if limit.applies_to == kind
            for _, value in limit.stated(shape)
            if math.isfinite(value)
        ]

    def _sizes(self, kind: str, *plain: int) -> list[int]:
        near = sorted(int(edge) + offset for edge in self._edges(kind) for offset in (-1, 0, 1))
        return [size for size in dict.fromkeys([*plain, *near]) if 0 <= size <= _LONGEST[kind]]

    def _integers(self) -> Iterator[int]:
        edges = [math.floor(edge) for edge in self._edges("integer")]
        yield from (1, 0, -1)
        yield from (edge + offset for edge in edges for offset in (0, 1, -1))
        yield from range(max([1, *edges]), max([1, *edges]) + 100)
        yield from (edge + offset for edge in [0, *edges] for offset in range(2, 100))

    def _fractions(self) -> Iterator[float]:
        edges = sorted(self._edges("integer"))
        yield from (0.5, *edges)
        yield from (edge + offset for edge in edges for offset in (0.5, -0.5, 1.5, -1.5))
        yield from ((low + high) / 2 for low, high in pairwise(edges))

    def _strings(self) -> Iterator[str]:
        # A limit may hide in a pattern, so a few longer lengths are tried as well.
        lengths = [*self._sizes("string", 1, 0), 2, 8, 300]
        yield from (_FORMATS[name] for name in self.shape.each("format") if name in _FORMATS)
        for pattern in self.shape.each("pattern"):
            yield from spellings(pattern, lengths)
        yield from (character * length for character in ALPHABET for length in lengths)
        yield from _FORMATS.values()

    def _arrays(self) -> Iterator[list[Value]]:
        for size in self._sizes("array", 0, 1, 2):
            yield (items := self._fill(size))
            yield items[:1] + items[:-1]

    def _arrays_around(self, value: Value) -> Iterator[list[Value]]:
        for size in self._sizes("array", 1):
            others = [item for item in self._fill(size) if canonical(item) != canonical(value)]
            yield from ([value] * max(size, 1), [value, *others[: max(size - 1, 0)]])

    def _fill(self, size: int) -> list[Value]:
        # Unless the items must be unique, three distinct ones do, and the first fills the rest.
        wanted = size if any(self.shape.each("uniqueItems")) else min(size, 3)
        items = self._inside(self.shape.items, wanted) if size else []
        return items + items[:1] * (size - len(items))

    def _objects(self) -> Iterator[Json]:
        base = self._members(self.shape.required)
        yield base
        named = [name for shape in (self.shape, *self.rivals) for name in shape.declared]
        optional = [name for name in dict.fromkeys(named) if name not in base]
        for name in [*optional, next(unused_names(self.shape, *self.rivals))]:
            values = [*self._inside(self.shape.member(name)), *_ONE_OF_EACH_TYPE]
            yield from (base | {name: value} for value in values)
        yield base | self._members(optional)
        for size in self._sizes("object"):
            spare = chain(self._members(optional), unused_names(self.shape, *self.rivals))
            yield base | self._members(islice(spare, max(size - len(base), 0)))
        # A required property that the rival does not declare may hold what it would refuse.
        yield from (base | {name: value} for name in base for value in _ONE_OF_EACH_TYPE)

    def _members(self, names: Iterable[str]) -> Json:
        return {name: value for name in names for value in self._inside(self.shape.member(name))}


def _distinct(values: Iterable[Value]) -> Iterator[Value]:
    seen = set()
    for value in values:
        if (key := canonical(value)) not in seen:
            seen.add(key)
            yield value
