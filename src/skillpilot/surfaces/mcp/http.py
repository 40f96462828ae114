"""One host app's MCP endpoint."""

from contextlib import AbstractAsyncContextManager
from urllib.parse import urlsplit

from mcp.server.streamable_http_manager import StreamableHTTPASGIApp, StreamableHTTPSessionManager
from mcp.server.transport_security import TransportSecuritySettings
from mcp_types import CallToolResult
from starlette.routing import Route

from skillpilot.access.oauth.server import OAuthServer
from skillpilot.coach.service import Coach
from skillpilot.deployment import Deployment, HostApp
from skillpilot.serving.threads import run
from skillpilot.surfaces.mcp.dispatch import Dispatcher, Variant
from skillpilot.surfaces.mcp.gate import ADMISSION, Gate
from skillpilot.surfaces.mcp.server import Context, tool_server
from skillpilot_generated.mcp_v1.tools import TOOLS
from skillpilot_generated.wire import Json


class McpSurface:
    def __init__(self, coach: Coach, oauth: OAuthServer) -> None:
        self._coach = coach
        self._oauth = oauth
        variant = variant_for(coach.deployment, oauth.host)
        self._dispatcher = Dispatcher(coach, variant)
        self._manager = StreamableHTTPSessionManager(
            tool_server(variant.contract, self._call),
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

    async def _call(self, context: Context, name: str, arguments: Json) -> CallToolResult:
        assert context.request, "Only the gate leads here."
        admission = context.request.scope[ADMISSION]
        inline = self._coach.reads_are_local and not TOOLS[name].writes
        return await run(self._dispatcher.call, name, arguments, admission, inline=inline)


def variant_for(deployment: Deployment, host: HostApp) -> Variant:
    contract = deployment.document(host.profile.document_name)
    return Variant(host.surface, contract, host.writes_enabled, host.profile.needs_result_as_text)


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
