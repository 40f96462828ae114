"""Puts the contract and the dispatcher behind the SDK's transport, in both protocol eras."""

from contextlib import AbstractAsyncContextManager
from typing import Any
from urllib.parse import urlsplit

import mcp_types as types
from mcp import MCPError
from mcp.server.context import CallNext, HandlerResult, ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPASGIApp, StreamableHTTPSessionManager
from mcp.server.transport_security import TransportSecuritySettings
from starlette.routing import Route
from starlette.types import Scope

from skillpilot.access.oauth.server import OAuthServer
from skillpilot.coach.service import Coach
from skillpilot.deployment import Deployment, HostApp
from skillpilot.serving.threads import run
from skillpilot.surfaces.mcp.dispatch import Dispatcher
from skillpilot.surfaces.mcp.gate import ADMISSION, Gate
from skillpilot_generated.mcp_v1.tools import TOOLS
from skillpilot_generated.wire import Json

Context = ServerRequestContext[Any, Any]
_VERBATIM = "skillpilot.verbatim"


class McpSurface:
    def __init__(self, coach: Coach, oauth: OAuthServer) -> None:
        self._coach = coach
        self._oauth = oauth
        self._contract = contract = coach.deployment.document(oauth.host.profile.document_name)
        self._dispatcher = Dispatcher(coach, oauth.host, contract)
        self._input_schemas = {tool["name"]: tool["inputSchema"] for tool in contract["tools"]}
        server: Server[Any] = Server(
            contract["name"],
            title=contract["title"],
            version=contract["version"],
            instructions=contract["instructions"],
            get_tool_input_schema=self._input_schemas.get,
            on_list_tools=self._list_tools,
            on_call_tool=self._call_tool,
            on_list_resources=self._list_resources,
            on_read_resource=self._read_resource,
        )
        server.extensions["io.modelcontextprotocol/ui"] = {}
        server.middleware[:] = [self._fill_in_verbatim]
        self._manager = StreamableHTTPSessionManager(
            server,
            stateless=True,
            json_response=True,
            security_settings=_transport_security(coach.deployment, oauth.host),
        )

    def routes(self) -> list[Route]:
        host, gate = (
            self._oauth.host,
            Gate(self._coach, self._oauth, StreamableHTTPASGIApp(self._manager)),
        )
        profile = host.profile
        paths = {
            profile.mcp_path,
            f"{profile.internal_path}/mcp",
            urlsplit(host.mcp_url).path or "/",
        }
        return [Route(path, gate) for path in sorted(paths)]

    def running(self) -> AbstractAsyncContextManager[None]:
        return self._manager.run()

    async def _list_tools(
        self, context: Context, params: types.PaginatedRequestParams | None
    ) -> types.ListToolsResult:
        _scope(context)[_VERBATIM] = {"tools": self._contract["tools"]}
        return types.ListToolsResult(tools=[])

    async def _fill_in_verbatim(self, ctx: Context, call_next: CallNext) -> HandlerResult:
        """Adds what must not pass through the SDK's own types.

        They would drop a tool's `securitySchemes`, and copy a result's content twice.
        """
        result = await call_next(ctx)
        verbatim: Json = _scope(ctx).get(_VERBATIM, {})
        return result | verbatim if isinstance(result, dict) else result

    async def _list_resources(
        self, context: Context, params: types.PaginatedRequestParams | None
    ) -> types.ListResourcesResult:
        listed = (
            {k: v for k, v in each.items() if k != "text"} for each in self._contract["resources"]
        )
        return types.ListResourcesResult(resources=list(map(types.Resource.model_validate, listed)))

    async def _read_resource(
        self, context: Context, params: types.ReadResourceRequestParams
    ) -> types.ReadResourceResult:
        for resource in self._contract["resources"]:
            if resource["uri"] == params.uri:
                contents = {key: resource[key] for key in ("uri", "mimeType", "text", "_meta")}
                return types.ReadResourceResult(
                    contents=[types.TextResourceContents.model_validate(contents)]
                )
        raise MCPError(types.INVALID_PARAMS, "Unknown resource.")

    async def _call_tool(
        self, context: Context, params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        if params.name not in self._input_schemas:
            raise MCPError(types.INVALID_PARAMS, "Unknown tool. tools/list names those there are.")
        call = (params.name, params.arguments or {}, _scope(context)[ADMISSION])
        inline = self._coach.reads_are_local and not TOOLS[params.name].writes
        result = await run(self._dispatcher.call, *call, inline=inline)
        if not result.is_error:
            _scope(context)[_VERBATIM] = {"structuredContent": result.structured_content}
            result.structured_content = None
        return result


def _scope(context: Context) -> Scope:
    assert context.request, "Only the gate leads here."
    scope: Scope = context.request.scope
    return scope


def _transport_security(deployment: Deployment, host: HostApp) -> TransportSecuritySettings:
    origins = [deployment.base_url, host.mcp_origin]
    hosts = [urlsplit(origin).netloc for origin in origins]
    hosts += [f"{name}:443" for name in hosts if ":" not in name]
    if deployment.is_loopback:
        local = ["127.0.0.1:*", "localhost:*", "[::1]:*"]
        hosts += local
        origins += [f"http://{name}" for name in local]
    origins.append(f"https://{urlsplit(host.profile.web_url).netloc}")
    return TransportSecuritySettings(allowed_hosts=hosts, allowed_origins=origins)
