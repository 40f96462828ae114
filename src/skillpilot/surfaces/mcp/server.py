"""Puts a contract behind the SDK's server, for any transport and both protocol eras."""

from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any

import mcp_types as types
from mcp import MCPError
from mcp.server.apps import client_supports_apps
from mcp.server.context import CallNext, HandlerResult, ServerRequestContext
from mcp.server.lowlevel import Server
from pydantic_core import from_json

from skillpilot_generated.wire import Json

if TYPE_CHECKING:  # The local coach lists its tools before it loads what answers them.
    from skillpilot.surfaces.mcp.dispatch import Reply

Context = ServerRequestContext[Any, Any]
CallTool = Callable[[Context, str, Json], Awaitable["Reply"]]

_WITHOUT_HANDSHAKE = "2026-07-28"
_HASH = "/sha256-"
_VERBATIM: ContextVar[Json] = ContextVar("verbatim")


def tool_server(contract: Json, call: CallTool) -> Server[Any]:
    answers = _Answers(contract, call)
    server: Server[Any] = Server(
        contract["name"],
        title=contract["title"],
        version=contract["version"],
        instructions=contract["instructions"],
        get_tool_input_schema=answers.input_schemas.get,
        on_list_tools=answers.list_tools,
        on_call_tool=answers.call_tool,
        on_list_resources=answers.list_resources,
        on_read_resource=answers.read_resource,
    )
    server.extensions["io.modelcontextprotocol/ui"] = {}
    server.middleware[:] = [_fill_in_verbatim]
    return server


async def _fill_in_verbatim(ctx: Context, call_next: CallNext) -> HandlerResult:
    """Adds what must not pass through the SDK's own types.

    They would drop a tool's `securitySchemes`, and copy a result's content twice.
    """
    verbatim: Json = {}
    _VERBATIM.set(verbatim)
    result = await call_next(ctx)
    return result | verbatim if isinstance(result, dict) else result


def _is_known_to_lack_panels(context: Context) -> bool:
    """Such a host might show the panel's tools to its model.

    Only a handshake over stdio tells. Our HTTP keeps no state, and from 2026 on the list may not
    differ between connections.
    """
    has_handshake = context.request is None and context.protocol_version < _WITHOUT_HANDSHAKE
    return has_handshake and not client_supports_apps(context)


class _Answers:
    def __init__(self, contract: Json, call: CallTool) -> None:
        self._contract = contract
        self._call = call
        self.input_schemas = {tool["name"]: tool["inputSchema"] for tool in contract["tools"]}

    async def list_tools(
        self, context: Context, params: types.PaginatedRequestParams | None
    ) -> types.ListToolsResult:
        tools = self._contract["tools"]
        if _is_known_to_lack_panels(context):
            tools = [each for each in tools if "visibility" not in each["_meta"].get("ui", {})]
        _VERBATIM.get()["tools"] = tools
        return types.ListToolsResult(tools=[])

    async def list_resources(
        self, context: Context, params: types.PaginatedRequestParams | None
    ) -> types.ListResourcesResult:
        listed = (
            {k: v for k, v in each.items() if k != "text"} for each in self._contract["resources"]
        )
        return types.ListResourcesResult(resources=list(map(types.Resource.model_validate, listed)))

    async def read_resource(
        self, context: Context, params: types.ReadResourceRequestParams
    ) -> types.ReadResourceResult:
        # An open chat still asks for an earlier release's page, by a URI with another hash.
        for resource in self._contract["resources"]:
            if resource["uri"].partition(_HASH)[:2] == params.uri.partition(_HASH)[:2]:
                page = {key: resource[key] for key in ("mimeType", "text", "_meta")}
                contents = types.TextResourceContents.model_validate(page | {"uri": params.uri})
                return types.ReadResourceResult(contents=[contents])
        raise MCPError(types.INVALID_PARAMS, "Unknown resource.")

    async def call_tool(
        self, context: Context, params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        if params.name not in self.input_schemas:
            raise MCPError(types.INVALID_PARAMS, "Unknown tool. tools/list names those there are.")
        result, structured, *_ = await self._call(context, params.name, params.arguments or {})
        if structured:
            _VERBATIM.get()["structuredContent"] = from_json(structured)
        return result
