"""Walk two schemas side by side and apply the rules at each position."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from codegen.compat.findings import Level
from codegen.compat.rules import LEVELS, Direction, directed
from codegen.compat.schema.alternatives import Distance, pair_up, unpaired
from codegen.compat.schema.annotations import compare_annotations
from codegen.compat.schema.changes import Change, Located, Step, sender_first
from codegen.compat.schema.objects import compare_objects
from codegen.compat.schema.opaque import compare_opaque, meaning
from codegen.compat.schema.shapes import MAX_ALTERNATIVES, Node, Shape, TooManyAlternativesError
from codegen.compat.schema.values import compare_constraints, compare_enums, compare_types

# How deep a trial comparison looks when alternatives are paired.
_TRIAL_DEPTH = 2

_Path = tuple[Step, ...]


@dataclass(frozen=True)
class Walk:
    direction: Direction
    # Only a trial comparison limits its depth. A real one goes all the way down.
    depth: int | None = None

    def changes(self, old: Node, new: Node) -> Iterator[Located]:
        return self._descend(self._at_nodes(old, new, ()))

    def _descend(self, start: Iterable[Located | _Path]) -> Iterator[Located]:
        """Go breadth first and visit each pair of schemas once, which ends any recursion."""
        pending, seen = deque(start), set()
        while pending:
            item = pending.popleft()
            if isinstance(item, Located):
                yield item
            elif self.depth is None or len(item) <= self.depth:
                old, new = item[-1].nodes()
                if (old.identity, new.identity) not in seen:
                    seen.add((old.identity, new.identity))
                    pending.extend(self._at_nodes(old, new, item))

    def _at_nodes(self, old: Node, new: Node, path: _Path) -> list[Located | _Path]:
        if old.fingerprint == new.fingerprint:
            return []
        try:
            if len(old.shapes) == len(new.shapes) == 1:
                return list(self._at_shapes(old.shapes[0], new.shapes[0], path))
            return list(self._at_unions(_split(old), _split(new), path))
        except TooManyAlternativesError:
            return [Located(_too_large(old, new), path, [], [])]

    def _at_unions(
        self, old: list[Shape], new: list[Shape], path: _Path
    ) -> Iterator[Located | _Path]:
        pairs = pair_up(
            *sender_first(old, new, self.direction),
            lambda sender, receiver: self._distance(sender, receiver, path),
        )
        paired = {*pairs, *pairs.values()}
        for shape in old:
            if shape not in paired:
                yield Located(unpaired(shape, added=False), path, [shape], new)
        for shape in new:
            if shape not in paired:
                yield Located(unpaired(shape, added=True), path, old, [shape])
        for sender, receiver in pairs.items():
            yield from self._at_shapes(*sender_first(sender, receiver, self.direction), path)

    def _distance(self, sender: Shape, receiver: Shape, path: _Path) -> Distance:
        trial = replace(self, depth=_TRIAL_DEPTH if self.depth is None else self.depth - len(path))
        start = trial._at_shapes(*sender_first(sender, receiver, self.direction), ())
        rules = [directed(found.change.rule, self.direction) for found in trial._descend(start)]
        return Distance(sum(LEVELS[rule] is Level.MAJOR for rule in rules), len(rules))

    def _at_shapes(self, old: Shape, new: Shape, path: _Path) -> Iterator[Located | _Path]:
        for item in _apply_rules(old, new, self.direction):
            yield (*path, item) if isinstance(item, Step) else Located(item, path, [old], [new])


def _apply_rules(old: Shape, new: Shape, direction: Direction) -> Iterator[Change | Step]:
    yield from compare_annotations(old, new)
    yield from compare_opaque(old, new)
    if old.listed is not None or new.listed is not None:
        yield from compare_enums(old, new, direction)
        return
    yield from compare_types(old, new)
    yield from compare_constraints(old, new)
    if "object" in old.types & new.types:
        yield from compare_objects(old, new, direction)
    if "array" in old.types & new.types:
        yield Step(old, new, None, "[*]")


def _split(node: Node) -> list[Shape]:
    return [single for shape in node.shapes for single in shape.by_type()]


def _too_large(old: Node, new: Node) -> Change:
    if meaning(old, old.schemas) == meaning(new, new.schemas):
        return Change("wording-changed", "The wording changed.")
    return Change("not-understood", f"A union of over {MAX_ALTERNATIVES} alternatives changed.")
