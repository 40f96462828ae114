"""An example of a message, made from its schema so that it cannot go out of date."""

import re
from functools import reduce
from operator import getitem
from typing import Any

from skillpilot_generated.wire import Json

_BY_FORMAT = {
    "date": "2030-05-17",
    "date-time": "2030-05-17T14:30:00Z",
    "uri": "https://example.org/",
}
_FOR_PATTERNS = ("3f2b8c1e-7a4d-4e9b-a1c5-6d0e2f9b7c34", "1")
_BY_TYPE = {"boolean": True, "null": None}


def example_of(document: Json, schema: Json, name: str = "text") -> Any:
    """It has the required fields. A text for which the contract gives no example is its name."""
    if "$ref" in schema:
        target = reduce(getitem, schema["$ref"].split("/")[1:], document)
        return example_of(document, target, name)
    if (
        known := [schema["const"]]
        if "const" in schema
        else schema.get("examples", schema.get("enum"))
    ):
        return known[0]
    if alternatives := schema.get("oneOf", schema.get("anyOf")):
        return example_of(document, alternatives[0], name)
    match schema.get("type"):
        case "object":
            fields = schema.get("properties", {})
            return {
                key: example_of(document, fields[key], key) for key in schema.get("required", ())
            }
        case "array":
            return [example_of(document, schema["items"], name)][: schema.get("maxItems")]
        case "integer" | "number":
            return schema.get("minimum", 1)
        case "string":
            texts = _BY_FORMAT.get(schema.get("format", ""), name), *_FOR_PATTERNS
            return next(
                (each for each in texts if re.search(schema.get("pattern", ""), each)), name
            )
        case other:  # Several types include null.
            return _BY_TYPE.get(str(other))
