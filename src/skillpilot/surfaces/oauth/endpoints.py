"""The protocol endpoints, and the consent page."""

import time
from dataclasses import dataclass
from functools import partial
from urllib.parse import parse_qsl

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from skillpilot.access.oauth.server import Consent, Message, OAuthServer, Reply
from skillpilot.access.throttle import Limit, Throttled
from skillpilot.coach.service import Coach
from skillpilot.coach.wording import wording_for
from skillpilot.limits import MAX_BODY_BYTES
from skillpilot.serving.inputs import BodyTooLarge, read_body
from skillpilot.serving.pages import page
from skillpilot.serving.peers import peer_of
from skillpilot.serving.problems import PRIVATE_HEADERS, problem_of
from skillpilot.telemetry import OK, Event, count, record_call

_METHODS = {
    "authorize": ["GET", "POST"],
    "token": ["POST"],
    "revoke": ["POST"],
    "introspect": ["POST"],
}
_ERROR_CODES = {429: "rate_limited", 500: "server_error", 503: "temporarily_unavailable"}


@dataclass(frozen=True)
class OAuthEndpoints:
    coach: Coach
    server: OAuthServer

    def routes(self) -> list[Route]:
        prefix = f"{self.server.host.profile.issuer_path}/oauth2"
        return [
            Route(f"{prefix}/{name}", partial(self._respond, name), methods=methods)
            for name, methods in _METHODS.items()
        ]

    async def _respond(self, name: str, request: Request) -> Response:
        started = time.perf_counter()
        try:
            body = await read_body(request, MAX_BODY_BYTES)
        except ClientDisconnect:
            return Response(status_code=400)
        outcome = await run_in_threadpool(self._answer, name, request, body)
        response = self._page(request, outcome) if name == "authorize" else None
        response = response or _plain(outcome)
        error = outcome.error if isinstance(outcome, Reply) else None
        surface, seconds = f"oauth-{self.server.host.provider}", time.perf_counter() - started
        record_call(surface, name, error or OK, response.status_code, seconds)
        return response

    def _answer(self, name: str, request: Request, body: bytes | BodyTooLarge) -> Consent | Reply:
        peer = peer_of(request.scope)
        try:
            if isinstance(body, BodyTooLarge):
                raise body
            # A POST counts only its body, so that no code or token is ever taken from a URL.
            form = body.decode(errors="replace") if request.method == "POST" else request.url.query
            message = Message(
                request.method, parse_qsl(form), request.headers.get("authorization", "")
            )
            outcome = self._dispatch(name, message, peer)
            if isinstance(outcome, Reply) and outcome.error:
                is_refresh = ("grant_type", "refresh_token") in message.parameters
                count(Event.REFRESH_ERROR if is_refresh else Event.OAUTH_ERROR)
                if outcome.error == "invalid_client":
                    self.coach.throttle.spend(Limit.GUESSES, peer)
        except Exception as error:
            return _failure(error, name)
        return outcome

    def _dispatch(self, name: str, message: Message, peer: str) -> Consent | Reply:
        server = self.server
        if name != "authorize":
            return {
                "token": server.token,
                "revoke": server.revoke,
                "introspect": server.introspect,
            }[name](message)
        if message.method != "POST":
            return server.ask(message)
        self.coach.throttle.spend(Limit.CONSENTS, peer)
        return server.decide(message, approved="deny" not in dict(message.parameters))

    def _page(self, request: Request, outcome: Consent | Reply) -> Response | None:
        deployment, host = self.coach.deployment, self.server.host
        wording = wording_for(request.headers.get("accept-language"))
        if isinstance(outcome, Consent):
            permissions = {host.read_scope: "read", host.write_scope: "write"}
            return page(
                "consent",
                deployment,
                wording,
                host=host.profile.name,
                permissions=[
                    permissions[scope] for scope in outcome.scopes if scope in permissions
                ],
                action=request.url.path,
                parameters=outcome.parameters,
            )
        if not isinstance(outcome.body, dict):
            return None
        # The callback cannot be trusted with this error, so a person reads it here.
        response = page("consent_failed", deployment, wording, outcome.status, error=outcome.body)
        response.headers.update(
            {name: value for name, value in outcome.headers if name == "Retry-After"}
        )
        return response


def _failure(error: Exception, name: str) -> Reply:
    problem = problem_of(error, wording_for(), f"oauth_{name}")
    body = {
        "error": _ERROR_CODES.get(problem.status, "invalid_request"),
        "error_description": problem.message,
    }
    headers = [("Retry-After", str(error.retry_after))] if isinstance(error, Throttled) else []
    return Reply(problem.status, body, headers)


def _plain(reply: Consent | Reply) -> Response:
    assert isinstance(reply, Reply), "Only the authorize endpoint asks for consent."
    headers = PRIVATE_HEADERS | dict(reply.headers)
    if isinstance(reply.body, dict):
        return JSONResponse(reply.body, reply.status, headers)
    return Response(reply.body, reply.status, headers)
