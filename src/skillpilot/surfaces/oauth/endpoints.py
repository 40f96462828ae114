"""The protocol endpoints of one issuer."""

import time
from collections.abc import Awaitable, Callable
from functools import partial
from urllib.parse import parse_qsl

from authlib.oauth2 import OAuth2Error
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from skillpilot.access.oauth import metadata
from skillpilot.access.oauth.client import Client
from skillpilot.access.oauth.core import Message, Reply
from skillpilot.access.oauth.documents import Documents, names_a_document
from skillpilot.access.oauth.server import Consent, OAuthServer
from skillpilot.access.throttle import Limit, Throttled
from skillpilot.bounds.limits import MAX_BODY_BYTES
from skillpilot.coach.runtime.service import Coach
from skillpilot.coach.texts.wording import wording_for
from skillpilot.monitoring.metrics import OK, Event, count, record_call
from skillpilot.serving.binding import bearer_of
from skillpilot.serving.inputs import BodyTooLarge, read_body
from skillpilot.serving.peers import peer_of
from skillpilot.serving.problems import PRIVATE_HEADERS, problem_of
from skillpilot.surfaces.oauth.consent import consent_page, failure_page

Handler = Callable[[Request], Awaitable[Consent | Reply]]
_ERRORS = {
    "invalid_input": (400, "invalid_request"),
    "payload_too_large": (413, "invalid_request"),
    "rate_limited": (429, "rate_limited"),
    "internal_error": (500, "server_error"),
    "service_unavailable": (503, "temporarily_unavailable"),
}


class OAuthEndpoints:
    def __init__(self, coach: Coach, server: OAuthServer) -> None:
        self._coach = coach
        self._server = server
        self._documents = Documents(server.host) if server.host.is_open else None

    def routes(self) -> list[Route]:
        server = self._server
        routes = [
            self._route("authorize", self._authorize, "GET", "POST"),
            self._route("token", partial(self._for_client, server.token), "POST"),
            self._route("revoke", partial(self._for_client, server.revoke), "POST"),
            self._route("introspect", partial(self._for_client, server.introspect), "POST"),
        ]
        if server.host.is_open:
            routes += [
                self._route("register", self._register, "POST"),
                self._route("registration", self._unregister, "DELETE"),
            ]
        return routes

    def _route(self, name: str, handler: Handler, *methods: str) -> Route:
        path = f"{self._server.host.profile.issuer_path}/oauth2/{name}"
        return Route(path, partial(self._respond, name, handler), methods=methods)

    async def _respond(self, name: str, handler: Handler, request: Request) -> Response:
        started = time.perf_counter()
        try:
            outcome = await handler(request)
        except ClientDisconnect:
            return Response(status_code=400)
        except Exception as error:
            outcome = _failure(error, name)
        response = self._response(name, request, outcome)
        code = outcome.error if isinstance(outcome, Reply) else None
        surface, seconds = f"oauth-{self._server.host.provider}", time.perf_counter() - started
        record_call(surface, name, code or OK, response.status_code, seconds)
        return response

    def _response(self, name: str, request: Request, outcome: Consent | Reply) -> Response:
        if isinstance(outcome, Consent):
            return consent_page(request, self._coach.deployment, outcome)
        headers = PRIVATE_HEADERS | dict(outcome.headers)
        if not isinstance(outcome.body, dict):
            return Response(outcome.body, outcome.status, headers)
        if name == "authorize":
            return failure_page(request, self._coach.deployment, outcome)
        return JSONResponse(outcome.body, outcome.status, headers)

    async def _authorize(self, request: Request) -> Consent | Reply:
        message = await _message_of(request)
        fields = dict(message.parameters)
        message = message._replace(described=await self._described(fields, request))
        if request.method != "POST":
            outcome = await run_in_threadpool(self._server.ask, message)
        elif "deny" in fields:
            outcome = await run_in_threadpool(self._server.decide, message, approved=False)
        else:
            approve = partial(self._server.decide, message, approved=True)
            outcome = await run_in_threadpool(self._within, Limit.CONSENTS, request, approve)
        await self._note_refusal(outcome, request)
        return outcome

    async def _described(self, fields: dict[str, str], request: Request) -> Client | None:
        client_id = fields.get("client_id", "")
        if not (self._documents and names_a_document(client_id)):
            return None
        if client := self._documents.known(client_id, fields.get("redirect_uri", "")):
            return client
        # A fetch that fails must count too, so it counts where no working app needs the quota.
        if not self._documents.was_valid(client_id):
            await self._spend(Limit.REGISTRATIONS, f"{peer_of(request.scope)}/documents")
        return await self._documents.fetch(client_id)

    async def _for_client(self, step: Callable[[Message], Reply], request: Request) -> Reply:
        message = await _message_of(request)
        reply = await run_in_threadpool(step, message)
        is_refresh = ("grant_type", "refresh_token") in message.parameters
        await self._note_refusal(reply, request, is_refresh=is_refresh)
        return reply

    async def _register(self, request: Request) -> Reply:
        body = await _body_of(request, metadata.MAX_BYTES)
        register = partial(self._server.register, body)
        return await run_in_threadpool(self._within, Limit.REGISTRATIONS, request, register)

    async def _unregister(self, request: Request) -> Reply:
        reply = await run_in_threadpool(self._server.unregister, bearer_of(request))
        await self._note_refusal(reply, request)
        return reply

    async def _note_refusal(
        self, outcome: Consent | Reply, request: Request, *, is_refresh: bool = False
    ) -> None:
        if isinstance(outcome, Reply) and outcome.error:
            count(Event.REFRESH_ERROR if is_refresh else Event.OAUTH_ERROR)
            # At the open endpoint all secrets are random, and this error tells an app whose
            # registration has ended to register again, whoever else is at its address.
            if outcome.error == "invalid_client" and not self._server.host.is_open:
                await self._spend(Limit.GUESSES, peer_of(request.scope))

    async def _spend(self, limit: Limit, key: str) -> None:
        await run_in_threadpool(self._coach.throttle.spend, limit, key)

    def _within(self, quota: Limit, request: Request, step: Callable[[], Reply]) -> Reply:
        throttle, peer = self._coach.throttle, peer_of(request.scope)
        with throttle.spending(quota, peer):
            reply = step()
        if reply.error:  # Authlib returns most of its refusals.
            throttle.give_back(quota, peer)
        return reply


async def _body_of(request: Request, limit: int) -> bytes:
    body = await read_body(request, limit)
    if isinstance(body, BodyTooLarge):
        raise body
    return body


async def _message_of(request: Request) -> Message:
    body = await _body_of(request, MAX_BODY_BYTES)
    # Only the body of a POST is read, so that no code or token is ever taken from a URL.
    form = body.decode(errors="replace") if request.method == "POST" else request.url.query
    return Message(request.method, parse_qsl(form), request.headers.get("authorization", ""))


def _failure(error: Exception, name: str) -> Reply:
    if isinstance(error, OAuth2Error):
        count(Event.OAUTH_ERROR)
        return Reply(error.status_code, dict(error.get_body()), [])
    problem = problem_of(error, wording_for(), f"oauth_{name}")
    status, code = problem.among(_ERRORS)
    headers = [("Retry-After", str(error.retry_after))] if isinstance(error, Throttled) else []
    return Reply(status, {"error": code, "error_description": problem.message}, headers)
