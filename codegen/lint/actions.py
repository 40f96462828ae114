"""The limits and quirks of GPT Builder, and that a GPT gets no answer before its time."""

from collections.abc import Iterator
from copy import deepcopy

from codegen.lint.rules import UNIONS, Problems, Rules, subschemas, too_long
from codegen.openapi import operations_of, used_components
from codegen.sources import BASE_URL, Json, dump, follow, objects
from codegen.surfaces import Surface

_MAX_OPERATIONS = 30
_MAX_BYTES = 1_000_000
_DESCRIPTION, _PARAMETER_DESCRIPTION = 300, 700
_REVEALED_ONLY_BY = {
    "expectedAnswer": {"getVerifiedRecallAnswer", "getVisibleVerifiedRecallAnswer"},
    "solutionContent": {"getExamEvaluation", "getVisibleExamEvaluation"},
    "passingPoints": {"getExamEvaluation", "getVisibleExamEvaluation"},
}


def operations(surface: Surface) -> Iterator[tuple[str, Json]]:
    for _, _, operation in operations_of(surface.document):
        yield operation["operationId"], operation


def schemas(surface: Surface) -> Iterator[tuple[str, Json]]:
    for name, schema in surface.document["components"]["schemas"].items():
        yield from subschemas(schema, name)
    for place, parameter in _parameters(surface):
        yield from subschemas(parameter.get("schema"), place)


def _parameters(surface: Surface) -> Iterator[tuple[str, Json]]:
    for name, operation in operations(surface):
        for index, parameter in enumerate(operation.get("parameters", [])):
            yield f"{name}, parameter {parameter.get('name', index)}", parameter


def _long_descriptions(surface: Surface) -> Problems:
    for name, operation in operations(surface):
        yield from too_long(operation, "summary", _DESCRIPTION, name)
        yield from too_long(operation, "description", _DESCRIPTION, name)
    for place, parameter in _parameters(surface):
        yield from too_long(parameter, "description", _PARAMETER_DESCRIPTION, place)
    for place, schema in schemas(surface):
        yield from too_long(schema, "description", _DESCRIPTION, place)


def _excess(surface: Surface) -> Problems:
    if (count := len(list(operations(surface)))) > _MAX_OPERATIONS:
        yield "paths", f"There are {count} operations; GPT Builder takes {_MAX_OPERATIONS}."
    if (size := len(dump(surface.document).encode())) > _MAX_BYTES:
        yield "$", f"The document has {size:,} bytes; GPT Builder takes {_MAX_BYTES:,}."


def _other_servers(surface: Surface) -> Problems:
    if [server["url"] for server in surface.document.get("servers", [])] != [BASE_URL]:
        yield "servers", "There must be one server: the deployment's base URL."
    for name, operation in operations(surface):
        if "servers" in operation:
            yield name, "An action can call only the document's one server."


def _unusable_parameters(surface: Surface) -> Problems:
    for place, parameter in _parameters(surface):
        if "$ref" in parameter:
            yield place, "GPT Builder drops an operation with a parameter `$ref`. Inline it."
        elif parameter["in"] not in {"path", "query"}:
            yield place, f"An action cannot send a {parameter['in']}. Use the query or the body."


def _unusable_bodies(surface: Surface) -> Problems:
    for name, operation in operations(surface):
        for content in operation.get("requestBody", {}).get("content", {}).values():
            schema = follow(content["schema"], surface.document["components"]["schemas"])
            if schema.get("type") != "object":
                yield name, "GPT Builder drops an operation whose body is not an object."


def _bare_objects(surface: Surface) -> Problems:
    for place, schema in schemas(surface):
        if schema.get("type") == "object" and "properties" not in schema:
            yield place, "GPT Builder needs `properties` on an object, even if it is empty."


def _unions(surface: Surface) -> Problems:
    for place, schema in schemas(surface):
        if {*UNIONS, "nullable"} & schema.keys():
            yield place, "GPT Builder misreads unions and `nullable`. Use flat, optional fields."


def _unstated_consequences(surface: Surface) -> Problems:
    for name, operation in operations(surface):
        if not isinstance(operation.get("x-openai-isConsequential"), bool):
            yield name, "State `x-openai-isConsequential`, or ChatGPT asks before every POST."


def _early_answers(surface: Surface) -> Problems:
    components = _without_deprecated(surface.document["components"])
    for name, operation in operations(surface):
        reachable = [operation["responses"], used_components(components, operation["responses"])]
        fields = {field for node in objects(reachable) for field in node.get("properties", {})}
        for field, owners in _REVEALED_ONLY_BY.items():
            if field in fields and name not in owners:
                yield name, f"It must not return `{field}`, which has an operation of its own."


def _without_deprecated(components: Json) -> Json:
    """A deprecated field is one that the server no longer sends."""
    pruned = deepcopy(components)
    for node in list(objects(pruned)):
        if node.get("deprecated"):
            node.clear()
    return pruned


RULES: Rules = {
    "gpt-description-length": _long_descriptions,
    "gpt-document-size": _excess,
    "gpt-server": _other_servers,
    "gpt-parameter": _unusable_parameters,
    "gpt-body": _unusable_bodies,
    "gpt-bare-object": _bare_objects,
    "gpt-union": _unions,
    "gpt-consequential": _unstated_consequences,
    "gpt-early-answer": _early_answers,
}
