"""One host app's MCP endpoint."""

from contextlib import AbstractAsyncContextManager
from urllib.parse import urlsplit

from mcp.server.streamable_http_manager import StreamableHTTPASGIApp, StreamableHTTPSessionManager
from mcp.server.transport_security import TransportSecuritySettings
from starlette.routing import Route

from skillpilot.access.oauth.server import OAuthServer
from skillpilot.coach.runtime.service import Coach
from skillpilot.config.deployment import Deployment, HostApp
from skillpilot.config.providers import HOST_PROFILES
from skillpilot.serving.threads import run
from skillpilot.surfaces.mcp.admission import ADMISSION, Admitter
from skillpilot.surfaces.mcp.dispatch import Dispatcher, Offering, Panel, Reply
from skillpilot.surfaces.mcp.server import Context, tool_server
from skillpilot_generated.mcp_v1.tools import TOOLS
from skillpilot_generated.wire import Json

_LOOPBACK = ["127.0.0.1:*", "localhost:*", "[::1]:*"]


class McpSurface:
    def __init__(self, coach: Coach, oauth: OAuthServer, panel: Panel) -> None:
        self._coach = coach
        self._oauth = oauth
        offering = offering_for(coach.deployment, oauth.host)
        self._dispatcher = Dispatcher(coach, offering, panel)
        self._manager = StreamableHTTPSessionManager(
            tool_server(offering.contract, self._call),
            stateless=True,
            json_response=True,
            security_settings=_transport_security(coach.deployment, oauth.host),
        )

    def routes(self) -> list[Route]:
        host, sdk = self._oauth.host, StreamableHTTPASGIApp(self._manager)
        admitter = Admitter(self._coach, self._oauth, sdk)
        profile = host.profile
        paths = {
            profile.mcp_path,
            f"{profile.internal_path}/mcp",
            urlsplit(host.mcp_url).path or "/",
        }
        return [Route(path, admitter) for path in sorted(paths)]

    @property
    def allowed_origins(self) -> list[str]:
        return _allowed_origins(self._coach.deployment, self._oauth.host)

    def running(self) -> AbstractAsyncContextManager[None]:
        return self._manager.run()

    async def _call(self, context: Context, name: str, arguments: Json) -> Reply:
        assert context.request, "Only the admitter leads here."
        admission = context.request.scope[ADMISSION]
        permit = admission.permit
        # A search may have to build an index, and the panel to typeset or to scale a picture.
        is_brief = name in TOOLS and not TOOLS[name].writes and "query" not in arguments
        inline = not permit or (is_brief and self._coach.has_at_hand(permit))
        return await run(self._dispatcher.call, name, arguments, admission, inline=inline)


def offering_for(deployment: Deployment, host: HostApp) -> Offering:
    contract = deployment.document(host.profile.document_name)
    return Offering(host.surface, contract, host.writes_enabled, host.profile.needs_result_as_text)


def _transport_security(deployment: Deployment, host: HostApp) -> TransportSecuritySettings:
    hosts = [urlsplit(origin).netloc for origin in (deployment.base_url, host.mcp_origin)]
    hosts += [f"{name}:443" for name in hosts if ":" not in name]
    hosts += _LOOPBACK if deployment.is_loopback else []
    return TransportSecuritySettings(
        allowed_hosts=hosts, allowed_origins=_allowed_origins(deployment, host)
    )


def _allowed_origins(deployment: Deployment, host: HostApp) -> list[str]:
    """The MCP specification requires a server to refuse pages from any other origin."""
    profiles = HOST_PROFILES if host.is_open else [host.profile]
    origins = [deployment.base_url, host.mcp_origin]
    origins += [f"https://{urlsplit(each.web_url).netloc}" for each in profiles if each.web_url]
    if deployment.is_loopback or host.is_open:
        origins += [f"http://{name}" for name in _LOOPBACK]
    return origins
