"""What a request passes before the MCP SDK sees it: token, limits on the body, and rate limits.

The session is looked up here too, since only here can a refusal still be an HTTP status.
"""

import time
from dataclasses import dataclass
from typing import Any, NamedTuple

from mcp_types import INTERNAL_ERROR, INVALID_REQUEST, PARSE_ERROR
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from skillpilot.access.oauth.server import OAuthServer
from skillpilot.access.sessions import Rejection, Session, SessionRejected
from skillpilot.access.throttle import Limit, Throttled
from skillpilot.coach.service import Coach
from skillpilot.coach.wording import wording_for
from skillpilot.deployment import HostApp
from skillpilot.limits import MAX_BODY_BYTES
from skillpilot.serving.binding import bearer_of
from skillpilot.serving.inputs import BodyTooLarge, parse_json, read_body
from skillpilot.serving.peers import peer_of, throttled_response
from skillpilot.serving.problems import PRIVATE_HEADERS, Denied, problem_of
from skillpilot.serving.threads import run
from skillpilot.telemetry import record_call
from skillpilot_generated.mcp_v1 import errors

ADMISSION = "skillpilot.admission"
"""The key in the ASGI scope under which a tool call finds its `Admission`."""

_DESCRIPTIONS = {
    "invalid_token": "The access token is unknown, expired or revoked.",
    "insufficient_scope": "The access token lacks a scope that this call needs.",
}
_KINDS = {500: errors.INTERNAL_ERROR, 503: errors.SERVICE_UNAVAILABLE}
_JSON_RPC_CODES = {400: PARSE_ERROR, 413: INVALID_REQUEST}


class Admission(NamedTuple):
    scopes: list[str]
    session: Session | None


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
    coach: Coach
    oauth: OAuthServer
    inner: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, started = Request(scope, receive), time.perf_counter()
        try:
            body = await read_body(request, MAX_BODY_BYTES)
            scope[ADMISSION] = await run(
                self._admit, request, body, inline=self.coach.reads_are_local
            )
        except ClientDisconnect:
            return
        except Exception as error:
            outcome, response = self._turn_away(error)
            seconds = time.perf_counter() - started
            record_call(
                self.oauth.host.surface, "transport", outcome, response.status_code, seconds
            )
            await response(scope, receive, send)
        else:
            await self.inner(scope, _replaying(body, receive), send)

    def _admit(self, request: Request, body: bytes | BodyTooLarge) -> Admission:
        peer = peer_of(request.scope)
        scopes = self._scopes(bearer_of(request), peer)
        if isinstance(body, BodyTooLarge):
            raise body
        token = _session_token(parse_json(body)) if request.method == "POST" else None
        return Admission(scopes, self._session(token, peer) if token else None)

    def _scopes(self, token: str, peer: str) -> list[str]:
        if not token:
            raise Denied(401, "authentication_required")
        scopes = self.oauth.scopes_of(token)
        if scopes is None:
            self.coach.throttle.spend(Limit.GUESSES, peer)
        if not scopes:
            raise Denied(401, "invalid_token")
        if self.oauth.host.read_scope not in scopes:
            raise Denied(403, "insufficient_scope")
        return scopes

    def _session(self, token: str, peer: str) -> Session | None:
        try:
            return self.coach.find_session(token, self.oauth.host.provider)
        except SessionRejected as error:
            if error.rejection is not Rejection.EXPIRED:
                self.coach.throttle.spend(Limit.GUESSES, peer)
            return None

    def _turn_away(self, error: Exception) -> tuple[str, Response]:
        if isinstance(error, Throttled):
            return "rate_limited", throttled_response(error, wording_for())
        if isinstance(error, Denied):
            header = challenge(self.oauth.host, error.code if error.code in _DESCRIPTIONS else None)
            body = {"error": "authentication_required" if error.status == 401 else error.code}
            return error.code, JSONResponse(
                body, error.status, PRIVATE_HEADERS | {"WWW-Authenticate": header}
            )
        problem = problem_of(error, wording_for(), "mcp")
        kind = _KINDS.get(problem.status, errors.INVALID_INPUT)
        remedy = kind.remedy.format(reference=problem.reference)
        fault = {
            "code": _JSON_RPC_CODES.get(problem.status, INTERNAL_ERROR),
            "message": f"{kind.code}: {problem.message} {remedy}",
            "data": {"code": kind.code, "retryable": kind.retryable, "recovery": kind.recovery},
        }
        message = {"jsonrpc": "2.0", "id": None, "error": fault}
        return problem.code, JSONResponse(message, problem.status, PRIVATE_HEADERS)


def _session_token(message: Any) -> str | None:
    match message:
        case {"method": "tools/call", "params": {"arguments": {"learningSessionId": str(token)}}}:
            return token.strip()
    return None


def _replaying(body: bytes | BodyTooLarge, receive: Receive) -> Receive:
    pending: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return pending.pop() if pending else await receive()

    return replay
