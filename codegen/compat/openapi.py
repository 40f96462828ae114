"""Compare two OpenAPI 3.1 documents, operation by operation."""

from collections.abc import Iterator

from codegen.compat.documents import Document, canonical, without
from codegen.compat.fields import (
    VOCABULARIES,
    WORDING,
    Pair,
    as_object,
    as_objects,
    compare_entries,
    compare_rest,
    compare_vocabularies,
)
from codegen.compat.findings import Finding
from codegen.compat.rules import Direction
from codegen.compat.schema import compare_schemas
from codegen.compat.security import compare_access, compare_scheme
from codegen.sources import Json

METHODS = ("get", "put", "post", "delete", "options", "head", "patch", "trace")
CONSEQUENTIAL = "x-openai-isConsequential"

# These kinds of component are judged where they are used, because use gives the direction.
_REFERENCED = (
    *("schemas", "responses", "parameters", "requestBodies", "headers"),
    *("examples", "links", "callbacks", "pathItems"),
)
_PROSE = WORDING | {"openapi", "tags", "contact", "license", "termsOfService"}


def compare_openapi(contract: Pair) -> Iterator[Finding]:
    yield from compare_rest(
        contract, "info", "servers", "paths", "components", "security", VOCABULARIES, wording=_PROSE
    )
    yield from compare_vocabularies(contract)
    yield from compare_rest(contract.child("info", "info"), wording=_PROSE)
    yield from compare_entries(contract.indexed("servers", "url"), "server", compare_rest)
    yield from _compare_paths(contract)
    components = contract.child("components")
    yield from compare_rest(components, "securitySchemes", *_REFERENCED)
    schemes = components.child("securitySchemes")
    yield from compare_entries(schemes, "security-scheme", compare_scheme)


def _compare_paths(contract: Pair) -> Iterator[Finding]:
    paths = contract.child("paths")
    for path in paths.kept:
        yield from compare_rest(paths.child(path, path).followed(), "parameters", *METHODS)
    old, new = map(_operations, contract.documents)
    operations = contract.at(old, new)
    for name in operations.removed:
        yield operations.report("operation-removed", "The operation was removed.", name)
    for name in operations.added:
        yield operations.report("operation-added", "The operation was added.", name)
    for name in operations.kept:
        yield from _compare_operation(operations.child(name, name))


def _operations(document: Document) -> Json:
    """Every operation by method and path, with what it inherits written out."""
    operations = {}
    for path, entry in document.root.get("paths", {}).items():
        item = document.follow(as_object(entry, path))
        for method in filter(item.__contains__, METHODS):
            operations[f"{method.upper()} {path}"] = _complete(document, item, method)
    return operations


def _complete(document: Document, item: Json, method: str) -> Json:
    operation = as_object(item[method], f"the operation {method!r}")
    # GPT Actions ask for confirmation before anything but a GET, unless told otherwise.
    inherited = {"security": document.root.get("security", []), CONSEQUENTIAL: method != "get"}
    parameters = _parameters(document, item) | _parameters(document, operation)
    return inherited | operation | {"parameters": parameters}


def _parameters(document: Document, holder: Json) -> Json:
    listed = map(document.follow, as_objects(holder.get("parameters", []), "'parameters'"))
    return {_parameter_label(entry): without(entry, "name", "in") for entry in listed}


def _parameter_label(parameter: Json) -> str:
    location, name = parameter.get("in"), str(parameter.get("name"))
    return f"{location} parameter {name.lower() if location == 'header' else name}"


def _compare_operation(operation: Pair) -> Iterator[Finding]:
    handled = ("operationId", CONSEQUENTIAL, "security", "parameters", "requestBody", "responses")
    yield from compare_rest(operation, *handled, wording=_PROSE)
    yield from _compare_name(operation)
    yield from _compare_consequence(operation)
    yield from compare_access(operation, operation.old["security"], operation.new["security"])
    yield from _compare_slots(operation.child("parameters"), "parameter", Direction.REQUEST)
    yield from _compare_slots(operation.map(_body), "body", Direction.REQUEST)
    yield from _compare_responses(operation.child("responses"))


def _body(operation: Json) -> Json:
    return {"request body": operation["requestBody"]} if "requestBody" in operation else {}


def _compare_name(operation: Pair) -> Iterator[Finding]:
    if operation.changed("operationId"):
        old, new = (canonical(side.get("operationId")) for side in (operation.old, operation.new))
        yield operation.report("operation-renamed", f"`operationId` went from {old} to {new}.")


def _compare_consequence(operation: Pair) -> Iterator[Finding]:
    if not operation.changed(CONSEQUENTIAL):
        return
    if operation.new[CONSEQUENTIAL] is False:
        yield operation.report("annotation-changed", "The operation is no longer consequential.")
    else:
        yield operation.report("read-became-write", "The operation is now consequential.")


def _compare_slots(slots: Pair, kind: str, direction: Direction) -> Iterator[Finding]:
    """Compare parameters, bodies or headers: each holds a payload and may be required."""
    for label in slots.removed:
        yield slots.report(f"{kind}-removed", f"The {kind} was removed.", label)
    for label in slots.added:
        required = slots.child(label).followed().new.get("required")
        if required and direction is Direction.REQUEST:
            yield slots.report(f"{kind}-required", f"The {kind} is new and required.", label)
        else:
            yield slots.report(f"{kind}-added", f"The {kind} was added.", label)
    for label in slots.kept:
        yield from _compare_slot(slots.child(label, label).followed(), kind, direction)


def _compare_slot(slot: Pair, kind: str, direction: Direction) -> Iterator[Finding]:
    yield from compare_rest(slot, "required", "schema", "content")
    if bool(slot.old.get("required")) != bool(slot.new.get("required")):
        state = "required" if slot.new.get("required") else "optional"
        yield slot.report(f"{kind}-{state}", f"The {kind} is now {state}.")
    yield from _compare_schema(slot, direction)
    yield from _compare_content(slot.child("content"), direction)


def _compare_content(content: Pair, direction: Direction) -> Iterator[Finding]:
    for name in content.removed:
        yield content.report("media-type-removed", f"The media type {name} was removed.")
    for name in content.added:
        yield content.report("media-type-added", f"The media type {name} was added.")
    for name in content.kept:
        # Most content is JSON, so a place names only the other media types.
        media = content.child(name, "" if name == "application/json" else name)
        yield from compare_rest(media, "schema")
        yield from _compare_schema(media, direction)


def _compare_schema(holder: Pair, direction: Direction) -> list[Finding]:
    old, new = holder.old.get("schema", True), holder.new.get("schema", True)
    return compare_schemas(old, new, holder.documents, direction, holder.place)


def _compare_responses(responses: Pair) -> Iterator[Finding]:
    for status in responses.removed:
        yield responses.report("status-removed", f"The response {status} was removed.")
    for status in responses.added:
        kind = "error" if status.startswith(("4", "5", "default")) else "success"
        yield responses.report(f"{kind}-status-added", f"The response {status} was added.")
    for status in responses.kept:
        response = responses.child(status, f"response {status}").followed()
        yield from compare_rest(response, "headers", "content")
        headers = response.child("headers").map(_label_headers)
        yield from _compare_slots(headers, "header", Direction.RESPONSE)
        yield from _compare_content(response.child("content"), Direction.RESPONSE)


def _label_headers(headers: Json) -> Json:
    return {f"header {name.lower()}": header for name, header in headers.items()}
