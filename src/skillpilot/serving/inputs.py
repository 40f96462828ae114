"""Reads a request's JSON and checks it against the contract, without coercion.

No complaint quotes the input, which may hold a token or a learner's words.
"""

import codecs
import json
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Any

import jsonschema_rs
import pydantic_core
from starlette.requests import Request

from skillpilot.bounds.limits import MAX_BODY_VALUES, MAX_JSON_DEPTH, is_too_deep
from skillpilot.bounds.validation import Path, Rule, Violation, look_up, values_in
from skillpilot.coach.texts.wording import WORDINGS, Wording
from skillpilot.config.languages import DEFAULT_LANGUAGE
from skillpilot_generated.wire import Json

_MAX_EXAMINED = 50
_MAX_COMPLAINTS = 5


@dataclass(frozen=True)
class Complaint:
    kind: str
    """A key of the wording's `input` section."""
    field_name: str = ""
    values: dict[str, object] = field(default_factory=dict)


_TOO_DEEP = Complaint("too_deep", values={"limit": MAX_JSON_DEPTH})


class InvalidInput(Exception):
    def __init__(self, *complaints: Complaint) -> None:
        super().__init__()
        self.complaints = complaints

    def explain(self, wording: Wording) -> str:
        whole = wording("input", "body")
        details = (
            wording("input", each.kind, field=each.field_name or whole, **each.values)
            for each in self.complaints[:_MAX_COMPLAINTS]
        )
        return wording("problem", "invalid_input", detail=" ".join(details))


class BodyTooLarge(Exception):
    def __init__(self, limit: int) -> None:
        super().__init__()
        self.limit = limit

    def explain(self, wording: Wording) -> str:
        return wording("problem", "payload_too_large", limit=self.limit // 1024)


async def read_body(request: Request, limit: int) -> bytes | BodyTooLarge:
    """Stops at the limit, and returns the error so that the caller can check credentials first.

    The framework's own limit would answer outside the contract.
    """
    try:
        return b"".join([chunk async for chunk in chunks_of(request, limit)])
    except BodyTooLarge as error:
        return error


async def chunks_of(request: Request, limit: int) -> AsyncIterator[bytes]:
    declared, size = request.headers.get("content-length", ""), 0
    if declared.isdecimal() and int(declared) > limit:
        raise BodyTooLarge(limit)
    async for chunk in request.stream():
        if (size := size + len(chunk)) > limit:
            raise BodyTooLarge(limit)
        yield chunk


def parse_json(body: bytes) -> Any:
    containers = body.count(b"[") + body.count(b"{")
    if containers + body.count(b",") > MAX_BODY_VALUES:
        raise InvalidInput(Complaint("many_values", values={"limit": MAX_BODY_VALUES}))
    try:
        # An editor may have put a byte order mark before an export (RFC 8259 §8.1).
        document = pydantic_core.from_json(body.removeprefix(codecs.BOM_UTF8), allow_inf_nan=False)
    except ValueError as error:
        complaint = _TOO_DEEP if "recursion" in str(error) else Complaint("not_json")
        raise InvalidInput(complaint) from None
    if containers > MAX_JSON_DEPTH and is_too_deep(document):
        raise InvalidInput(_TOO_DEEP)
    return document


class InputSchema:
    def __init__(self, schema: Json) -> None:
        self.source = schema
        self._rule = Rule(schema)

    def check(self, value: Any) -> None:
        if not self._rule.allows(value):
            violations = islice(self._rule.violations(value), _MAX_EXAMINED)
            raise InvalidInput(*map(self._complaint, violations))

    @cached_property
    def _names(self) -> set[str]:
        """Gathered at the first refusal, since doing it for every schema slows the start."""
        return {key for node in values_in([self.source]) if isinstance(node, dict) for key in node}

    def _name_of(self, path: Path) -> str:
        """The keys of a map are the caller's own text, and are left out."""
        return ".".join(
            str(step) if isinstance(step, int) or step in self._names else "*" for step in path
        )

    def _complaint(self, violation: Violation) -> Complaint:
        keyword, error = violation.schema_path[-1], violation.error
        rule = look_up(self.source, violation.schema_path[:-1])
        name = self._name_of(violation.path)
        if isinstance(error.kind, jsonschema_rs.ValidationErrorKind.Required):
            return Complaint("missing", f"{name}.{error.kind.property}".lstrip("."))
        if keyword == "additionalProperties":
            return Complaint("undeclared", name, {"allowed": ", ".join(rule.get("properties", ()))})
        if keyword in {"oneOf", "anyOf"}:
            return Complaint("no_variant", name)
        return _broken_rule(name, str(keyword), rule[keyword])


def _broken_rule(name: str, keyword: str, value: object) -> Complaint:
    kind = f"{keyword}_{value}" if keyword in {"type", "format"} else keyword
    shown = ", ".join(map(json.dumps, value if isinstance(value, list) else [value]))
    if kind in WORDINGS[DEFAULT_LANGUAGE].sections["input"]:
        return Complaint(kind, name, {"value": shown})
    return Complaint("wrong", name, {"rule": f"{keyword}: {json.dumps(value)}"})
