"""What a request passes before the MCP SDK sees it: the bearer token, and the body's limits."""

from dataclasses import dataclass

from mcp_types import INTERNAL_ERROR, INVALID_REQUEST, PARSE_ERROR
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from skillpilot.access.oauth.server import OAuthServer
from skillpilot.coach.wording import wording_for
from skillpilot.deployment import HostApp
from skillpilot.limits import MAX_BODY_BYTES
from skillpilot.serving.binding import PRIVATE_HEADERS, bearer_of
from skillpilot.serving.inputs import parse_json, read_body
from skillpilot.serving.problems import problem_of
from skillpilot_generated.mcp_v1 import errors

GRANTED_SCOPES = "skillpilot.scopes"
"""The key in the ASGI scope under which a tool call finds its token's scopes."""

_DESCRIPTIONS = {
    "invalid_token": "The access token is unknown, expired or revoked.",
    "insufficient_scope": "The access token lacks a scope that this call needs.",
}


def challenge(host: HostApp, error: str | None = None) -> str:
    """Names both scopes, since a host asks for exactly those that it finds here."""
    fields = {
        "resource_metadata": host.mcp_origin + host.metadata_path,
        "scope": f"{host.read_scope} {host.write_scope}",
    }
    if error:
        fields |= {"error": error, "error_description": _DESCRIPTIONS[error]}
    return "Bearer " + ", ".join(f'{name}="{value}"' for name, value in fields.items())


@dataclass(frozen=True)
class Gate:
    oauth: OAuthServer
    inner: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            admitted = await self._admit(Request(scope, receive))
        except ClientDisconnect:
            return
        except Exception as error:
            admitted = _protocol_error(error)
        if isinstance(admitted, Response):
            await admitted(scope, receive, send)
        else:
            await self.inner(scope, _replaying(admitted, receive), send)

    async def _admit(self, request: Request) -> bytes | Response:
        """The body, or the response that turns the request away."""
        token = bearer_of(request)
        scopes = await run_in_threadpool(self.oauth.scopes_of, token) if token else None
        if scopes is None:
            return self._challenge(
                401, "authentication_required", "invalid_token" if token else None
            )
        if self.oauth.host.read_scope not in scopes:
            return self._challenge(403, "insufficient_scope", "insufficient_scope")
        request.scope[GRANTED_SCOPES] = scopes
        body = await read_body(request, MAX_BODY_BYTES)
        if request.method == "POST":
            parse_json(body)
        return body

    def _challenge(self, status: int, code: str, error: str | None) -> Response:
        headers = PRIVATE_HEADERS | {"WWW-Authenticate": challenge(self.oauth.host, error)}
        return JSONResponse({"error": code}, status, headers)


def _protocol_error(error: Exception) -> Response:
    problem = problem_of(error, wording_for(), "mcp")
    kind = {500: errors.INTERNAL_ERROR, 503: errors.SERVICE_UNAVAILABLE}.get(
        problem.status, errors.INVALID_INPUT
    )
    remedy = kind.remedy.format(reference=problem.reference)
    body = {
        "code": {400: PARSE_ERROR, 413: INVALID_REQUEST}.get(problem.status, INTERNAL_ERROR),
        "message": f"{kind.code}: {problem.message} {remedy}",
    }
    return JSONResponse(
        {"jsonrpc": "2.0", "id": None, "error": body}, problem.status, PRIVATE_HEADERS
    )


def _replaying(body: bytes, receive: Receive) -> Receive:
    pending: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return pending.pop() if pending else await receive()

    return replay
