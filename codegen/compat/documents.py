"""JSON values, and documents whose parts refer to each other with `$ref`."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

from jsonschema import Draft202012Validator, FormatChecker
from referencing import Registry, Specification
from referencing.exceptions import Unresolvable

from codegen.compat.findings import Side
from codegen.metaschema import schema_errors
from codegen.sources import ContractError, Json

Value: TypeAlias = Any
"""Any JSON value. `Json` is an object."""


def canonical(value: Value) -> str:
    """A key that is equal for equal JSON. Python's own `==` takes `True` for `1`."""
    return json.dumps(_whole_numbers(value), sort_keys=True, ensure_ascii=False)


def _whole_numbers(value: Value) -> Value:
    if isinstance(value, dict):
        return {key: _whole_numbers(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_whole_numbers(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def differs(old: Json, new: Json, key: str) -> bool:
    return (key in old) != (key in new) or canonical(old.get(key)) != canonical(new.get(key))


def without(fields: Json, *keys: str) -> Json:
    return {key: value for key, value in fields.items() if key not in keys}


def _references(value: Value) -> Iterator[str]:
    if isinstance(value, dict):
        yield from (value[k] for k in ("$ref", "$dynamicRef") if isinstance(value.get(k), str))
        value = list(value.values())
    if isinstance(value, list | tuple):
        for item in value:
            yield from _references(item)


class Document:
    """One version of the root against which references resolve."""

    def __init__(self, root: Value, side: Side) -> None:
        self.root = root
        self.side = side
        self._resolver = Registry().resolver_with_root(Specification.OPAQUE.create_resource(root))
        # The empty registry keeps jsonschema from fetching a remote reference.
        self._validator = Draft202012Validator(
            root, registry=Registry(), format_checker=FormatChecker()
        )

    def error(self, problem: str) -> ContractError:
        return ContractError(f"In the {self.side} document, {problem}.")

    def resolve(self, reference: str) -> Value:
        if reference != "#" and not reference.startswith("#/"):
            raise self.error(f"the reference {reference!r} is not a local JSON pointer")
        try:
            return self._resolver.lookup(reference).contents
        except (Unresolvable, TypeError, ValueError) as error:
            raise self.error(f"the reference {reference!r} leads nowhere") from error

    def follow(self, fields: Json) -> Json:
        """Replace an OpenAPI reference object by its target; its own wording wins."""
        seen = set()
        while (reference := fields.get("$ref")) is not None:
            target = self.resolve(str(reference))
            if reference in seen or not isinstance(target, dict):
                raise self.error(f"the reference {reference!r} does not lead to an object")
            seen.add(reference)
            fields = target | without(fields, "$ref")
        return fields

    def fingerprint(
        self, value: Value, reduce: Callable[[Value], Value] = lambda same: same
    ) -> str:
        """A key for a value together with everything that it refers to."""
        targets: Json = {}
        pending = list(_references(value))
        while pending:
            if (reference := pending.pop()) not in targets:
                targets[reference] = reduce(self.resolve(reference))
                pending.extend(_references(targets[reference]))
        return canonical([value, targets])

    def checked(self, schema: Value) -> Value:
        """Return the schema if it is well formed."""
        if errors := schema_errors(schema):
            path, message = errors[0]
            raise self.error(f"a schema is invalid at {path}: {message}")
        return schema

    def accepts(self, schema: Value, payload: Value) -> bool:
        try:
            return bool(self._validator.evolve(schema=schema).is_valid(payload))
        except re.error as error:
            raise self.error(f"Python cannot read the pattern {error.pattern!r}") from error
