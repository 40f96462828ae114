"""Small contracts to compare, and an independent check of a finding's payload."""

from jsonschema import Draft202012Validator, FormatChecker

from codegen.compat import compare

STRING = {"type": "string"}
INTEGER = {"type": "integer"}
NULL = {"type": "null"}


def record(*required, **properties):
    return {"type": "object", "properties": properties, "required": list(required)}


def closed(*required, **properties):
    return record(*required, **properties) | {"additionalProperties": False}


def tagged(kind, **properties):
    return closed("kind", kind={"const": kind}, **properties)


def array(items, **keywords):
    return {"type": "array", "items": items, **keywords}


def ref(name):
    return {"$ref": f"#/$defs/{name}"}


def file_format(schema):
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def mcp(resources=(), errors=(), **tool):
    tools = [{"name": "get_goal", "inputSchema": closed(), **tool}]
    return {"tools": tools, "resources": list(resources), "errors": list(errors)}


def api(top=None, **operation):
    operation = {"operationId": "setGoal", "responses": {"200": {}}, **operation}
    paths = {"/goals": {"post": operation}}
    info = {"title": "Goals", "version": "1.0.0"}
    return {"openapi": "3.1.0", "info": info, "paths": paths, **(top or {})}


def content(schema, media_type="application/json"):
    return {"content": {media_type: {"schema": schema}}}


def compare_as(direction, old, new):
    field = {"request": "inputSchema", "response": "outputSchema"}[direction]
    return compare(mcp(**{field: old}), mcp(**{field: new}))


def rules(findings):
    return [finding.rule for finding in findings]


def accepts(schema, payload):
    return Draft202012Validator(schema, format_checker=FormatChecker()).is_valid(payload)


def is_confirmed(witness, old, new):
    verdicts = accepts(old, witness.payload), accepts(new, witness.payload)
    return verdicts == (witness.accepted_by == "old", witness.accepted_by == "new")
