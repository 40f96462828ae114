"""Holds responses against the contracts, closed so that an undeclared field fails."""

import json
import re
from functools import cache
from typing import NamedTuple

import jsonschema_rs
from jsonschema import Draft202012Validator

from codegen.openapi import OpenApiContract, operations_of
from codegen.sources import follow, rewrite
from skillpilot_generated.wire import document, document_names
from tests.support.curricula import ROOT

_UNDER_CONTRACT = re.compile(r"/api/(ui|ai|classroom)/(?!.*openapi\.json$)")
"""MCP, OAuth, pages and documents have no OpenAPI contract."""
_ROUTERS_REFUSALS = {404: b'{"detail":"Not Found"}', 405: b'{"detail":"Method Not Allowed"}'}


def closed(schema):
    def close(node):
        is_object = node.get("type") == "object" and "properties" in node
        return node | {"additionalProperties": False} if is_object else node

    return rewrite(schema, close)


def validator(schema):
    return Draft202012Validator(schema, format_checker=Draft202012Validator.FORMAT_CHECKER)


def quick_validator(schema):
    """Tests make tens of thousands of calls, and this validator is two hundred times quicker."""
    return jsonschema_rs.Draft202012Validator(schema, validate_formats=True)


@cache
def _tool_validator(tool):
    tools = {each["name"]: each for each in document("mcp-openai-v1")["tools"]}
    return quick_validator(closed(tools[tool]["outputSchema"]))


def check_tool_result(tool, structured):
    _tool_validator(tool).validate(structured)


@cache
def _schema_validator(name, schema):
    components = closed(document(name)["components"])
    return quick_validator({"$ref": f"#/components/schemas/{schema}", "components": components})


def check_schema(name, schema, value):
    _schema_validator(name, schema).validate(value)


def path_of(request):
    return request.url.raw_path.decode().partition("?")[0]


class Match(NamedTuple):
    operation: dict
    path_parameters: dict


class OpenApi:
    def __init__(self, source):
        self._components, self._validators = source["components"], {}
        self._operations = [
            (method.upper(), re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", path)), operation)
            for path, method, operation in operations_of(source)
        ]

    def match(self, request):
        method = "GET" if request.method == "HEAD" else request.method
        for declared, pattern, operation in self._operations:
            if declared == method and (found := pattern.fullmatch(path_of(request))):
                return Match(operation, found.groupdict())
        return None

    def validate(self, schema, value):
        """Only a value that the quick validator refuses goes to the one with better messages."""
        whole, key = schema | {"components": self._components}, json.dumps(schema)
        if key not in self._validators:
            self._validators[key] = quick_validator(whole)
        if not self._validators[key].is_valid(value):
            validator(whole).validate(value)
            self._validators[key].validate(value)

    def check(self, response):
        """Fails on an undeclared route, status or body."""
        request = response.request
        found = self.match(request)
        assert found, f"No contract has {request.method} {path_of(request)}"
        declared = found.operation["responses"].get(str(response.status_code))
        assert declared, f"{found.operation['operationId']}: undeclared {response.status_code}"
        content = follow(declared, self._components.get("responses", {}))["content"]
        media_type = response.headers["content-type"].partition(";")[0]
        assert media_type in content, f"{found.operation['operationId']}: undeclared {media_type}"
        if request.method != "HEAD" and media_type == "application/json":
            self.validate(content["application/json"]["schema"], response.json())


@cache
def _published():
    documents = map(document, document_names())
    return [OpenApi(closed(each)) for each in documents if "openapi" in each]


@cache
def _served():
    """From the sources, whose paths take any language."""
    sources = [OpenApiContract(path.parent) for path in ROOT.glob("contracts/*/*/openapi.yaml")]
    return [OpenApi(closed(each.source)) for each in sources]


def check_response(response):
    """A response hook for HTTP clients."""
    response.read()
    request = response.request
    is_unrouted = _ROUTERS_REFUSALS.get(response.status_code) == response.content
    if api := next((each for each in _published() if each.match(request)), None):
        api.check(response)
    elif _UNDER_CONTRACT.match(path_of(request)) and not is_unrouted:
        api = next((each for each in _served() if each.match(request)), None)
        assert api, f"No contract has {request.method} {path_of(request)}"
        api.check(response)
