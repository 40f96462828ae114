"""The limits and quirks of ChatGPT and Claude as MCP hosts."""

import json
import re
from collections.abc import Iterator

from codegen.lint.rules import UNIONS, Problems, Rules, subschemas, too_long
from codegen.sources import Json
from codegen.surfaces import Surface

_HINTS = ("readOnlyHint", "destructiveHint", "openWorldHint")
_FORM_KEYWORDS = ("pattern", "minLength", "maxLength", "format")
_CREDENTIAL = re.compile("password|secret|token|api_?key|skillpilot_?id", re.IGNORECASE)
_WIDGET_TYPE = "text/html;profile=mcp-app"
# ChatGPT's limit is 5,000 tokens. Schemas run to about four characters a token; this is cautious.
_MAX_CHARACTERS = 17_500
# Claude Code is reported to cut the server's instructions and each tool's description here.
_MAX_PROSE = 2_048
# Claude says that a longer result may not arrive.
_MAX_RESULT = 150_000


def _tools(surface: Surface) -> Iterator[tuple[str, Json]]:
    return ((tool["name"], tool) for tool in surface.document["tools"])


def _arguments(surface: Surface) -> Iterator[tuple[str, Json]]:
    for name, tool in _tools(surface):
        yield from list(subschemas(tool["inputSchema"], name))[1:]


def _bad_labels(surface: Surface) -> Problems:
    for name, tool in _tools(surface):
        if not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", name):
            yield name, "A name has up to 64 letters, digits, underscores and hyphens."
        for key in ("title", "description"):
            if not tool[key].strip():
                yield name, f"`{key}` is empty."
        for key in ("openai/toolInvocation/invoking", "openai/toolInvocation/invoked"):
            yield from too_long(tool["_meta"], key, 64, name)


def _long_prose(surface: Surface) -> Problems:
    yield from too_long(surface.document, "instructions", _MAX_PROSE, "instructions")
    for name, tool in _tools(surface):
        yield from too_long(tool, "description", _MAX_PROSE, name)


def _bad_hints(surface: Surface) -> Problems:
    for name, tool in _tools(surface):
        hints = tool["annotations"]
        scopes = [scope for each in tool.get("securitySchemes", ()) for scope in each["scopes"]]
        for hint in _HINTS:
            if not isinstance(hints.get(hint), bool):
                yield name, f"ChatGPT requires `{hint}`, true or false."
        if scopes and hints.get("readOnlyHint") is any(
            scope.endswith(".write") for scope in scopes
        ):
            yield name, "`readOnlyHint` must be true exactly when the tool needs no write scope."
        if hints.get("readOnlyHint") and hints.get("destructiveHint"):
            yield name, "A read-only tool cannot be destructive."


def _bad_roots(surface: Surface) -> Problems:
    for name, tool in _tools(surface):
        for key in sorted(tool.keys() & {"inputSchema", "outputSchema"}):
            if tool[key].get("type") != "object" or {*UNIONS, "enum", "not"} & tool[key].keys():
                yield f"{name}.{key}", "Hosts drop a tool unless this is a plain object."


def _open_inputs(surface: Surface) -> Problems:
    for name, tool in _tools(surface):
        if tool["inputSchema"].get("additionalProperties") is not False:
            yield name, "Close the input, or a misspelt argument passes the schema."


def _excess(surface: Surface) -> Problems:
    for name, tool in _tools(surface):
        size = len(json.dumps(tool, ensure_ascii=False, separators=(",", ":")))
        if size > _MAX_CHARACTERS:
            yield name, f"At {size:,} characters it nears the 5,000 tokens that ChatGPT refuses."


def _described_ids(surface: Surface) -> Problems:
    for place, schema in _arguments(surface):
        for keyword in _FORM_KEYWORDS:
            if place.endswith(("Id", "Ids", ".id", ".ids")) and keyword in schema:
                yield place, f"`{keyword}` invites the model to build an id that it must only copy."


def _credential_inputs(surface: Surface) -> Problems:
    for place, _ in _arguments(surface):
        if _CREDENTIAL.search(place.rpartition(".")[2]):
            yield place, "ChatGPT's review flags an argument that asks for a credential."


def _bad_widgets(surface: Surface) -> Problems:
    for resource in surface.document["resources"]:
        uri = resource["uri"]
        if not uri.startswith("ui://") or resource["mimeType"] != _WIDGET_TYPE:
            yield uri, f"A widget needs a `ui://` URI and the type `{_WIDGET_TYPE}`."
        if not resource["text"].lstrip().lower().startswith("<!doctype html>"):
            yield uri, "A widget must be a complete HTML5 document."
        yield from too_long(resource, "text", _MAX_RESULT, uri)


def _bad_domains(surface: Surface) -> Problems:
    for resource in surface.document["resources"]:
        has_domain = "domain" in resource["_meta"].get("ui", {})
        if has_domain and "-openai-" not in surface.name:
            yield resource["uri"], "Claude does not render a widget with ChatGPT's `ui.domain`."
        if not has_domain and "-openai-" in surface.name:
            yield resource["uri"], "ChatGPT requires `ui.domain` for a submission."


def _misspelt_policies(surface: Surface) -> Problems:
    for resource in surface.document["resources"]:
        for key in resource["_meta"].get("ui", {}).get("csp", {}):
            if "_" in key:
                yield resource["uri"], f"`ui.csp` takes camelCase, so `{key}` is ignored."
        for key in resource["_meta"].get("openai/widgetCSP", {}):
            if not key.islower():
                yield resource["uri"], f"`openai/widgetCSP` takes snake_case, not `{key}`."


RULES: Rules = {
    "mcp-prose-length": _long_prose,
    "tool-label": _bad_labels,
    "tool-hints": _bad_hints,
    "tool-root-schema": _bad_roots,
    "tool-open-input": _open_inputs,
    "tool-size": _excess,
    "tool-opaque-id": _described_ids,
    "tool-credential": _credential_inputs,
    "widget-resource": _bad_widgets,
    "widget-domain": _bad_domains,
    "widget-csp": _misspelt_policies,
}
