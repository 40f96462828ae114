"""Finds what a value violates in a schema, at a cost that the number of faults does not raise.

The validator collects all errors before it gives the first, and each holds a copy of its value.
So it is asked for them only about small values, and a large one is taken apart first.
"""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain, islice
from typing import Any, NamedTuple

import jsonschema_rs

from skillpilot_generated.wire import Json

Path = tuple[str | int, ...]

_SMALL = 200
_LONG = 100_000
"""A value is small if it holds at most `_SMALL` others, and no text that is longer than this."""
_DEFINITIONS = ("$defs", "components")


class Violation(NamedTuple):
    path: Path
    schema_path: Path
    """The path from the root of the schema to the violated keyword."""
    error: jsonschema_rs.ValidationError


class Rule:
    """A schema, or the part of one at `place`. A reference stands for what it refers to."""

    def __init__(self, root: Json, place: Path = ()) -> None:
        self.root = root
        self.place = place
        self._parts: dict[Path, Rule] = {}
        while "$ref" in (node := look_up(root, self.place)):
            self.place = tuple(node["$ref"].split("/")[1:])
        self.keywords: Json = node

    def allows(self, value: Any) -> bool:
        return self._validator.is_valid(value)

    def _part(self, step: str | int) -> "Rule | None":
        """The rule for an item or a field, if it has one."""
        steps: Path = ("items",) if isinstance(step, int) else ("additionalProperties",)
        if step in self.keywords.get("properties", ()):
            steps = ("properties", step)
        elif not isinstance(self.keywords.get(str(steps[0])), dict):
            return None
        if steps not in self._parts:
            self._parts[steps] = Rule(self.root, self.place + steps)
        return self._parts[steps]

    def violations(self, value: Any, path: Path = ()) -> Iterator[Violation]:
        """They are found lazily, so take only as many as you need."""
        if self.allows(value):
            return
        if isinstance(value, str) and not self.allows(value[:_LONG]):
            value = value[:_LONG]
        if _is_small(value):
            yield from self._found(self._validator, value, path)
            return
        yield from self._own_violations(value, path)
        for step, child in value.items() if isinstance(value, dict) else enumerate(value):
            if (rule := self._part(step)) and not rule.allows(child):
                yield from rule.violations(child, (*path, step))

    def _own_violations(self, value: Any, path: Path) -> Iterator[Violation]:
        """The violations of an object or list itself, leaving out those of its parts."""
        if isinstance(value, dict):
            value = {name[:_LONG]: _emptied(child) for name, child in value.items()}
        elif "array" not in self.keywords.get("type", "array"):
            value = []
        return self._found(self._own_validator, value, path)

    def _found(
        self, validator: jsonschema_rs.Validator, value: Any, path: Path
    ) -> Iterator[Violation]:
        for error in validator.iter_errors(value):
            start = () if error.schema_path[0] in _DEFINITIONS else self.place
            yield Violation((*path, *error.instance_path), (*start, *error.schema_path), error)

    @cached_property
    def _validator(self) -> jsonschema_rs.Validator:
        return self._compiled(self.keywords)

    @cached_property
    def _own_validator(self) -> jsonschema_rs.Validator:
        anything: Json = {
            name: {}
            for name in ("items", "additionalProperties")
            if isinstance(self.keywords.get(name), dict)
        }
        anything["properties"] = {name: {} for name in self.keywords.get("properties", ())}
        return self._compiled(self.keywords | anything)

    def _compiled(self, keywords: Json) -> jsonschema_rs.Validator:
        definitions = {name: self.root[name] for name in _DEFINITIONS if name in self.root}
        return jsonschema_rs.Draft202012Validator(definitions | keywords, validate_formats=True)


def look_up(schema: Json, place: Path) -> Any:
    node: Any = schema
    for step in place:
        node = node[step]
    return node


def values_in(value: Any) -> Iterator[Any]:
    """Yields every value inside this one, at any depth."""
    if isinstance(value, dict | list):
        for child in value.values() if isinstance(value, dict) else value:
            yield child
            yield from values_in(child)


def _is_small(value: Any) -> bool:
    inside = list(islice(values_in(value), _SMALL + 1))
    names = (name for each in (value, *inside) if isinstance(each, dict) for name in each)
    texts = (each for each in chain(inside, names) if isinstance(each, str))
    return len(inside) <= _SMALL and all(len(each) <= _LONG for each in texts)


def _emptied(value: Any) -> Any:
    if isinstance(value, str):
        return value[:_LONG]
    return type(value)() if isinstance(value, dict | list) else value
