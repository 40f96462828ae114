"""Answers a well-formed tool call of the 2025 protocols without the SDK's transport.

For each request in those protocols, the SDK sets up streams and tasks that cost more than most
tools do. Its checks still decide what is well-formed. Every other request goes to the SDK, so every
refusal is the SDK's own.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from mcp.server.streamable_http import check_accept_headers
from mcp.server.transport_security import TransportSecurityMiddleware
from mcp_types import DEFAULT_NEGOTIATED_VERSION, JSONRPCRequest
from mcp_types.methods import validate_client_request
from mcp_types.version import HANDSHAKE_PROTOCOL_VERSIONS
from pydantic import ValidationError
from pydantic_core import to_json
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from skillpilot.surfaces.mcp.admission import BODY
from skillpilot.surfaces.mcp.dispatch import Reply
from skillpilot_generated.mcp_v1.tools import TOOLS
from skillpilot_generated.wire import Json

_JSON = "application/json"


@dataclass(frozen=True)
class PlainCalls:
    call: Callable[[Request, str, Json], Awaitable[Reply]]
    security: TransportSecurityMiddleware
    sdk: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        message = _tool_call_of(request)
        if not (message and message.params) or await self.security.validate_request(request):
            return await self.sdk(scope, receive, send)
        name, arguments = message.params["name"], message.params.get("arguments") or {}
        body = _response_to(message, await self.call(request, name, arguments))
        return await Response(body, media_type=_JSON)(scope, receive, send)


def _response_to(message: JSONRPCRequest, reply: Reply) -> bytes:
    # Only the protocol of 2026 has a result type.
    result = reply.result.model_dump_json(by_alias=True, exclude_none=True, exclude={"result_type"})
    if reply.structured:
        result = f'{result.removesuffix("}")},"structuredContent":{reply.structured}}}'
    return b'{"jsonrpc":"2.0","id":%b,"result":%b}' % (to_json(message.id), result.encode())


def _tool_call_of(request: Request) -> JSONRPCRequest | None:
    version = request.headers.get("mcp-protocol-version", DEFAULT_NEGOTIATED_VERSION)
    is_json = request.headers.get("content-type", "").partition(";")[0] == _JSON
    takes_json, _ = check_accept_headers(request)
    is_plain = request.method == "POST" and is_json and takes_json
    if not is_plain or version not in HANDSHAKE_PROTOCOL_VERSIONS:
        return None
    try:
        message = JSONRPCRequest.model_validate_json(request.scope[BODY], by_name=False)
        if message.method != "tools/call":
            return None
        validate_client_request(message.method, version, message.params)
    except ValidationError:
        return None
    return message if message.params and message.params["name"] in TOOLS else None
