"""The protocol endpoints, and the consent page."""

from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import parse_qsl

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from skillpilot.access.oauth.server import Consent, Message, OAuthServer, Reply
from skillpilot.coach.wording import wording_for
from skillpilot.deployment import Deployment
from skillpilot.limits import MAX_BODY_BYTES
from skillpilot.serving.binding import PRIVATE_HEADERS
from skillpilot.serving.inputs import read_body
from skillpilot.serving.pages import page
from skillpilot.serving.problems import problem_of

_ERROR_CODES = {500: "server_error", 503: "temporarily_unavailable"}
Action = Callable[[Message], Consent | Reply]


@dataclass(frozen=True)
class OAuthEndpoints:
    deployment: Deployment
    server: OAuthServer

    def routes(self) -> list[Route]:
        server = self.server
        actions = {"token": server.token, "revoke": server.revoke, "introspect": server.introspect}
        return [
            self._route("authorize", self._authorize, ["GET", "POST"]),
            *(self._route(name, action, ["POST"]) for name, action in actions.items()),
        ]

    def _authorize(self, message: Message) -> Consent | Reply:
        if message.method != "POST":
            return self.server.ask(message)
        return self.server.decide(message, approved="deny" not in dict(message.parameters))

    def _route(self, name: str, action: Action, methods: list[str]) -> Route:
        async def respond(request: Request) -> Response:
            outcome = await _carry_out(request, name, action)
            if isinstance(outcome, Consent):
                return self._consent_page(request, outcome)
            if name == "authorize" and isinstance(outcome.body, dict):
                # The callback cannot be trusted with this error, so a person reads it here.
                wording = wording_for(request.headers.get("accept-language"))
                return page(
                    "consent_failed", self.deployment, wording, outcome.status, error=outcome.body
                )
            return _response(outcome)

        return Route(
            f"{self.server.host.profile.issuer_path}/oauth2/{name}", respond, methods=methods
        )

    def _consent_page(self, request: Request, consent: Consent) -> Response:
        host = self.server.host
        permissions = {host.read_scope: "read", host.write_scope: "write"}
        return page(
            "consent",
            self.deployment,
            wording_for(request.headers.get("accept-language")),
            host=host.profile.name,
            permissions=[permissions[scope] for scope in consent.scopes if scope in permissions],
            action=request.url.path,
            parameters=consent.parameters,
        )


async def _carry_out(request: Request, name: str, action: Action) -> Consent | Reply:
    try:
        # A POST counts only its body, so that no code or token is ever taken from a URL.
        body = await read_body(request, MAX_BODY_BYTES)
        encoded = body.decode(errors="replace") if request.method == "POST" else request.url.query
        message = Message(
            request.method, parse_qsl(encoded), request.headers.get("authorization", "")
        )
        return await run_in_threadpool(action, message)
    except ClientDisconnect:
        return Reply(400, None, [])
    except Exception as error:
        problem = problem_of(error, wording_for(), f"oauth_{name}")
        code = _ERROR_CODES.get(problem.status, "invalid_request")
        return Reply(problem.status, {"error": code, "error_description": problem.message}, [])


def _response(reply: Reply) -> Response:
    headers = PRIVATE_HEADERS | dict(reply.headers)
    if isinstance(reply.body, dict):
        return JSONResponse(reply.body, reply.status, headers)
    return Response(reply.body, reply.status, headers)
