"""A client that knows only the documents of release 1.0.0, exactly as they were published."""

import json
from contextlib import contextmanager
from functools import cache

from tests.support.contracts import OpenApi, path_of, quick_validator
from tests.support.curricula import ROOT

DOCUMENTS = {
    path.parts[-3]: json.loads(path.read_bytes())
    for path in ROOT.glob("snapshots/*/1.0.0/document.json")
}
_APIS = {name: OpenApi(each) for name, each in DOCUMENTS.items() if "openapi" in each}
_MCP_ENDPOINTS = {"/mcp": "mcp-openai-v1", "/api/claude/mcp": "mcp-claude-v1"}


def operations_in(name):
    document = DOCUMENTS[name]
    if "tools" in document:
        return {tool["name"] for tool in document["tools"]}
    return {each["operationId"] for path in document["paths"].values() for each in path.values()}


class PinnedClient:
    """Sends nothing that 1.0.0 did not allow, and accepts nothing that it did not promise."""

    def __init__(self):
        self.succeeded = {name: set() for name in DOCUMENTS}

    @contextmanager
    def using(self, http):
        hooks = {"request": self.check_request, "response": self.check_response}
        for event, hook in hooks.items():
            http.event_hooks[event].append(hook)
        try:
            yield
        finally:
            for event, hook in hooks.items():
                http.event_hooks[event].remove(hook)

    def check_call(self, name, tool, arguments):
        _tool_schema(name, tool, "inputSchema").validate(arguments)

    def check_result(self, name, tool, result):
        if result.get("isError"):
            code = result["_meta"]["skillpilot/error"]["code"]
            assert code in [each["code"] for each in DOCUMENTS[name]["errors"]], (
                f"1.0.0 has no {code}"
            )
        else:
            _tool_schema(name, tool, "outputSchema").validate(result["structuredContent"])
            self.succeeded[name].add(tool)

    def check_request(self, request):
        if call := _tool_call(request):
            self.check_call(*call)
        elif name := _api_of(request):
            _check_parameters(_APIS[name], request)
            _check_body(_APIS[name], request)

    def check_response(self, response):
        response.read()
        if call := _tool_call(response.request):
            self.check_result(*call[:2], response.json()["result"])
        elif name := _api_of(response.request):
            _APIS[name].check(response)
            if response.is_success:
                self.succeeded[name].add(
                    _APIS[name].match(response.request).operation["operationId"]
                )


@cache
def _tool_schema(name, tool, which):
    tools = {each["name"]: each for each in DOCUMENTS[name]["tools"]}
    assert tool in tools, f"1.0.0 has no {tool}"
    return quick_validator(tools[tool][which])


def _tool_call(request):
    if not path_of(request).endswith("/mcp"):
        return None
    assert path_of(request) in _MCP_ENDPOINTS, f"1.0.0 has no {path_of(request)}"
    params = json.loads(request.read())["params"]
    return _MCP_ENDPOINTS[path_of(request)], params["name"], params["arguments"]


def _api_of(request):
    """None for OAuth and for files, which follow standards and not our documents."""
    if not path_of(request).startswith(("/api/ui/", "/api/ai/")):
        return None
    names = [name for name, api in _APIS.items() if api.match(request)]
    assert names, f"1.0.0 has no {request.method} {path_of(request)}"
    return names[0]


def _check_parameters(api, request):
    operation, in_path = api.match(request)
    declared = operation.get("parameters", [])
    schema = {
        "properties": {each["name"]: each["schema"] for each in declared},
        "required": [each["name"] for each in declared if each.get("required")],
        "additionalProperties": False,
    }
    api.validate(schema, {**request.url.params, **in_path})


def _check_body(api, request):
    declared = api.match(request).operation.get("requestBody", {})
    if content := request.read():
        assert declared, "1.0.0 has no body here"
        api.validate(declared["content"]["application/json"]["schema"], json.loads(content))
    else:
        assert not declared.get("required"), "1.0.0 needs a body here"
