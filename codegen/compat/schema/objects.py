"""Rules for the properties of an object."""

from collections.abc import Iterator
from itertools import count

from codegen.compat.documents import Value
from codegen.compat.rules import Direction
from codegen.compat.schema.changes import Change, Step
from codegen.compat.schema.shapes import Shape


def compare_objects(old: Shape, new: Shape, direction: Direction) -> Iterator[Change | Step]:
    """Yield the changes to the object itself, and a step to each property to compare."""
    yield from _compare_required(old, new, direction)
    for name in dict.fromkeys(old.declared + new.declared):
        if name not in new.declared:
            yield Change("property-removed", f"The property `{name}` was removed.", _has(name))
        elif name not in old.declared:
            yield from _added(old, new, name, direction)
        else:
            yield _step(old, new, name)
    yield from _compare_extras(old, new)


def unused_names(*shapes: Shape) -> Iterator[str]:
    taken = {name for shape in shapes for name in shape.declared + shape.required}
    names = (f"extra{number or ''}" for number in count())
    return (name for name in names if name not in taken)


def _has(name: str) -> Value:
    return {"type": "object", "required": [name]}


def _step(old: Shape, new: Shape, name: str) -> Step:
    return Step(old, new, name, f".{name}" if name.isidentifier() else f"[{name!r}]")


def _compare_required(old: Shape, new: Shape, direction: Direction) -> Iterator[Change]:
    added, removed = {*new.declared} - {*old.declared}, {*old.declared} - {*new.declared}
    for name in new.required:
        # That a response always has its new property is not worth a second finding.
        if name not in old.required and (direction is Direction.REQUEST or name not in added):
            state = "new and required" if name in added else "now required"
            message = f"The property `{name}` is {state}."
            yield Change("required-added", message, {"not": {"required": [name]}})
    for name in old.required:
        if name not in new.required and name not in removed:
            message = f"The property `{name}` is now optional."
            yield Change("required-removed", message, {"not": {"required": [name]}})


def _added(old: Shape, new: Shape, name: str, direction: Direction) -> Iterator[Change | Step]:
    if direction is Direction.REQUEST and name in new.required and name not in old.required:
        return
    if not old.extras.shapes:
        message = f"The property `{name}` was added to a closed object."
        yield Change("closed-property-added", message, _has(name))
        return
    yield Change("open-property-added", f"The property `{name}` was added to an open object.")
    if _was_in_use(old, name, direction):
        yield _step(old, new, name)


def _was_in_use(old: Shape, name: str, direction: Direction) -> bool:
    """Whether the old version gave a meaning to this undeclared name.

    We assume that clients of an open record send only the names that it declares. A map, whose
    whole purpose is undeclared names, gets no such allowance.
    """
    if any(old.extras.schemas):
        return True
    return direction is Direction.REQUEST and (name in old.required or not old.each("properties"))


def _compare_extras(old: Shape, new: Shape) -> Iterator[Change | Step]:
    was_open, is_open = bool(old.extras.shapes), bool(new.extras.shapes)
    name = next(unused_names(old, new))
    if was_open and is_open:
        yield Step(old, new, name, ".*")
    elif was_open:
        yield Change("object-closed", "Undeclared properties are now refused.", _has(name))
    elif is_open:
        yield Change("object-opened", "Undeclared properties are now allowed.", _has(name))
