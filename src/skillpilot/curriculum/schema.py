"""Checks parsed files against the curriculum contract."""

from functools import cache

import jsonschema_rs

from skillpilot.curriculum.diagnostics import Fault, Place
from skillpilot.curriculum.files import FileKind
from skillpilot_generated.wire import document

_MESSAGE_LENGTH = 200


def conforms(source: object, kind: FileKind, place: Place) -> bool:
    return _check(_validator(kind), source, place, Fault.SCHEMA_VIOLATION)


def flow_conforms(source: object, place: Place) -> bool:
    return _check(_validator(FileKind.LANDSCAPE, "Flow"), source, place, Fault.INVALID_FLOW)


def _check(validator: jsonschema_rs.Validator, source: object, place: Place, fault: Fault) -> bool:
    errors = list(validator.iter_errors(source))
    for error in errors:
        place.at(*error.instance_path).report(fault, _explain(error))
    return not errors


def _explain(error: jsonschema_rs.ValidationError) -> str:
    if error.schema_path[-1] == "pattern":
        return "The text is blank, or is an id with a control character."
    message = error.message
    return f"…{message[-_MESSAGE_LENGTH:]}." if len(message) > _MESSAGE_LENGTH else f"{message}."


@cache
def _validator(kind: FileKind, definition: str | None = None) -> jsonschema_rs.Validator:
    schema = document(f"curriculum-{kind}-v1")
    if definition:
        schema = {"$defs": schema["$defs"], "$ref": f"#/$defs/{definition}"}
    return jsonschema_rs.Draft202012Validator(schema)
