"""Calls an MCP tool with generated arguments, and makes the checks that Schemathesis makes."""

import json
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from mcp_types import INVALID_PARAMS

from tests.fuzz.inputs import Inputs, operations_in
from tests.fuzz.panel import REAL, reference_for
from tests.fuzz.refusals import is_excused
from tests.support.chat import error_of
from tests.support.contracts import closed, quick_validator
from tests.support.panel import KEY, panel_in
from tests.support.server import MCP_HEADERS

_SESSION = "learningSessionId"
_MODERN = "2026-07-28"
_OUR_FAULT = {"INTERNAL_ERROR", "SERVICE_UNAVAILABLE"}


class Host(NamedTuple):
    provider: str
    language: str
    protocol_version: str


# The hosts share their handlers, so between them they also cover both languages and both eras.
_HOSTS = {
    "mcp-openai-v1": Host("openai", "en", "2025-11-25"),
    "mcp-claude-v1": Host("claude", "de", _MODERN),
    "mcp-open-v1": Host("open", "en", _MODERN),
}
_LOCAL = "mcp-local-v1"
_TYPES_IN_TEXT = {
    "boolean": {bool},
    "integer": {int, float},
    "number": {int, float},
    "array": {list},
    "object": {dict},
}


class Tool:
    needs_own_course = False

    def __init__(self, document_name, definition):
        self.name = definition["name"]
        self.label = f"{document_name}:{self.name}"
        self.inputs = Inputs(self.label, _as_operation(json.dumps(definition["inputSchema"])))
        self.writes = not definition["annotations"]["readOnlyHint"]
        self._document_name = document_name
        self._input = definition["inputSchema"]
        output = definition.get("outputSchema")
        self._output = output and quick_validator(closed(output))

    def __repr__(self):
        return self.label

    def send(self, case, learner):
        """Returns whether it succeeded, and the structured result or the error."""
        secret = self._enter(case, learner)
        arguments = case.body if isinstance(case.body, dict | list | str | int | float) else None
        if isinstance(arguments, dict) and arguments.get("reference") == REAL:
            arguments = arguments | {"reference": self._reference(learner.stage, arguments, secret)}
        reply = self._call(learner.stage, self.name, arguments)
        seen = f"\n{self.name}({arguments!r})\n{reply}"
        if arguments is not None and not isinstance(arguments, dict):
            assert reply["error"]["code"] == INVALID_PARAMS, f"Not refused as malformed{seen}"
            return False, reply
        assert "result" in reply, f"Protocol error{seen}"
        read = _as_read(arguments or {}, self._input) if self._output else arguments or {}
        result, is_valid = reply["result"], self.inputs.accepts(read)
        if result.get("isError"):
            _check_failure(result, is_valid, seen)
            return False, error_of(result)
        assert is_valid, f"Invalid arguments were accepted{seen}"
        assert secret not in str(result), f"The result holds the session or ID{seen}"
        if not self._output:
            return True, panel_in(result)
        faults = [each.message for each in self._output.iter_errors(result["structuredContent"])]
        assert not faults, f"Result violates schema: {faults}{seen}"
        return True, result["structuredContent"]

    def tests_credential(self, case):
        return False

    def _reference(self, stage, arguments, secret):
        session = {_SESSION: secret} if _SESSION in self._input["properties"] else {}

        def call(name, **values):
            return self._call(stage, name, session | values)["result"]["_meta"].get(KEY, {})

        return reference_for(arguments.get("action"), call)

    def _enter(self, case, learner):
        """Makes the call one of this learner, and gives the secret that stands for them."""
        provider, language, _ = _HOSTS[self._document_name]
        session = learner.mcp_session(provider, language)
        self.inputs.fill(case, {_SESSION: session})
        return session

    def _call(self, stage, name, arguments):
        provider, _, version = _HOSTS[self._document_name]
        params = {"name": name, "arguments": arguments}
        headers = MCP_HEADERS | {
            "Authorization": f"Bearer {stage.access_token(provider)}",
            "MCP-Protocol-Version": version,
        }
        if version == _MODERN:
            headers |= {"Mcp-Method": "tools/call", "Mcp-Name": name}
            params["_meta"] = {
                "io.modelcontextprotocol/protocolVersion": version,
                "io.modelcontextprotocol/clientCapabilities": {},
            }
        url = stage.url + stage.server.host(provider).profile.mcp_path
        message = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}
        return stage.session.post(url, json=message, headers=headers, timeout=60).json()


class LocalTool(Tool):
    def _enter(self, case, learner):
        learner.stage.mirror.become(learner)
        return learner.stage.mirror.cockpit.learner

    def _call(self, stage, name, arguments):
        """A sequence watches the server's learner, so the copy is watched here."""
        before = stage.mirror.cockpit.export()
        reply = stage.mirror.request("tools/call", {"name": name, "arguments": arguments})
        if not self.writes or "error" in reply or reply["result"].get("isError"):
            assert stage.mirror.cockpit.export() == before, f"{self.label} changed the learner"
        return reply


def _check_failure(result, is_valid, seen):
    error = error_of(result)
    assert error["code"] not in _OUR_FAULT, f"Server error{seen}"
    assert "structuredContent" not in result, f"A failure has a result{seen}"
    assert result["content"][0]["text"].startswith(f"{error['code']}: "), f"No error code{seen}"
    if is_valid and error["code"] == "INVALID_INPUT":
        assert is_excused(error), f"Valid arguments were rejected{seen}"


def _as_read(value, schema):
    """The leniency that the server promises, stated anew so that a wider one is found."""
    if isinstance(value, str) and value == value.strip():
        with suppress(ValueError):
            if type(json.loads(value)) in _TYPES_IN_TEXT.get(schema.get("type"), ()):
                value = json.loads(value)
    if isinstance(value, dict):
        fields = schema.get("properties", {})
        optional = fields.keys() - schema.get("required", ())
        given = {k: v for k, v in value.items() if not (v is None and k in optional)}
        return {name: _as_read(each, fields.get(name, {})) for name, each in given.items()}
    if isinstance(value, list):
        return [_as_read(each, schema.get("items", {})) for each in value]
    return value.strip() if isinstance(value, str) else value


@cache  # Most hosts have the same schema.
def _as_operation(schema_as_json):
    """As a request body, a tool's arguments get Schemathesis's strategies and boundary cases."""
    input_schema = json.loads(schema_as_json)
    body = {"required": True, "content": {"application/json": {"schema": input_schema}}}
    [operation] = operations_in(
        {
            "openapi": "3.1.0",
            "info": {"title": "Arguments", "version": "1"},
            "paths": {"/": {"post": {"requestBody": body, "responses": {}}}},
            "components": {"schemas": {}},
        }
    )
    operation.schema.config.phases.coverage.unexpected_methods = set()
    return operation


def tools_of(name, document):
    kind = LocalTool if name == _LOCAL else Tool
    return [kind(name, definition) for definition in document["tools"]]
