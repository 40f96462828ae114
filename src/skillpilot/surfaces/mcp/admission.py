"""What a request passes before the MCP SDK sees it: token, limits on the body, and rate limits.

The session is looked up here too, since only here can a refusal still be an HTTP status.
"""

import time
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from skillpilot.access.oauth.ledger import Access
from skillpilot.access.oauth.server import OAuthServer
from skillpilot.access.permits import Permit
from skillpilot.access.sessions import Rejection, SessionRejected
from skillpilot.access.throttle import Limit, Throttled
from skillpilot.bounds.limits import MAX_BODY_BYTES
from skillpilot.coach.runtime.service import Coach
from skillpilot.coach.texts.wording import wording_for
from skillpilot.monitoring.metrics import record_call
from skillpilot.serving.binding import bearer_of
from skillpilot.serving.inputs import BodyTooLarge, parse_json, read_body
from skillpilot.serving.peers import address_of, throttled_response
from skillpilot.serving.problems import PRIVATE_HEADERS, problem_of
from skillpilot.serving.threads import run
from skillpilot.surfaces.mcp.dispatch import ALL_TOOLS, Admission
from skillpilot.surfaces.mcp.failures import failure, json_rpc_failure
from skillpilot_generated.mcp_v1.errors import BY_CAUSE
from skillpilot_generated.mcp_v1.tools import SESSION_ARGUMENT

ADMISSION = "skillpilot.admission"
"""The key in the ASGI scope under which a tool call finds its `Admission`."""

_CHALLENGE_ERRORS = {
    "invalid_token": "The access token is unknown, expired or revoked.",
    "insufficient_scope": "The access token lacks a scope that this call needs.",
}


@dataclass
class _Challenged(Exception):
    """The token is refused, in the terms of RFC 6750."""

    status: int
    code: str


@dataclass(frozen=True)
class Admitter:
    coach: Coach
    oauth: OAuthServer
    inner: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, started = Request(scope, receive), time.perf_counter()
        body: bytes | BodyTooLarge = b""
        try:
            body = await read_body(request, MAX_BODY_BYTES)
            # At the open endpoint, the first use of a session is a write.
            inline = self.coach.reads_are_local and not self.oauth.host.is_open
            scope[ADMISSION] = await run(self._admit, request, body, inline=inline)
        except ClientDisconnect:
            return
        except Exception as error:
            outcome, response = self._turn_away(error, body)
            seconds = time.perf_counter() - started
            record_call(
                self.oauth.host.surface, "transport", outcome, response.status_code, seconds
            )
            await response(scope, receive, send)
        else:
            _accept_json_by_default(scope)
            await self.inner(scope, _replaying(body, receive), send)

    def _admit(self, request: Request, body: bytes | BodyTooLarge) -> Admission:
        access = self._access(bearer_of(request))
        if isinstance(body, BodyTooLarge):
            raise body
        name, token = _tool_call(parse_json(body) if request.method == "POST" else None)
        host = self.oauth.host
        may_write = host.write_scope in access.scopes
        would_write = host.writes_enabled and name in ALL_TOOLS and ALL_TOOLS[name].writes
        # ChatGPT looks for the challenge in the tool's result, and other apps in the status. It
        # comes before the session, which would otherwise be bound to the grant that is too narrow.
        if would_write and not may_write and not _is_chatgpt(access):
            raise _Challenged(403, "insufficient_scope")
        permit = self._session(token, access) if token else None
        permit = permit and permit.coming_from(address_of(request.scope))
        return Admission(permit, None if may_write else self._challenge("insufficient_scope"))

    def _access(self, token: str) -> Access:
        if not token:
            raise _Challenged(401, "authentication_required")
        access = self.oauth.access_of(token)
        if not (access and access.scopes):
            raise _Challenged(401, "invalid_token")
        if self.oauth.host.read_scope not in access.scopes:
            raise _Challenged(403, "insufficient_scope")
        return access

    def _session(self, token: str, access: Access) -> Permit | None:
        host = self.oauth.host
        # Anyone can get a token for the open endpoint, so there a session keeps to one grant.
        grant = access.grant if host.is_open else None
        try:
            return self.coach.find_session(token, host.provider, grant=grant)
        except SessionRejected as error:
            if error.rejection is not Rejection.EXPIRED:
                # All users of a hosted app share its address, but each has their own grant.
                self.coach.throttle.spend(Limit.GUESSES, f"grant:{access.grant}")
            return None

    def _turn_away(self, error: Exception, body: bytes | BodyTooLarge) -> tuple[str, Response]:
        if isinstance(error, Throttled):
            return "rate_limited", throttled_response(error, wording_for())
        if isinstance(error, _Challenged):
            code = "authentication_required" if error.status == 401 else error.code
            headers = PRIVATE_HEADERS | {"WWW-Authenticate": self._challenge(error.code)}
            return error.code, JSONResponse({"error": code}, error.status, headers)
        problem = problem_of(error, wording_for(), "mcp")
        result = failure(problem, wording_for(), self.coach.deployment.base_url)
        status = 413 if isinstance(error, BodyTooLarge) else problem.among(BY_CAUSE).http_status
        as_json = result.model_dump(by_alias=True, exclude_none=True)
        return problem.causes[0], json_rpc_failure(body, as_json, status)

    def _challenge(self, error: str) -> str:
        """Names both scopes, since a host asks for exactly those that it finds here."""
        host = self.oauth.host
        fields = {
            "resource_metadata": host.mcp_origin + host.metadata_path,
            "scope": f"{host.read_scope} {host.write_scope}",
        }
        if error in _CHALLENGE_ERRORS:
            fields |= {"error": error, "error_description": _CHALLENGE_ERRORS[error]}
        return "Bearer " + ", ".join(f'{name}="{value}"' for name, value in fields.items())


def _is_chatgpt(access: Access) -> bool:
    return f".{urlsplit(access.callback).hostname}".endswith((".chatgpt.com", ".openai.com"))


def _tool_call(message: Any) -> tuple[str, str]:
    """The tool's name and the session, as far as the message has them."""
    match message:
        case {"method": "tools/call", "params": {"name": str(name), "arguments": dict(arguments)}}:
            token = arguments.get(SESSION_ARGUMENT)
            return name, token.strip() if isinstance(token, str) else ""
    return "", ""


def _accept_json_by_default(scope: Scope) -> None:
    """In HTTP, a request without `Accept` takes any type, but the SDK would refuse it."""
    headers = MutableHeaders(scope=scope)
    if not headers.get("accept"):
        headers["accept"] = "application/json"


def _replaying(body: bytes | BodyTooLarge, receive: Receive) -> Receive:
    pending: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return pending.pop() if pending else await receive()

    return replay
