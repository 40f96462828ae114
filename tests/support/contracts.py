"""Holds responses against the published contracts, closed so that an undeclared field fails."""

import re
from functools import cache

import jsonschema_rs
from jsonschema import Draft202012Validator

from codegen.openapi import operations_of
from codegen.sources import follow, rewrite
from skillpilot_generated.wire import document, document_names


def closed(schema):
    def close(node):
        is_object = node.get("type") == "object" and "properties" in node
        return node | {"additionalProperties": False} if is_object else node

    return rewrite(schema, close)


def validator(schema):
    return Draft202012Validator(schema, format_checker=Draft202012Validator.FORMAT_CHECKER)


@cache
def _tool_validator(tool):
    tools = {each["name"]: each for each in document("mcp-openai-v1")["tools"]}
    # Tests make tens of thousands of tool calls, and this validator is two hundred times quicker.
    return jsonschema_rs.Draft202012Validator(
        closed(tools[tool]["outputSchema"]), validate_formats=True
    )


def check_tool_result(tool, structured):
    _tool_validator(tool).validate(structured)


class OpenApi:
    def __init__(self, source):
        self._components = source["components"]
        self._operations = [
            (method.upper(), re.compile(re.sub(r"\{\w+\}", "[^/]+", path)), operation)
            for path, method, operation in operations_of(source)
        ]

    def check(self, response):
        """Fails on an undeclared status or body. Returns whether the document has the route."""
        request = response.request
        path = request.url.raw_path.decode().partition("?")[0]
        for method, pattern, operation in self._operations:
            if method == request.method and pattern.fullmatch(path):
                declared = operation["responses"].get(str(response.status_code))
                assert declared, f"{operation['operationId']}: undeclared {response.status_code}"
                content = follow(declared, self._components.get("responses", {}))["content"]
                schema = content["application/json"]["schema"] | {"components": self._components}
                validator(schema).validate(response.json())
                return True
        return False


@cache
def _published():
    documents = map(document, document_names())
    return [OpenApi(closed(each)) for each in documents if "openapi" in each]


def check_response(response):
    """A response hook for HTTP clients."""
    response.read()
    any(api.check(response) for api in _published())
