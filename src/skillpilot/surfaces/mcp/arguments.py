"""Repairs the arguments that some hosts distort, since the model cannot correct that."""

from contextlib import suppress
from typing import Any

from skillpilot.serving.inputs import InvalidInput, parse_json
from skillpilot_generated.wire import Json

_SENT_AS_TEXT: dict[str, tuple[type, ...]] = {
    "boolean": (bool,),
    "integer": (int, float),
    "number": (int, float),
    "array": (list,),
    "object": (dict,),
}


def as_meant(value: Any, schema: Json) -> Any:
    """Trims texts, drops optional nulls, and reads a text that is the JSON of the declared type.

    Whatever else is wrong stays as it is, for the schema to refuse.
    """
    if isinstance(value, str):
        value = _from_text(value, schema.get("type", ""))
    if isinstance(value, list):
        return [as_meant(item, schema.get("items", {})) for item in value]
    if isinstance(value, dict):
        declared = schema.get("properties", {})
        optional = declared.keys() - schema.get("required", ())
        return {
            name: as_meant(each, declared.get(name, {}))
            for name, each in value.items()
            if each is not None or name not in optional
        }
    return value


def _from_text(text: str, declared: str) -> Any:
    if declared in _SENT_AS_TEXT and text == text.strip():
        with suppress(InvalidInput):
            parsed = parse_json(text.encode())
            if type(parsed) in _SENT_AS_TEXT[declared]:
                return parsed
    return text.strip()
