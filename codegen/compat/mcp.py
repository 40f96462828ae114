"""Compare two MCP contracts: tools, instructions, resources and error codes."""

from collections.abc import Iterator

from codegen.compat.documents import Document, Value, canonical, without
from codegen.compat.fields import (
    VOCABULARIES,
    WORDING,
    Pair,
    as_object,
    compare_entries,
    compare_rest,
    compare_vocabularies,
)
from codegen.compat.findings import Finding
from codegen.compat.rules import Direction
from codegen.compat.schema import compare_schemas
from codegen.compat.security import compare_tool_access
from codegen.sources import Json

_PROSE = WORDING | {
    *("instructions", "name", "icons", "message", "remedy"),
    *("openai/toolInvocation/invoking", "openai/toolInvocation/invoked"),
}
_WIDGET_POINTERS = ("ui.resourceUri", "ui/resourceUri", "openai/outputTemplate")
_CONTENT = ("mimeType", "text", "blob", "size", "_meta")
# What the protocol tells a host to assume when a hint is absent.
_HINTS = {
    "readOnlyHint": False,
    "destructiveHint": True,
    "idempotentHint": False,
    "openWorldHint": True,
}


def compare_mcp(contract: Pair) -> Iterator[Finding]:
    tools, resources = contract.indexed("tools", "name"), contract.indexed("resources", "uri")
    yield from compare_rest(contract, "tools", "resources", "errors", VOCABULARIES, wording=_PROSE)
    yield from compare_vocabularies(contract)
    yield from compare_entries(tools, "tool", _compare_tool)
    yield from _compare_resources(resources, _revised_widgets(tools))
    yield from compare_entries(contract.indexed("errors", "code"), "error", _compare_error)


def _compare_tool(tool: Pair) -> Iterator[Finding]:
    handled = ("inputSchema", "outputSchema", "annotations", "securitySchemes", "_meta")
    yield from compare_rest(tool, *handled, wording=_PROSE)
    yield from _compare_schema(tool, "input", Direction.REQUEST)
    yield from _compare_output(tool)
    yield from _compare_hints(tool.child("annotations").map(lambda hints: _HINTS | hints))
    yield from compare_tool_access(tool)
    meta = tool.child("_meta", "_meta").map(_flatten_ui)
    yield from compare_rest(meta, "securitySchemes", *_WIDGET_POINTERS, wording=_PROSE)
    yield from compare_tool_access(meta)
    for pointer in filter(meta.changed, _WIDGET_POINTERS):
        yield _widget_change(meta, pointer)


def _compare_schema(tool: Pair, part: str, direction: Direction) -> list[Finding]:
    old, new = tool.old.get(f"{part}Schema", True), tool.new.get(f"{part}Schema", True)
    # A tool's schema is the root of its own references.
    documents = Document(old, "old"), Document(new, "new")
    return compare_schemas(old, new, documents, direction, f"{tool.place}, {part}")


def _compare_output(tool: Pair) -> Iterator[Finding]:
    if "outputSchema" in tool.removed:
        yield tool.report("output-schema-removed", "The tool no longer describes its output.")
    elif "outputSchema" in tool.added:
        yield tool.report("output-schema-added", "The tool now describes its output.")
    else:
        yield from _compare_schema(tool, "output", Direction.RESPONSE)


def _compare_hints(hints: Pair) -> Iterator[Finding]:
    yield from compare_rest(hints, *_HINTS)
    for hint in filter(hints.changed, _HINTS):
        if hint == "readOnlyHint" and hints.old[hint]:
            yield hints.report("read-became-write", "The tool is no longer read-only.")
        else:
            message = f"`{hint}` is now {canonical(hints.new[hint])}."
            yield hints.report("annotation-changed", message)


def _flatten_ui(meta: Json) -> Json:
    ui = as_object(meta.get("ui", {}), "'_meta.ui'")
    return without(meta, "ui") | {f"ui.{key}": value for key, value in ui.items()}


def _widget_change(meta: Pair, pointer: str) -> Finding:
    if pointer not in meta.new:
        return meta.report("widget-removed", f"`{pointer}` was removed.")
    uri = meta.new[pointer]
    if _is_unlisted(uri, meta.documents[1].root):
        return meta.report("widget-missing", f"`{pointer}` names {uri}, which is not a resource.")
    rule = "widget-moved" if pointer in meta.old else "widget-added"
    return meta.report(rule, f"`{pointer}` now names {uri}.")


def _is_unlisted(uri: Value, contract: Json) -> bool:
    """A bare tool list says nothing about resources, so it lacks none."""
    return "resources" in contract and all(item["uri"] != uri for item in contract["resources"])


def _revised_widgets(tools: Pair) -> list[Value]:
    """The URIs to which a tool that already had a widget has moved."""
    metas = (tools.child(name).child("_meta").map(_flatten_ui) for name in tools.kept)
    return [
        meta.new[pointer]
        for meta in metas
        for pointer in _WIDGET_POINTERS
        if pointer in meta.kept and meta.changed(pointer)
    ]


def _compare_resources(resources: Pair, revised: list[Value]) -> Iterator[Finding]:
    revisions = [uri for uri in resources.added if uri in revised]
    for uri in revisions:
        message = "The resource is a new revision of a tool's widget."
        yield resources.report("resource-revised", message, f"resource {uri}")
    served = {_before_hash(uri) for uri in resources.new}
    replaced = [uri for uri in resources.removed if _before_hash(uri) in served]
    for uri in replaced:
        message = "The widget is replaced, and this URI gives today's page."
        yield resources.report("resource-replaced", message, f"resource {uri}")
    others = resources.map(lambda entries: without(entries, *revisions, *replaced))
    yield from compare_entries(others, "resource", _compare_resource)


def _before_hash(uri: str) -> str:
    """The server answers every URI that agrees with its widget's up to the hash."""
    return uri.partition("/sha256-")[0]


def _compare_resource(resource: Pair) -> Iterator[Finding]:
    yield from compare_rest(resource, *_CONTENT, wording=_PROSE)
    for key in filter(resource.changed, _CONTENT):
        message = f"`{key}` {resource.verb(key)} under a URI that hosts have cached."
        yield resource.report("resource-changed", message)


def _compare_error(error: Pair) -> Iterator[Finding]:
    yield from compare_rest(error, "retryable", wording=_PROSE)
    if error.changed("retryable"):
        state = "now" if error.new.get("retryable") else "no longer"
        yield error.report("error-retry-changed", f"The error is {state} retryable.")
